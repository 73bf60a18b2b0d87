//! Builds the reply that shows a board, along with what a move triggers: the bot's next guess, or the end of
//! a race.

use super::decision::{Decision, Next};
use super::situation::Situation;
use super::solver_job::SolverJob;
use super::standings::{self, named_racers};
use crate::game::{Action, BotTurn, Change, Game, UserId};
use crate::reply::{News, RaceView, Reply};

/// The decision to commit `change` and show its board.
pub fn show(here: &Situation, news: News, change: Change) -> Decision {
    match change.game.race().and_then(|race| here.room.game(race)) {
        Some(race) => show_racer(here, news, change, race),
        None => Decision { next: show_unchanged(here, news, &change.game), changes: vec![change] },
    }
}

/// Shows a board without changing it. If it is the bot's turn to guess, the solver runs first.
pub fn show_unchanged(here: &Situation, news: News, game: &Game) -> Next {
    if game.bot_turn() == Some(BotTurn::Thinking) {
        return Next::Solve(SolverJob::NextGuess { game: game.into(), news });
    }
    let race = game.race().and_then(|race| here.room.game(race));
    let race = race.map(|race| standings::view(race, here.room.racers(race.id)));
    Next::Reply(Reply::Board { news, game: game.into(), race })
}

/// Shows a racer's changed board. An invitation-only race ends once all of its players have finished.
fn show_racer(here: &Situation, news: News, change: Change, race: &Game) -> Decision {
    let others = || here.room.racers(race.id).filter(|board| board.id != change.game.id);
    let boards = || others().chain([&change.game]);
    let has_finished =
        |&player: &UserId| boards().any(|board| board.owner == Some(player) && !board.is_open());
    let (changes, race) = if named_racers(race).is_some_and(|named| named.iter().all(has_finished)) {
        let mut closed = Change::of(race);
        let mut boards = others().map(Change::of).collect::<Vec<_>>();
        here.play_as_bot(Action::Close, &mut closed);
        boards.insert(0, change);
        close_race(here, closed, boards)
    } else {
        let progress = standings::view(race, boards());
        (vec![change], progress)
    };
    Decision {
        next: Next::Reply(Reply::Board { news, game: (&changes[0].game).into(), race: Some(race) }),
        changes,
    }
}

/// Closes the `boards` of a `race` that was just closed. Returns the changes, with the boards in their given
/// order and the race last, and the final standings.
pub fn close_race(here: &Situation, race: Change, mut boards: Vec<Change>) -> (Vec<Change>, RaceView) {
    for board in &mut boards {
        here.play_as_bot(Action::Close, board);
    }
    let result = standings::view(&race.game, boards.iter().map(|board| &board.game));
    boards.push(race);
    (boards, result)
}
