//! What a button or a form is aimed at.

use crate::game::GameId;

/// The game that a button belongs to, and how far it had got when the button was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub(crate) game: GameId,
    pub(crate) turn: Option<u8>,
}
