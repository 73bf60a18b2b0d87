//! Bare guesses. Digits count as a guess only where they can mean nothing else, since mistaking chat for a guess
//! would cost a round. Where they may be one, their sender is asked.

use std::time::Duration;

use super::moves::make_guess;
use crate::command::Entry;
use crate::game::{Action, Code, Game, UserId};
use crate::service::decision::{Decision, MAX_MOVES, Then};
use crate::service::focus;
use crate::service::reply::{Refusal, Reply};
use crate::service::request::Preceding;
use crate::service::situation::Situation;
use crate::store::Write;

/// For how long after a game's last move a code can bring a question.
const ASK_FOR: Duration = Duration::from_secs(60 * 60);

/// Plays `entry` in the sender's solo game or the shared game, asks about it, or stays silent. It never goes to a
/// daily or a race board, since it was typed in public.
pub fn decide(situation: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    if focus::busy_with(situation).is_some() {
        return Ok(Then::Nothing.into());
    }
    let quiet_for = |game: &Game| situation.request.at().since(game.last_event().time());
    let games = situation.room.solo(situation.request.who).into_iter().chain(situation.room.shared());
    let playable =
        games.filter(|game| quiet_for(game) < ASK_FOR && situation.check_sender_guesses(game).is_ok());
    let candidates = Vec::from_iter(playable.filter_map(|game| Some((game, entry.code(game.rules()).ok()?))));
    let Some(&(first, guess)) = candidates.first() else { return Ok(Then::Nothing.into()) };
    // The shared game does not take the code from a solo game that the sender has used since.
    let last_use = |game: &Game| game.last_event_of(situation.request.who);
    match candidates
        .iter()
        .find(|(game, _)| is_surely_meant(situation, game) && last_use(game) >= last_use(first))
    {
        Some(&(game, guess)) => make_guess(situation, game, guess),
        None => Ok(ask(situation, first, guess)),
    }
}

/// Plays the code that `asked` was asked about. A second press of the button is a repeat, and costs no round.
pub fn confirm(situation: &Situation, entry: &Entry, asked: UserId) -> Result<Decision, Refusal> {
    if asked != situation.request.who {
        return Err(Refusal::NotYourGuess);
    }
    let game = focus::game(situation)?;
    situation.check_sender_guesses(game)?;
    let guess = entry.code(game.rules())?;
    if game.board().clues().iter().any(|clue| clue.guess == guess) {
        return Err(Refusal::AlreadyGuessed(guess));
    }
    make_guess(situation, game, guess)
}

fn ask(situation: &Situation, game: &Game, guess: Code) -> Decision {
    let player = situation.request.who;
    if game.has_questioned(player) || game.moves().len() >= MAX_MOVES / 2 {
        return Then::Nothing.into();
    }
    Decision {
        writes: vec![Write::Game(situation.play_as_sender(Action::Question, game))],
        then: Then::Reply(Reply::ConfirmGuess { game: game.id, guess, player }),
    }
}

fn is_surely_meant(situation: &Situation, game: &Game) -> bool {
    situation.is_recent(game.last_event())
        && (is_playing(situation, game) || follows_the_board(situation, game))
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
