//! The opening book of the standard board.
//!
//! A line of `book.txt` is the answers so far and the guess to play: `/01/20 1567`. Positions with one or two
//! codes left have no line.

use crate::game::{Board, Code, Score};

const BOOK: &str = include_str!("book.txt");

/// What following the book takes, over all secrets.
pub const AVERAGE_GUESSES: f64 = 5.29;

/// The book's guess, if every guess so far was the book's too.
pub fn lookup(board: &Board) -> Option<Code> {
    let rules = board.rules();
    if (rules.digits(), rules.colors(), rules.repeats()) != (4, 9, true) {
        return None;
    }
    // The lines are in the order of play, so each search goes on from the last.
    let mut lines = BOOK.lines().filter_map(|line| line.split_once(' '));
    let mut guess_after = |path: &str| Code::from_compact(lines.find(|line| line.0 == path)?.1, rules);
    let mut path = String::new();
    for clue in board.clues() {
        guess_after(&path).filter(|guess| *guess == clue.guess)?;
        path = extended(&path, clue.score);
    }
    guess_after(&path)
}

pub fn extended(path: &str, score: Score) -> String {
    format!("{path}/{}{}", score.in_place, score.out_of_place)
}
