//! Totals that no plan can go below, which is what lets the search skip most guesses.

use super::catalog::{Catalog, Number};
use crate::game::{Code, Rules};
use crate::solver::kernel::{Block, LANES, Splitter};

/// At best, each guess wins once and then gets each of its other answers. This holds how many codes the first
/// guess, the first two and the first three can find that way.
#[derive(Clone, Copy)]
pub struct Reach([u16; 3]);

impl Reach {
    /// Where no guess gets more than this many `answers`, besides a win.
    pub fn new(answers: u8) -> Self {
        let answers = u16::from(answers);
        Self([1, 1 + answers, 1 + answers + answers * answers])
    }

    /// The floor of any set of this many codes.
    #[inline(always)]
    pub fn floor(self, codes: u16) -> u16 {
        self.0.into_iter().fold(codes, |total, found| total + codes.saturating_sub(found))
    }
}

/// The floor of a few codes, and whether guessing one of them meets it. This spares most sets a search.
pub fn of_few(catalog: &Catalog, set: &[Number]) -> (u16, bool) {
    let size = set.len() as u16;
    let mut is_met = false;
    for &guess in set {
        match size - catalog.count_answers(set, guess) {
            0 => return (2 * size - 1, true),
            // One pair left to tell apart costs as much as a perfect guess that cannot win.
            1 => is_met = true,
            _ => {}
        }
    }
    (2 * size, is_met)
}

/// Calls `each` with every block, and the floor that each of its guesses leaves `codes`. Returns the most answers
/// that any of them gets, besides a win: no later guess gets more from a part of these codes.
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
                let mut floors = [codes.len() as u16; LANES];
                let mut answers = [0u16; LANES];
                for part in &parts[..parts.len() - 1] {
                    for lane in 0..LANES {
                        floors[lane] += reach.floor(part[lane]);
                        answers[lane] += part[lane].min(1);
                    }
                }
                (0..LANES).for_each(|lane| most_answers[lane] = most_answers[lane].max(answers[lane]));
                each(block, &floors);
            },
        );
    }
    most_answers.into_iter().max().unwrap_or(0) as u8
}
