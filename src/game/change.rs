//! A new or updated game that has yet to be committed.

use super::{Game, Move};

/// A game, and how much of it the database already has.
#[derive(Clone)]
pub struct Change {
    pub game: Game,
    /// How many of the game's moves are already in the database. `None` for a new game.
    pub stored: Option<usize>,
}

impl Change {
    /// A copy of a stored game, ready to have moves added.
    pub fn of(game: &Game) -> Self {
        Self { game: game.clone(), stored: Some(game.moves().len()) }
    }

    pub fn is_new(&self) -> bool {
        self.stored.is_none()
    }

    /// The moves that are not stored yet, each with its number in the game.
    pub fn new_moves(&self) -> impl Iterator<Item = (usize, &Move)> {
        self.game.moves().iter().enumerate().skip(self.stored.unwrap_or(0))
    }
}
