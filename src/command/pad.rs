//! The keypad and other buttons of an open board. Each id holds the digits entered so far, so a tap stores
//! nothing.

use std::fmt;

use strum::IntoEnumIterator;

use crate::game::{Code, GameId, MAX_DIGITS};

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

/// What a board showed when its buttons were drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    pub(crate) game: GameId,
    /// The number of rows on the board.
    pub(crate) turn: u8,
    pub(crate) tapped: Tapped,
}

/// The keypad's state, which is kept in the buttons' ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tapped {
    pub draft: Draft,
    /// The guess that a hint advised, which stays on screen while the player enters it. Empty without a hint.
    pub hint: Draft,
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
