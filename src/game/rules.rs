//! The shape of a game: how long the code is, which digits it may hold, and how many guesses there are.

use std::ops::RangeInclusive;

use super::{Code, MAX_COLORS, MAX_DIGITS};

/// One of the three numbers that size a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dimension {
    /// The length of the code.
    Digits,
    /// The highest digit.
    Colors,
    /// The number of guesses.
    Rounds,
}

impl Dimension {
    /// The values that it may take.
    pub const fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Digits => 1..=MAX_DIGITS as u8,
            Self::Colors => 2..=MAX_COLORS as u8,
            Self::Rounds => 1..=100,
        }
    }
}

/// Why some numbers make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

/// A playable set of rules. Every value of this type has at least one legal code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    digits: u8,
    colors: u8,
    rounds: u8,
    repeats: bool,
    hard: bool,
}

impl Rules {
    /// Four digits from 1 to 9, repeats allowed, in ten rounds.
    pub const STANDARD: Self = Self { digits: 4, colors: 9, rounds: 10, repeats: true, hard: false };

    /// Rules with repeats allowed and hard mode off.
    pub fn new(digits: u8, colors: u8, rounds: u8) -> Result<Self, RulesError> {
        let sizes = [(Dimension::Digits, digits), (Dimension::Colors, colors), (Dimension::Rounds, rounds)];
        match sizes.into_iter().find(|(dimension, value)| !dimension.range().contains(value)) {
            Some((dimension, _)) => Err(RulesError::OutOfRange(dimension)),
            None => Ok(Self { digits, colors, rounds, ..Self::STANDARD }),
        }
    }

    /// Allows or forbids a digit to appear twice, in the secret and in guesses.
    pub fn with_repeats(self, repeats: bool) -> Result<Self, RulesError> {
        if !repeats && self.digits > self.colors {
            return Err(RulesError::TooFewColors { digits: self.digits, colors: self.colors });
        }
        Ok(Self { repeats, ..self })
    }

    /// In hard mode, a guess must fit every earlier clue.
    #[must_use]
    pub fn with_hard(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    pub(crate) fn with_most_rounds(self) -> Self {
        Self { rounds: *Dimension::Rounds.range().end(), ..self }
    }

    /// The length of a code.
    pub fn digits(&self) -> u8 {
        self.digits
    }

    /// The highest digit.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// The number of guesses.
    pub fn rounds(&self) -> u8 {
        self.rounds
    }

    /// Whether a digit may appear twice.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whether a guess must fit every earlier clue.
    pub fn hard(&self) -> bool {
        self.hard
    }

    /// How many legal codes there are.
    pub fn code_count(&self) -> u64 {
        let choices = |position| self.colors - if self.repeats { 0 } else { position };
        (0..self.digits).map(|position| u64::from(choices(position))).product()
    }

    /// Every legal code, lowest first.
    pub fn codes(&self) -> impl Iterator<Item = Code> + use<> {
        let rules = *self;
        (0..self.code_count()).map(move |index| rules.nth_code(index))
    }

    /// The code at this place in [`Self::codes`].
    pub(crate) fn nth_code(&self, mut index: u64) -> Code {
        let length = usize::from(self.digits);
        let mut digits = [0; MAX_DIGITS];
        for position in (0..length).rev() {
            let choices = u64::from(self.colors) - if self.repeats { 0 } else { position as u64 };
            let digit = (index % choices) as u8 + 1;
            index /= choices;
            digits[position] = digit;
            if !self.repeats {
                // The later digits were picked from a list that lacked this one.
                digits[position + 1..length].iter_mut().for_each(|later| *later += u8::from(*later >= digit));
            }
        }
        Code::unchecked(&digits[..length])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_is_enforced() {
        assert!(Rules::new(1, 2, 1).is_ok() && Rules::new(12, 9, 100).is_ok());
        for (digits, colors, rounds, wrong) in [
            (0, 9, 10, Dimension::Digits),
            (13, 9, 10, Dimension::Digits),
            (4, 1, 10, Dimension::Colors),
            (4, 10, 10, Dimension::Colors),
            (4, 9, 0, Dimension::Rounds),
            (4, 9, 101, Dimension::Rounds),
        ] {
            assert_eq!(Rules::new(digits, colors, rounds), Err(RulesError::OutOfRange(wrong)));
        }
        let crowded = Rules::new(5, 4, 10).unwrap().with_repeats(false);
        assert_eq!(crowded, Err(RulesError::TooFewColors { digits: 5, colors: 4 }));
    }

    #[test]
    fn codes_are_legal_distinct_and_in_order() {
        for (repeats, count) in [(true, 625), (false, 120)] {
            let rules = Rules::new(4, 5, 10).unwrap().with_repeats(repeats).unwrap();
            let codes: Vec<_> = rules.codes().collect();
            assert_eq!(codes.len(), count);
            assert!(codes.is_sorted_by(|a, b| a < b));
            assert!(codes.iter().all(|code| Code::new(code.digits(), &rules).is_ok()));
        }
    }
}
