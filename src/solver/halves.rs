//! Codes split into a left and a right half, to meet in the middle. Listing both halves of a 12-digit board
//! takes a million steps; listing its codes would take 282 billion.

use std::collections::HashMap;

use crate::game::{Clue, Code, MAX_COLORS, MAX_DIGITS, Rules};

/// How often each digit appears.
pub type DigitCounts = [u8; MAX_COLORS];

/// The number of bits in one piece's index. A half is two pieces of at most three digits, so that any count
/// over a half is the sum of two precomputed counts.
const PIECE_BITS: u32 = 10;

/// One half of a code, packed so that sorting brings together equal keys, and within them equal tallies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Half(u64);

impl Half {
    /// The join key. A left and a right half with equal keys together have the number of digits in place that
    /// each clue requires.
    pub fn key(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// An index into [`Side::tallies`].
    pub fn tally(self) -> usize {
        (self.0 as u32 >> (2 * PIECE_BITS)) as usize
    }

    fn pieces(self) -> [usize; 2] {
        [self.0 >> PIECE_BITS, self.0].map(|bits| (bits % (1 << PIECE_BITS)) as usize)
    }

    fn with_key(self, key: u32) -> Self {
        Self(u64::from(key) << 32 | u64::from(self.0 as u32))
    }
}

/// The left or the right halves that are still possible.
pub struct Side {
    pub halves: Vec<Half>,
    pub tallies: Vec<DigitCounts>,
    /// For each of the two pieces: where it starts in the code, and every way to fill it.
    pieces: [(usize, Vec<Code>); 2],
}

impl Side {
    fn new(start: usize, length: usize, rules: &Rules) -> Self {
        let fillings = |length: usize| match Rules::new(length as u8, rules.colors(), 1) {
            Ok(piece) => piece.codes().collect(),
            Err(_) => vec![Code::unchecked(&[])],
        };
        let pieces = [(start, fillings(length / 2)), (start + length / 2, fillings(length - length / 2))];
        let [(firsts, first_tallies), (seconds, second_tallies)] =
            pieces.each_ref().map(|(_, codes)| deduplicate(codes.iter().map(Code::tally)));
        let sum = |a: &DigitCounts, b: &DigitCounts| std::array::from_fn(|color| a[color] + b[color]);
        let (sums, tallies) =
            deduplicate(first_tallies.iter().flat_map(|a| second_tallies.iter().map(|b| sum(a, b))));
        let legal: Vec<_> =
            tallies.iter().map(|tally| rules.repeats() || tally.iter().all(|&n| n < 2)).collect();

        let mut halves = scratch(firsts.len() * seconds.len());
        for (first, first_tally) in firsts.iter().enumerate() {
            for (second, second_tally) in seconds.iter().enumerate() {
                let tally = sums[first_tally * second_tallies.len() + second_tally];
                if legal[tally] {
                    halves.push(Half(((tally << PIECE_BITS | first) << PIECE_BITS | second) as u64));
                }
            }
        }
        Self { halves, tallies, pieces }
    }

    /// Gives each half the key `rekey(old key, hits)` and sorts. `hits` is a number in base `radix` with one
    /// digit for each clue: how many of the half's digits are in place.
    fn sort_by_hits(&mut self, clues: &[Clue], radix: u32, rekey: impl Fn(u32, u32) -> u32) {
        let [firsts, seconds] = self.pieces.each_ref().map(|(start, codes)| {
            let hits = |piece: &Code, clue: &Clue| {
                piece.digits().iter().zip(&clue.guess.digits()[*start..]).filter(|(a, b)| a == b).count()
                    as u32
            };
            let all_hits = |piece| clues.iter().fold(0, |sum, clue| sum * radix + hits(piece, clue));
            codes.iter().map(all_hits).collect::<Vec<_>>()
        });
        for half in &mut self.halves {
            let [first, second] = half.pieces();
            *half = half.with_key(rekey(half.key(), firsts[first] + seconds[second]));
        }
        self.halves.sort_unstable();
    }

    /// Copies a half's digits to their positions in `digits`.
    fn write(&self, half: Half, digits: &mut [u8]) {
        for ((start, codes), piece) in self.pieces.iter().zip(half.pieces()) {
            let piece = codes[piece].digits();
            digits[*start..][..piece.len()].copy_from_slice(piece);
        }
    }
}

/// The left and the right halves, sorted. Keys are numbered from 0, and each key occurs on both sides.
pub struct Halves {
    pub left: Side,
    pub right: Side,
    pub keys: u32,
    digits: usize,
}

impl Halves {
    pub fn new(rules: &Rules) -> Self {
        let digits = usize::from(rules.length());
        let left = Side::new(0, digits / 2, rules);
        let right = Side::new(digits / 2, digits - digits / 2, rules);
        Self { left, right, keys: 1, digits }
    }

    /// Keeps the halves that, with some half of the other side, meet each clue's count of digits in place.
    pub fn narrow(&mut self, mut clues: &[Clue]) {
        // Two halves have at most `digits` hits, so their sum never carries into another clue's place.
        let radix = self.digits as u32 + 1;
        while !clues.is_empty() {
            let room = u32::MAX / (self.keys + 1);
            let (now, later) = clues.split_at((room.ilog(radix) as usize).min(clues.len()));
            let span = radix.pow(now.len() as u32);
            let wanted = now.iter().fold(0, |sum, clue| sum * radix + u32::from(clue.score.in_place));
            self.left.sort_by_hits(now, radix, |key, hits| key * span + hits);
            self.right.sort_by_hits(now, radix, |key, hits| (key * span + wanted).wrapping_sub(hits));
            self.keep_matching_keys();
            clues = later;
        }
    }

    /// Drops the halves whose key the other side lacks, and renumbers the remaining keys from 0.
    fn keep_matching_keys(&mut self) {
        let left = &mut self.left.halves;
        let right = &mut self.right.halves;
        let mut read = [0, 0];
        let mut kept = [0, 0];
        self.keys = 0;
        while let (Some(a), Some(b)) =
            (left.get(read[0]).map(|h| h.key()), right.get(read[1]).map(|h| h.key()))
        {
            if a != b {
                read[usize::from(a > b)] += 1;
                continue;
            }
            for (side, halves) in [&mut *left, &mut *right].into_iter().enumerate() {
                while let Some(half) = halves.get(read[side]).filter(|half| half.key() == a) {
                    halves[kept[side]] = half.with_key(self.keys);
                    read[side] += 1;
                    kept[side] += 1;
                }
            }
            self.keys += 1;
        }
        left.truncate(kept[0]);
        right.truncate(kept[1]);
    }

    /// The code that consists of these two halves.
    pub fn join(&self, left: Half, right: Half) -> Code {
        let mut digits = [0; MAX_DIGITS];
        self.left.write(left, &mut digits);
        self.right.write(right, &mut digits);
        Code::unchecked(&digits[..self.digits])
    }
}

/// Returns each tally's index among the distinct tallies, and the distinct tallies.
fn deduplicate(tallies: impl Iterator<Item = DigitCounts>) -> (Vec<usize>, Vec<DigitCounts>) {
    let mut known = HashMap::new();
    let mut distinct = Vec::new();
    let index = |tally| {
        *known.entry(tally).or_insert_with(|| {
            distinct.push(tally);
            distinct.len() - 1
        })
    };
    (tallies.map(index).collect(), distinct)
}

/// An empty vector whose memory goes back to the system when it is dropped.
///
/// glibc keeps freed blocks of up to 32 MiB for reuse, so one hint on a large board would leave the bot using
/// many times its usual memory. A larger block is always unmapped, and its unwritten pages cost nothing.
pub fn scratch<T>(capacity: usize) -> Vec<T> {
    const SMALL: usize = 100 << 10;
    const NEVER_KEPT: usize = 33 << 20;
    let is_small = capacity * size_of::<T>() < SMALL;
    Vec::with_capacity(if is_small { capacity } else { capacity.max(NEVER_KEPT / size_of::<T>()) })
}
