//! The decisions that end in showing a board, with what that sets off: the bot's next guess, or the end of a race.

use crate::game::{BotTurn, Change, Game};
use crate::service::decision::{Decision, Lookup, Then};
use crate::service::focus;
use crate::service::race::standings;
use crate::service::reply::{News, Reply};
use crate::service::situation::Situation;
use crate::service::solver_job::{Solved, SolverJob};

/// Stores `change`, and shows its board.
pub fn show(here: &Situation, news: News, change: Change) -> Decision {
    let game = &change.game;
    let is_graded = matches!(here.solved, Some(Solved::Skill(board, _)) if board == game.board());
    if game.is_a_cracked_daily() && !is_graded {
        return Then::Grade(game.board().clone()).into();
    }
    if let Some(race) = game.race().and_then(|race| here.room.game(race)) {
        return standings::after_a_move(here, news, change, race);
    }
    let then = unchanged(here, news, game);
    here.store(vec![change], then)
}

/// Shows a board at which the sender only looks. That still makes it the game that they used last.
pub fn look(here: &Situation, news: News, game: &Game) -> Decision {
    match focus::note_look(here, game) {
        Some(change) => show(here, news, change),
        None => unchanged(here, news, game).into(),
    }
}

/// Shows a board as it is. If it is the bot's turn to guess, the solver runs first.
pub fn unchanged(here: &Situation, news: News, game: &Game) -> Then {
    if game.bot_turn() == Some(BotTurn::Thinking) {
        return Then::Solve(SolverJob::NextGuess { game: game.into(), news, ended: None });
    }
    if let Some(day) = game.day().filter(|_| !game.is_open()) {
        return Then::Read(Lookup::Earned(news, game.into(), day));
    }
    let race = game.race().and_then(|race| here.room.game(race));
    let race = race.map(|race| standings::view(race, here.room.racers(race.id)));
    Then::Reply(Reply::Board { news, game: game.into(), race })
}
