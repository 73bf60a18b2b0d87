//! A request for a new game, in a form that fits in a button's id.

use std::fmt;

use super::{PuzzleOptions, flags};
use crate::game::{Options, Scope};

/// A kind of game, with the options that were given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// The bot chooses the code at random.
    Random(Options),
    /// The player who starts the game sets its code.
    SetByPlayer(Options),
    Puzzle(PuzzleOptions),
    /// The bot guesses.
    Crack(Options),
}

impl NewGame {
    /// The same request as a solo or a shared game, for the kinds that can be either.
    pub fn with_scope(self, scope: Scope) -> Self {
        match self {
            Self::Random(options) => Self::Random(Options { scope: Some(scope), ..options }),
            Self::Puzzle(puzzle) => Self::Puzzle(puzzle.with_scope(scope)),
            Self::SetByPlayer(_) | Self::Crack(_) => self,
        }
    }

    /// Parses what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (name, options) = text.split_once(':').unwrap_or((text, ""));
        match name {
            "start" => flags::parse_options(options).map(Self::Random).ok(),
            "setcode" => flags::parse_options(options).map(Self::SetByPlayer).ok(),
            "puzzle" => PuzzleOptions::parse(options).map(Self::Puzzle).ok(),
            "crack" => flags::parse_options(options).map(Self::Crack).ok(),
            _ => None,
        }
    }
}

/// As in `start:-n 5 --solo`, or just `start`.
impl fmt::Display for NewGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, options) = match self {
            Self::Random(options) => ("start", flags::write_options(options)),
            Self::SetByPlayer(options) => ("setcode", flags::write_options(options)),
            Self::Puzzle(puzzle) => ("puzzle", puzzle.to_string()),
            Self::Crack(options) => ("crack", flags::write_options(options)),
        };
        if options.is_empty() { f.write_str(name) } else { write!(f, "{name}:{options}") }
    }
}
