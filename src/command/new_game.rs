//! A game that someone has asked for, in the form that a button's id holds.

use std::fmt;

use super::{PuzzleOptions, flags};
use crate::game::{Options, Scope};

/// A kind of game, with the options that were given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// The bot chooses its code.
    Random(Options),
    /// The player who asked sets the code.
    SetByAsker(Options),
    Puzzle(PuzzleOptions),
}
