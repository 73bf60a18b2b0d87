//! The code that is to be guessed.

use std::fmt;

use rand::{CryptoRng, RngExt};

use super::{Code, Rules, Score};

/// The code to be guessed. It has no `Display`, and its `Debug` hides the digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(Code);

impl Secret {
    /// Makes a given code the secret. For a random secret, see [`gen_code`].
    pub fn new(code: Code) -> Self {
        Self(code)
    }

    /// The score of a guess.
    pub fn score(&self, guess: &Code) -> Score {
        self.0.score(guess)
    }

    /// Reveals the code.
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

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::testing::code;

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
}
