//! The keypad and the other buttons of an open board. Each id holds the digits entered so far, so a partly
//! entered guess is never stored.

use std::fmt;

use strum::IntoEnumIterator;

use crate::game::{Code, Fact, GameId, MAX_DIGITS, Reason};

/// A partly entered guess, from no digits up to a whole code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft(Code);

impl Draft {
    pub fn digits(&self) -> &[u8] {
        self.0.digits()
    }

    pub fn is_empty(&self) -> bool {
        self.digits().is_empty()
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let digits: Vec<_> = text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        (digits.len() <= MAX_DIGITS && digits.iter().all(|digit| (1..=9).contains(digit)))
            .then(|| Self(Code::unchecked(&digits)))
    }

    /// The draft after `key` is pressed, in a game whose codes have `length` digits.
    pub fn after(self, key: Key, length: u8) -> Self {
        match (key, self.digits()) {
            (Key::Digit(digit), digits) if digits.len() < length.into() => Self(self.0.followed_by(digit)),
            (Key::Erase, [kept @ .., _]) => Self(Code::unchecked(kept)),
            _ => self,
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self(Code::unchecked(&[]))
    }
}

impl From<Code> for Draft {
    fn from(code: Code) -> Self {
        Self(code)
    }
}

impl From<Draft> for Code {
    fn from(draft: Draft) -> Self {
        draft.0
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.compact())
    }
}

/// The state of a board when its buttons were drawn. Every key's id contains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    pub game: GameId,
    /// The number of rows on the board.
    pub turn: u8,
    pub tapped: KeypadState,
}

/// The keypad's state, which is kept in the buttons' ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeypadState {
    pub draft: Draft,
    /// The guess that a hint advised, which stays on screen while the player enters it. Empty without a hint.
    pub hint: Draft,
    /// The reason for that hint, which also stays on screen.
    pub reason: Option<Reason>,
}

impl KeypadState {
    /// Parses the two fields of a button's id that `Display` writes.
    pub(super) fn parse(draft: &str, hint: &str) -> Option<Self> {
        let (hint, reason) = match hint.split_once('-') {
            Some((hint, reason)) => (hint, Some(parse_reason(reason)?)),
            None => (hint, None),
        };
        Some(Self { draft: Draft::parse(draft)?, hint: Draft::parse(hint)?, reason })
    }
}

/// Parses a hint's reason, as `KeypadState` writes it in an id.
fn parse_reason(text: &str) -> Option<Reason> {
    let number = |text: &&str| text.parse::<u8>().ok();
    let reason = |fact: &dyn Fn(u8) -> Fact, digits: &str, rows: &[&str]| {
        let rows = rows.iter().map(number).collect::<Option<Vec<_>>>()?;
        Draft::parse(digits)?
            .digits()
            .iter()
            .map(|&digit| Reason::new(fact(digit), &rows))
            .reduce(Reason::merged_with)
    };
    match &text.split('-').collect::<Vec<_>>()[..] {
        ["no", digits, rows @ ..] => reason(&Fact::Absent, digits, rows),
        ["has", digits, rows @ ..] => reason(&Fact::Present, digits, rows),
        ["at", position, digit, rows @ ..] => {
            let position = number(position).filter(|&position| position > 0)?;
            reason(&|digit| Fact::At { position, digit }, digit, rows)
        }
        _ => None,
    }
}

/// As in `12:1567-no-89-0-2`: the draft, the hint, the fact with its digits, and the indices of the rows that
/// prove it.
impl fmt::Display for KeypadState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.draft, self.hint)?;
        let Some(reason) = self.reason else { return Ok(()) };
        match reason.fact {
            Fact::Absent(_) => f.write_str("-no-")?,
            Fact::Present(_) => f.write_str("-has-")?,
            Fact::At { position, .. } => write!(f, "-at-{position}-")?,
        }
        reason.digits().try_for_each(|digit| write!(f, "{digit}"))?;
        reason.rows().try_for_each(|row| write!(f, "-{row}"))
    }
}

/// One button under an open board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Key {
    Digit(u8),
    Erase,
    /// Submits the draft as a guess.
    Send,
    Hint,
    AskToGiveUp,
    KeepPlaying,
    GiveUp,
}

impl Key {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let others = Self::iter().filter(|key| !matches!(key, Self::Digit(_)));
        (1..=9).map(Self::Digit).chain(others).find(|key| key.to_string() == name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Digit(digit) => return digit.fmt(f),
            Self::Erase => "erase",
            Self::Send => "send",
            Self::Hint => "hint",
            Self::AskToGiveUp => "ask",
            Self::KeepPlaying => "stay",
            Self::GiveUp => "quit",
        })
    }
}
