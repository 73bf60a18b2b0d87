//! Forms (Discord's modals), each with one text field. `Display` writes a form's id, and `parse` reads it
//! back.

use std::fmt;

use super::{Command, Draft, Entry, Mistake, NewGame, text};
use crate::game::{EventId, GameId, Options, Rules};

/// The game that a button or a form belongs to. `turn` is how many rows the board had when the button was
/// drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub game: GameId,
    pub turn: Option<u8>,
}

/// The kinds of form. The `u8` is how many rows the board had when it offered the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Guess(GameId, u8),
    Score(GameId, u8),
    Reveal(GameId),
    SetCode(Options),
}

/// A form to open, with its game's rules and any digits to prefill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub form: Form,
    pub rules: Option<Rules>,
    pub draft: Draft,
}

impl From<Form> for Prompt {
    fn from(form: Form) -> Self {
        Self { form, rules: None, draft: Draft::default() }
    }
}

impl Form {
    pub fn parse(id: &str) -> Option<Self> {
        let game = |digits| text::snowflake(digits).map(EventId);
        Some(match id.split(':').collect::<Vec<_>>()[..] {
            ["guess", id, turn] => Self::Guess(game(id)?, turn.parse().ok()?),
            ["score", id, turn] => Self::Score(game(id)?, turn.parse().ok()?),
            ["reveal", id] => Self::Reveal(game(id)?),
            _ => match NewGame::parse(id)? {
                NewGame::SetByPlayer(options) => Self::SetCode(options),
                _ => return None,
            },
        })
    }

    /// The game that the form belongs to.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Guess(game, turn) | Self::Score(game, turn) => Some(Target { game, turn: Some(turn) }),
            Self::Reveal(game) => Some(Target { game, turn: None }),
            Self::SetCode(_) => None,
        }
    }

    /// The command for submitting the form with this `value`.
    pub fn submit(self, value: &str) -> Result<Command, Mistake> {
        let entry = Entry::new(value);
        Ok(match self {
            Self::Guess(..) => Command::Guess(entry),
            Self::Reveal(_) => Command::Reveal(entry),
            Self::Score(..) => Command::Score(entry.score()?),
            Self::SetCode(options) => Command::SubmitCode(entry, options),
        })
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Guess(game, turn) => write!(f, "guess:{game}:{turn}"),
            Self::Score(game, turn) => write!(f, "score:{game}:{turn}"),
            Self::Reveal(game) => write!(f, "reveal:{game}"),
            Self::SetCode(options) => NewGame::SetByPlayer(options).fmt(f),
        }
    }
}
