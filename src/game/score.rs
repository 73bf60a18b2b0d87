//! The answer to a guess.

use super::{Code, Rules};

/// How near a guess is. No digit of the guess or of the secret counts twice.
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
        self.in_place == rules.digits()
    }

    /// Whether any legal secret answers `guess` with this score.
    pub(crate) fn is_possible(self, guess: &Code, rules: &Rules) -> bool {
        let Some(misses) = rules.digits().checked_sub(self.in_place.saturating_add(self.out_of_place)) else {
            return false;
        };
        // Without repeats, each miss takes a color of its own that the guess lacks.
        if !rules.repeats() && misses > rules.colors() - rules.digits() {
            return false;
        }
        self.fits_some_placing(&mut guess.tally()[..usize::from(rules.colors())], 0, self.in_place)
    }

    /// Tries each way to take the digits that are in place out of `tally`, from `color` on.
    fn fits_some_placing(self, tally: &mut [u8], color: usize, to_take: u8) -> bool {
        if to_take == 0 {
            let left: u8 = tally.iter().sum();
            let (rarest, commonest) = tally.iter().fold((left, 0), |(min, max), &n| (min.min(n), max.max(n)));
            // The fewest matches come from filling up with the rarest color. The most are limited by the
            // commonest, whose copies each need a position that held another color.
            return (2 * rarest..=left.min(2 * (left - commonest))).contains(&self.out_of_place);
        }
        (color..tally.len()).any(|color| {
            tally[color] > 0 && {
                tally[color] -= 1;
                let fits = self.fits_some_placing(tally, color, to_take - 1);
                tally[color] += 1;
                fits
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{rules_with_codes, seeded};

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn a_score_is_possible_if_some_secret_gives_it((rules, codes) in rules_with_codes(6, 5, 1..2)) {
            let given: HashSet<_> = rules.codes().map(|secret| secret.score(&codes[0])).collect();
            for (in_place, out_of_place) in (0..8).flat_map(|a| (0..8).map(move |b| (a, b))) {
                let score = Score { in_place, out_of_place };
                prop_assert_eq!(score.is_possible(&codes[0], &rules), given.contains(&score), "{:?}", score);
            }
        }
    }
}
