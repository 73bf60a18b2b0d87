//! Puzzles: games that begin with scored rows, which exactly one code fits.

use std::ops::RangeInclusive;

use super::{Code, Rules, Secret};

/// A puzzle's difficulty. Variants are stored by name, so never rename a released one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// It can be solved by looking at one row at a time.
    #[default]
    Easy,
    /// It can be solved only by comparing rows.
    Hard,
}

impl Level {
    /// The minimum number of colors for this level. With fewer, there are no such puzzles, or too few to
    /// find.
    pub fn min_colors(self, repeats: bool) -> u8 {
        match (self, repeats) {
            (Self::Easy, true) => 2,
            (Self::Easy, false) | (Self::Hard, true) => 4,
            (Self::Hard, false) => 6,
        }
    }

    /// Whether puzzles of this level can be made with the code length and colors of `rules`.
    pub fn has_puzzles_for(self, rules: &Rules) -> bool {
        Puzzle::DIGITS.contains(&rules.length()) && rules.colors() >= self.min_colors(rules.repeats())
    }
}

/// A puzzle that is ready to play.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The number of rounds includes the given rows.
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
