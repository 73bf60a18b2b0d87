//! Guesses that differ only in interchangeable digits split the codes alike, so one of each kind is enough.

use crate::game::{Board, Code, MAX_COLORS};

/// The lowest guess of each kind, lowest first. `possible` must be all the codes that fit `board`.
pub fn distinct_guesses(board: &Board, possible: &[Code]) -> Vec<Code> {
    let rules = board.rules();
    let played = digits_in(board.clues().iter().map(|clue| &clue.guess));
    let alive = digits_in(possible.iter());
    let colors = || (1..=rules.colors()).filter(|&digit| !rules.repeats() || alive[usize::from(digit)]);
    let fresh: Vec<_> = colors().filter(|&digit| !played[usize::from(digit)]).collect();
    let mut known: Vec<_> = colors().filter(|&digit| played[usize::from(digit)]).collect();
    // Any digit that is ruled out does what every other does.
    known.extend((1..=rules.colors()).find(|&digit| rules.repeats() && !alive[usize::from(digit)]));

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

fn digits_in<'a>(codes: impl Iterator<Item = &'a Code>) -> [bool; MAX_COLORS + 1] {
    let mut present = [false; MAX_COLORS + 1];
    codes.flat_map(Code::digits).for_each(|&digit| present[usize::from(digit)] = true);
    present
}
