//! A hint.

use super::context::RenderContext;
use super::document::{Line, Span};
use super::words::say;
use crate::game::{Code, UserId};
use crate::reply::GameView;
use crate::solver::Advice;

/// The text of a hint. `missed` is the first guess made while the solver ran, which the hint does not account
/// for.
pub fn lines(advice: &Advice, missed: Option<Code>, context: RenderContext) -> Vec<Line> {
    let mut lines = vec![say!(context, "hint", codes = advice.possible, guess = advice.guess)];
    if advice.probe {
        lines.push(say!(context, "hint-probe"));
    }
    if let Some(guess) = missed {
        lines.push(say!(context, "hint-outdated", guess = guess));
    }
    if advice.sampled {
        lines.push(say!(context, "hint-sampled").small());
    }
    lines
}

/// The line that says who asked for the hint. Only a shared board has it, since there everyone sees the hint.
pub fn credit(asker: UserId, game: &GameView, context: RenderContext) -> Option<Line> {
    game.mode.is_shared().then(|| say!(context, "hint-asked-by", player = Span::Player(asker)).small())
}
