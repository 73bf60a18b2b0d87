//! Looks one guess ahead: which guess splits a set of codes best.

use std::borrow::Borrow;

use super::kernel::{Block, LANES, Parts, Splitter};
use crate::game::{Code, Rules, Score};

/// One bit of entropy, in fixed point.
pub const BIT: u64 = 1 << 24;

/// How the cost of a split is measured. A part is the set of codes that give one answer to the guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    LargestPart,
    FewParts,
    /// The sum of `n × log₂ n` over the parts.
    Entropy,
}

/// A guess, and its cost under a [`Measure`]. A guess that tells all the codes apart costs 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rated {
    pub cost: u64,
    pub guess: Code,
}

/// Rates guesses by how well they split one set of codes.
pub struct Search {
    splitter: Splitter,
    measure: Measure,
    size: u16,
    weights: Vec<u64>,
}

impl Search {
    pub fn new(rules: &Rules, codes: &[Code], measure: Measure) -> Self {
        let weights = if measure == Measure::Entropy { entropy_weights(codes.len()) } else { Vec::new() };
        Self { splitter: Splitter::new(rules, codes), measure, size: codes.len() as u16, weights }
    }

    /// The cost of each guess in `block`. `None` if none is below `limit`: that is the usual case, and is
    /// detected in the SIMD registers.
    fn costs(&mut self, block: &Block, limit: u64) -> Option<[u64; LANES]> {
        let measure = self.measure;
        let size = self.size;
        let weights = &self.weights;
        self.splitter.split(
            block,
            #[inline(always)]
            |parts| match measure {
                Measure::LargestPart => {
                    any_below(fold(parts, 0, |cost, part| part.saturating_sub(1).max(cost)), limit)
                }
                Measure::FewParts => {
                    any_below(fold(parts, size, |cost, part| cost - u16::from(part > 0)), limit)
                }
                Measure::Entropy => {
                    any_below(fold(parts, 0, |cost, part| cost + weights[usize::from(part)]), limit)
                }
            },
        )
    }

    /// Every guess with its cost, in the order given.
    pub fn rate(&mut self, guesses: &[Code]) -> Vec<Rated> {
        let rate = |block: Block| self.costs(&block, u64::MAX).into_iter().flatten().zip(block.guesses);
        Block::all(guesses).flat_map(rate).map(|(cost, guess)| Rated { cost, guess }).collect()
    }

    /// The first of the cheapest guesses, if it costs less than `limit`.
    pub fn best(
        &mut self,
        blocks: impl IntoIterator<Item = impl Borrow<Block>>,
        mut limit: u64,
    ) -> Option<Rated> {
        let mut blocks = blocks.into_iter();
        let mut best = None;
        while limit > 0
            && let Some(block) = blocks.next()
        {
            let block = block.borrow();
            let Some(costs) = self.costs(block, limit) else { continue };
            for (&cost, guess) in costs.iter().zip(&block.guesses) {
                if cost < limit {
                    best = Some(Rated { cost, guess: *guess });
                    limit = cost;
                }
            }
        }
        best
    }
}

/// Folds `step` over the part sizes, separately for each lane.
#[inline(always)]
fn fold<T: Copy>(parts: &Parts, start: T, step: impl Fn(T, u16) -> T) -> [T; LANES] {
    let mut lanes = [start; LANES];
    for part in parts {
        for (lane, &size) in lanes.iter_mut().zip(part) {
            *lane = step(*lane, size);
        }
    }
    lanes
}

/// All the `costs`, if at least one is below `limit`.
#[inline(always)]
fn any_below<T: Copy + Ord + Into<u64>>(costs: [T; LANES], limit: u64) -> Option<[u64; LANES]> {
    (costs.into_iter().fold(costs[0], T::min).into() < limit).then(|| costs.map(T::into))
}

/// `n × log₂ n` for each `n` up to `most`. Each logarithm is computed as the sum of the rounded logarithms of
/// the prime factors, so splits of equal entropy tie exactly, on every machine.
fn entropy_weights(most: usize) -> Vec<u64> {
    let mut logs = vec![0; most + 1];
    for prime in 2..=most {
        if logs[prime] == 0 {
            let log = ((prime as f64).log2() * BIT as f64).round() as u64;
            for power in
                std::iter::successors(Some(prime), |power| power.checked_mul(prime).filter(|&n| n <= most))
            {
                (power..=most).step_by(power).for_each(|multiple| logs[multiple] += log);
            }
        }
    }
    logs.iter().zip(0..).map(|(log, n)| n * log).collect()
}

/// Groups `codes` by their answer to `guess`. The groups are sorted by answer, and each keeps the order of
/// `codes`.
pub fn partition(codes: &[Code], guess: &Code) -> Vec<(Score, Vec<Code>)> {
    let mut parts: Vec<(Score, Vec<Code>)> = Vec::new();
    for code in codes {
        let score = code.score(guess);
        match parts.binary_search_by_key(&score, |(score, _)| *score) {
            Ok(at) => parts[at].1.push(*code),
            Err(at) => parts.insert(at, (score, vec![*code])),
        }
    }
    parts
}
