//! Counts exactly the codes that fit a board's clues, and samples them, without listing them all.
//!
//! A clue sets two conditions. The number of digits in place depends on positions, and [`Halves`] checks it.
//! The number of digits in common depends only on the code's tally: how often each digit appears (a
//! [`DigitCounts`]). It is checked here for each pair of a left half's tally and a right half's tally.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::halves::{DigitCounts, Half, Halves, Side, scratch};
use crate::game::{Board, Clue, Code, MAX_COLORS, Rules};

/// Consecutive halves of one side with the same key and tally. They all pair with the same halves of the
/// other side.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    tally: u16,
    length: u16,
}

impl Run {
    /// Groups a side's halves into runs.
    fn all_of(side: &Side) -> Vec<Self> {
        let mut runs = scratch(side.halves.len());
        let mut start = 0;
        for run in side.halves.chunk_by(|a, b| (a.key(), a.tally()) == (b.key(), b.tally())) {
            runs.push(Self { start, tally: run[0].tally() as u16, length: run.len() as u16 });
            start += run.len() as u32;
        }
        runs
    }

    fn half(self, side: &Side, index: u64) -> Half {
        side.halves[self.start as usize + index as usize]
    }
}

/// The set of codes that fit some clues, in a form that can be counted and sampled.
pub struct Census {
    rules: Rules,
    clues: Vec<Clue>,
    /// `None` until there is a clue.
    join: Option<Join>,
}

impl Census {
    pub fn of(board: &Board) -> Self {
        let mut census = Self { rules: *board.rules(), clues: Vec::new(), join: None };
        census.add(board.clues());
        census
    }

    /// Narrows the set to the codes that also fit `clues`.
    pub fn add(&mut self, clues: &[Clue]) {
        let known = self.clues.len();
        for clue in clues {
            if !self.clues.contains(clue) {
                self.clues.push(*clue);
            }
        }
        if self.clues.len() == known {
            return;
        }
        let mut halves = self.join.take().map_or_else(|| Halves::new(&self.rules), |join| join.halves);
        let digits = self.rules.length();
        let is_possible = |clue: &Clue| clue.score.in_common() <= digits;
        if self.clues.iter().all(is_possible) {
            halves.narrow(&self.clues[known..]);
        } else {
            halves.left.halves.clear();
        }
        self.join = Some(Join::new(halves, &self.rules, &self.clues));
    }

    /// How many codes fit.
    pub fn total(&self) -> u64 {
        self.join.as_ref().map_or_else(|| self.rules.code_count(), |join| join.total)
    }

    /// A sorted sample of `most` codes, each code equally likely, or all the codes if there are no more than
    /// that.
    pub fn sample(&self, most: usize, rng: &mut impl Rng) -> Vec<Code> {
        let total = self.total();
        let size = total.min(most as u64);
        // Pick one rank from each of `size` equal ranges, so that no code repeats and no region is missed.
        let ranks = (0..size).map(|at| rng.random_range(at * total / size..(at + 1) * total / size));
        let mut codes: Vec<_> = match &self.join {
            Some(join) => join.codes_at(ranks),
            None => ranks.map(|rank| self.rules.nth_code(rank)).collect(),
        };
        codes.sort_unstable();
        codes
    }
}

/// The pairs of a left and a right half that form a code which fits every clue.
struct Join {
    halves: Halves,
    fit: Fit,
    /// The left runs, sorted by tally, each with the number of right halves that complete one of its halves.
    left: Vec<(Run, u32)>,
    right: Vec<Run>,
    /// The index in `right` of each key's first run, followed by the length of `right`.
    key_starts: Vec<u32>,
    total: u64,
}

impl Join {
    fn new(halves: Halves, rules: &Rules, clues: &[Clue]) -> Self {
        let mut right = Run::all_of(&halves.right);
        let mut key_starts = scratch(halves.keys as usize + 1);
        for (at, run) in right.iter().enumerate() {
            if run.half(&halves.right, 0).key() as usize == key_starts.len() {
                key_starts.push(at as u32);
            }
        }
        key_starts.push(right.len() as u32);
        let fit = Fit::new(&halves.right.tallies, &mut right, rules, clues);

        let runs = Run::all_of(&halves.left);
        let mut left = scratch(runs.len());
        left.extend(runs.into_iter().map(|run| (run, 0)));
        left.sort_unstable_by_key(|(run, _)| (run.tally, run.start));

        let mut join = Self { halves, fit, left: Vec::new(), right, key_starts, total: 0 };
        let mut row = Row::default();
        for (run, completions) in &mut left {
            if let Some(fits) = join.fits(*run, &mut row) {
                let fitting =
                    |other: &Run| u32::from(other.length) * u32::from(fits[usize::from(other.tally) % ROW]);
                *completions = join.right[join.partners(*run)].iter().map(fitting).sum();
                join.total += u64::from(run.length) * u64::from(*completions);
            }
        }
        Self { left, ..join }
    }

    /// The indices in `right` of the runs with the same key as the left `run`.
    fn partners(&self, run: Run) -> Range<usize> {
        let key = run.half(&self.halves.left, 0).key() as usize;
        self.key_starts[key] as usize..self.key_starts[key + 1] as usize
    }

    /// For each right tally, 1 if it fits the tally of the left `run`. `None` if none fits.
    fn fits<'r>(&self, run: Run, row: &'r mut Row) -> Option<&'r [u8; ROW]> {
        if row.tally.replace(run.tally) != Some(run.tally) {
            row.any = self.fit.fill(&self.halves.left.tallies[usize::from(run.tally)], &mut row.fits);
        }
        row.any.then_some(&row.fits)
    }

    /// The codes at the indices `ranks`, which must ascend, in the join's own order.
    fn codes_at(&self, ranks: impl Iterator<Item = u64>) -> Vec<Code> {
        let mut ranks = ranks.peekable();
        let mut codes = Vec::new();
        let mut row = Row::default();
        let mut passed = 0;
        for &(run, completions) in &self.left {
            let end = passed + u64::from(run.length) * u64::from(completions);
            if ranks.peek().is_some_and(|&rank| rank < end)
                && let Some(fits) = self.fits(run, &mut row)
            {
                for other in
                    self.right[self.partners(run)].iter().filter(|other| fits[usize::from(other.tally)] == 1)
                {
                    let width = u64::from(other.length);
                    let pairs = passed..passed + u64::from(run.length) * width;
                    while let Some(pair) =
                        ranks.next_if(|rank| pairs.contains(rank)).map(|rank| rank - passed)
                    {
                        let left = run.half(&self.halves.left, pair / width);
                        codes.push(self.halves.join(left, other.half(&self.halves.right, pair % width)));
                    }
                    passed = pairs.end;
                }
            }
            passed = end;
        }
        codes
    }
}

/// The length of a [`Row`]: more than the 3,003 tallies of six digits, and a power of two so that indexing
/// needs no bounds check.
const ROW: usize = 4096;

/// A cache of which right tallies fit the most recent left `tally`.
struct Row {
    tally: Option<u16>,
    any: bool,
    fits: [u8; ROW],
}

impl Default for Row {
    fn default() -> Self {
        Self { tally: None, any: false, fits: [0; ROW] }
    }
}

/// Finds the right tallies that, added to a given left tally, have the number of digits in common that each
/// clue requires.
struct Fit {
    /// The right tallies in use, a column for each color, which lets the compiler vectorise over them.
    columns: [Vec<u8>; MAX_COLORS],
    /// For each clue: the guess's tally, and how many digits the code must have in common with it.
    demands: Vec<(DigitCounts, u8)>,
}

impl Fit {
    /// Keeps only the `tallies` that `runs` use, and changes each run's `tally` to its index among those
    /// kept.
    fn new(tallies: &[DigitCounts], runs: &mut [Run], rules: &Rules, clues: &[Clue]) -> Self {
        let mut columns: [Vec<u8>; MAX_COLORS] = Default::default();
        let mut renumbered = vec![None; tallies.len()];
        for run in runs {
            let tally = usize::from(run.tally);
            run.tally = *renumbered[tally].get_or_insert_with(|| {
                columns.iter_mut().zip(tallies[tally]).for_each(|(column, count)| column.push(count));
                columns[0].len() as u16 - 1
            });
        }
        let mut demands: Vec<_> =
            clues.iter().map(|clue| (clue.guess.tally(), clue.score.in_common())).collect();
        // Forbid repeats with an imaginary guess that has each color once. Only a code without repeats has
        // all its digits in common with that guess.
        if !rules.repeats() {
            demands.push(([1; MAX_COLORS], rules.length()));
        }
        demands.sort_unstable();
        demands.dedup();
        Self { columns, demands }
    }

    /// Writes to `row` a 1 for each right tally that fits `left`, and a 0 for the others. Returns whether any
    /// fits. If none does, the contents of `row` are meaningless.
    fn fill(&self, left: &DigitCounts, row: &mut [u8; ROW]) -> bool {
        let row = &mut row[..self.columns[0].len()];
        let mut common = vec![0; row.len()];
        row.fill(1);
        self.demands.iter().all(|(guess, wanted)| {
            let from_left: u8 = left.iter().zip(guess).map(|(have, want)| have.min(want)).sum();
            if from_left > *wanted {
                return false;
            }
            common.fill(from_left);
            for ((column, have), want) in self.columns.iter().zip(left).zip(guess) {
                if let unmatched @ 1.. = want.saturating_sub(*have) {
                    common.iter_mut().zip(column).for_each(|(sum, count)| *sum += unmatched.min(*count));
                }
            }
            row.iter_mut().zip(&common).for_each(|(fits, sum)| *fits &= u8::from(sum == wanted));
            row.iter().fold(0, |any, fits| any | fits) == 1
        })
    }
}
