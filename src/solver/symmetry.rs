//! Removes equivalent guesses. Guesses that differ only in interchangeable digits split the codes alike, so
//! only one of them needs to be tried.

use super::kernel::digit_bits;
use crate::game::{Board, Code, Rules};

/// The lowest of each group of equivalent guesses, sorted. `possible` must be all the codes that fit `board`.
pub fn distinct_guesses(board: &Board, possible: &[Code]) -> Vec<Code> {
    let rules = board.rules();
    let played = digits_in(board.clues().iter().map(|clue| &clue.guess));
    let alive = digits_in(possible.iter());
    let has = |bits: u16, digit: u8| bits >> digit & 1 == 1;
    let colors = || (1..=rules.colors()).filter(|&digit| !rules.repeats() || has(alive, digit));
    let fresh: Vec<_> = colors().filter(|&digit| !has(played, digit)).collect();
    let mut known: Vec<_> = colors().filter(|&digit| has(played, digit)).collect();
    // All ruled-out digits are interchangeable, so keep only the lowest.
    known.extend((1..=rules.colors()).find(|&digit| rules.repeats() && !has(alive, digit)));

    let mut guesses = Vec::new();
    let mut stack = vec![(Code::unchecked(&[]), 0)];
    while let Some((start, fresh_used)) = stack.pop() {
        if start.digits().len() == usize::from(rules.length()) {
            guesses.push(start);
            continue;
        }
        // Digits that were never played are interchangeable too, so introduce them in ascending order.
        let fresh =
            fresh.iter().take(fresh_used + 1).zip(1..).map(|(&digit, used)| (digit, fresh_used.max(used)));
        for (digit, fresh_used) in known.iter().map(|&digit| (digit, fresh_used)).chain(fresh) {
            if rules.repeats() || !start.digits().contains(&digit) {
                stack.push((start.followed_by(digit), fresh_used));
            }
        }
    }
    guesses.sort_unstable();
    guesses
}

/// A bit mask of the ruled-out digits, except the lowest. A guess with such a digit has a lower equivalent.
/// That holds only if repeats are allowed, so the mask is otherwise empty.
pub fn redundant_digits(rules: &Rules, possible: &[Code]) -> u16 {
    let ruled_out = !digits_in(possible.iter()) & !1;
    if rules.repeats() { ruled_out & (ruled_out - 1) } else { 0 }
}

fn digits_in<'a>(codes: impl Iterator<Item = &'a Code>) -> u16 {
    codes.fold(0, |bits, code| bits | digit_bits(code))
}
