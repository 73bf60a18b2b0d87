use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::game::testing::board;

fn rows_of(puzzle: &Puzzle) -> Vec<Clue> {
    board(puzzle.rules, puzzle.secret.expose(), &puzzle.given).clues().to_vec()
}

/// Every board that has puzzles, with each of its levels.
fn boards() -> impl Iterator<Item = (Rules, Level)> + Clone {
    let sizes =
        Puzzle::DIGITS.flat_map(|digits| (2..=9).map(move |colors| Rules::new(digits, colors, 10).unwrap()));
    let all = sizes.flat_map(|rules| [true, false].map(|repeats| rules.with_repeats(repeats))).flatten();
    all.flat_map(|rules| [(rules, Level::Easy), (rules, Level::Hard)])
        .filter(|(rules, level)| level.has_puzzles_for(rules))
}

#[test]
fn on_every_board_one_code_fits_a_puzzle_and_no_row_is_needless() {
    for ((rules, level), seed) in boards().zip(0..) {
        let puzzle = make_puzzle(rules, level, seed).unwrap();
        let rows = rows_of(&puzzle);
        let broken =
            |code: &Code| Vec::from_iter((0..rows.len()).filter(|&row| !rows[row].allows(code)).take(2));
        let all: Vec<_> = rules.codes().map(|code| broken(&code)).collect();
        assert_eq!(all.iter().filter(|rows| rows.is_empty()).count(), 1, "{rules:?} {rows:?}");
        assert!((0..rows.len()).all(|row| all.contains(&vec![row])), "{rules:?} {rows:?}");
        assert!(ROWS.contains(&rows.len()) && !puzzle.given.contains(&puzzle.secret.expose()));
        assert_eq!(usize::from(puzzle.rules.rounds()), rows.len() + 3);
    }
}

#[test]
fn only_a_hard_puzzle_takes_two_rows_at_once() {
    use Deduction::{MoreInPlace, MoreMarks, RowsFillTheCode};
    for (level, seed) in [Level::Easy, Level::Hard].into_iter().cycle().zip(0..40) {
        let rows = rows_of(&make_puzzle(Rules::STANDARD, level, seed).unwrap());
        let steps = solve(Rules::STANDARD, &rows, level).unwrap();
        let pairs = steps
            .iter()
            .any(|it| matches!(it.deduction, RowsFillTheCode { .. } | MoreMarks { .. } | MoreInPlace { .. }));
        assert_eq!(
            [pairs, !is_solved_by_single_rows(&Rules::STANDARD, &rows)],
            [level == Level::Hard; 2],
            "{rows:?}"
        );
        assert!(steps.len() <= 8);
    }
}

/// The rows are random, so most leave several codes. A deduction must hold for each of them.
#[test]
fn no_deduction_rules_out_a_code_that_fits() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1225);
    let mut kinds = HashSet::new();
    for (rules, _) in boards().filter(|(rules, _)| rules.code_count() <= 1500).cycle().take(1500) {
        let secret = random_code(&rules, &mut rng);
        let rows = board(rules, secret, &[(); 3].map(|()| random_code(&rules, &mut rng))).clues().to_vec();
        let fitting: Vec<_> = rules.codes().filter(|code| rows.iter().all(|row| row.allows(code))).collect();
        let mut notes = Notes::blank(rules);
        for method in solution::advance(&mut Notes::blank(rules), &rows, Level::Hard) {
            let (deduction, after) = method.apply(&notes).unwrap();
            notes = after;
            for code in &fitting {
                let places_fit = notes.positions().all(|at| notes.may_be_at(at, code.digits()[at]));
                let count_fits = |(digit, count)| (notes.least(digit)..=notes.most(digit)).contains(&count);
                assert!(
                    places_fit && notes.digit_values().zip(code.tally()).all(count_fits),
                    "{deduction:?} for {code:?} in {rows:?}"
                );
            }
            kinds.insert(discriminant(&deduction));
        }
    }
    assert_eq!(kinds.len(), 13, "some kind of deduction was never tried");
}
