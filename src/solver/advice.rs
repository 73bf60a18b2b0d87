//! Chooses a guess on any board, within a fixed budget of work.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::census::Census;
use super::kernel::{self, Block};
use super::search::{BIT, Measure, Rated, Search};
use super::{book, symmetry};
use crate::game::{Board, Clue, Code, Rules, Score};

/// The work allowed for one hint, in kernel steps: enough to try every guess on every code of the standard
/// board.
pub const HINT_BUDGET: u64 = 800_000_000;

/// Preparing and judging a guess costs about as much as scoring it against this many codes.
const OVERHEAD: u64 = 160;

/// How much better a probe (a guess that cannot win) must split the codes to be preferred to a guess that can
/// win. Two bits is about what one more guess would reveal on a small set.
pub const PROBE_MARGIN: u64 = 2 * BIT;

/// If the rules allow more codes than this, a probe is found by hill climbing instead of by trying every
/// guess.
const MAX_LISTED_GUESSES: u64 = 60_000;

/// The solver's suggestion for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Exactly how many codes fit the clues.
    pub possible: u64,
    /// The guess to try. It is legal under the board's rules, hard mode included.
    pub guess: Code,
    /// Whether the guess cannot be the code, and is advised because its answer tells more.
    pub probe: bool,
    /// Whether the search looked at only some of the codes or guesses.
    pub sampled: bool,
}

/// The solver's guess, or `None` if no code fits the clues.
pub fn advise(board: &Board) -> Option<Advice> {
    let census = Census::of(board);
    let budget = Budget::new(board.rules(), HINT_BUDGET);
    let codes = census.sample(budget.sample_size(), &mut generator());
    choose(board, census.total(), &codes, budget)
}

/// Plays a whole game with the solver's own guesses. `score` scores each guess, so the solver never sees the
/// secret.
pub fn play_game(rules: Rules, score: impl Fn(&Code) -> Score) -> Board {
    let mut board = Board::new(rules);
    while board.rounds_left() > 0
        && !board.is_cracked()
        && let Some(Advice { guess, .. }) = advise(&board)
    {
        board.push(Clue { guess, score: score(&guess) });
    }
    board
}

/// A random number generator with a fixed seed, so that results are the same on every run and machine.
pub fn generator() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1225)
}

/// How many pairs of a guess and a code may be scored.
#[derive(Clone, Copy)]
pub struct Budget(u64);

impl Budget {
    /// Converts a number of kernel steps to a budget for these rules.
    pub fn new(rules: &Rules, steps: u64) -> Self {
        Self(steps / (kernel::scores(rules).len() as u64 + u64::from(rules.length())))
    }

    /// How many of the possible codes to sample.
    pub fn sample_size(self) -> usize {
        (self.0.isqrt() as usize).clamp(1, 6561)
    }
}

/// Chooses a guess. `possible` codes fit `board`, and `codes` is all of them or a uniform sample.
pub fn choose(board: &Board, possible: u64, codes: &[Code], budget: Budget) -> Option<Advice> {
    let advice = |guess, sampled| {
        Some(Advice { possible, guess, probe: board.first_broken_clue(&guess).is_some(), sampled })
    };
    let rules = board.rules();
    // In the last round only a win is worth anything.
    let may_probe = !rules.hard() && board.rounds_left() > 1;
    if possible <= 2 {
        return advice(*codes.first()?, false);
    }
    if may_probe && let Some(guess) = book::lookup(board) {
        return advice(guess, false);
    }

    let mut search = Search::new(rules, codes, Measure::Entropy);
    let best = search.best(Block::all(codes), u64::MAX)?;
    let has_all_codes = codes.len() as u64 == possible;
    let limit = best.cost.saturating_sub(PROBE_MARGIN);
    if !may_probe || limit == 0 {
        return advice(best.guess, !has_all_codes);
    }

    let affordable = budget.0 / (codes.len() as u64 + OVERHEAD);
    let listed = (has_all_codes && rules.code_count() <= MAX_LISTED_GUESSES)
        .then(|| symmetry::distinct_guesses(board, codes))
        .filter(|guesses| guesses.len() as u64 <= affordable);
    let probe = match &listed {
        Some(guesses) => search.best(Block::all(guesses), limit),
        None => Some(climb(&mut search, best, rules, affordable / 2)).filter(|probe| probe.cost < limit),
    };
    advice(probe.unwrap_or(best).guess, listed.is_none())
}

/// Hill climbing: tries small random changes to `best`, and repeats from the best result.
fn climb(search: &mut Search, mut best: Rated, rules: &Rules, tries: u64) -> Rated {
    const STEPS: u64 = 8;
    const MAX_WIDTH: u64 = 512;
    let mut rng = generator();
    for _ in 0..STEPS {
        let mut vary = || {
            let mut digits = best.guess.digits().to_vec();
            for _ in 0..rng.random_range(1..=3u8) {
                let at = usize::from(rng.random_range(0..rules.length()));
                let other = usize::from(rng.random_range(0..rules.length()));
                if rng.random() {
                    digits.swap(at, other)
                } else {
                    digits[at] = rng.random_range(1..=rules.colors())
                }
            }
            Code::new(&digits, rules).ok()
        };
        let variants: Vec<_> = (0..(tries / STEPS).min(MAX_WIDTH)).filter_map(|_| vary()).collect();
        best = search.best(Block::all(&variants), best.cost).unwrap_or(best);
    }
    best
}
