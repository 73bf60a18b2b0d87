//! A hint: the count of codes, a reason, and a guess. The guess is behind a spoiler, so that a player can
//! read the reason without seeing the guess.

use super::context::RenderContext;
use super::document::{Line, Span};
use super::phrases;
use super::words::say;
use crate::command::KeypadState;
use crate::game::{Board, Code, Fact, Reason, UserId};
use crate::service::reply::{GameView, Hint};

/// A hint in full.
pub fn lines(&Hint { advice, reason, rows }: &Hint, board: &Board, context: RenderContext) -> Vec<Line> {
    let mut lines = vec![say!(context, "hint-count", codes = advice.possible)];
    lines.extend(reason.map(|reason| explain(reason, board, context)));
    lines.push(say!(context, "hint-guess", guess = hidden(advice.guess)));
    if advice.probe {
        lines.push(say!(context, "hint-probe"));
    }
    if let Some(made_meanwhile) = board.clues().get(rows) {
        lines.push(say!(context, "hint-outdated", guess = made_meanwhile.guess));
    }
    if advice.sampled {
        lines.push(say!(context, "hint-sampled").small());
    }
    lines
}

/// The part of a hint that stays on the screen while the player enters a guess on the keypad.
pub fn on_the_keypad(
    KeypadState { hint, reason, .. }: KeypadState,
    board: &Board,
    context: RenderContext,
) -> Vec<Line> {
    let guess = Code::from(hint);
    let mut lines = Vec::from_iter(reason.map(|reason| explain(reason, board, context)));
    lines.push(in_brief(guess, context));
    if board.first_broken_clue(&guess).is_some() {
        lines.push(say!(context, "hint-probe"));
    }
    lines
}

/// A hint in one line, with only its guess.
pub fn in_brief(guess: Code, context: RenderContext) -> Line {
    say!(context, "hint-in-brief", guess = hidden(guess))
}

/// A guess behind a spoiler.
fn hidden(guess: Code) -> Span {
    Span::Spoiler(Span::Code(guess).into())
}

/// A reason as one sentence, which quotes its rows of `board`.
pub fn explain(reason: Reason, board: &Board, context: RenderContext) -> Line {
    let quote = |row: usize| Some(phrases::quoted(board.clues().get(row)?.guess));
    let mut quoted: Vec<_> = reason.rows().filter_map(quote).collect();
    let mut digits = Vec::from_iter(reason.digits());
    let last = digits.pop().unwrap_or_default();
    let others = Line::joined(digits.iter().map(u8::to_string), ", ");
    let fact = match reason.fact {
        Fact::Absent(_) if !digits.is_empty() => {
            say!(context, "fact-several-absent", digits = others, last = last)
        }
        Fact::Present(_) if !digits.is_empty() => {
            say!(context, "fact-several-present", digits = others, last = last)
        }
        Fact::Absent(digit) => say!(context, "fact-absent", digit = digit),
        Fact::Present(digit) => say!(context, "fact-present", digit = digit),
        Fact::At { position, digit } => say!(context, "fact-at", position = position, digit = digit),
    };
    let last = quoted.pop().unwrap_or_default();
    if quoted.is_empty() {
        say!(context, "reason-one-row", row = last, fact = fact)
    } else {
        say!(context, "reason-rows", rows = Line::joined(quoted, ", "), last = last, fact = fact)
    }
}

/// The line that says who asked for the hint. Only a shared board has it, since there everyone sees the hint.
pub fn credit(asker: UserId, game: &GameView, context: RenderContext) -> Option<Line> {
    game.mode.is_shared().then(|| say!(context, "hint-asked-by", player = Span::Player(asker)).small())
}
