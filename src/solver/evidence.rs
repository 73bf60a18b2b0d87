//! Finds what any subset of a board's rows proves, by checking every code against every row once.

use std::collections::HashMap;

use crate::game::{Clue, Code, Fact, MAX_COLORS, Rules};

/// The longest code that fits the bits of a [`Packed`].
const MAX_DIGITS: usize = 7;
/// The most codes to check: as many as there are with six digits and nine colors.
const MAX_CODES: u64 = 9u64.pow(6);

/// Whether the board is small enough to check every code.
pub fn is_affordable(rules: &Rules) -> bool {
    usize::from(rules.length()) <= MAX_DIGITS && rules.code_count() <= MAX_CODES
}

/// A code as two bit sets, so that scoring a guess takes only two intersections and their bit counts.
#[derive(Clone, Copy, Default)]
pub struct Packed {
    /// A bit for each position and its digit.
    places: u64,
    /// A bit for each digit's first appearance, one for its second, and so on.
    counts: u64,
}

fn place_bit(position: usize, digit: u8) -> u64 {
    1 << (position * MAX_COLORS + usize::from(digit - 1))
}

fn first_appearance_bit(digit: u8) -> u64 {
    1 << (usize::from(digit - 1) * MAX_DIGITS)
}

impl Packed {
    fn of(code: &Code) -> Self {
        code.digits()
            .iter()
            .enumerate()
            .fold(Self::default(), |packed, (position, &digit)| packed.with(position, digit))
    }

    /// This code with `digit` appended at `position`.
    fn with(self, position: usize, digit: u8) -> Self {
        // The digit's bits are a run of ones, so adding its first bit carries into the next free one.
        let next_appearance = (self.counts + first_appearance_bit(digit)) & !self.counts;
        Self { places: self.places | place_bit(position, digit), counts: self.counts | next_appearance }
    }

    /// Calls `visit` with every legal code.
    pub fn for_each(rules: &Rules, mut visit: impl FnMut(Self)) {
        Self::default().complete(0, rules, &mut visit);
    }

    /// Calls `visit` with every legal code that begins with this one, which has `position` digits.
    fn complete(self, position: usize, rules: &Rules, visit: &mut impl FnMut(Self)) {
        let is_last = position + 1 == usize::from(rules.length());
        for digit in 1..=rules.colors() {
            if !rules.repeats() && self.counts & first_appearance_bit(digit) != 0 {
                continue;
            }
            let longer = self.with(position, digit);
            if is_last { visit(longer) } else { longer.complete(position + 1, rules, visit) }
        }
    }
}

/// A clue, in a form that is quick to check.
pub struct PackedClue {
    guess: Packed,
    in_place: u32,
    in_common: u32,
}

impl PackedClue {
    pub fn of(Clue { guess, score }: &Clue) -> Self {
        Self {
            guess: Packed::of(guess),
            in_place: score.in_place.into(),
            in_common: score.in_common().into(),
        }
    }

    pub fn allows(&self, code: Packed) -> bool {
        (code.counts & self.guess.counts).count_ones() == self.in_common
            && (code.places & self.guess.places).count_ones() == self.in_place
    }
}

/// What a set of codes has in common: which digits can be where, and how often each can appear.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known {
    possible_places: u64,
    possible_counts: u64,
    certain_counts: u64,
}

impl Known {
    /// What is known before any code has been ruled out.
    pub const NOTHING: Self =
        Self { possible_places: u64::MAX, possible_counts: u64::MAX, certain_counts: 0 };
    /// The value for the empty set of codes, which is the identity of `merge`.
    const NO_CODE: Self = Self { possible_places: 0, possible_counts: 0, certain_counts: u64::MAX };

    fn of(code: Packed) -> Self {
        Self { possible_places: code.places, possible_counts: code.counts, certain_counts: code.counts }
    }

    /// What holds for every code in the union of the two sets.
    fn merge(self, other: Self) -> Self {
        Self {
            possible_places: self.possible_places | other.possible_places,
            possible_counts: self.possible_counts | other.possible_counts,
            certain_counts: self.certain_counts & other.certain_counts,
        }
    }

    /// Combines two pieces of knowledge about the same code: the result has the facts of both.
    pub fn and(self, other: Self) -> Self {
        Self {
            possible_places: self.possible_places & other.possible_places,
            possible_counts: self.possible_counts & other.possible_counts,
            certain_counts: self.certain_counts | other.certain_counts,
        }
    }

    fn allows(self, code: Packed) -> bool {
        self.merge(Self::of(code)) == self
    }

    /// Whether the set has only one code.
    pub fn is_one_code(self, rules: &Rules) -> bool {
        self.possible_places.count_ones() == u32::from(rules.length())
    }

    /// Whether `fact` holds for every code of the set.
    pub fn proves(self, fact: Fact) -> bool {
        match fact {
            Fact::Absent(digit) => self.possible_counts & first_appearance_bit(digit) == 0,
            Fact::Present(digit) => self.certain_counts & first_appearance_bit(digit) != 0,
            Fact::At { position, digit } => {
                let position = usize::from(position - 1);
                let whole_position = place_bit(position, 1) * ((1 << MAX_COLORS) - 1);
                self.possible_places & whole_position == place_bit(position, digit)
            }
        }
    }
}

/// The codes, grouped by which rows they fit. Each entry is a bit mask of rows, and what the codes that fit
/// exactly those rows have in common.
pub struct Evidence(Vec<(u128, Known)>);

impl Evidence {
    pub const MAX_ROWS: usize = u128::BITS as usize;

    /// Checks each code that `known` allows against `clues`.
    pub fn new(rules: &Rules, clues: &[Clue], known: Known) -> Self {
        let clues: Vec<_> = clues.iter().map(PackedClue::of).collect();
        let mut groups = HashMap::new();
        Packed::for_each(rules, |code| {
            if known.allows(code) {
                let fitted =
                    clues.iter().rev().fold(0, |rows, clue| rows << 1 | u128::from(clue.allows(code)));
                let group = groups.entry(fitted).or_insert(Known::NO_CODE);
                *group = group.merge(Known::of(code));
            }
        });
        Self(groups.into_iter().collect())
    }

    /// What holds for every code that fits the rows with these indices.
    pub fn proved_by(&self, rows: &[u8]) -> Known {
        let wanted = rows.iter().fold(0, |set, row| set | 1 << row);
        let fitting = self.0.iter().filter(|(fitted, _)| fitted & wanted == wanted);
        fitting.fold(Known::NO_CODE, |known, &(_, group)| known.merge(group))
    }
}
