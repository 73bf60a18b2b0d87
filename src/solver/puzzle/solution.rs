//! Solves a puzzle as a person would, one deduction at a time.

use super::deduction::{Deduction, Method};
use super::notes::Notes;
use crate::game::{Clue, Level, Rules};

/// One step of a worked solution, and the notes after it.
#[derive(Clone, Debug)]
pub struct Step {
    pub deduction: Deduction,
    pub notes: Notes,
}

/// The steps that lead from `rows` to the code, none of them needless. `None` if the deductions of `level` do
/// not get there.
pub fn solve(rules: Rules, rows: &[Clue], level: Level) -> Option<Vec<Step>> {
    let mut notes = Notes::blank(rules);
    let mut methods = advance(&mut notes, rows, level);
    let mut steps = replay(rules, &methods)?;
    for index in (0..methods.len()).rev() {
        let mut fewer = methods.clone();
        fewer.remove(index);
        if let Some(shorter) = replay(rules, &fewer) {
            methods = fewer;
            steps = shorter;
        }
    }
    Some(steps)
}

/// Makes deductions until the code is found or none is left, and returns their methods. Each step prefers the
/// deductions that use the fewest rows, and among those the one that leaves the least uncertainty.
pub(super) fn advance(notes: &mut Notes, rows: &[Clue], level: Level) -> Vec<Method> {
    let mut by_rows = vec![Method::with_no_row(), Method::with_one_row(rows)];
    if level == Level::Hard {
        by_rows.push(Method::with_two_rows(rows));
    }
    let best = |methods: &Vec<Method>, notes: &Notes| {
        let applied = methods.iter().filter_map(|&method| Some((method, method.apply(notes)?.1)));
        applied.min_by_key(|(_, after)| after.uncertainty())
    };
    let mut used = Vec::new();
    while !notes.is_solved()
        && let Some((method, after)) = by_rows.iter().find_map(|methods| best(methods, notes))
    {
        used.push(method);
        *notes = after;
    }
    used
}

/// The steps that `methods` give in turn. `None` unless they find the code.
fn replay(rules: Rules, methods: &[Method]) -> Option<Vec<Step>> {
    let mut notes = Notes::blank(rules);
    let mut steps = Vec::new();
    for method in methods {
        if !notes.is_solved()
            && let Some((deduction, after)) = method.apply(&notes)
        {
            notes = after;
            steps.push(Step { deduction, notes });
        }
    }
    notes.is_solved().then_some(steps)
}
