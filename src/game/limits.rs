//! The limits on a game's size.

use std::ops::RangeInclusive;

pub const MAX_DIGITS: usize = 12;
pub const MAX_COLORS: usize = 9;

/// One of the three numbers that size a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// The length of the code.
    Digits,
    /// The highest digit.
    Colors,
    /// The number of guesses.
    Rounds,
}

impl Dimension {
    /// The allowed values.
    pub const fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Digits => 1..=MAX_DIGITS as u8,
            Self::Colors => 2..=MAX_COLORS as u8,
            Self::Rounds => 1..=100,
        }
    }
}

/// Why a set of rules is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A number is outside [`Dimension::range`].
    #[error("{0:?} must be in {range:?}", range = .0.range())]
    OutOfRange(Dimension),
    /// Without repeats, a code cannot be longer than the number of colors.
    #[error("{digits} digits without repeats need more than {colors} colors")]
    TooFewColors {
        /// The length asked for.
        digits: u8,
        /// The highest digit asked for.
        colors: u8,
    },
}
