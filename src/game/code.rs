//! [`Rules`], [`Code`] and [`Score`]. The public methods of these types refer to each other, so they share a
//! file.

use std::fmt;

use super::{Dimension, MAX_COLORS, MAX_DIGITS, RulesError};

/// A playable set of rules. Every value of this type has at least one legal code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    digits: u8,
    colors: u8,
    rounds: u8,
    repeats: bool,
    hard: bool,
    turns: bool,
}

impl Rules {
    /// Four digits from 1 to 9, repeats allowed, in ten rounds.
    pub const STANDARD: Self =
        Self { digits: 4, colors: 9, rounds: 10, repeats: true, hard: false, turns: false };

    /// Rules of this size, with repeats allowed, and with hard mode and turns off.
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

    /// Turns hard mode on or off. In hard mode, a guess must fit every earlier clue.
    #[must_use]
    pub fn with_hard(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// These rules, with players taking turns or not.
    pub fn with_turns(self, turns: bool) -> Self {
        Self { turns, ..self }
    }

    /// Whether the players of a shared game must take turns.
    pub fn turns(&self) -> bool {
        self.turns
    }

    /// These rules with another number of rounds, which must be in the range of [`Dimension::Rounds`].
    pub fn with_rounds(self, rounds: u8) -> Self {
        Self { rounds, ..self }
    }

    /// The number of digits in a code.
    pub fn length(&self) -> u8 {
        self.digits
    }

    /// The number of colors, which is also the highest digit.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// How many guesses a player may make.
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

    /// The code at `index` in [`Self::codes`].
    pub fn nth_code(&self, mut index: u64) -> Code {
        let length = usize::from(self.digits);
        let mut digits = [0; MAX_DIGITS];
        for position in (0..length).rev() {
            let choices = u64::from(self.colors) - if self.repeats { 0 } else { position as u64 };
            let digit = (index % choices) as u8 + 1;
            index /= choices;
            digits[position] = digit;
            if !self.repeats {
                // The later digits were chosen from a list without this digit, so shift them past it.
                for later in &mut digits[position + 1..length] {
                    if *later >= digit {
                        *later += 1;
                    }
                }
            }
        }
        Code::unchecked(&digits[..length])
    }
}

/// How close a guess is to the secret. No digit of either counts twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// Right digits in the right position.
    pub in_place: u8,
    /// Right digits in a wrong position.
    pub out_of_place: u8,
}

impl Score {
    /// Whether every digit is in place.
    pub fn wins(self, rules: &Rules) -> bool {
        self.in_place == rules.length()
    }

    /// How many digits the guess and the code have in common, wherever they stand. A score that a player
    /// typed can be any two numbers, so the sum saturates.
    pub fn in_common(self) -> u8 {
        self.in_place.saturating_add(self.out_of_place)
    }

    /// Every score that a code of this many digits can get, with the winning one last.
    pub fn all(digits: u8) -> impl Iterator<Item = Self> {
        let pairs = (0..=digits).flat_map(move |in_place| {
            (0..=digits - in_place).map(move |out_of_place| Self { in_place, out_of_place })
        });
        // With all but one in place, that one cannot be elsewhere.
        pairs.filter(move |score| (score.in_place, score.out_of_place) != (digits - 1, 1))
    }
}

/// A row of digits that is legal for the rules it was made under. It displays as `1 2 2 5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; MAX_DIGITS],
    length: u8,
}

/// Why some digits are not a legal code under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// This digit is 0, or above the highest.
    #[error("the digit {0} is out of range")]
    OutOfRange(u8),
    /// There are this many digits, which is too few or too many.
    #[error("{0} digits is the wrong length")]
    Length(usize),
    /// This digit appears twice, and the rules forbid repeats.
    #[error("the digit {0} is repeated")]
    Repeated(u8),
}

impl Code {
    /// Checks `digits` against `rules`.
    pub fn new(digits: &[u8], rules: &Rules) -> Result<Self, CodeError> {
        if let Some(&digit) = digits.iter().find(|digit| !(1..=rules.colors()).contains(digit)) {
            return Err(CodeError::OutOfRange(digit));
        }
        if digits.len() != usize::from(rules.length()) {
            return Err(CodeError::Length(digits.len()));
        }
        if !rules.repeats()
            && let Some(at) = (1..digits.len()).find(|&at| digits[..at].contains(&digits[at]))
        {
            return Err(CodeError::Repeated(digits[at]));
        }
        Ok(Self::unchecked(digits))
    }

    /// Makes a code without validation, for digits that were generated under the rules.
    pub fn unchecked(digits: &[u8]) -> Self {
        let mut code = Self { digits: [0; MAX_DIGITS], length: digits.len() as u8 };
        code.digits[..digits.len()].copy_from_slice(digits);
        code
    }

    /// Appends a digit, without validation.
    pub fn followed_by(mut self, digit: u8) -> Self {
        self.digits[usize::from(self.length)] = digit;
        self.length += 1;
        self
    }

    /// The digits, from left to right.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    /// The score of `guess` when this is the secret. Swapping the two gives the same score.
    pub fn score(&self, guess: &Code) -> Score {
        let in_place = self.digits().iter().zip(guess.digits()).filter(|(a, b)| a == b).count() as u8;
        let common: u8 = self.tally().into_iter().zip(guess.tally()).map(|(a, b)| a.min(b)).sum();
        Score { in_place, out_of_place: common - in_place }
    }

    /// How often each digit appears, the 1s first.
    pub fn tally(&self) -> [u8; MAX_COLORS] {
        let mut tally = [0; MAX_COLORS];
        for &digit in self.digits() {
            tally[usize::from(digit - 1)] += 1;
        }
        tally
    }

    /// The digits without spaces, as they are stored: `1225`.
    pub fn compact(&self) -> String {
        self.digits().iter().map(|digit| char::from(b'0' + digit)).collect()
    }

    /// Parses what [`Self::compact`] writes. `None` if that is not a legal code under `rules`.
    pub fn from_compact(text: &str, rules: &Rules) -> Option<Self> {
        Self::new(&text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect::<Vec<_>>(), rules).ok()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut spaced = [b' '; 2 * MAX_DIGITS];
        for (at, digit) in self.digits().iter().enumerate() {
            spaced[2 * at] = b'0' + digit;
        }
        f.write_str(str::from_utf8(spaced.trim_ascii_end()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.compact())
    }
}

#[cfg(test)]
mod tests {

    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{code, rules_with_codes, seeded};

    /// Scores as a person does: cross out the exact matches, then pair off what is left.
    fn score_by_crossing_out(secret: &Code, guess: &Code) -> Score {
        let pairs = secret.digits().iter().zip(guess.digits());
        let (mut hidden, guessed): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
        for digit in &guessed {
            if let Some(at) = hidden.iter().position(|other| other == digit) {
                hidden.remove(at);
            }
        }
        Score {
            in_place: (secret.digits().len() - guessed.len()) as u8,
            out_of_place: (guessed.len() - hidden.len()) as u8,
        }
    }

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

    #[test]
    fn a_repeated_digit_counts_once() {
        assert_eq!(code("1225").score(&code("3122")), Score { in_place: 1, out_of_place: 2 });
        assert_eq!(code("1225").score(&code("2222")), Score { in_place: 2, out_of_place: 0 });
        assert_eq!(code("1225").score(&code("5111")), Score { in_place: 0, out_of_place: 2 });
    }

    #[test]
    fn an_illegal_code_cannot_be_made() {
        let rules = Rules::new(3, 6, 10).unwrap().with_repeats(false).unwrap();
        assert_eq!(Code::new(&[1, 2], &rules), Err(CodeError::Length(2)));
        assert_eq!(Code::new(&[1; 40], &rules), Err(CodeError::Length(40)));
        assert_eq!(Code::new(&[1, 0, 2], &rules), Err(CodeError::OutOfRange(0)));
        assert_eq!(Code::new(&[1, 7, 2], &rules), Err(CodeError::OutOfRange(7)));
        assert_eq!(Code::new(&[2, 1, 2], &rules), Err(CodeError::Repeated(2)));
    }

    proptest! {
            #![proptest_config(seeded(2000))]

            #[test]
            fn scoring_agrees_with_crossing_out((_, codes) in rules_with_codes(12, 9, 2..3)) {
    let secret = codes[0];
    let guess = codes[1];
                prop_assert_eq!(secret.score(&guess), score_by_crossing_out(&secret, &guess));
                prop_assert_eq!(secret.score(&guess), guess.score(&secret));
            }
        }
}
