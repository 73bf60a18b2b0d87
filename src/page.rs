//! One page of a long game's rows.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Page {
    /// From 1.
    pub number: usize,
    pub count: usize,
    /// Counted from the end at which the first page starts.
    pub rows: Range<usize>,
}

impl Page {
    /// A page past the end is the last.
    pub fn new(rows: usize, per_page: usize, wanted: u8) -> Self {
        let count = rows.div_ceil(per_page).max(1);
        let number = usize::from(wanted).clamp(1, count);
        Self { number, count, rows: (number - 1) * per_page..rows.min(number * per_page) }
    }

    pub fn next(&self) -> Option<usize> {
        (self.number < self.count).then_some(self.number + 1)
    }
}
