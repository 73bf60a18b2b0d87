//! A hint.

use super::context::Voice;
use super::document::{Line, Span};
use super::words::say;
use crate::game::{Code, UserId};
use crate::reply::GameView;
use crate::solver::Advice;

/// `missed` is the first guess that was made while the solver worked.
pub fn lines(advice: &Advice, missed: Option<Code>, voice: Voice) -> Vec<Line> {
    let mut lines = vec![say!(voice, "hint", codes = advice.possible, guess = advice.guess)];
    if advice.probe {
        lines.push(say!(voice, "hint-probe"));
    }
    if let Some(guess) = missed {
        lines.push(say!(voice, "hint-outdated", guess = guess));
    }
    if advice.sampled {
        lines.push(say!(voice, "hint-sampled").small());
    }
    lines
}

/// On a shared board, where one player's hint tells everyone.
pub fn credit(asker: UserId, game: &GameView, voice: Voice) -> Option<Line> {
    game.mode.is_shared().then(|| say!(voice, "hint-asked-by", player = Span::Player(asker)).small())
}
