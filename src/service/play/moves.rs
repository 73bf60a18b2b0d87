//! Guessing, looking at the board, and giving up.

use std::time::Duration;

use super::crack;
use super::show::{look, show};
use crate::command::{Entry, Key, Tapped};
use crate::game::{Action, Code, Game, Mode};
use crate::service::decision::Decision;
use crate::service::focus;
use crate::service::reply::{News, Refusal, Reply};
use crate::service::situation::Situation;

/// With `--turns`, how long a player must wait to guess again, unless someone else guesses first.
const TURN: Duration = Duration::from_secs(30);

pub fn guess(here: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let game = focus::game(here)?;
    // In a DM or the terminal, a bare `1 2` is the score for the bot's guess.
    if game.mode() == Mode::Crack
        && here.is_alone()
        && let Ok(score) = entry.score()
    {
        return crack::score(here, score);
    }
    here.check_sender_guesses(game)?;
    make_guess(here, game, entry.code(game.rules())?)
}

pub(super) fn make_guess(here: &Situation, game: &Game, guess: Code) -> Result<Decision, Refusal> {
    if is_free_repeat(here, game, &guess) {
        return Err(Refusal::AlreadyGuessed(guess));
    }
    if game.rules().turns()
        && let Some(last) = game.guesses().next_back()
        && last.player == Some(here.request.who)
    {
        let next = last.event.time().plus(TURN);
        if here.request.at() < next {
            return Err(Refusal::NotYourTurn { next });
        }
    }
    if game.rules().hard()
        && let Some(index) = game.board().first_broken_clue(&guess)
    {
        return Err(Refusal::BreaksClue(game.board().clues()[index]));
    }
    Ok(show(here, News::Scored, here.play_as_sender(Action::Guess(guess), game)))
}

/// Whether `guess` is a repeat that is refused without costing a round. Where others play the same code, every repeat
/// is. In a solo game a repeat costs a round, unless the same form was submitted twice.
fn is_free_repeat(here: &Situation, game: &Game, guess: &Code) -> bool {
    let since = match game.mode() {
        Mode::Solo => here.request.target.and_then(|target| target.turn),
        _ => Some(0),
    };
    since.is_some_and(|turn| game.board().clues().iter().skip(turn.into()).any(|clue| clue.guess == *guess))
}

pub fn board(here: &Situation, page: u8) -> Result<Decision, Refusal> {
    let game = if here.request.target.is_some() { here.targeted_board()? } else { focus::game(here)? };
    Ok(look(here, News::Shown(page), game))
}

pub fn open_form(here: &Situation) -> Result<Decision, Refusal> {
    Ok(look(here, News::Shown(1), focus::game(here)?))
}

/// Handles a press on the board's keypad. The partial guess is kept in the buttons' ids, and is not stored.
pub fn tap(here: &Situation, tapped: Tapped, key: Key) -> Result<Decision, Refusal> {
    let game = focus::game(here)?;
    let tapped = of_this_round(here, game, tapped);
    let draft = tapped.draft.after(key, game.rules().digits());
    Ok(look(here, News::Tapped(Tapped { draft, ..tapped }), game))
}

/// Returns the keypad state `tapped` if its button is from the current round. Otherwise returns an empty
/// state, since input on an old board was meant for an earlier round.
fn of_this_round(here: &Situation, game: &Game, tapped: Tapped) -> Tapped {
    let turn = here.request.target.and_then(|target| target.turn);
    if turn.map(usize::from) == Some(game.board().clues().len()) { tapped } else { Tapped::default() }
}

pub fn ask_to_give_up(here: &Situation, tapped: Tapped) -> Result<Decision, Refusal> {
    let game = game_to_give_up(here)?;
    Ok(look(here, News::AskedToGiveUp(of_this_round(here, game, tapped)), game))
}

/// Like `give_up`, but asks for confirmation if the sender may mean their daily or race board.
pub fn stop(here: &Situation) -> Result<Decision, Refusal> {
    let private_board = match focus::game(here) {
        Ok(game) if game.mode().is_private() => return ask_to_give_up(here, Tapped::default()),
        Ok(_) => match focus::busy_with(here) {
            Some(board) => board,
            None => return give_up(here),
        },
        Err(refusal) => focus::private_board(here).ok_or(refusal)?,
    };
    if let Some(home) = private_board.home.filter(|home| home.channel != here.request.place.channel) {
        return Err(Refusal::RaceIsElsewhere(home.channel));
    }
    Ok(Reply::ConfirmGiveUp(private_board.id, private_board.mode()).into())
}

pub fn give_up(here: &Situation) -> Result<Decision, Refusal> {
    Ok(show(here, News::Ended, here.play_as_sender(Action::GiveUp, game_to_give_up(here)?)))
}

fn game_to_give_up<'a>(here: &'a Situation) -> Result<&'a Game, Refusal> {
    let game = focus::game(here)?;
    match here.may_end_at(game) {
        Some(anyone_may_end_at) => {
            Err(Refusal::NotTheStarter { anyone_may_end_at, rules: game.ordinary_rules() })
        }
        None => Ok(game),
    }
}
