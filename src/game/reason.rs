//! Something that a board proves about its code, and the rows that prove it.

use super::Code;

/// A simple statement about the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// `position` counts from 1.
    At {
        position: u8,
        digit: u8,
    },
    Present(u8),
    Absent(u8),
}

impl Fact {
    pub fn holds_for(self, code: &Code) -> bool {
        match self {
            Self::At { position, digit } => code.digits().get(usize::from(position) - 1) == Some(&digit),
            Self::Present(digit) => code.digits().contains(&digit),
            Self::Absent(digit) => !code.digits().contains(&digit),
        }
    }

    /// Whether someone who knows this fact knows `other` too.
    pub fn implies(self, other: Self) -> bool {
        self == other || matches!(self, Self::At { digit, .. } if other == Self::Present(digit))
    }
}

/// A fact, and the fewest rows of a board that prove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fact: Fact,
    rows: [Option<u8>; Self::MAX_ROWS],
}

impl Reason {
    /// A proof that takes more rows is too hard to follow.
    pub const MAX_ROWS: usize = 3;

    /// `rows` are indices into the board's clues. Any beyond [`Self::MAX_ROWS`] are dropped.
    pub fn new(fact: Fact, rows: &[u8]) -> Self {
        Self { fact, rows: std::array::from_fn(|at| rows.get(at).copied()) }
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        self.rows.into_iter().flatten().map(usize::from)
    }
}
