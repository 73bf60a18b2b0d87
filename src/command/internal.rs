//! The commands that are no part of the library's promise. Their type cannot be named from outside.

use super::{Entry, Key, Tapped};
use crate::game::{GameId, Options, Period};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Internal {
    /// Show the board with what this key makes of its draft.
    Tap(Tapped, Key),
    AskToGiveUp(Tapped),
    /// Give up, but ask first in a daily or a race, where there is no second try.
    Stop,
    /// The public commands of these names, with options.
    SetCode(Options),
    Hide(Entry, Options),
    StartAnew(NewGame),
    EndRace(Target),
    Top(Period),
    /// The bot was addressed, with no command.
    Greet,
    /// Digits that are a guess if they fit a live game, and else chat.
    Overhear(Entry),
}

/// A shared game that someone has asked for, with the options that they gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// The bot chooses its code.
    Random(Options),
    SetByAsker(Options),
}

/// The game that a button belongs to, and how far it had got when the button was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub(crate) game: GameId,
    pub(crate) turn: Option<u8>,
}
