//! Builds the decisions that end in showing a board. That can also trigger the bot's next guess or the end of
//! a race.

use crate::game::{BotTurn, Change, Game};
use crate::service::decision::{Decision, Lookup, Then};
use crate::service::focus;
use crate::service::race::standings;
use crate::service::reply::{BoardEvent, GameView, Reply};
use crate::service::situation::Situation;
use crate::service::solver_job::SolverJob;

/// Stores `change` and shows its board. If it is a racer's board, this also ends an invitation-only race once
/// all of its players have finished.
pub fn store_and_show(situation: &Situation, event: BoardEvent, change: Change) -> Decision {
    let game = &change.game;
    if let Some(race) = game.race().and_then(|race| situation.room.game(race)) {
        return standings::store_racer_move(situation, event, change, race);
    }
    let then = board_step(situation, event, game);
    situation.decision_to_store(vec![change], then)
}

/// Shows a board without changing it. A `Resume` move may still be stored, to make this the game that the
/// sender used last.
pub fn show_without_move(situation: &Situation, event: BoardEvent, game: &Game) -> Decision {
    match focus::record_look(situation, game) {
        Some(change) => store_and_show(situation, event, change),
        None => board_step(situation, event, game).into(),
    }
}

/// The step that shows a board. If it is the bot's turn to guess, the solver runs first. A finished daily
/// first needs a database read.
pub fn board_step(situation: &Situation, event: BoardEvent, game: &Game) -> Then {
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
