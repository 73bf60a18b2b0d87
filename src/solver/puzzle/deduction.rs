//! The deductions that a puzzle may ask of a person. Each is small enough to say in one sentence.
//!
//! A mark is one digit in place or out of place. A list of digits names a digit once for each appearance.

use super::notes::Notes;
use crate::game::{Clue, Code};

/// A code of which only some positions are shown.
pub type Pattern = Vec<Option<u8>>;

/// A digit that can appear no more than `most` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub digit: u8,
    pub most: u8,
}

/// One deduction, with the data that its sentence needs. The function that finds each kind has the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// Each of these digits in turn is placed as often as it can appear, and so is nowhere else.
    UsedUp(Vec<u8>),
    /// These digits fill the code, so it has no other.
    CodeIsFull(Vec<u8>),
    /// Without repeats, only as many digits are left as the code is long.
    OnlyDigitsLeft(Vec<u8>),
    /// This digit is in the code, and has no other positions left.
    LastPositions(u8, Pattern),
    /// The row's marks all belong to the `known` digits, so its other digits are not in the code.
    MarksAreTaken { row: Clue, known: Vec<u8>, ruled_out: Vec<Limit> },
    /// Only these digits of the row can have earned its marks.
    MarksNeed { row: Clue, digits: Vec<u8> },
    /// Only the `known` digits of the row are in place, so its others are in wrong positions.
    PlacesAreTaken { row: Clue, known: Pattern },
    /// Only these digits of the row can be the ones in place.
    PlacesNeed { row: Clue, placed: Pattern },
    /// Nothing in the row is out of place, so this digit of the code is where the row has it.
    MustBeInPlace { row: Clue, digit: u8 },
    /// Nothing in the row is out of place, and this digit cannot be where the row has it.
    CannotBeInPlace { row: Clue, digit: u8 },
    /// Two rows have no possible digit in common, and their marks add up to the code's length. So the code is
    /// made only from their `digits`.
    RowsFillTheCode { rows: [Clue; 2], digits: Vec<u8> },
    /// The first row has at least as many marks as the second. The `shared` digits earn the same marks in
    /// both, so the difference must come from `digits`. All of `digits` are needed for that, so they are in
    /// the code, and the digits that only the second row has earn no mark.
    MoreMarks { rows: [Clue; 2], shared: Vec<u8>, digits: Vec<u8>, ruled_out: Vec<Limit> },
    /// The first row has more digits in place than the second, and only the `placed` digits can make up the
    /// difference.
    MoreInPlace { rows: [Clue; 2], placed: Pattern },
}

/// A way to deduce something from some rows. It writes what follows into the notes, or returns `None` if it
/// does not apply.
#[derive(Clone, Copy)]
pub enum Method {
    NoRow(fn(&mut Notes) -> Option<Deduction>),
    OneRow(fn(&mut Notes, Clue) -> Option<Deduction>, Clue),
    TwoRows(fn(&mut Notes, [Clue; 2]) -> Option<Deduction>, [Clue; 2]),
}

impl Method {
    pub fn with_no_row() -> Vec<Self> {
        [used_up, code_is_full, only_digits_left, last_positions].map(Self::NoRow).into()
    }

    pub fn with_one_row(rows: &[Clue]) -> Vec<Self> {
        let methods = [
            marks_are_taken,
            marks_need,
            places_are_taken,
            places_need,
            must_be_in_place,
            cannot_be_in_place,
        ];
        rows.iter().flat_map(|&row| methods.map(|method| Self::OneRow(method, row))).collect()
    }

    pub fn with_two_rows(rows: &[Clue]) -> Vec<Self> {
        let pairs = rows.iter().flat_map(|&first| rows.iter().map(move |&second| [first, second]));
        let methods = [rows_fill_the_code, more_marks, more_in_place];
        pairs
            .filter(|[first, second]| first != second)
            .flat_map(|pair| methods.map(|method| Self::TwoRows(method, pair)))
            .collect()
    }

    /// The deduction and the notes after it. `None` if the method gives nothing new.
    pub fn apply(self, before: &Notes) -> Option<(Deduction, Notes)> {
        let mut notes = *before;
        let deduction = match self {
            Self::NoRow(method) => method(&mut notes),
            Self::OneRow(method, row) => method(&mut notes, row),
            Self::TwoRows(method, rows) => method(&mut notes, rows),
        }?;
        if notes == *before {
            return None;
        }
        notes.propagate();
        Some((deduction, notes))
    }
}

fn used_up(notes: &mut Notes) -> Option<Deduction> {
    let mut digits = Vec::new();
    while let Some(digit) = notes.digit_values().find(|&digit| notes.has_surplus_candidates(digit)) {
        notes.cross_out_elsewhere(digit);
        digits.push(digit);
    }
    Some(Deduction::UsedUp(digits))
}

fn code_is_full(notes: &mut Notes) -> Option<Deduction> {
    let known = repeated_if_total_is(notes, notes.rules.length(), |digit| notes.least(digit))?;
    limit(notes, |notes, digit| Some(notes.least(digit)));
    Some(Deduction::CodeIsFull(known))
}

fn only_digits_left(notes: &mut Notes) -> Option<Deduction> {
    if notes.rules.repeats() {
        return None;
    }
    let left = repeated_if_total_is(notes, notes.rules.length(), |digit| notes.most(digit))?;
    require(notes, &left);
    Some(Deduction::OnlyDigitsLeft(left))
}

fn last_positions(notes: &mut Notes) -> Option<Deduction> {
    let (digit, placed) = notes.digit_values().find_map(|digit| {
        let has_one_to_place =
            notes.positions().any(|at| notes.may_be_at(at, digit) && !notes.is_at(at, digit));
        let placed = pattern(notes, notes.least(digit), |at| notes.may_be_at(at, digit).then_some(digit));
        Some((digit, placed.filter(|_| has_one_to_place)?))
    })?;
    place(notes, &placed);
    Some(Deduction::LastPositions(digit, placed))
}

fn marks_are_taken(notes: &mut Notes, row: Clue) -> Option<Deduction> {
    let known = repeated_if_total_is(notes, row.score.in_common(), |digit| {
        count(&row.guess, digit).min(notes.least(digit))
    })?;
    let ruled_out = limit(notes, |notes, digit| {
        Some(notes.least(digit)).filter(|&least| count(&row.guess, digit) > least)
    });
    Some(Deduction::MarksAreTaken { row, known, ruled_out })
}

fn marks_need(notes: &mut Notes, row: Clue) -> Option<Deduction> {
    let digits = repeated_if_total_is(notes, row.score.in_common(), |digit| {
        count(&row.guess, digit).min(notes.most(digit))
    })?;
    require(notes, &digits);
    Some(Deduction::MarksNeed { row, digits })
}

fn places_are_taken(notes: &mut Notes, row: Clue) -> Option<Deduction> {
    let guess = row.guess.digits();
    let known = pattern(notes, row.score.in_place, |at| notes.is_at(at, guess[at]).then_some(guess[at]))?;
    notes.positions().filter(|&at| known[at].is_none()).for_each(|at| notes.cross_out(at, guess[at]));
    Some(Deduction::PlacesAreTaken { row, known })
}

fn places_need(notes: &mut Notes, row: Clue) -> Option<Deduction> {
    let guess = row.guess.digits();
    let placed =
        pattern(notes, row.score.in_place, |at| notes.may_be_at(at, guess[at]).then_some(guess[at]))?;
    place(notes, &placed);
    Some(Deduction::PlacesNeed { row, placed })
}

fn must_be_in_place(notes: &mut Notes, row: Clue) -> Option<Deduction> {
    if row.score.out_of_place > 0 {
        return None;
    }
    let is_new = |&(at, digit): &(usize, u8)| {
        notes.least(digit) > 0 && count(&row.guess, digit) == 1 && !notes.is_at(at, digit)
    };
    let (at, digit) = row.guess.digits().iter().copied().enumerate().find(is_new)?;
    notes.place(at, digit);
    Some(Deduction::MustBeInPlace { row, digit })
}

fn cannot_be_in_place(notes: &mut Notes, row: Clue) -> Option<Deduction> {
    if row.score.out_of_place > 0 {
        return None;
    }
    let guess = row.guess.digits();
    let is_misplaced = |&digit: &u8| {
        notes.most(digit) > 0 && !notes.positions().any(|at| guess[at] == digit && notes.may_be_at(at, digit))
    };
    let digit = guess.iter().copied().find(is_misplaced)?;
    notes.lower_most(digit, 0);
    Some(Deduction::CannotBeInPlace { row, digit })
}

fn rows_fill_the_code(notes: &mut Notes, rows: [Clue; 2]) -> Option<Deduction> {
    let counts = |digit| rows.map(|row| count(&row.guess, digit));
    let share_a_digit =
        || notes.digit_values().any(|digit| notes.most(digit) > 0 && !counts(digit).contains(&0));
    if rows[0].score.in_common() + rows[1].score.in_common() != notes.rules.length()
        || rows.iter().any(|row| row.score.in_common() == 0)
        || share_a_digit()
    {
        return None;
    }
    limit(notes, |_, digit| Some(counts(digit).iter().sum()));
    Some(Deduction::RowsFillTheCode { rows, digits: repeated(notes, |digit| notes.most(digit)) })
}

fn more_marks(notes: &mut Notes, rows @ [more, fewer]: [Clue; 2]) -> Option<Deduction> {
    let can_earn = |row: Clue, digit| count(&row.guess, digit).min(notes.most(digit));
    let lead = more.score.in_common().checked_sub(fewer.score.in_common())?;
    let digits = repeated_if_total_is(notes, lead, |digit| {
        can_earn(more, digit).saturating_sub(can_earn(fewer, digit))
    })?;
    let shared = repeated(notes, |digit| can_earn(more, digit).min(can_earn(fewer, digit)));
    // Skip rows that share no digit, since comparing them shows no more than reading each alone. Also skip a
    // difference that comes from an extra copy of a digit that both rows have, which would take more than a
    // sentence to explain.
    if shared.is_empty() || digits.iter().any(|&digit| count(&fewer.guess, digit) > 0) {
        return None;
    }
    require(notes, &digits);
    let ruled_out = limit(notes, |_, digit| {
        Some(count(&more.guess, digit)).filter(|&most| count(&fewer.guess, digit) > most)
    });
    Some(Deduction::MoreMarks { rows, shared, digits, ruled_out })
}

fn more_in_place(notes: &mut Notes, rows @ [more, fewer]: [Clue; 2]) -> Option<Deduction> {
    let guess = more.guess.digits();
    let lead = more.score.in_place.checked_sub(fewer.score.in_place)?;
    let may_lead = |at: usize| guess[at] != fewer.guess.digits()[at] && notes.may_be_at(at, guess[at]);
    let placed = pattern(notes, lead, |at| may_lead(at).then_some(guess[at]))?;
    place(notes, &placed);
    Some(Deduction::MoreInPlace { rows, placed })
}

fn count(code: &Code, digit: u8) -> u8 {
    code.digits().iter().filter(|&&it| it == digit).count() as u8
}

/// A sorted list that has each digit `count(digit)` times.
fn repeated(notes: &Notes, count: impl Fn(u8) -> u8) -> Vec<u8> {
    notes.digit_values().flat_map(|digit| std::iter::repeat_n(digit, count(digit).into())).collect()
}

/// Like `repeated`, but `None` unless that makes exactly `total` digits.
fn repeated_if_total_is(notes: &Notes, total: u8, count: impl Fn(u8) -> u8) -> Option<Vec<u8>> {
    (notes.digit_values().map(&count).sum::<u8>() == total).then(|| repeated(notes, count))
}

/// The digits that `digit_at` gives for the positions. `None` unless it gives exactly `total`.
fn pattern(notes: &Notes, total: u8, digit_at: impl Fn(usize) -> Option<u8>) -> Option<Pattern> {
    (notes.positions().filter_map(&digit_at).count() == usize::from(total))
        .then(|| notes.positions().map(digit_at).collect())
}

/// Records that the code has each digit at least as often as the sorted list `digits` does.
fn require(notes: &mut Notes, digits: &[u8]) {
    for appearances in digits.chunk_by(u8::eq) {
        notes.raise_least(appearances[0], appearances.len() as u8);
    }
}

fn place(notes: &mut Notes, pattern: &Pattern) {
    for (at, digit) in pattern.iter().enumerate() {
        if let Some(digit) = *digit {
            notes.place(at, digit);
        }
    }
}

/// Limits each digit to as many appearances as `most` gives, and returns the limits that are new.
fn limit(notes: &mut Notes, most: impl Fn(&Notes, u8) -> Option<u8>) -> Vec<Limit> {
    let limits = notes.digit_values().filter_map(|digit| Some(Limit { digit, most: most(notes, digit)? }));
    let new: Vec<_> = limits.filter(|limit| limit.most < notes.most(limit.digit)).collect();
    new.iter().for_each(|limit| notes.lower_most(limit.digit, limit.most));
    new
}
