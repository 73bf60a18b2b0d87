//! The buttons under a board.

use super::screen::Control;
use super::voice::Voice;
use crate::command::{Button, Form, Key, Look, Pad, Tapped};
use crate::game::{Cracker, Mode, Options, Rules, Scope};
use crate::reply::GameView;
use crate::request::Venue;

const MAX_IN_A_ROW: usize = 5;

/// Whether a guess is tapped in on the board. On a shared one, people would tap over each other.
pub fn has_keypad(game: &GameView, voice: Voice) -> bool {
    game.outcome.is_none()
        && game.mode.is_guessed_by_people()
        && !game.mode.is_shared()
        && voice.venue != Venue::Terminal
}

pub fn pad(game: &GameView, tapped: Tapped) -> Pad {
    Pad { game: game.id, turn: game.board.clues().len() as u8, tapped }
}

/// In rows of about equal length.
pub fn keypad(pad: Pad, rules: &Rules, voice: Voice) -> Vec<Vec<Control>> {
    let tapped = pad.tapped.draft.digits();
    let digit = |digit| Control {
        button: Button::Pad(pad, Key::Digit(digit)),
        is_enabled: tapped.len() < rules.digits().into() && (rules.repeats() || !tapped.contains(&digit)),
        peg: (voice.look == Look::Pegs).then_some(digit),
    };
    let erase = Control { is_enabled: !tapped.is_empty(), ..Button::Pad(pad, Key::Erase).into() };
    let keys: Vec<_> = (1..=rules.colors()).map(digit).chain([erase]).collect();
    keys.chunks(keys.len().div_ceil(keys.len().div_ceil(MAX_IN_A_ROW))).map(Vec::from).collect()
}

pub fn actions(game: &GameView, pad: Pad, voice: Voice) -> Vec<Button> {
    let (Pad { game: id, turn, tapped: Tapped { draft, .. } }, rules) = (pad, *game.board.rules());
    let enter =
        |form| Button::Enter { form, rules, draft, owner: game.owner.filter(|_| !game.mode.is_shared()) };
    let is_full = draft.digits().len() == usize::from(rules.digits());
    let guess = if is_full { Button::Pad(pad, Key::Send) } else { enter(Form::Guess(id, turn)) };
    let (give_up, review) = (Button::Pad(pad, Key::AskToGiveUp), Button::Review(id, 1));
    let mut buttons = match (game.mode, game.outcome) {
        (Mode::Crack, None) => {
            let form = match game.cracker {
                Some(Cracker::Asking { .. }) => Some(Form::Score(id, turn)),
                Some(Cracker::Stumped) => Some(Form::Reveal(id)),
                _ => None,
            };
            form.map(enter)
                .into_iter()
                .chain((turn > 0).then_some(Button::Undo(id, turn)))
                .chain([give_up])
                .collect()
        }
        (mode, None) if mode.is_private() => vec![guess, give_up],
        (_, None) => vec![guess, Button::Pad(pad, Key::Hint), give_up],
        (Mode::Crack, _) => vec![Button::CrackAgain(rules)],
        (Mode::Daily, _) => vec![Button::Share(id), review],
        (Mode::Race | Mode::Racer, _) => vec![review],
        (Mode::Solo, _) => vec![Button::PlayAgain(rules, Scope::Solo), review],
        (Mode::Friend, _) => {
            let next = Form::SetCode(Options { digits: None, ..rules.into() });
            vec![Button::Open(next), Button::PlayAgain(rules, Scope::Shared), review]
        }
        (Mode::Shared, _) => vec![Button::PlayAgain(rules, Scope::Shared), review],
    };
    let invites_others = game.mode == Mode::Solo && !voice.has_commands();
    buttons.extend(invites_others.then_some(Button::MyOwnGame(rules)));
    buttons
}
