//! Chooses the game that a command applies to, which is called the focus. It is derived from the player's
//! moves. Looking at another board is recorded as a `Resume` move, so that it changes the focus too.
//!
//! | the command | goes to |
//! |---|---|
//! | A button, a form, or a reply to a board | That board's game |
//! | Anything in a DM, and `/guess` anywhere | The game that the sender used last, of those that can be played here |
//! | Anything else | The sender's solo game, or else the shared one. Never a private board. |

use std::time::Duration;

use super::decision::MAX_MOVES;
use super::reply::Refusal;
use super::request::{Request, Via};
use super::situation::Situation;
use crate::command::Command;
use crate::game::{Action, Change, EventId, Game, Mode, Room};

/// How often keypad taps and other looks at a private board (a daily or a race board) are recorded as a
/// `Resume` move. The move shows that the player is still using the board.
const RECORD_INTERVAL: Duration = Duration::from_secs(60);

/// The open game that the command is for.
pub fn game<'a>(situation: &'a Situation) -> Result<&'a Game, Refusal> {
    let request = situation.request;
    if request.target.is_some() {
        let game = situation.targeted_board()?;
        if !game.mode().is_shared() && !situation.owns(game) {
            return Err(Refusal::NotYourGame(game.ordinary_rules()));
        }
        return if game.is_open() { Ok(game) } else { Err(Refusal::GameOver(Some(Box::new(game.into())))) };
    }
    let is_slash_guess = request.via == Via::Slash && matches!(request.command, Ok(Command::Guess(_)));
    if (situation.is_alone() || is_slash_guess)
        && let Some((_, game)) =
            by_last_use(situation).into_iter().find(|(_, game)| situation.can_be_played_here(game))
    {
        return Ok(game);
    }
    public_games(situation)
        .next()
        .ok_or_else(|| private_board(situation).map_or(Refusal::NoGame, Refusal::private_board))
}

/// Whether the focus could be one of the sender's private boards, which must then be loaded. This saves a
/// database read for the most common request: a guess typed in public, in a channel that has a shared game or
/// the sender's solo game.
pub fn may_be_a_private_board(request: &Request, room: &Room) -> bool {
    let is_public_guess = matches!(request.command, Ok(Command::Guess(_))) && !request.can_be_private();
    !is_public_guess || room.public_games(request.who).next().is_none()
}

/// The open game in which the bot guesses the sender's code. Only this game can take a score, an undo or a
/// reveal, so it is chosen even if the sender has used another game since.
pub fn crack_game<'a>(situation: &'a Situation) -> Result<&'a Game, Refusal> {
    let is_crack = |game: &&Game| game.mode() == Mode::Crack;
    let chosen = match situation.request.target {
        Some(_) => Some(game(situation)?).filter(is_crack),
        None => public_games(situation).find(is_crack),
    };
    chosen.ok_or(Refusal::BotIsNotGuessing)
}

/// The games that a command typed in public can go to: the sender's solo game, and then the shared one.
pub fn public_games<'a>(situation: &'a Situation) -> impl Iterator<Item = &'a Game> {
    situation.room.public_games(situation.request.who)
}

/// The private board that the sender used last, of those that can be played here.
pub fn private_board<'a>(situation: &'a Situation) -> Option<&'a Game> {
    let mut games = by_last_use(situation).into_iter().map(|(_, game)| game);
    games.find(|game| game.mode().is_private() && situation.can_be_played_here(game))
}

/// The private board, in any channel, that the sender is in the middle of: they have used it last, and
/// recently.
pub fn active_private_board<'a>(situation: &'a Situation) -> Option<&'a Game> {
    let &(used, game) = by_last_use(situation).first()?;
    (game.mode().is_private() && situation.is_recent(used)).then_some(game)
}

/// The `Resume` move that records the sender's look at `game`. `None` if `game` already has the focus, unless
/// it is a private board whose last use is at least `RECORD_INTERVAL` old.
pub fn record_look(situation: &Situation, game: &Game) -> Option<Change> {
    let &(used, last) = by_last_use(situation).first()?;
    let is_due = game.mode().is_private() && situation.request.at().since(used.time()) >= RECORD_INTERVAL;
    if last.id != game.id || is_due { resume(situation, game) } else { None }
}

/// The move that makes `game` the one that the sender used last. `None` if they cannot play it, or it has too
/// many moves.
pub fn resume(situation: &Situation, game: &Game) -> Option<Change> {
    // `Resume` moves may use at most half of the limit on moves.
    let is_under_move_limit = game.moves().len() < MAX_MOVES / 2;
    if is_under_move_limit && may_play(situation, game) {
        situation.play_as_sender(Action::Resume, game).ok()
    } else {
        None
    }
}

/// The open games that the sender has used, each with its last use, the latest first.
fn by_last_use<'a>(situation: &'a Situation) -> Vec<(EventId, &'a Game)> {
    let who = situation.request.who;
    let games = situation.facts.private_boards.iter().chain(public_games(situation));
    let playable = games.filter(|game| may_play(situation, game));
    let mut used = Vec::from_iter(playable.filter_map(|game| Some((game.last_event_of(who)?, game))));
    used.sort_by_key(|&(event, _)| std::cmp::Reverse(event));
    used
}

/// Whether the game is open, and the sender is one of its players.
fn may_play(situation: &Situation, game: &Game) -> bool {
    game.is_open()
        && if game.mode().is_shared() {
            situation.check_sender_guesses(game).is_ok()
        } else {
            situation.owns(game)
        }
}
