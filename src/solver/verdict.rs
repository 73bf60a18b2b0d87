//! Grades one guess against the solver's.

use super::advice::{Advice, PROBE_MARGIN};
use super::search::{BIT, Measure, Search};
use crate::game::{Board, Clue, Code, Reason};

/// What a win is worth, in bits. A guess's chance to win is multiplied by this. It equals the margin by which
/// a probe must beat a possible code to be given as a hint.
pub const WIN_BITS: f64 = PROBE_MARGIN as f64 / BIT as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Wasted,
    Weak,
    Good,
    Best,
}

/// The expected result of a guess, before its answer is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The expected information: how many times the answer halves the possible codes, on average.
    pub bits: f64,
    pub chance_to_win: f64,
}

/// A player's guess compared with the solver's.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How many codes were possible before the guess.
    pub before: u64,
    pub played: Prospect,
    pub advised: Prospect,
    pub is_last_round: bool,
    pub has_won: bool,
    /// The codes still possible after the guess. Empty if there are over `MAX_LISTED`, or if the guess ruled
    /// out no code.
    pub few_left: Vec<Code>,
    /// The simplest fact that earlier rows had proved and that the guess contradicts. It is looked for only
    /// if the guess is weak or wasted.
    pub overlooked: Option<Reason>,
}

impl Verdict {
    pub const MAX_LISTED: usize = 6;

    /// Compares the guess of `clue` with `advice`. `codes` are the codes that `advice` was chosen from.
    pub(super) fn on(clue: Clue, board: &Board, codes: &[Code], advice: &Advice) -> Self {
        let rated = Search::new(board.rules(), codes, Measure::Entropy).rate(&[clue.guess, advice.guess]);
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
            has_won: clue.score.wins(board.rules()),
            few_left: Vec::new(),
            overlooked: None,
        }
    }

    /// The value of a guess, in bits. In the last round only the chance to win counts, since information
    /// comes too late.
    fn worth(&self, prospect: Prospect) -> f64 {
        WIN_BITS * prospect.chance_to_win + if self.is_last_round { 0.0 } else { prospect.bits }
    }

    /// The value of the player's guess as a fraction of the value of the solver's, from 0 to 1.
    pub fn share(&self) -> f64 {
        let played = self.worth(self.played);
        let advised = self.worth(self.advised);
        if played >= advised { 1.0 } else { played / advised }
    }

    /// How many bits less the player's guess was worth than the solver's.
    pub fn cost(&self) -> f64 {
        self.worth(self.advised) - self.worth(self.played)
    }

    pub fn grade(&self) -> Grade {
        match self.share() {
            // Allow 1%: the solver's guess is rated on the sample it was chosen from, which overrates it a
            // little.
            0.99.. => Grade::Best,
            0.85.. => Grade::Good,
            // A winning guess is at least good, however low its expected value.
            _ if self.has_won => Grade::Good,
            0.4.. => Grade::Weak,
            _ => Grade::Wasted,
        }
    }

    /// Whether the solver's guess was better because it could win, more than because it would tell more.
    pub fn lost_a_chance_to_win(&self) -> bool {
        let lost_chance = WIN_BITS * (self.advised.chance_to_win - self.played.chance_to_win);
        lost_chance > self.cost() / 2.0
    }
}
