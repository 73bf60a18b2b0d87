//! A hint.

use super::document::Line;
use super::voice::Voice;
use super::words::say;
use crate::solver::Advice;

/// `outdated_from` is the index of the first row that was added while the solver worked.
pub fn lines(advice: &Advice, outdated_from: Option<usize>, voice: Voice) -> Vec<Line> {
    let mut lines = vec![say!(voice, "hint", codes = advice.possible, guess = advice.guess)];
    lines.extend(advice.probe.then(|| say!(voice, "hint-probe")));
    lines.extend(outdated_from.map(|index| say!(voice, "hint-outdated", row = index + 1)));
    lines.extend(advice.sampled.then(|| say!(voice, "hint-sampled").small()));
    lines
}
