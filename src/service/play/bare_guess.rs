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
pub fn decide(here: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let games = here.room.solo(here.request.who).into_iter().chain(here.room.shared());
    let mut candidates = games.filter(|game| takes_bare_guesses(here, game));
    match candidates.find_map(|game| Some((game, entry.code(game.rules()).ok()?))) {
        Some((game, guess)) => make_guess(here, game, guess),
        None => Ok(Then::Nothing.into()),
    }
}

fn takes_bare_guesses(here: &Situation, game: &Game) -> bool {
    here.is_recent(game.last_event())
        && here.check_sender_guesses(game).is_ok()
        && (is_playing(here, game) || follows_the_board(here, game))
        && focus::busy_with(here).is_none()
}

fn is_playing(here: &Situation, game: &Game) -> bool {
    here.owns(game) || game.guesses().any(|guess| guess.player == Some(here.request.who))
}

/// Whether the message directly follows the shared board, or a guess in `game`, with no chat in between.
fn follows_the_board(here: &Situation, game: &Game) -> bool {
    match here.request.preceding {
        Preceding::SharedBoard => true,
        Preceding::Guess(message) => game.guesses().any(|guess| guess.event == message),
        Preceding::Talk => false,
    }
}
