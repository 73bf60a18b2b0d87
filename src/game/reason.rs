//! Reasons: a fact that a board proves about its code, with the rows that prove it. Hints and reviews show
//! them.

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

    fn digit(self) -> u8 {
        let (Self::At { digit, .. } | Self::Present(digit) | Self::Absent(digit)) = self;
        digit
    }
}

/// A fact, and the fewest rows of a board that prove it. One reason can state the same fact about several
/// digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fact: Fact,
    /// A bit mask of the digits for which the rows prove this kind of fact. `fact` names the lowest of them.
    digits: u16,
    rows: [Option<u8>; Self::MAX_ROWS],
}

impl Reason {
    /// A proof that takes more rows is too hard to follow.
    pub const MAX_ROWS: usize = 3;

    /// `rows` are indices into the board's clues. Any beyond [`Self::MAX_ROWS`] are dropped.
    pub fn new(fact: Fact, rows: &[u8]) -> Self {
        Self { fact, digits: 1 << fact.digit(), rows: std::array::from_fn(|at| rows.get(at).copied()) }
    }

    /// Combines two reasons that cite the same rows and are both `Absent` or both `Present`, such as "no 6"
    /// and "no 7". Otherwise returns this reason unchanged.
    pub fn merged_with(self, other: Self) -> Self {
        let is_alike = matches!(
            (self.fact, other.fact),
            (Fact::Absent(_), Fact::Absent(_)) | (Fact::Present(_), Fact::Present(_))
        );
        if !is_alike || self.rows != other.rows {
            return self;
        }
        Self { fact: self.fact.min(other.fact), digits: self.digits | other.digits, ..self }
    }

    /// The digits that the reason is about, in ascending order.
    pub fn digits(&self) -> impl Iterator<Item = u8> + use<> {
        let bits = self.digits;
        (1..=9).filter(move |digit| bits & 1 << digit != 0)
    }

    /// Whether someone who has been told this reason knows `fact`.
    pub fn implies(&self, fact: Fact) -> bool {
        match (self.fact, fact) {
            (Fact::Absent(_), Fact::Absent(digit))
            | (Fact::Present(_) | Fact::At { .. }, Fact::Present(digit)) => {
                self.digits().any(|it| it == digit)
            }
            (told, _) => told == fact,
        }
    }

    /// The indices of the rows that prove the fact.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        self.rows.into_iter().flatten().map(usize::from)
    }
}
