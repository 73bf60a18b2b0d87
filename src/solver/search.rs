//! Looks one guess ahead: which guess splits a set of codes best.

use std::borrow::Borrow;

use super::kernel::{Block, LANES, Parts, Splitter};
use crate::game::{Code, Rules, Score};

/// One bit, in the fixed point that entropy is reckoned in.
pub const BIT: u64 = 1 << 24;

/// What makes one split worse than another.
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

    fn costs(&mut self, block: &Block) -> [u64; LANES] {
        let (measure, size, weights) = (self.measure, self.size, &self.weights);
        self.splitter.split(
            block,
            #[inline(always)]
            |parts| match measure {
                Measure::LargestPart => widen(fold(parts, 1, u16::max), 1),
                Measure::FewParts => widen(fold(parts, size, |cost, part| cost - u16::from(part > 0)), 0),
                Measure::Entropy => fold(parts, 0, |cost, part| cost + weights[usize::from(part)]),
            },
        )
    }

    /// Every guess with its cost, in the order given.
    pub fn rate(&mut self, guesses: &[Code]) -> Vec<Rated> {
        let rate = |block: Block| self.costs(&block).into_iter().zip(block.guesses);
        Block::all(guesses).flat_map(rate).map(|(cost, guess)| Rated { cost, guess }).collect()
    }

    /// The first of the cheapest guesses, if it costs less than `limit`.
    pub fn best(
        &mut self,
        blocks: impl IntoIterator<Item = impl Borrow<Block>>,
        mut limit: u64,
    ) -> Option<Rated> {
        let (mut blocks, mut best) = (blocks.into_iter(), None);
        while limit > 0
            && let Some(block) = blocks.next()
        {
            let block = block.borrow();
            for (&cost, guess) in self.costs(block).iter().zip(&block.guesses) {
                if cost < limit {
                    (best, limit) = (Some(Rated { cost, guess: *guess }), cost);
                }
            }
        }
        best
    }
}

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

#[inline(always)]
fn widen(costs: [u16; LANES], least: u16) -> [u64; LANES] {
    std::array::from_fn(|lane| u64::from(costs[lane] - least))
}

/// `n × log₂ n` for each `n` up to `most`. A logarithm is the sum of its prime factors' rounded logarithms, so
/// splits of equal entropy tie exactly, on every machine.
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

/// The codes that give each answer to `guess`, in the order of the answers and with their own order kept.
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
