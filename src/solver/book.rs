//! The opening books: optimal guesses, computed in advance by the planner.
//!
//! A line of a book has the scores so far and the guess to play next, as in `/01/20 1567`. Each score is two
//! digits: in place, then out of place. A board with one or two codes left has no line.

use crate::game::{Board, Clue, Code, Rules};

/// The average number of guesses over all secrets, when following the standard board's book.
pub const AVERAGE_GUESSES: f64 = 5.28;

fn book_for(rules: &Rules) -> Option<&'static str> {
    match (rules.length(), rules.colors(), rules.repeats()) {
        (4, 9, true) => Some(include_str!("books/4x9.txt")),
        (4, 9, false) => Some(include_str!("books/4x9-no-repeats.txt")),
        (4, 6, true) => Some(include_str!("books/4x6.txt")),
        _ => None,
    }
}

/// The first guess on a board of five digits with repeats. For each number of colors, it is the opening after
/// which following the hints takes the fewest guesses, as `mastermind strategy --opening` shows. `None`
/// without repeats, where all openings are alike.
fn five_digit_opening(rules: &Rules) -> Option<Code> {
    let opening = match rules.colors() {
        2 => "11122",
        3 => "11123",
        4..=8 => "11223",
        _ => "11234",
    };
    Code::from_compact(opening, rules)
}

/// The book's guess, if every guess so far was the book's too.
pub fn lookup(board: &Board) -> Option<Code> {
    let rules = board.rules();
    let clues = board.clues();
    if clues.is_empty() && rules.length() == 5 {
        return five_digit_opening(rules);
    }
    // The lines are in the order of play, so each search continues where the last one stopped.
    let mut lines = book_for(rules)?.lines().filter_map(|line| line.split_once(' '));
    let mut guess_after = |clues| {
        let path = path(clues);
        Code::from_compact(lines.find(|line| line.0 == path)?.1, rules)
    };
    for (made, clue) in clues.iter().enumerate() {
        if guess_after(&clues[..made])? != clue.guess {
            return None;
        }
    }
    guess_after(clues)
}

/// The line of a book that says to play `guess` on `board`.
pub fn line(board: &Board, guess: &Code) -> String {
    format!("{} {}\n", path(board.clues()), guess.compact())
}

/// The scores so far as a book writes them, such as `/01/20`.
fn path(clues: &[Clue]) -> String {
    clues.iter().map(|Clue { score, .. }| format!("/{}{}", score.in_place, score.out_of_place)).collect()
}
