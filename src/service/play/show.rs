//! The decisions that end in showing a board, with what that sets off: the bot's next guess, or the end of a race.

use crate::game::{BotTurn, Change, Game};
use crate::service::decision::{Decision, Lookup, Then};
use crate::service::focus;
use crate::service::race::standings;
use crate::service::reply::{BoardEvent, GameView, Reply};
use crate::service::situation::Situation;
use crate::service::solver_job::SolverJob;

/// Stores `change`, and shows its board.
pub fn show(situation: &Situation, event: BoardEvent, change: Change) -> Decision {
    let game = &change.game;
    if let Some(race) = game.race().and_then(|race| situation.room.game(race)) {
        return standings::after_a_move(situation, event, change, race);
    }
    let then = unchanged(situation, event, game);
    situation.store(vec![change], then)
}

/// Shows a board at which the sender only looks. That still makes it the game that they used last.
pub fn look(situation: &Situation, event: BoardEvent, game: &Game) -> Decision {
    match focus::note_look(situation, game) {
        Some(change) => show(situation, event, change),
        None => unchanged(situation, event, game).into(),
    }
}

/// Shows a board as it is. If it is the bot's turn to guess, the solver runs first.
pub fn unchanged(situation: &Situation, event: BoardEvent, game: &Game) -> Then {
    if game.bot_turn() == Some(BotTurn::Thinking) {
        return Then::Solve(SolverJob::NextGuess { game: game.into(), event, ended: None });
    }
    if let Some(day) = game.day().filter(|_| !game.is_open()) {
        return Then::Read(Lookup::Earned { event, game: game.into(), day, skill: None });
    }
    let race = game.race().and_then(|race| situation.room.game(race));
    let race = race.map(|race| standings::view(race, situation.room.racers(race.id)));
    Then::Reply(Reply::Board { event, game: GameView::with_hinted_steps(game), race })
}
