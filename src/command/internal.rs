//! Commands that are not part of the public API. Their type cannot be named outside the crate.

use super::{Entry, Key, PuzzleOptions, Tapped};
use crate::game::{GameId, Options, Period, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Internal {
    /// A keypad press: apply the key to the draft guess, and show the board again.
    Tap(Tapped, Key),
    /// Ask for confirmation before giving up, and keep the draft guess meanwhile.
    AskToGiveUp(Tapped),
    /// Give up, but ask first in a daily or a race, where there is no second try.
    Stop,
    /// `Command::SetCode`, with game options.
    SetCode(Options),
    /// `Command::Hide`, with game options.
    Hide(Entry, Options),
    Puzzle(PuzzleOptions),
    /// Give up the channel's shared game, and start this one.
    StartAnew(NewGame),
    /// End a race from a message other than the race's public one.
    EndRace(Target),
    /// Show the leaderboard of one period.
    Top(Period),
    /// Take this player off the leaderboards here.
    Remove(UserId),
    /// Put a removed player back on them.
    Restore(UserId),
    /// The bot was addressed, with no command.
    Greet,
    /// Digits that did not address the bot: a guess if they fit a live game, and otherwise chat.
    Overhear(Entry),
}

/// A shared game that someone has asked for, with the options that they gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// The bot chooses its code.
    Random(Options),
    /// The player who asked sets the code.
    SetByAsker(Options),
    Puzzle(PuzzleOptions),
}

/// The game that a button belongs to. `turn` is how many rows the board had when the button was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub game: GameId,
    pub turn: Option<u8>,
}
