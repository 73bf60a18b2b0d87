//! The buttons under a board, and how many fit a phone's row.

use unicode_width::UnicodeWidthStr;

use super::context::RenderContext;
use super::controls::label;
use super::screen::Control;
use crate::command::{BoardStyle, Button, Form, Key, Pad, PuzzleOptions, Tapped};
use crate::game::{BotTurn, Mode, Options, Rules, Scope};
use crate::language::Language;
use crate::reply::GameView;
use crate::request::{Restriction, Venue};

const DIGITS_IN_A_ROW: usize = 3;

// Sizes in points, as Discord's Android app lays buttons out on a screen 360 points wide.
const ROW_WIDTH: usize = 284;
const GAP: usize = 8;
const PADDING: usize = 32;
const KEY_WIDTH: usize = 52;
/// A little over the average width of a Latin or Cyrillic letter. A Japanese character counts as two.
const LETTER_WIDTH: usize = 8;

/// Whether the board has a keypad for guesses. A shared board has none, since players' taps would interfere.
pub fn has_keypad(game: &GameView, context: RenderContext) -> bool {
    game.outcome.is_none()
        && game.mode.is_guessed_by_people()
        && !game.mode.is_shared()
        && context.venue != Venue::Terminal
}

pub fn pad(game: &GameView, tapped: Tapped) -> Pad {
    Pad { game: game.id, turn: game.board.clues().len() as u8, tapped }
}

/// A board's buttons, row by row. A keypad has three digits to a row, with ⌫ beside the first row and Guess
/// beside the last.
pub fn of_board(
    game: &GameView,
    pad: Pad,
    older: Option<Button>,
    context: RenderContext,
) -> Vec<Vec<Control>> {
    let mut actions: Vec<_> =
        actions(game, pad, context).into_iter().chain(older).map(Control::from).collect();
    let mut rows =
        if has_keypad(game, context) { keypad(pad, game.board.rules(), context) } else { Vec::new() };
    // Guess goes beside the last row of digits, unless that is the only row, which already has ⌫.
    if let [_, .., last] = &mut rows[..] {
        last.push(actions.remove(0));
    }
    rows.push(actions);
    if game.outcome.is_some() && !context.has_commands() {
        rows.push(other_modes(game, context).into_iter().map(Control::from).collect());
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// The buttons that lead from a finished board to the other modes, for readers who have no commands.
fn other_modes(game: &GameView, context: RenderContext) -> Vec<Button> {
    let mut buttons = Vec::new();
    if game.mode != Mode::Daily {
        buttons.push(Button::NamedDaily);
    }
    // Nobody could join a game that only its starter sees.
    if context.restriction == Some(Restriction::PrivateAnswers) {
        return buttons;
    }
    buttons.push(Button::NewRace(game.ordinary_rules.with_turns(false)));
    if game.mode != Mode::Friend {
        buttons.push(Button::Open(Form::SetCode(Options::default())));
    }
    buttons
}

/// Splits each row that is too wide for a small phone.
pub fn wrap(rows: Vec<Vec<Control>>, language: Language) -> Vec<Vec<Control>> {
    let mut wrapped = Vec::new();
    for row in rows {
        let mut line = Vec::new();
        let mut used = 0;
        for control in row {
            let width = width(control.button, language);
            if !line.is_empty() && used + width > ROW_WIDTH {
                wrapped.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push(control);
            used += width + GAP;
        }
        wrapped.push(line);
    }
    wrapped
}

fn width(button: Button, language: Language) -> usize {
    match button {
        Button::Pad(_, Key::Digit(_) | Key::Erase) => KEY_WIDTH,
        _ => KEY_WIDTH.max(PADDING + LETTER_WIDTH * label(button, language).width()),
    }
}

fn keypad(pad: Pad, rules: &Rules, context: RenderContext) -> Vec<Vec<Control>> {
    let tapped = pad.tapped.draft.digits();
    let digit = |digit| Control {
        button: Button::Pad(pad, Key::Digit(digit)),
        is_enabled: tapped.len() < rules.digits().into() && (rules.repeats() || !tapped.contains(&digit)),
        peg: (context.board_style == BoardStyle::Pegs).then_some(digit),
    };
    let erase = Control { is_enabled: !tapped.is_empty(), ..Button::Pad(pad, Key::Erase).into() };
    let digits: Vec<_> = (1..=rules.colors()).map(digit).collect();
    let mut rows: Vec<_> = digits.chunks(DIGITS_IN_A_ROW).map(Vec::from).collect();
    rows[0].push(erase);
    rows
}

/// A board's buttons other than the keypad. On an open board where people guess, Guess comes first.
fn actions(game: &GameView, pad: Pad, context: RenderContext) -> Vec<Button> {
    let Pad { game: id, turn, tapped: Tapped { draft, .. } } = pad;
    let rules = *game.board.rules();
    let enter =
        |form| Button::Enter { form, rules, draft, owner: game.owner.filter(|_| !game.mode.is_shared()) };
    let is_full = draft.digits().len() == usize::from(rules.digits());
    let guess = if is_full { Button::Pad(pad, Key::Send) } else { enter(Form::Guess(id, turn)) };
    let give_up = Button::Pad(pad, Key::AskToGiveUp);
    let review = Button::Review(id, 1);
    let like_this = |scope| game.puzzle.map(|level| PuzzleOptions::like(&rules, level, scope));
    let again = |scope| like_this(scope).map_or(Button::PlayAgain(rules, scope), Button::AnotherPuzzle);
    let mut buttons = match (game.mode, game.outcome) {
        (Mode::Crack, None) => {
            let mut buttons = match game.bot_turn {
                Some(BotTurn::Asking { .. }) => vec![enter(Form::Score(id, turn))],
                Some(BotTurn::Stumped) => vec![enter(Form::Reveal(id))],
                _ => Vec::new(),
            };
            if turn > 0 {
                buttons.push(Button::Undo(id, turn));
            }
            buttons.push(give_up);
            buttons
        }
        (mode, None) if mode.is_private() => vec![guess, give_up],
        (_, None) => vec![guess, Button::Pad(pad, Key::Hint), give_up],
        (Mode::Crack, _) => vec![Button::CrackAgain(rules)],
        (Mode::Daily, _) => vec![Button::Share(id), review],
        (Mode::Race | Mode::Racer, _) => vec![review],
        (Mode::Solo, _) => vec![again(Scope::Solo), review],
        (Mode::Friend, _) => {
            let next = Form::SetCode(Options { digits: None, ..rules.into() });
            vec![Button::Open(next), again(Scope::Shared), review]
        }
        (Mode::Shared, _) => vec![again(Scope::Shared), review],
    };
    // Once the game is over, Play again does as much.
    let has_onlookers = game.mode.is_shared() || (game.mode == Mode::Solo && !context.has_commands());
    if has_onlookers && game.outcome.is_none() {
        buttons.push(like_this(Scope::Solo).map_or(Button::MyOwnGame(rules), Button::MyOwnPuzzle));
    }
    buttons
}
