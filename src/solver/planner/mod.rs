//! The exact search for the plan with the fewest guesses over all secrets, by branch and bound. A plan is a
//! decision tree that gives the next guess after each answer (the score that a guess gets). A plan's total is
//! its guesses summed over the secrets. A shape is a set of codes with its digits renamed and its positions
//! reordered to a canonical form, so that equivalent sets can share a result. A `Number` is a code's index in
//! the `Catalog`, the list of all codes.

mod catalog;
mod lower_bound;
mod shape;

use std::collections::HashMap;

pub use self::catalog::MAX_LENGTH;
use self::catalog::{Catalog, Number};
use self::lower_bound::Reach;
use self::shape::{Symmetries, shape_of};
use super::advice::PROBE_MARGIN;
use super::kernel::{self, Block, LANES};
use super::search::{Measure, Search};
use crate::game::{Code, Rules};

/// The largest set for which it pays to check, before searching, whether guessing one of its codes gives each
/// of the others a different answer.
const FEW: usize = 10;

/// How far the search for one guess has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchProgress {
    /// How many codes are possible at the root of the search.
    pub codes: usize,
    /// How many of the root's candidate `guesses` have been fully searched.
    pub tried: usize,
    /// How many candidate guesses the root has.
    pub guesses: usize,
    /// The lowest total so far.
    pub best: Option<u16>,
    /// How many nodes of the search tree have been searched.
    pub positions: u64,
}

/// The cached search result for one shape.
#[derive(Clone, Copy)]
struct CachedResult {
    /// No plan has a total below this.
    lower_bound: u16,
    /// The first guess of a plan whose total equals `lower_bound`, if one has been found.
    met_by: Option<Number>,
    /// The most distinct answers that any guess can get, not counting a win.
    answers: u8,
}

/// The exact search, with its cache of results by shape.
pub struct Planner<F> {
    catalog: Catalog,
    known: HashMap<Box<[Number]>, CachedResult>,
    progress: SearchProgress,
    report: F,
}

impl<F: FnMut(SearchProgress)> Planner<F> {
    /// A planner for codes of up to [`MAX_LENGTH`] digits. It calls `report` at each node that it searches.
    pub fn new(rules: Rules, report: F) -> Self {
        Self {
            catalog: Catalog::new(rules),
            known: HashMap::new(),
            progress: SearchProgress::default(),
            report,
        }
    }

    /// The first guess of a best plan for `codes`.
    pub fn best_guess(&mut self, codes: &[Code]) -> Option<Code> {
        self.progress = SearchProgress { codes: codes.len(), ..SearchProgress::default() };
        let set: Vec<_> = codes.iter().map(|code| self.catalog.number(code.digits())).collect();
        let (shape, relabel) = shape_of(&self.catalog, &set);
        let answers = kernel::scores(&self.catalog.rules).len() as u8 - 1;
        let guess = self.solve(&shape, answers, u16::MAX).met_by?;
        Some(self.catalog.code(relabel.inverse().apply(&self.catalog, guess)))
    }

    /// Searches `shape` until it has a best plan, or a lower bound of at least `limit`. `answers` is an upper
    /// bound on the distinct non-winning answers to any guess.
    fn solve(&mut self, shape: &[Number], answers: u8, mut limit: u16) -> CachedResult {
        let mut known = self.look_up(shape, answers);
        if known.met_by.is_some() || known.lower_bound >= limit {
            return known;
        }
        self.progress.positions += 1;
        (self.report)(self.progress);
        let guesses = self.promising_guesses(shape, known.answers, limit);
        let mut space = vec![0; shape.len()];
        for (tried, &(guess, lower_bound)) in guesses.iter().enumerate() {
            if shape.len() == self.progress.codes {
                let best = known.met_by.map(|_| limit);
                self.progress = SearchProgress { tried, guesses: guesses.len(), best, ..self.progress };
            }
            if lower_bound.max(known.lower_bound) < limit {
                let parts = self.catalog.split(shape, guess, &mut space);
                if let Some(total) = self.total_of(&parts, shape.len(), known.answers, limit) {
                    limit = total;
                    known.met_by = Some(guess);
                }
            }
        }
        known.lower_bound = limit;
        self.known.insert(shape.into(), known);
        known
    }

    /// The total of a guess that splits `size` codes into `parts`, if it is below `limit`.
    fn total_of(&mut self, parts: &[&[Number]], size: usize, answers: u8, limit: u16) -> Option<u16> {
        if parts.iter().any(|part| part.len() == size) {
            return None;
        }
        // Raise each part's lower bound by increasingly expensive methods, and stop once the total reaches
        // the limit.
        let by_size = |part: &[Number]| Reach::new(answers).lower_bound(part.len() as u16);
        let mut slack =
            (limit - 1).checked_sub(size as u16 + parts.iter().map(|part| by_size(part)).sum::<u16>())?;
        let mut raise = |lower_bound: &mut u16, to: u16| {
            slack = slack.checked_sub(to.saturating_sub(*lower_bound))?;
            *lower_bound = to.max(*lower_bound);
            Some(())
        };
        let mut open = Vec::new();
        for &part in parts.iter().filter(|part| part.len() > 2) {
            let mut lower_bound = by_size(part);
            let (at_least, is_met) =
                if part.len() <= FEW { lower_bound::of_few(&self.catalog, part) } else { (0, false) };
            raise(&mut lower_bound, at_least)?;
            if !is_met {
                open.push((part, lower_bound));
            }
        }
        let mut shapes = Vec::new();
        for (part, mut lower_bound) in open {
            let (shape, _) = shape_of(&self.catalog, part);
            raise(&mut lower_bound, self.look_up(&shape, answers).lower_bound)?;
            shapes.push((shape, lower_bound));
        }
        for (shape, lower_bound) in shapes {
            let total = self.solve(&shape, answers, lower_bound + slack + 1).lower_bound;
            slack = (slack + lower_bound).checked_sub(total)?;
        }
        Some(limit - 1 - slack)
    }

    /// The cached result for `shape`. A new shape starts with the lowest lower bound of any first guess.
    fn look_up(&mut self, shape: &[Number], answers: u8) -> CachedResult {
        if let Some(&known) = self.known.get(shape) {
            return known;
        }
        let mut lowest = [u16::MAX; LANES];
        let answers = self.lower_bounds(shape, answers, |_, lower_bounds| {
            lowest
                .iter_mut()
                .zip(lower_bounds)
                .for_each(|(lowest, &lower_bound)| *lowest = lower_bound.min(*lowest));
        });
        let known =
            CachedResult { lower_bound: lowest.into_iter().fold(u16::MAX, u16::min), met_by: None, answers };
        self.known.insert(shape.into(), known);
        known
    }

    /// The guesses whose lower bound is below `limit`, with that lower bound, and without symmetric
    /// duplicates. The most informative come first, so that the limit falls early.
    fn promising_guesses(&self, shape: &[Number], answers: u8, limit: u16) -> Vec<(Number, u16)> {
        let catalog = &self.catalog;
        let mut guesses = Vec::new();
        self.lower_bounds(shape, answers, |block, lower_bounds| {
            let hopeful =
                block.guesses.iter().zip(lower_bounds).filter(|&(_, &lower_bound)| lower_bound < limit);
            guesses
                .extend(hopeful.map(|(guess, &lower_bound)| (catalog.number(guess.digits()), lower_bound)));
        });
        let symmetries = Symmetries::of(catalog, shape);
        guesses.retain(|&(guess, _)| symmetries.is_lowest(catalog, guess));

        let codes: Vec<_> = guesses.iter().map(|&(guess, _)| catalog.code(guess)).collect();
        let rated = Search::new(&catalog.rules, &catalog.codes(shape), Measure::Entropy).rate(&codes);
        let margin = |guess| if shape.binary_search(&guess).is_ok() { 0 } else { PROBE_MARGIN };
        let mut ranked: Vec<_> =
            rated.iter().zip(guesses).map(|(it, guess)| (it.cost + margin(guess.0), guess)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, guess)| guess).collect()
    }

    /// Calls `each` with every block (a batch of up to `LANES` guesses) that the rules allow, and with the
    /// lower bound of `shape` when each of those guesses is played first. Returns the most distinct
    /// non-winning answers to any guess.
    fn lower_bounds(&self, shape: &[Number], answers: u8, each: impl FnMut(&Block, &[u16; LANES])) -> u8 {
        let rules = &self.catalog.rules;
        let codes = self.catalog.codes(shape);
        let possible = rules.hard().then(|| Block::all(&codes).collect::<Vec<_>>());
        let blocks = possible.as_deref().unwrap_or_else(|| self.catalog.guesses_for(&codes));
        lower_bound::by_guess(rules, &codes, Reach::new(answers), blocks, each)
    }
}

#[cfg(test)]
mod tests;
