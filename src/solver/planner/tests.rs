use std::collections::HashMap;

use proptest::prelude::*;

use super::Planner;
use crate::game::testing::{rules_with_codes, seeded};
use crate::game::{Code, Rules};
use crate::solver::search::partition;

/// Tries every guess in every position, with no floor and no symmetry.
struct BruteForce {
    rules: Rules,
    totals: HashMap<Vec<Code>, usize>,
}

impl BruteForce {
    fn total(&mut self, codes: &[Code]) -> usize {
        if let Some(&total) = self.totals.get(codes) {
            return total;
        }
        let guesses: Vec<_> = if self.rules.hard() { codes.to_vec() } else { self.rules.codes().collect() };
        let total = guesses.iter().filter_map(|guess| self.total_with(codes, guess)).min().unwrap();
        self.totals.insert(codes.to_vec(), total);
        total
    }

    fn total_with(&mut self, codes: &[Code], guess: &Code) -> Option<usize> {
        let parts = partition(codes, guess).into_iter().filter(|(_, part)| part != &[*guess]);
        let totals = parts.map(|(_, part)| (part.len() < codes.len()).then(|| self.total(&part)));
        Some(codes.len() + totals.sum::<Option<usize>>()?)
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn its_guess_and_total_are_those_of_brute_force((rules, mut codes) in rules_with_codes(4, 5, 3..24), hard: bool, mirror: bool) {
        let rules = rules.with_hard(hard);
        if mirror {
            let reversed = |code: &Code| Code::unchecked(&Vec::from_iter(code.digits().iter().rev().copied()));
            codes = codes.iter().take(12).flat_map(|code| [*code, reversed(code)]).collect();
        }
        codes.sort_unstable();
        codes.dedup();
        let (mut planner, mut brute) = (Planner::new(rules, |_| ()), BruteForce { rules, totals: HashMap::new() });
        let guess = planner.best_guess(&codes).unwrap();
        let total = brute.total(&codes);
        prop_assert_eq!(brute.total_with(&codes, &guess), Some(total));
        prop_assert!(!hard || codes.contains(&guess));
        let whole = planner.known.iter().find(|(shape, _)| shape.len() == codes.len());
        prop_assert_eq!(whole.map(|(_, known)| usize::from(known.floor)), Some(total));
    }
}
