//! A hint.

use super::context::RenderContext;
use super::document::{Line, Span};
use super::words::say;
use crate::game::{Code, UserId};
use crate::reply::GameView;
use crate::solver::Advice;

/// `missed` is the first guess that was made while the solver worked.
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

/// On a shared board, where one player's hint tells everyone.
pub fn credit(asker: UserId, game: &GameView, context: RenderContext) -> Option<Line> {
    game.mode.is_shared().then(|| say!(context, "hint-asked-by", player = Span::Player(asker)).small())
}
