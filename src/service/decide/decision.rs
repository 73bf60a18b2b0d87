//! What a command comes to: changes to commit, and what follows them.

use std::time::Duration;

use super::solver_job::SolverJob;
use crate::game::Game;
use crate::reply::{Refusal, Reply};

/// After this long without a move, anyone may end a shared game or a race, and bare digits are chat again.
pub const IDLE: Duration = Duration::from_secs(10 * 60);

/// Rounds bound a game's guesses. This bounds the moves that cost no round.
pub const MAX_MOVES: usize = 1000;

pub type Ruling<T = Decision> = Result<T, Refusal>;

pub struct Change {
    pub game: Game,
    /// How many of its moves the database has. `None` for a new game.
    pub stored: Option<usize>,
}

impl Change {
    pub(super) fn of(game: &Game) -> Self {
        Self { game: game.clone(), stored: Some(game.moves().len()) }
    }
}

pub struct Decision {
    pub changes: Vec<Change>,
    pub next: Next,
}

pub enum Next {
    Reply(Reply),
    Solve(SolverJob),
    Silence,
}

impl From<Reply> for Decision {
    fn from(reply: Reply) -> Self {
        Self { changes: Vec::new(), next: Next::Reply(reply) }
    }
}
