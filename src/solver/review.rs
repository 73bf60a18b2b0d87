//! Reviews a finished game: grades each guess, and computes skill and luck.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::advice::{Budget, HINT_BUDGET, choose, generator};
use super::census::Census;
use super::reasons::Proofs;
use super::verdict::{Grade, Verdict, WIN_BITS};
use crate::game::{Board, Clue, Code};

/// The search budget of a whole review, as a number of hints.
const HINTS: u64 = 10;

/// The most guesses that a review comments on.
const MAX_LESSONS: usize = 2;

/// The review of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The guess and its answer.
    pub clue: Clue,
    /// Exactly how many codes were left after it.
    pub left: u64,
    /// What the solver would have played.
    pub advised: Code,
}

/// The review of a whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each guess.
    pub turns: Vec<Turn>,
    /// From 0 to 1: the value of each guess as a fraction of the value of the solver's, on average. Value is
    /// expected information plus the chance to win.
    pub skill: f64,
    /// The information that the answers gave minus the information expected of the guesses, in bits.
    pub luck: f64,
    /// One for each turn.
    pub verdicts: Vec<Verdict>,
}

/// How lucky a game was, in five steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    VeryBad,
    Bad,
    Even,
    Good,
    VeryGood,
}

impl Review {
    /// The skill in whole percent, as players see it. `None` if no guess was made.
    pub fn skill_percent(&self) -> Option<u64> {
        (!self.turns.is_empty()).then(|| (100.0 * self.skill).round_ties_even() as u64)
    }

    /// The indices of the weak or wasted guesses that have most to teach, in the order of play. Guesses that
    /// overlooked a proved fact are preferred, one for each fact, and then those that lost the most value.
    pub fn lessons(&self) -> Vec<usize> {
        let overlooked = |index: usize| self.verdicts[index].overlooked.map(|reason| reason.fact);
        let mut flawed: Vec<_> =
            (0..self.turns.len()).filter(|&index| self.verdicts[index].grade() <= Grade::Weak).collect();
        flawed.sort_by(|&a, &b| {
            let costlier = self.verdicts[b].cost().total_cmp(&self.verdicts[a].cost());
            overlooked(b).is_some().cmp(&overlooked(a).is_some()).then(costlier)
        });
        let mut taught = BTreeSet::new();
        flawed.retain(|&index| overlooked(index).is_none_or(|fact| taught.insert(fact)));
        flawed.truncate(MAX_LESSONS);
        flawed.sort_unstable();
        flawed
    }

    /// The game's luck, with a bonus for winning against the odds. Picking the right one of a few codes gives
    /// no more information than a miss, but is still lucky.
    pub fn luck_level(&self) -> Luck {
        let wins = self.verdicts.iter().filter(|verdict| verdict.has_won).count() as f64;
        let expected_wins: f64 = self.verdicts.iter().map(|verdict| verdict.played.chance_to_win).sum();
        match self.luck + WIN_BITS * (wins - expected_wins) {
            ..-3.0 => Luck::VeryBad,
            ..-1.0 => Luck::Bad,
            3.0.. => Luck::VeryGood,
            1.0.. => Luck::Good,
            _ => Luck::Even,
        }
    }
}

/// Reviews the clues of `board`, and stops at the first that leaves no possible code.
pub fn review(board: &Board) -> Review {
    let rules = board.rules();
    let budget = Budget::new(rules, HINT_BUDGET * HINTS / HINTS.max(board.clues().len() as u64));
    let mut review = Review { turns: Vec::new(), skill: 0.0, luck: 0.0, verdicts: Vec::new() };
    let mut so_far = Board::new(*rules);
    let proofs = LazyCell::new(|| Proofs::of(board));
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

        let mut verdict = Verdict::on(clue, &so_far, &codes, &advice);
        if left < before && left <= Verdict::MAX_LISTED as u64 {
            verdict.few_left = census.sample(Verdict::MAX_LISTED, &mut generator());
        }
        if verdict.grade() <= Grade::Weak {
            verdict.overlooked = proofs.overlooked_by(&clue.guess, so_far.clues().len());
        }
        review.skill += verdict.share();
        review.luck += (before as f64 / left as f64).log2() - verdict.played.bits;
        review.verdicts.push(verdict);
        review.turns.push(Turn { clue, left, advised: advice.guess });
        so_far.push(clue);
    }
    review.skill /= review.turns.len().max(1) as f64;
    review
}
