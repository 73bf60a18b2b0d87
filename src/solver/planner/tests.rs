use std::collections::BTreeMap;

use proptest::prelude::*;

use super::Planner;
use crate::game::testing::{rules_with_codes, seeded};
use crate::game::{Code, Rules};
use crate::solver::search::partition;

/// A subset of a test case's codes, as a bit mask.
type Set = u32;

/// Tries every guess on every set of remaining codes, with no lower bound and no symmetry.
struct BruteForce {
    is_hard: bool,
    /// Every guess, as the set that it wins on and the sets that give it each other answer.
    splits: BTreeMap<Code, (Set, Vec<Set>)>,
}

impl BruteForce {
    fn new(rules: Rules, codes: &[Code]) -> Self {
        let set_of = |part: &[Code]| -> Set {
            codes.iter().zip(0..).filter(|(code, _)| part.contains(code)).map(|(_, at)| 1 << at).sum()
        };
        let split = |guess: Code| {
            let misses = partition(codes, &guess).into_iter().filter(|(_, part)| part != &[guess]);
            (guess, (set_of(&[guess]), misses.map(|(_, part)| set_of(&part)).collect()))
        };
        Self { is_hard: rules.hard(), splits: rules.codes().map(split).collect() }
    }

    fn total(&self, set: Set, totals: &mut BTreeMap<Set, u32>) -> u32 {
        if let Some(&total) = totals.get(&set) {
            return total;
        }
        let legal = self.splits.values().filter(|(won, _)| !self.is_hard || won & set != 0);
        let total = legal.filter_map(|(_, misses)| self.total_with(set, misses, totals)).min().unwrap();
        totals.insert(set, total);
        total
    }

    /// The least total for `set` if the first guess splits it into `misses`. `None` if that guess leaves the
    /// set unchanged.
    fn total_with(&self, set: Set, misses: &[Set], totals: &mut BTreeMap<Set, u32>) -> Option<u32> {
        let parts = misses.iter().map(|miss| miss & set).filter(|&part| part != 0);
        let rest: Option<u32> = parts.map(|part| (part != set).then(|| self.total(part, totals))).sum();
        Some(set.count_ones() + rest?)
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
        let mut planner = Planner::new(rules, |_| ());
        let brute = BruteForce::new(rules, &codes);
        let guess = planner.best_guess(&codes).unwrap();
        let all = (1 << codes.len()) - 1;
        let mut totals = BTreeMap::new();
        let total = brute.total(all, &mut totals);
        prop_assert_eq!(brute.total_with(all, &brute.splits[&guess].1, &mut totals), Some(total));
        prop_assert!(!hard || codes.contains(&guess));
        let whole = planner.known.iter().find(|(shape, _)| shape.len() == codes.len());
        prop_assert_eq!(whole.map(|(_, known)| u32::from(known.lower_bound)), Some(total));
    }
}
