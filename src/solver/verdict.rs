//! Grades one guess against the solver's.

use super::advice::{Advice, PROBE_MARGIN};
use super::search::{BIT, Measure, Search};
use crate::game::{Board, Code};

/// A chance to win at once is worth this many bits, as it is when a hint is chosen.
pub const WIN_BITS: f64 = PROBE_MARGIN as f64 / BIT as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Wasted,
    Weak,
    Good,
    Best,
}

/// What a guess could expect, before it was answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// How many times its answer halves the codes, on average.
    pub bits: f64,
    pub chance_to_win: f64,
}

/// One guess beside the solver's.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How many codes fitted before it.
    pub before: u64,
    pub played: Prospect,
    pub advised: Prospect,
    pub is_last_round: bool,
    /// The codes that it left, if they are few and it ruled any out.
    pub few_left: Vec<Code>,
}

impl Verdict {
    pub const MAX_LISTED: usize = 6;

    /// `codes` are those that `advice` was chosen from.
    pub(super) fn on(guess: Code, board: &Board, codes: &[Code], advice: &Advice) -> Self {
        let rated = Search::new(board.rules(), codes, Measure::Entropy).rate(&[guess, advice.guess]);
        let size = codes.len() as f64;
        let [played, advised] = [rated[0], rated[1]].map(|rated| Prospect {
            bits: (size.log2() - rated.cost as f64 / BIT as f64 / size).max(0.0),
            chance_to_win: f64::from(board.first_broken_clue(&rated.guess).is_none())
                / advice.possible as f64,
        });
        Self {
            before: advice.possible,
            played,
            advised,
            is_last_round: board.rounds_left() <= 1,
            few_left: Vec::new(),
        }
    }

    /// In the last round, an answer comes too late to be of use.
    fn worth(&self, prospect: Prospect) -> f64 {
        WIN_BITS * prospect.chance_to_win + if self.is_last_round { 0.0 } else { prospect.bits }
    }

    /// From 0 to 1: its worth as a share of the solver's.
    pub fn share(&self) -> f64 {
        let played = self.worth(self.played);
        let advised = self.worth(self.advised);
        if played >= advised { 1.0 } else { played / advised }
    }

    /// In bits.
    pub fn cost(&self) -> f64 {
        self.worth(self.advised) - self.worth(self.played)
    }

    pub fn grade(&self) -> Grade {
        match self.share() {
            // The solver's guess is fitted to its sample, which flatters it a little.
            0.99.. => Grade::Best,
            0.85.. => Grade::Good,
            0.4.. => Grade::Weak,
            _ => Grade::Wasted,
        }
    }

    /// Whether it could not be the code, where the solver's could. A probe is no fault in itself.
    pub fn threw_away_a_win(&self) -> bool {
        self.played.chance_to_win < self.advised.chance_to_win
    }

    /// How many codes a guess leaves, as a geometric mean over the secrets.
    pub fn typically_left(&self, prospect: Prospect) -> f64 {
        (self.before as f64 / prospect.bits.exp2()).max(1.0)
    }
}
