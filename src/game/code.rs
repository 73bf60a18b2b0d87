//! Codes, and the secret one.

use std::fmt;

use rand::{CryptoRng, RngExt};

use super::{Rules, Score};

pub(crate) const MAX_DIGITS: usize = 12;
pub(crate) const MAX_COLORS: usize = 9;

/// A row of digits that is legal for the rules it was made under. It displays as `1 2 2 5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; MAX_DIGITS],
    length: u8,
}

/// Why some digits are no code under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
        if digits.len() != usize::from(rules.digits()) {
            return Err(CodeError::Length(digits.len()));
        }
        match (1..digits.len()).find(|&at| !rules.repeats() && digits[..at].contains(&digits[at])) {
            Some(at) => Err(CodeError::Repeated(digits[at])),
            None => Ok(Self::unchecked(digits)),
        }
    }

    /// For digits that were generated under the rules, and need no check.
    pub(crate) fn unchecked(digits: &[u8]) -> Self {
        let mut code = Self { digits: [0; MAX_DIGITS], length: digits.len() as u8 };
        code.digits[..digits.len()].copy_from_slice(digits);
        code
    }

    /// For building a code one digit at a time.
    pub(crate) fn followed_by(mut self, digit: u8) -> Self {
        self.digits[usize::from(self.length)] = digit;
        self.length += 1;
        self
    }

    /// The digits, from left to right.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    /// The answer to `guess` when this is the secret. Swapping the two gives the same answer.
    pub fn score(&self, guess: &Code) -> Score {
        let in_place = self.digits().iter().zip(guess.digits()).filter(|(a, b)| a == b).count() as u8;
        let common: u8 = self.tally().into_iter().zip(guess.tally()).map(|(a, b)| a.min(b)).sum();
        Score { in_place, out_of_place: common - in_place }
    }

    /// How often each digit appears, the 1s first.
    pub(crate) fn tally(&self) -> [u8; MAX_COLORS] {
        let mut tally = [0; MAX_COLORS];
        self.digits().iter().for_each(|&digit| tally[usize::from(digit - 1)] += 1);
        tally
    }

    /// The digits run together, as they are stored: `1225`.
    pub(crate) fn compact(&self) -> String {
        self.digits().iter().map(|digit| char::from(b'0' + digit)).collect()
    }

    pub(crate) fn from_compact(text: &str, rules: &Rules) -> Option<Self> {
        Self::new(&text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect::<Vec<_>>(), rules).ok()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut spaced = [b' '; 2 * MAX_DIGITS];
        self.digits().iter().enumerate().for_each(|(at, digit)| spaced[2 * at] = b'0' + digit);
        f.write_str(str::from_utf8(spaced.trim_ascii_end()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.compact())
    }
}

/// The code to be guessed. It has no `Display`, and its `Debug` hides the digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(Code);

impl Secret {
    /// Hides a code that a person chose.
    pub fn new(code: Code) -> Self {
        Self(code)
    }

    /// The answer to a guess.
    pub fn score(&self, guess: &Code) -> Score {
        self.0.score(guess)
    }

    /// The code itself.
    pub fn expose(&self) -> Code {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// Draws a secret uniformly from all the codes that `rules` allow.
pub fn gen_code(rules: &Rules, rng: &mut impl CryptoRng) -> Secret {
    Secret(rules.nth_code(rng.random_range(0..rules.code_count())))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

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

    #[test]
    fn secrets_are_uniform() {
        let mut rng = StdRng::seed_from_u64(1);
        for repeats in [true, false] {
            let rules = Rules::new(3, 4, 10).unwrap().with_repeats(repeats).unwrap();
            let mut seen = HashMap::<Code, u32>::new();
            for _ in 0..rules.code_count() * 1000 {
                *seen.entry(gen_code(&rules, &mut rng).expose()).or_default() += 1;
            }
            assert_eq!(seen.len() as u64, rules.code_count());
            assert!(seen.values().all(|count| (870..1130).contains(count)), "{seen:?}");
        }
    }

    #[test]
    fn a_secret_does_not_show_in_debug_output() {
        assert_eq!(format!("{:?}", Secret::new(code("1225"))), "Secret(..)");
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn scoring_agrees_with_crossing_out((_, codes) in rules_with_codes(12, 9, 2..3)) {
            let (secret, guess) = (codes[0], codes[1]);
            prop_assert_eq!(secret.score(&guess), score_by_crossing_out(&secret, &guess));
            prop_assert_eq!(secret.score(&guess), guess.score(&secret));
        }
    }
}
