//! Bare guesses: digits typed in chat without a command. They count as a guess only where they can mean
//! nothing else, since mistaking chat for a guess would cost a round. In doubtful cases the bot answers
//! without playing them, usually by asking the sender to confirm.

use std::time::Duration;

use super::moves::make_guess;
use crate::command::Entry;
use crate::game::{Game, Mode, UserId};
use crate::service::decision::{Decision, Then};
use crate::service::focus;
use crate::service::reply::{Refusal, Reply};
use crate::service::request::{Preceding, SinceSharedBoard};
use crate::service::situation::Situation;

/// How long after a game's last move the bot still responds to a bare guess for it.
const ANSWER_FOR: Duration = Duration::from_secs(60 * 60);

/// Plays `entry` in the sender's solo game or the shared game, asks for confirmation, or stays silent. A bare
/// guess is never played on a daily or race board, since it was typed in public.
pub fn decide(situation: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let player = situation.request.who;
    let games = focus::public_games(situation).filter(|game| is_live(situation, game));
    let games = games.filter(|game| situation.check_sender_guesses(game).is_ok());
    let candidates = Vec::from_iter(games.filter_map(|game| Some((game, entry.code(game.rules()).ok()?))));

    let is_busy_in_private = focus::active_private_board(situation).is_some();
    let private_board = focus::private_board(situation).filter(|board| is_live(situation, board));
    if let Some(board) = private_board.filter(|board| entry.code(board.rules()).is_ok())
        && (is_busy_in_private || candidates.is_empty())
    {
        return Ok(Reply::PlayInPrivate { race: board.race() }.into());
    }
    let Some(&(first, guess)) = candidates.first() else {
        return explain_failed_attempt(situation, entry);
    };
    // If the code fits both games and the sender used their solo game more recently, it is never played in
    // the shared game.
    let is_meant = |game: &Game| {
        is_unambiguous_guess(situation, game) && game.last_event_of(player) >= first.last_event_of(player)
    };
    match candidates.iter().find(|(game, _)| !is_busy_in_private && is_meant(game)) {
        Some(&(game, guess)) => make_guess(situation, game, guess),
        None => Ok(Reply::ConfirmGuess { game: first.id, guess, player }.into()),
    }
}

/// Answers digits that are no legal code in any of the sender's games, if they directly follow a board that
/// the sender is playing on. Anywhere else they are chat, and get no answer.
fn explain_failed_attempt(situation: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let Preceding { newest_board, newest_talk, .. } = situation.request.preceding;
    let attempted = focus::public_games(situation).find(|game| {
        Some(game.id) == newest_board && is_live(situation, game) && is_playing(situation, game)
    });
    if let Some(game) = attempted {
        if game.mode() == Mode::Crack && entry.score().is_ok() {
            return Err(Refusal::BotIsGuessing(game.id));
        }
        if situation.check_sender_guesses(game).is_ok()
            && let Err(mistake) = entry.code(game.rules())
        {
            return Err(mistake.into());
        }
    }
    // A private board is not among the channel's messages, so its last use takes its place.
    let private_board = focus::active_private_board(situation)
        .filter(|board| situation.can_be_played_here(board) && Some(board.last_event()) > newest_talk);
    match private_board.filter(|board| entry.length().abs_diff(board.rules().length()) <= 1) {
        Some(board) => Ok(Reply::PlayInPrivate { race: board.race() }.into()),
        None => Ok(Then::Nothing.into()),
    }
}

/// Whether `game` has had a move recently enough for a bare guess to be answered.
fn is_live(situation: &Situation, game: &Game) -> bool {
    situation.request.at().since(game.last_event().time()) < ANSWER_FOR
}

/// Handles the button under the question "Is this your guess?". Only the player who was `asked` may press it.
/// A second press is refused as a repeated guess, and costs no round.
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

/// Whether a code can only be a guess in `game`: the game is active, and the sender is playing it or is
/// answering its board.
fn is_unambiguous_guess(situation: &Situation, game: &Game) -> bool {
    situation.is_recent(game.last_event())
        && (is_playing(situation, game) || follows_the_board(situation, game))
}

/// Whether the sender has started `game` or has guessed in it.
fn is_playing(situation: &Situation, game: &Game) -> bool {
    situation.owns(game) || game.guesses().any(|guess| guess.player == Some(situation.request.who))
}

/// Whether the message directly follows the shared board, or a guess in `game`, with no chat in between.
fn follows_the_board(situation: &Situation, game: &Game) -> bool {
    match situation.request.preceding.since_shared_board {
        SinceSharedBoard::Nothing => true,
        SinceSharedBoard::Guess(message) => game.guesses().any(|guess| guess.event == message),
        SinceSharedBoard::Talk => false,
    }
}
