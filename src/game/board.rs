//! A board: the rules, and the guesses so far with their scores. It is all that a guesser knows.

use super::{Code, Rules, Score};

/// One row of a board: a guess and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The code that was guessed.
    pub guess: Code,
    /// How close the guess was to the secret.
    pub score: Score,
}

impl Clue {
    /// Whether `code` could be the secret, as far as this clue tells.
    pub fn allows(&self, code: &Code) -> bool {
        code.score(&self.guess) == self.score
    }

    /// Whether any legal secret gives this score to this guess.
    pub fn is_possible(&self, rules: &Rules) -> bool {
        let Score { in_place, out_of_place } = self.score;
        if Score::all(rules.length()).all(|possible| possible != self.score) {
            return false;
        }
        let misses = rules.length() - in_place - out_of_place;
        // Without repeats, each digit that earns no mark means that the secret has one more color that the
        // guess lacks.
        if !rules.repeats() && misses > rules.colors() - rules.length() {
            return false;
        }
        self.allows_out_of_place_count(&mut self.guess.tally()[..usize::from(rules.colors())], 0, in_place)
    }

    /// Whether some choice of the in-place digits allows the clue's out-of-place count. Tries each way to
    /// remove `to_take` digits from the guess's `tally`, starting at `color`.
    fn allows_out_of_place_count(&self, tally: &mut [u8], color: usize, to_take: u8) -> bool {
        if to_take == 0 {
            let left: u8 = tally.iter().sum();
            let (rarest, commonest) = tally.iter().fold((left, 0), |(min, max), &n| (min.min(n), max.max(n)));
            // The out-of-place count is lowest if the secret fills the remaining positions with the rarest
            // color. The commonest color limits how high it can be, since each copy must move to a position
            // where the guess has another color.
            return (2 * rarest..=left.min(2 * (left - commonest))).contains(&self.score.out_of_place);
        }
        for taken in color..tally.len() {
            if tally[taken] == 0 {
                continue;
            }
            tally[taken] -= 1;
            let fits = self.allows_out_of_place_count(tally, taken, to_take - 1);
            tally[taken] += 1;
            if fits {
                return true;
            }
        }
        false
    }
}

/// A game's rules and its clues so far. It never holds the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    clues: Vec<Clue>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new() }
    }

    /// The rules that the guesses must follow.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board's rows, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Adds a clue as the newest row.
    pub fn push(&mut self, clue: Clue) {
        // Thousands of boards are cached, so avoid spare capacity.
        self.clues.reserve_exact(1);
        self.clues.push(clue);
    }

    /// Removes and returns the newest clue.
    pub fn pop(&mut self) -> Option<Clue> {
        self.clues.pop()
    }

    /// How many more guesses the rules allow.
    pub fn rounds_left(&self) -> usize {
        usize::from(self.rules.rounds()).saturating_sub(self.clues.len())
    }

    /// Whether the newest guess was the code.
    pub fn is_cracked(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.score.wins(&self.rules))
    }

    /// The index of the first clue that rules out `code` as the secret.
    pub fn first_broken_clue(&self, code: &Code) -> Option<usize> {
        self.clues.iter().position(|clue| !clue.allows(code))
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
                prop_assert_eq!(Clue { guess: codes[0], score }.is_possible(&rules), given.contains(&score), "{:?}", score);
            }
        }
    }
}
