//! The commands that are no part of the library's promise. Their type cannot be named from outside.

use super::{Key, Tapped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Internal {
    /// Show the board with what this key makes of its draft.
    Tap(Tapped, Key),
    AskToGiveUp(Tapped),
}
