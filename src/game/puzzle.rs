//! Puzzles: games that begin with scored rows, which exactly one code fits.

use std::ops::RangeInclusive;

use super::{Code, Rules, Secret};

/// How a puzzle can be reasoned out. Variants are stored by name, so never rename a released one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// One row at a time.
    #[default]
    Easy,
    /// Only by taking rows together.
    Hard,
}

impl Level {
    /// A board with fewer colors has no puzzle of this level, or too few to find.
    pub fn fewest_colors(self, repeats: bool) -> u8 {
        match (self, repeats) {
            (Self::Easy, true) => 2,
            (Self::Easy, false) | (Self::Hard, true) => 4,
            (Self::Hard, false) => 6,
        }
    }

    pub fn has_puzzles_for(self, rules: &Rules) -> bool {
        Puzzle::DIGITS.contains(&rules.digits()) && rules.colors() >= self.fewest_colors(rules.repeats())
    }
}

/// A puzzle that is ready to play.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Its rounds count the given rows too.
    pub rules: Rules,
    pub secret: Secret,
    /// The guesses of the rows that the board begins with.
    pub given: Vec<Code>,
}

impl Puzzle {
    /// The lengths of code that have puzzles.
    pub const DIGITS: RangeInclusive<u8> = 3..=5;
    /// How many guesses the player has.
    pub const ROUNDS: u8 = 3;
}
