//! Goes over a finished game, guess by guess.

use super::advice::{Budget, HINT_BUDGET, choose, generator};
use super::census::Census;
use super::search::{BIT, Measure, Search};
use crate::game::{Board, Clue, Code};

/// The search of a whole review costs as much as this many hints.
const HINTS: u64 = 10;

/// One guess, in hindsight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The guess and its answer.
    pub clue: Clue,
    /// Exactly how many codes were left after it.
    pub left: u64,
    /// The index of the first earlier clue that had already ruled this guess out.
    pub contradicts: Option<usize>,
    /// What the solver would have played.
    pub advised: Code,
}

/// A game, in hindsight.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// One for each guess.
    pub turns: Vec<Turn>,
    /// From 0 to 1: what a guess could be expected to tell, as a share of what the solver's could, on average.
    pub skill: f64,
    /// In bits: how much more the answers told than the guesses could be expected to.
    pub luck: f64,
    /// Whether any of the solver's guesses came from a sample.
    pub sampled: bool,
}

/// Reviews the clues of `board`, as far as some code fits them.
pub fn review(board: &Board) -> Review {
    let rules = board.rules();
    let budget = Budget::new(rules, HINT_BUDGET * HINTS / HINTS.max(board.clues().len() as u64));
    let mut review = Review { turns: Vec::new(), skill: 0.0, luck: 0.0, sampled: false };
    let mut so_far = Board::new(*rules);
    let mut census = Census::of(&so_far);
    for &clue in board.clues() {
        let before = census.total();
        let codes = census.sample(budget.sample_size(), &mut generator());
        let Some(advice) = choose(&so_far, before, &codes, budget) else { break };
        census.add(&[clue]);
        let left = census.total();
        if left == 0 {
            break;
        }

        let rated = Search::new(rules, &codes, Measure::Entropy).rate(&[clue.guess, advice.guess]);
        let size = codes.len() as f64;
        let [expected, best] =
            [0, 1].map(|at| (size.log2() - rated[at].cost as f64 / BIT as f64 / size).max(0.0));
        let contradicts = so_far.first_broken_clue(&clue.guess);
        review.skill += match before {
            1 => f64::from(contradicts.is_none()),
            _ if expected >= best => 1.0,
            _ => expected / best,
        };
        review.luck += (before as f64 / left as f64).log2() - expected;
        review.sampled |= advice.sampled;
        review.turns.push(Turn { clue, left, contradicts, advised: advice.guess });
        so_far.push(clue);
    }
    review.skill /= review.turns.len().max(1) as f64;
    review
}
