//! Chooses which proved fact to tell a player, and the fewest rows that prove it.

use super::evidence::{self, Evidence, Known};
use crate::game::{Board, Code, Fact, Reason, Rules};

/// Pairs and triples are tried among only this many of a board's first rows, since their number grows
/// quickly.
const ROWS_FOR_PAIRS: u8 = 30;
const ROWS_FOR_TRIPLES: u8 = 12;

/// The reason for a hint on `board`. `hinted_at` has the number of rows that the board had at each hint of an
/// earlier round. `None` if nothing simple and new follows.
pub fn reason_for_hint(board: &Board, hinted_at: &[usize]) -> Option<Reason> {
    let proofs = Proofs::of(board);
    let choose = |rows: usize, said: &[Reason]| {
        let last_guess = board.clues()[..rows].last()?.guess;
        let known_before = proofs.reasons(rows - 1);
        let mut new = proofs.reasons(rows);
        new.retain(|it| !said.iter().any(|old| old.implies(it.fact)));
        // On a tie, `min_by_key` takes the first, which cites the fewest rows.
        let chosen = new.iter().copied().min_by_key(|reason| {
            let was_overlooked =
                !reason.fact.holds_for(&last_guess) && known_before.iter().any(|it| it.fact == reason.fact);
            let cites_the_same_rows = said.iter().any(|old| old.rows().eq(reason.rows()));
            (!was_overlooked, cites_the_same_rows)
        })?;
        Some(new.into_iter().fold(chosen, Reason::merged_with))
    };
    // Hints are not stored. The solver is deterministic, so earlier ones are computed again.
    let mut said = Vec::new();
    for &rows in hinted_at {
        said.extend(choose(rows, &said));
    }
    choose(board.clues().len(), &said)
}

/// What each small set of a board's rows proves.
pub(super) struct Proofs {
    rules: Rules,
    /// The sets of rows, smallest first. Empty on a board that is too large to check.
    sets: Vec<(Vec<u8>, Known)>,
}

impl Proofs {
    pub fn of(board: &Board) -> Self {
        let rules = *board.rules();
        let rows = board.clues().len();
        if !evidence::is_affordable(&rules) || !(1..=Evidence::MAX_ROWS).contains(&rows) {
            return Self { rules, sets: Vec::new() };
        }
        let evidence = Evidence::new(&rules, board.clues(), Known::NOTHING);
        let with_proof = |rows: Vec<u8>| {
            let known = evidence.proved_by(&rows);
            (rows, known)
        };
        Self { rules, sets: small_sets(rows as u8).into_iter().map(with_proof).collect() }
    }

    /// Each fact that at most three of the first `rows` rows prove, with the smallest such set. They are
    /// sorted by the size of the set, and then by how much the fact tells.
    pub fn reasons(&self, rows: usize) -> Vec<Reason> {
        // Past `ROWS_FOR_PAIRS` rows, a pair that was not tried might prove the same fact, so cite no
        // triples.
        let largest = if rows <= ROWS_FOR_PAIRS.into() { 3 } else { 2 };
        let sets = || {
            self.sets
                .iter()
                .filter(|(set, _)| set.len() <= largest && set.iter().all(|&row| usize::from(row) < rows))
        };
        let reason = |fact| {
            let (set, _) = sets().find(|(_, known)| known.proves(fact))?;
            // Skip a fact that follows from the rules alone. For example, with no repeats and as many
            // positions as colors, every digit is present.
            (!set.is_empty()).then(|| Reason::new(fact, set))
        };
        let mut reasons: Vec<_> = facts(&self.rules).filter_map(reason).collect();
        reasons.sort_by_key(|reason| (reason.rows().count(), reason.fact));
        reasons
    }

    /// The simplest reason why `guess` could not be the code, when it followed the first `rows` rows.
    pub fn overlooked_by(&self, guess: &Code, rows: usize) -> Option<Reason> {
        let reasons = self.reasons(rows);
        let first = *reasons.iter().find(|reason| !reason.fact.holds_for(guess))?;
        Some(reasons.into_iter().fold(first, Reason::merged_with))
    }
}

/// The empty set, each row alone, and then the pairs and the triples.
fn small_sets(rows: u8) -> Vec<Vec<u8>> {
    let mut sets = vec![Vec::new()];
    sets.extend((0..rows).map(|row| vec![row]));
    for last in 0..rows.min(ROWS_FOR_PAIRS) {
        sets.extend((0..last).map(|first| vec![first, last]));
    }
    for last in 0..rows.min(ROWS_FOR_TRIPLES) {
        for middle in 0..last {
            sets.extend((0..middle).map(|first| vec![first, middle, last]));
        }
    }
    sets
}

/// Every fact, true or false, that can be stated about a code under `rules`.
fn facts(rules: &Rules) -> impl Iterator<Item = Fact> + use<> {
    let positions = 1..=rules.length();
    (1..=rules.colors()).flat_map(move |digit| {
        let placed = positions.clone().map(move |position| Fact::At { position, digit });
        placed.chain([Fact::Present(digit), Fact::Absent(digit)])
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{board, code, rules_with_codes, seeded};

    /// The hint after `guesses` against 1 2 2 5, as its digits and rows.
    fn hint(guesses: &[&str], hinted_at: &[usize]) -> Option<(Vec<u8>, Vec<usize>)> {
        let board = board(Rules::STANDARD, code("1225"), &Vec::from_iter(guesses.iter().copied().map(code)));
        let reason = reason_for_hint(&board, hinted_at)?;
        assert!(reason.fact.holds_for(&code("1225")));
        Some((reason.digits().collect(), reason.rows().collect()))
    }

    #[test]
    fn a_hint_says_first_what_was_overlooked_and_never_what_an_earlier_one_said() {
        assert_eq!([hint(&[], &[]), hint(&["1234"], &[])], [None, None]);
        assert_eq!(hint(&["3333", "6789"], &[]), Some((vec![3], vec![0])));
        assert_eq!(hint(&["3333", "6789", "1248"], &[]), Some((vec![6, 7, 8, 9], vec![1])));
        assert_eq!(hint(&["6789", "3333"], &[1]), Some((vec![3], vec![1])));
        assert_eq!(hint(&["3333", "3333"], &[1]), None);
    }

    #[test]
    fn what_one_row_proves_of_several_digits_is_said_once() {
        assert_eq!(hint(&["6789"], &[]), Some((vec![6, 7, 8, 9], vec![0])));
        assert_eq!(hint(&["6789", "6789"], &[1]), None);
        assert_eq!(hint(&["5221"], &[]), Some((vec![1, 2, 5], vec![0])));
    }

    #[test]
    fn six_digits_of_nine_colors_have_reasons_and_larger_boards_none() {
        let has_one = |secret: &str| {
            let rules = Rules::new(secret.len() as u8, 9, 10).unwrap();
            reason_for_hint(&board(rules, code(secret), &[code(&"9".repeat(secret.len()))]), &[]).is_some()
        };
        assert_eq!([has_one("123456"), has_one("1234567"), has_one("123456781234")], [true, false, false]);
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn each_fact_that_three_rows_prove_is_found_with_the_fewest((rules, codes) in rules_with_codes(5, 5, 2..7)) {
            let board = board(rules, codes[0], &codes[1..]);
            let fitted = |code: &Code| board.clues().iter().rev().fold(0, |rows, clue| rows << 1 | u32::from(clue.allows(code)));
            let all: Vec<_> = rules.codes().map(|code| (code, fitted(&code))).collect();
            let proves = |set: u32, fact: Fact| all.iter().all(|(code, fits)| fits & set != set || fact.holds_for(code));
            let reasons = Proofs::of(&board).reasons(board.clues().len());
            for fact in facts(&rules) {
                let sets = (0..1u32 << board.clues().len()).filter(|&set| proves(set, fact));
                let fewest = sets.map(u32::count_ones).min().filter(|rows| (1..=3).contains(rows));
                let cited = reasons.iter().find(|it| it.fact == fact).map(|it| it.rows().fold(0u32, |set, row| set | 1 << row));
                prop_assert_eq!(cited.map(u32::count_ones), fewest, "{:?}", fact);
                prop_assert!(cited.is_none_or(|set| proves(set, fact)), "{:?}", fact);
            }
        }
    }
}
