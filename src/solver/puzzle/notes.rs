//! What a person would write down while solving a puzzle.

use std::ops::RangeInclusive;

use crate::game::{MAX_COLORS, MAX_DIGITS, Rules};

/// Which digits each position can still have, and how often each digit can appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    pub(super) rules: Rules,
    /// For each position, a bit for each digit.
    candidates: [u16; MAX_DIGITS],
    // These two are indexed by digit.
    least: [u8; MAX_COLORS + 1],
    most: [u8; MAX_COLORS + 1],
}

impl Notes {
    pub(super) fn blank(rules: Rules) -> Self {
        let most = if rules.repeats() { rules.length() } else { 1 };
        let every_digit = (1..=rules.colors()).map(|digit| 1 << digit).sum();
        Self { rules, candidates: [every_digit; _], least: [0; _], most: [most; _] }
    }

    pub(super) fn digit_values(&self) -> RangeInclusive<u8> {
        1..=self.rules.colors()
    }

    pub fn positions(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.rules.length().into()
    }

    /// The digits that `position` can still have.
    pub fn candidates(&self, position: usize) -> impl Iterator<Item = u8> {
        self.digit_values().filter(move |&digit| self.may_be_at(position, digit))
    }

    pub(super) fn may_be_at(&self, position: usize, digit: u8) -> bool {
        self.candidates[position] & 1 << digit != 0
    }

    pub(super) fn is_at(&self, position: usize, digit: u8) -> bool {
        self.candidates[position] == 1 << digit
    }

    /// How often `digit` is known to appear.
    pub(super) fn least(&self, digit: u8) -> u8 {
        self.least[usize::from(digit)]
    }

    /// How often `digit` can appear.
    pub(super) fn most(&self, digit: u8) -> u8 {
        self.most[usize::from(digit)]
    }

    /// The digits that no position can have.
    pub fn ruled_out(&self) -> impl Iterator<Item = u8> {
        self.digit_values().filter(|&digit| self.times_possible(digit) == 0)
    }

    pub fn is_solved(&self) -> bool {
        self.positions().all(|position| self.candidates[position].count_ones() == 1)
    }

    /// A measure of how much is still unknown. Every step lowers it.
    pub(super) fn uncertainty(&self) -> u32 {
        let places: u32 = self.positions().map(|position| self.candidates[position].count_ones()).sum();
        places + self.digit_values().map(|digit| u32::from(self.most(digit) - self.least(digit))).sum::<u32>()
    }

    /// Records that `position` has `digit`.
    pub(super) fn place(&mut self, position: usize, digit: u8) {
        self.candidates[position] = 1 << digit;
    }

    /// Records that `position` does not have `digit`.
    pub(super) fn cross_out(&mut self, position: usize, digit: u8) {
        self.candidates[position] &= !(1 << digit);
    }

    /// Records a lower bound on how often `digit` appears.
    pub(super) fn raise_least(&mut self, digit: u8, count: u8) {
        self.least[usize::from(digit)] = self.least(digit).max(count);
    }

    /// Records an upper bound on how often `digit` appears.
    pub(super) fn lower_most(&mut self, digit: u8, count: u8) {
        self.most[usize::from(digit)] = self.most(digit).min(count);
    }

    /// Whether `digit` is placed as often as it can appear, and is still a candidate for an open position.
    pub(super) fn has_surplus_candidates(&self, digit: u8) -> bool {
        let placed = self.times_placed(digit);
        placed == self.most(digit) && self.times_possible(digit) > placed
    }

    /// Crosses `digit` out of the open positions.
    pub(super) fn cross_out_elsewhere(&mut self, digit: u8) {
        for at in self.positions() {
            if !self.is_at(at, digit) {
                self.cross_out(at, digit);
            }
        }
    }

    /// Applies the obvious consequences of the notes. A digit that is already placed as often as it can
    /// appear (possibly zero times) is crossed out of the other positions. A placed digit is in the code, and
    /// one with no position left is not. Crossing out can place further digits. Those are left for a step of
    /// their own, since a reader could not follow a whole chain at once.
    pub(super) fn propagate(&mut self) {
        let before = *self;
        for digit in before.digit_values().filter(|&digit| before.has_surplus_candidates(digit)) {
            self.cross_out_elsewhere(digit);
        }
        for digit in self.digit_values() {
            self.raise_least(digit, self.times_placed(digit));
            self.lower_most(digit, self.times_possible(digit));
        }
    }

    fn times_possible(&self, digit: u8) -> u8 {
        self.positions().filter(|&at| self.may_be_at(at, digit)).count() as u8
    }

    fn times_placed(&self, digit: u8) -> u8 {
        self.positions().filter(|&at| self.is_at(at, digit)).count() as u8
    }
}
