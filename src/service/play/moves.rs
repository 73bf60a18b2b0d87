//! Handlers for guessing, showing the board, and giving up.

use super::crack;
use super::show::{show_without_move, store_and_show};
use crate::command::{Entry, Key, KeypadState};
use crate::game::{Action, Change, Code, Game, Mode};
use crate::service::daily::winning_guess;
use crate::service::decision::{Decision, Then};
use crate::service::reply::{BoardEvent, Refusal, Reply};
use crate::service::request::Venue;
use crate::service::situation::Situation;
use crate::service::{focus, race};
use crate::store::Write;

/// Handles a guess that was sent as a command, a form or the keypad's Guess button.
pub fn guess(situation: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let game = focus::game(situation)?;
    // In a DM or the terminal, a bare `1 2` is the score for the bot's guess.
    if game.mode() == Mode::Crack
        && situation.is_alone()
        && let Ok(score) = entry.score()
    {
        return crack::score(situation, score);
    }
    situation.check_sender_guesses(game)?;
    make_guess(situation, game, entry.code(game.rules())?)
}

/// Plays a guess that has already been parsed, and shows the board.
pub(super) fn make_guess(situation: &Situation, game: &Game, guess: Code) -> Result<Decision, Refusal> {
    if is_sent_twice(situation, game, guess) {
        return Err(Refusal::AlreadyGuessed(guess));
    }
    let change = situation.play_as_sender(Action::Guess(guess), game)?;
    Ok(match change.game.day() {
        Some(day) if change.game.is_cracked_daily() => winning_guess::decide(situation, change, day),
        _ => store_and_show(situation, BoardEvent::Scored, change),
    })
}

/// Whether `guess` has been played since its button or form was drawn, as after a double tap. Such a repeat
/// costs no round, even in a solo game, where repeats are legal.
fn is_sent_twice(situation: &Situation, game: &Game, guess: Code) -> bool {
    let rows_then = situation.request.target.and_then(|target| target.turn);
    rows_then
        .is_some_and(|rows| game.board().clues().iter().skip(rows.into()).any(|clue| clue.guess == guess))
}

/// Handles `board`, which shows a game again, or else the card of a race that the sender can join.
pub fn board(situation: &Situation, page: u8) -> Result<Decision, Refusal> {
    if situation.request.target.is_some() {
        return Ok(show_without_move(situation, BoardEvent::Shown(page), situation.targeted_board()?));
    }
    let game = focus::game(situation);
    if let Some(race) = race::race_for_board_command(situation, game.as_ref().ok().copied()) {
        return Ok(race::repost_card(situation, race, false));
    }
    Ok(show_without_move(situation, BoardEvent::Shown(page), game?))
}

/// Returns the board, so that the guess form can show its rows.
pub fn open_form(situation: &Situation) -> Result<Decision, Refusal> {
    Ok(show_without_move(situation, BoardEvent::Shown(1), focus::game(situation)?))
}

/// Handles a press on the board's keypad. The partial guess is kept in the buttons' ids, and is not stored.
pub fn tap(situation: &Situation, tapped: KeypadState, key: Key) -> Result<Decision, Refusal> {
    let game = focus::game(situation)?;
    let tapped = keypad_if_current(situation, game, tapped);
    let draft = tapped.draft.after(key, game.rules().length());
    Ok(show_without_move(situation, BoardEvent::Tapped(KeypadState { draft, ..tapped }), game))
}

/// Returns the keypad state `tapped` if its button is from the current round. Otherwise returns an empty
/// state, since input on an old board was meant for an earlier round.
fn keypad_if_current(situation: &Situation, game: &Game, tapped: KeypadState) -> KeypadState {
    let turn = situation.request.target.and_then(|target| target.turn);
    if turn.map(usize::from) == Some(game.board().clues().len()) { tapped } else { KeypadState::default() }
}

/// Handles the Give up button, which asks for confirmation.
pub fn ask_to_give_up(situation: &Situation, tapped: KeypadState) -> Result<Decision, Refusal> {
    let game = game_to_give_up(situation)?;
    Ok(show_without_move(
        situation,
        BoardEvent::AskedToGiveUp(keypad_if_current(situation, game, tapped)),
        game,
    ))
}

/// Like `give_up`, but asks for confirmation if the sender may mean their daily or race board. With
/// `always_asks`, it asks about any other game too, except in the terminal, which has no buttons.
pub fn give_up_or_ask(situation: &Situation, always_asks: bool) -> Result<Decision, Refusal> {
    let end_public_game = || {
        if always_asks && situation.request.place.venue != Venue::Terminal {
            ask_to_give_up(situation, KeypadState::default())
        } else {
            give_up(situation)
        }
    };
    let private_board = match focus::game(situation) {
        Ok(game) if game.mode().is_private() => return ask_to_give_up(situation, KeypadState::default()),
        outcome if situation.request.target.is_some() => return outcome.and_then(|_| end_public_game()),
        Ok(_) => match focus::active_private_board(situation) {
            Some(board) => board,
            None => return end_public_game(),
        },
        Err(refusal) => focus::private_board(situation).ok_or(refusal)?,
    };
    if let Some(origin) =
        private_board.origin.filter(|origin| origin.channel != situation.request.place.channel)
    {
        return Err(Refusal::RaceIsElsewhere(origin.channel));
    }
    Ok(Reply::ConfirmGiveUp(private_board.id, private_board.mode()).into())
}

/// Ends the game as a loss and shows its board. That reveals the code, except in a race that is still on.
pub fn give_up(situation: &Situation) -> Result<Decision, Refusal> {
    Ok(store_and_show(
        situation,
        BoardEvent::Ended,
        situation.play_as_sender(Action::GiveUp, game_to_give_up(situation)?)?,
    ))
}

/// The game that the command is for. Refuses if the sender may not end it yet.
fn game_to_give_up<'a>(situation: &'a Situation) -> Result<&'a Game, Refusal> {
    let game = focus::game(situation)?;
    match situation.must_wait_until(game) {
        Some(anyone_may_end_at) => {
            Err(Refusal::NotTheStarter { anyone_may_end_at, rules: game.ordinary_rules() })
        }
        None => Ok(game),
    }
}

/// Records that Discord failed to post this request's Share or Review, so that the player can post it again.
pub fn record_failed_post(situation: &Situation) -> Result<Decision, Refusal> {
    let game = situation.targeted()?;
    if game.is_open() || game.moves().iter().all(|made| made.event != situation.request.id) {
        return Ok(Then::Nothing.into());
    }
    let mut change = Change::of(game);
    situation.play_as_bot(Action::AnswerNotPosted, &mut change);
    Ok(Decision { writes: vec![Write::Game(change)], then: Then::Nothing })
}
