//! Guesses that differ only in interchangeable digits split the codes alike, so one of each kind is enough.

use super::kernel::digit_bits;
use crate::game::{Board, Code, Rules};

/// The lowest guess of each kind, lowest first. `possible` must be all the codes that fit `board`.
pub fn distinct_guesses(board: &Board, possible: &[Code]) -> Vec<Code> {
    let rules = board.rules();
    let played = digits_in(board.clues().iter().map(|clue| &clue.guess));
    let alive = digits_in(possible.iter());
    let has = |bits: u16, digit: u8| bits >> digit & 1 == 1;
    let colors = || (1..=rules.colors()).filter(|&digit| !rules.repeats() || has(alive, digit));
    let fresh: Vec<_> = colors().filter(|&digit| !has(played, digit)).collect();
    let mut known: Vec<_> = colors().filter(|&digit| has(played, digit)).collect();
    // Any digit that is ruled out does what every other does.
    known.extend((1..=rules.colors()).find(|&digit| rules.repeats() && !has(alive, digit)));

    let mut guesses = Vec::new();
    let mut stack = vec![(Code::unchecked(&[]), 0)];
    while let Some((start, fresh_used)) = stack.pop() {
        if start.digits().len() == usize::from(rules.digits()) {
            guesses.push(start);
            continue;
        }
        // Digits that were never played come into a guess lowest first.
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

/// A bit for each digit that is ruled out and not the lowest such. A guess with one has a lower twin.
pub fn redundant_digits(rules: &Rules, possible: &[Code]) -> u16 {
    let ruled_out = !digits_in(possible.iter()) & !1;
    if rules.repeats() { ruled_out & (ruled_out - 1) } else { 0 }
}

fn digits_in<'a>(codes: impl Iterator<Item = &'a Code>) -> u16 {
    codes.fold(0, |bits, code| bits | digit_bits(code))
}
