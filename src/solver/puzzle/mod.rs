//! Makes puzzles that a person can reason out. Rows are drawn at random, and kept only if the deductions in
//! `deduction` lead from them to the code in a few steps. Those steps are the worked solution.

mod deduction;
mod notes;
mod solution;

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::evidence::{Evidence, Known, Packed, PackedClue};
use crate::game::{Clue, Code, Level, Puzzle, Rules, Secret};
pub use deduction::{Deduction, Limit, Pattern};
pub use notes::Notes;
pub use solution::{Step, solve};

const ROWS: RangeInclusive<usize> = 2..=6;

// Limits on the length of a solution. With fewer steps the puzzle is trivial, and with more steps per digit
// of the code the solution does not fit a phone's screen.
const FEWEST_STEPS: usize = 3;
const MAX_STEPS_PER_DIGIT: usize = 2;

/// How many random secrets to try before giving up. This is only a safety limit: the rules with the rarest
/// puzzles need about 5,000.
const TRIES: usize = 200_000;

/// A puzzle for these rules. `None` if none is found, as on a board that is too small for `level`.
pub fn make_puzzle(rules: Rules, level: Level, seed: u64) -> Option<Puzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..TRIES).find_map(|_| {
        let secret = random_code(&rules, &mut rng);
        let mut rows = draw_rows(rules, level, secret, &mut rng)?;
        // Reject an easy puzzle now: dropping rows is the slowest step, and would rarely make it hard.
        if level == Level::Hard && solve(rules, &rows, Level::Easy).is_some() {
            return None;
        }
        drop_needless_rows(&rules, &mut rows);
        let steps = solve(rules, &rows, level)?.len();
        let is_good = ROWS.contains(&rows.len())
            && (FEWEST_STEPS..=MAX_STEPS_PER_DIGIT * usize::from(rules.length())).contains(&steps)
            && (level == Level::Easy || !is_solved_by_single_rows(&rules, &rows));
        let rules = rules.with_rounds(rows.len() as u8 + Puzzle::ROUNDS);
        is_good.then(|| Puzzle {
            rules,
            secret: Secret::new(secret),
            given: rows.iter().map(|row| row.guess).collect(),
        })
    })
}

fn random_code(rules: &Rules, rng: &mut impl Rng) -> Code {
    rules.nth_code(rng.random_range(0..rules.code_count()))
}

/// Draws random rows until `secret` can be deduced from them. `None` if that takes more rows than `ROWS`
/// allows, or if a guess happens to be the secret.
fn draw_rows(rules: Rules, level: Level, secret: Code, rng: &mut impl Rng) -> Option<Vec<Clue>> {
    let mut rows = Vec::new();
    let mut notes = Notes::blank(rules);
    while rows.len() < *ROWS.end() && !notes.is_solved() {
        let guess = random_code(&rules, rng);
        if guess == secret {
            return None;
        }
        rows.push(Clue { guess, score: secret.score(&guess) });
        solution::advance(&mut notes, &rows, level);
    }
    notes.is_solved().then_some(rows)
}

/// Drops rows until each one left rules out some code that all the others allow.
fn drop_needless_rows(rules: &Rules, rows: &mut Vec<Clue>) {
    loop {
        let clues: Vec<_> = rows.iter().map(PackedClue::of).collect();
        let mut is_needed = vec![false; rows.len()];
        Packed::for_each(rules, |code| {
            let mut broken = (0..clues.len()).filter(|&row| !clues[row].allows(code));
            if let (Some(row), None) = (broken.next(), broken.next()) {
                is_needed[row] = true;
            }
        });
        let Some(row) = is_needed.iter().position(|needed| !needed) else { return };
        rows.remove(row);
    }
}

/// Whether the code follows from one row at a time, for someone who sees all that each row proves.
fn is_solved_by_single_rows(rules: &Rules, rows: &[Clue]) -> bool {
    let mut known = Known::NOTHING;
    loop {
        let evidence = Evidence::new(rules, rows, known);
        let after = (0..rows.len() as u8).map(|row| evidence.proved_by(&[row])).fold(known, Known::and);
        if after == known {
            return known.is_one_code(rules);
        }
        known = after;
    }
}

#[cfg(test)]
mod tests;
