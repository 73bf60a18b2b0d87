//! The scoring kernel: how 32 guesses, one in each SIMD lane, would each split a set of codes.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x32};

use crate::game::{Code, MAX_COLORS, MAX_DIGITS, Rules, Score};

pub const LANES: usize = 32;

/// The sizes of the parts of a split: `parts[score][lane]` codes give that score to that lane's guess.
pub type Parts = [[u16; LANES]];

/// How many codes are counted at a time. A lane's counter is one byte.
const BATCH: usize = u8::MAX as usize;

/// Up to 32 guesses, laid out so that a score is a sum of rows.
///
/// A score is encoded as `digits × in place + in common`. A row has one byte for each guess. A code's digit
/// `d` at position `p` adds the row "`digits` if the guess has `d` at `p`". If that digit is the code's `k`th
/// `d`, it also adds the row "1 if the guess has at least `k` of `d`".
pub struct Block {
    pub guesses: Vec<Code>,
    /// A bit for each digit that every one of the guesses has.
    pub shared_digits: u16,
    rows: Vec<[u8; LANES]>,
}

impl Block {
    pub fn new(guesses: &[Code]) -> Self {
        let digits = guesses.first().map_or(0, |guess| guess.digits().len());
        let mut rows = vec![[0; LANES]; 2 * digits * MAX_COLORS];
        for (lane, guess) in guesses.iter().enumerate() {
            for [placed, common] in row_pairs(guess) {
                rows[usize::from(placed)][lane] = digits as u8;
                rows[usize::from(common)][lane] = 1;
            }
        }
        let shared_digits = guesses.iter().fold(u16::MAX, |shared, guess| shared & digit_bits(guess));
        Self { guesses: guesses.to_vec(), shared_digits, rows }
    }

    /// Packs `guesses` into as many blocks as they need.
    pub fn all(guesses: &[Code]) -> impl Iterator<Item = Self> {
        guesses.chunks(LANES).map(Self::new)
    }
}

/// Bit `d` is set if `code` has the digit `d`.
pub fn digit_bits(code: &Code) -> u16 {
    code.digits().iter().fold(0, |bits, digit| bits | 1 << digit)
}

/// For each digit of `code`, the indices of the two [`Block`] rows that the digit adds to a score.
fn row_pairs(code: &Code) -> impl Iterator<Item = [u8; 2]> {
    let mut seen = [0; MAX_COLORS];
    let digits = code.digits().len() as u8;
    code.digits().iter().zip(0..).map(move |(&digit, position)| {
        let earlier = &mut seen[usize::from(digit - 1)];
        *earlier += 1;
        [position, digits + *earlier - 1].map(|row| row * MAX_COLORS as u8 + digit - 1)
    })
}

/// The most codes that a [`Splitter`] can count.
pub const MAX_CODES: usize = u16::MAX as usize;

/// A set of codes, ready to be split by one block of guesses after another.
pub struct Splitter {
    level: Level,
    digits: usize,
    rows: Vec<[u8; 2]>,
    scores: Vec<u8>,
    scored: Vec<[u8; LANES]>,
    parts: Vec<[u16; LANES]>,
}

impl Splitter {
    pub fn new(rules: &Rules, codes: &[Code]) -> Self {
        Self::at_level(Level::new(), rules, codes)
    }

    fn at_level(level: Level, rules: &Rules, codes: &[Code]) -> Self {
        assert!(codes.len() <= MAX_CODES, "a part's size must fit in a lane");
        let scores = scores(rules);
        Self {
            level,
            digits: usize::from(rules.length()),
            rows: codes.iter().flat_map(row_pairs).collect(),
            scored: vec![[0; LANES]; codes.len().min(BATCH)],
            parts: vec![[0; LANES]; scores.len()],
            scores,
        }
    }

    /// Calls `judge` with the part sizes for each guess of `block`. An inlined `judge` is compiled for the
    /// same SIMD instruction set.
    #[inline]
    pub fn split<T>(&mut self, block: &Block, judge: impl FnOnce(&Parts) -> T) -> T {
        dispatch!(self.level, simd => {
            self.parts.fill([0; LANES]);
            // A length known at compile time unrolls the inner loop for the commonest boards.
            match self.digits {
                4 => self.count(simd, block, 4),
                5 => self.count(simd, block, 5),
                digits => self.count(simd, block, digits.min(MAX_DIGITS)),
            }
            judge(&self.parts)
        })
    }

    /// Scores every code against each guess of `block`, and adds to `parts` how many codes give each score.
    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S, block: &Block, digits: usize) {
        let zero = u8x32::splat(simd, 0);
        let one = u8x32::splat(simd, 1);
        for batch in self.rows.chunks(BATCH * digits) {
            let scored = &mut self.scored[..batch.len() / digits];
            for (code, scored) in batch.chunks_exact(digits).zip(scored.iter_mut()) {
                let mut score = zero;
                for &row in code.as_flattened() {
                    score += u8x32::load_array_ref(simd, &block.rows[usize::from(row)]);
                }
                score.store_array(scored);
            }
            // Several scores at a time, so that their counters stay in registers.
            for (scores, parts) in self.scores.chunks(7).zip(self.parts.chunks_mut(7)) {
                let mut wanted = [zero; 7];
                for (wanted, &score) in wanted.iter_mut().zip(scores) {
                    *wanted = u8x32::splat(simd, score);
                }
                let mut counts = [zero; 7];
                for scored in scored.iter() {
                    let scored = u8x32::load_array_ref(simd, scored);
                    for (count, wanted) in counts.iter_mut().zip(wanted) {
                        *count += scored.simd_eq(wanted).select(one, zero);
                    }
                }
                for (part, count) in parts.iter_mut().zip(counts) {
                    for (size, count) in part.iter_mut().zip(count.to_array()) {
                        *size += u16::from(count);
                    }
                }
            }
        }
    }
}

/// Every score that can occur, in the encoding of [`Block`]. The winning score is last.
pub fn scores(rules: &Rules) -> Vec<u8> {
    let digits = rules.length();
    Score::all(digits).map(|score| (digits + 1) * score.in_place + score.out_of_place).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{rules_with_codes, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn this_cpu_and_the_fallback_agree_with_plain_scoring((rules, codes) in rules_with_codes(12, 9, 1..600)) {
            let block = Block::new(&codes[..codes.len().min(LANES)]);
            for level in [Level::new(), Level::baseline(), Level::fallback()] {
                let parts = Splitter::at_level(level, &rules, &codes).split(&block, <[_]>::to_vec);
                for (lane, guess) in block.guesses.iter().enumerate() {
                    let mut sizes = [0; 256];
                    for score in codes.iter().map(|code| code.score(guess)) {
                        sizes[usize::from((rules.length() + 1) * score.in_place + score.out_of_place)] += 1;
                    }
                    let expected: Vec<_> = scores(&rules).iter().map(|&score| sizes[usize::from(score)]).collect();
                    prop_assert_eq!(parts.iter().map(|part| part[lane]).collect::<Vec<_>>(), expected);
                }
            }
        }
    }
}
