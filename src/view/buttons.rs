//! Chooses the buttons under a board, and wraps rows of buttons to a phone's width.

use unicode_width::UnicodeWidthStr;

use super::context::RenderContext;
use super::label::Label;
use super::screen::Control;
use crate::command::{BoardStyle, Button, Form, Key, KeypadState, NewGame, Pad, PuzzleOptions};
use crate::game::{Board, BotTurn, Mode, Options, Scope};
use crate::language::Language;
use crate::service::reply::GameView;
use crate::service::request::{Restriction, Venue};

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

/// The board's state, to be encoded in the ids of its buttons.
pub fn pad(game: &GameView, tapped: KeypadState) -> Pad {
    Pad { game: game.id, turn: game.board.clues().len() as u8, tapped }
}

/// A board's buttons, row by row. A keypad has three digits to a row, with ⌫ beside the first row and Guess
/// beside the last.
pub fn of_board(
    game: &GameView,
    pad: Pad,
    older: Option<Control>,
    context: RenderContext,
) -> Vec<Vec<Control>> {
    let mut actions: Vec<_> = actions(game, pad, context).into_iter().chain(older).collect();
    let mut rows = if has_keypad(game, context) { keypad(pad, &game.board, context) } else { Vec::new() };
    // Guess goes beside the last row of digits, unless that is the only row, which already has ⌫.
    if let [_, .., last] = &mut rows[..] {
        last.push(actions.remove(0));
    }
    rows.push(actions);
    if game.outcome.is_some() && !context.everyone_can_send_commands() {
        rows.push(other_modes(game, context));
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// The buttons that lead from a finished board to the other modes, for readers who have no commands.
fn other_modes(game: &GameView, context: RenderContext) -> Vec<Control> {
    let mut buttons = Vec::new();
    if game.mode != Mode::Daily {
        buttons.push(Label::Daily.on(Button::Daily));
    }
    // Nobody could join a game that only its starter sees.
    if context.restriction == Some(Restriction::PrivateAnswers) {
        return buttons;
    }
    buttons.push(Label::NewRace.on(Button::Race(game.ordinary_rules.with_turns(false).into())));
    if game.mode != Mode::Friend {
        buttons.push(Label::SetCodeSecondary.on(Button::New(NewGame::SetByPlayer(Options::default()))));
    }
    buttons
}

/// Removes the buttons that start a public game or share a result, for a reader who would only be refused.
pub fn remove_public_ones(rows: &mut Vec<Vec<Control>>) {
    use Button::{New, Race, Share, StartAnew, WithRules};
    for row in rows.iter_mut() {
        row.retain(|control| {
            !matches!(control.button, New(_) | WithRules(..) | StartAnew(..) | Race(_) | Share(_))
        });
    }
    rows.retain(|row| !row.is_empty());
}

/// Splits each row that is too wide for a small phone.
pub fn wrap(rows: Vec<Vec<Control>>, language: Language) -> Vec<Vec<Control>> {
    let mut wrapped = Vec::new();
    for row in rows {
        let mut line = Vec::new();
        let mut used = 0;
        for control in row {
            let width = width(control.label, language);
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

/// Estimates a button's width in points.
fn width(label: Label, language: Language) -> usize {
    match label {
        Label::Digit(_) | Label::DimmedDigit(_) | Label::Erase => KEY_WIDTH,
        _ => KEY_WIDTH.max(PADDING + LETTER_WIDTH * label.text(language).width()),
    }
}

/// The keys for the digits, and ⌫. A digit from a guess that earned no marks is dimmed, but can still be
/// used.
fn keypad(pad: Pad, board: &Board, context: RenderContext) -> Vec<Vec<Control>> {
    let rules = board.rules();
    let tapped = pad.tapped.draft.digits();
    let digit = |digit| {
        let mut unmarked_rows = board.clues().iter().filter(|clue| clue.score.in_common() == 0);
        let is_dimmed = unmarked_rows.any(|clue| clue.guess.digits().contains(&digit));
        Control {
            label: if is_dimmed { Label::DimmedDigit(digit) } else { Label::Digit(digit) },
            button: Button::Pad(pad, Key::Digit(digit)),
            is_enabled: tapped.len() < rules.length().into() && (rules.repeats() || !tapped.contains(&digit)),
            peg: (context.board_style == BoardStyle::Pegs && !is_dimmed).then_some(digit),
        }
    };
    let erase = Control { is_enabled: !tapped.is_empty(), ..Label::Erase.on(Button::Pad(pad, Key::Erase)) };
    let digits: Vec<_> = (1..=rules.colors()).map(digit).collect();
    let mut rows: Vec<_> = digits.chunks(DIGITS_IN_A_ROW).map(Vec::from).collect();
    rows[0].push(erase);
    rows
}

/// A board's buttons other than the keypad. On an open board where people guess, Guess comes first.
fn actions(game: &GameView, pad: Pad, context: RenderContext) -> Vec<Control> {
    let Pad { game: id, turn, tapped: KeypadState { draft, .. } } = pad;
    let rules = *game.board.rules();
    let enter =
        |form| Button::Enter { form, rules, draft, owner: game.owner.filter(|_| !game.mode.is_shared()) };
    let guess = if draft.digits().len() == usize::from(rules.length()) {
        Label::Send.on(Button::Pad(pad, Key::Send))
    } else {
        Label::Guess.on(enter(Form::Guess(id, turn)))
    };
    let give_up = Label::GiveUp.on(Button::Pad(pad, Key::AskToGiveUp));
    let review = Label::Review.on(Button::Review(id, 1));
    let compare = Label::Compare.on(Button::Compare(id, 1));
    let like_this = |scope| match game.puzzle {
        Some(level) => Button::New(NewGame::Puzzle(PuzzleOptions::like(&rules, level, scope))),
        None => Button::WithRules(rules, scope),
    };
    let again = if game.puzzle.is_some() { Label::AnotherPuzzle } else { Label::PlayAgain };
    let mut buttons = match (game.mode, game.outcome) {
        (Mode::Crack, None) => {
            let mut buttons = match game.bot_turn {
                Some(BotTurn::Asking { .. }) => vec![Label::Score.on(enter(Form::Score(id, turn)))],
                Some(BotTurn::Stumped) => vec![Label::Reveal.on(enter(Form::Reveal(id)))],
                _ => Vec::new(),
            };
            if turn > 0 {
                buttons.push(Label::Undo.on(Button::Undo(id, turn)));
            }
            buttons.push(give_up);
            buttons
        }
        (mode, None) if mode.is_private() => vec![guess, give_up],
        (_, None) => vec![guess, Label::Hint.on(Button::Pad(pad, Key::Hint)), give_up],
        (Mode::Crack, _) => vec![again.on(Button::New(NewGame::Crack(rules.into())))],
        (Mode::Daily, _) => {
            let puzzle = Button::New(NewGame::Puzzle(PuzzleOptions::default().with_scope(Scope::Solo)));
            vec![compare, Label::Share.on(Button::Share(id)), review, Label::Puzzle.on(puzzle)]
        }
        (Mode::Race | Mode::Racer, _) if !game.is_settled => Vec::new(),
        (Mode::Race | Mode::Racer, _) => vec![compare, review],
        (Mode::Solo, _) => vec![again.on(like_this(Scope::Solo)), review],
        (Mode::Friend, _) => {
            let next = NewGame::SetByPlayer(Options { digits: None, ..rules.into() });
            vec![Label::SetCode.on(Button::New(next)), again.on(like_this(Scope::Shared)), review]
        }
        (Mode::Shared, _) => vec![again.on(like_this(Scope::Shared)), review],
    };
    // While the game is open, onlookers can start a solo game with the same rules. A finished board offers
    // Play again instead.
    let has_onlookers =
        game.mode.is_shared() || (game.mode == Mode::Solo && !context.everyone_can_send_commands());
    if has_onlookers && game.outcome.is_none() {
        buttons.push(Label::MyOwnGame.on(like_this(Scope::Solo)));
    }
    buttons
}

/// The button that starts a game with the default options.
pub fn new_game() -> Control {
    Label::NewGame.on(Button::New(NewGame::Random(Options::default())))
}
