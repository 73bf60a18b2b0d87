//! A code that was said in a channel without addressing the bot. It is a guess only where it can be meant as nothing
//! else, since a mistake would cost a round.

use super::decision::{Decision, Next, Ruling};
use super::play::make_guess;
use super::situation::Situation;
use crate::command::Entry;
use crate::game::Game;
use crate::request::Preceding;

/// It never goes to a private board, since it was said in public.
pub fn overhear(here: &Situation, entry: &Entry) -> Ruling {
    let games = here.room.solo(here.request.who).into_iter().chain(here.room.shared());
    let mut candidates = games.filter(|game| takes_bare_guesses(here, game));
    match candidates.find_map(|game| Some((game, entry.code(game.rules()).ok()?))) {
        Some((game, guess)) => make_guess(here, game, guess),
        None => Ok(Decision { changes: Vec::new(), next: Next::Silence }),
    }
}

fn takes_bare_guesses(here: &Situation, game: &Game) -> bool {
    here.is_recent(game.last_event())
        && here.check_sender_guesses(game).is_ok()
        && (is_playing(here, game) || follows_the_board(here, game))
        && here.private_board_used_since(game).is_none()
}

fn is_playing(here: &Situation, game: &Game) -> bool {
    here.owns(game) || game.guesses().any(|guess| guess.player == Some(here.request.who))
}

fn follows_the_board(here: &Situation, game: &Game) -> bool {
    match here.request.preceding {
        Preceding::SharedBoard => true,
        Preceding::Guess(message) => game.guesses().any(|guess| guess.event == message),
        Preceding::Talk => false,
    }
}
