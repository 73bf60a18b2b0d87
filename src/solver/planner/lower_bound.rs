//! Lower bounds on a plan's guesses summed over all secrets. They let the search skip most guesses.

use super::catalog::{Catalog, Number};
use crate::game::{Code, Rules};
use crate::solver::kernel::{Block, LANES, Splitter};

/// The most codes that can be found within one, two and three guesses. At best, each guess wins for one code
/// and splits the rest over all its other answers.
#[derive(Clone, Copy)]
pub struct Reach([u16; 3]);

impl Reach {
    /// `answers` is the most distinct answers that any guess can get, not counting a win.
    pub fn new(answers: u8) -> Self {
        let answers = u16::from(answers);
        Self([1, 1 + answers, 1 + answers + answers * answers])
    }

    /// A lower bound on the total guesses for any set of this many codes.
    #[inline(always)]
    pub fn lower_bound(self, codes: u16) -> u16 {
        self.0.into_iter().fold(codes, |total, found| total + codes.saturating_sub(found))
    }
}

/// The lower bound of a small set, and whether guessing one of its codes achieves that lower bound. Most sets
/// then need no search.
pub fn of_few(catalog: &Catalog, set: &[Number]) -> (u16, bool) {
    let size = set.len() as u16;
    let mut is_met = false;
    for &guess in set {
        match size - catalog.count_answers(set, guess) {
            0 => return (2 * size - 1, true),
            // Leaving one pair to tell apart costs the same as a perfect split by a guess outside the set.
            1 => is_met = true,
            _ => {}
        }
    }
    (2 * size, is_met)
}

/// Calls `each` with every block, and with the lower bound of `codes` when each of the block's guesses is
/// played first. Returns the most distinct non-winning answers to any guess, which also bounds every subset
/// of `codes`.
pub fn by_guess(
    rules: &Rules,
    codes: &[Code],
    reach: Reach,
    blocks: &[Block],
    mut each: impl FnMut(&Block, &[u16; LANES]),
) -> u8 {
    let mut splitter = Splitter::new(rules, codes);
    let mut most_answers = [0; LANES];
    for block in blocks {
        splitter.split(
            block,
            #[inline(always)]
            |parts| {
                let mut lower_bounds = [codes.len() as u16; LANES];
                let mut answers = [0u16; LANES];
                for part in &parts[..parts.len() - 1] {
                    for lane in 0..LANES {
                        lower_bounds[lane] += reach.lower_bound(part[lane]);
                        answers[lane] += part[lane].min(1);
                    }
                }
                (0..LANES).for_each(|lane| most_answers[lane] = most_answers[lane].max(answers[lane]));
                each(block, &lower_bounds);
            },
        );
    }
    most_answers.into_iter().max().unwrap_or(0) as u8
}
