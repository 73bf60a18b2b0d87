//! Bare guesses: codes typed in a channel without a command. Such a message counts as a guess only where it
//! can mean nothing else, since mistaking chat for a guess would cost a round.

use super::moves::make_guess;
use crate::command::Entry;
use crate::game::Game;
use crate::service::decision::{Decision, Then};
use crate::service::focus;
use crate::service::reply::Refusal;
use crate::service::request::Preceding;
use crate::service::situation::Situation;

/// Plays `entry` in the sender's solo game or the shared game, or else stays silent. It never goes to a daily
/// or a race board, since it was typed in public.
pub fn decide(situation: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let games = situation.room.solo(situation.request.who).into_iter().chain(situation.room.shared());
    let mut candidates = games.filter(|game| takes_bare_guesses(situation, game));
    match candidates.find_map(|game| Some((game, entry.code(game.rules()).ok()?))) {
        Some((game, guess)) => make_guess(situation, game, guess),
        None => Ok(Then::Nothing.into()),
    }
}

fn takes_bare_guesses(situation: &Situation, game: &Game) -> bool {
    situation.is_recent(game.last_event())
        && situation.check_sender_guesses(game).is_ok()
        && (is_playing(situation, game) || follows_the_board(situation, game))
        && focus::busy_with(situation).is_none()
}

fn is_playing(situation: &Situation, game: &Game) -> bool {
    situation.owns(game) || game.guesses().any(|guess| guess.player == Some(situation.request.who))
}

/// Whether the message directly follows the shared board, or a guess in `game`, with no chat in between.
fn follows_the_board(situation: &Situation, game: &Game) -> bool {
    match situation.request.preceding {
        Preceding::SharedBoard => true,
        Preceding::Guess(message) => game.guesses().any(|guess| guess.event == message),
        Preceding::Talk => false,
    }
}
