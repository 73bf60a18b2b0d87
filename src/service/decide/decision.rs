//! The result of deciding a command: the changes to commit, and what to do afterwards.

use std::time::Duration;

use super::solver_job::SolverJob;
use crate::game::Change;
use crate::reply::{Refusal, Reply};

/// How long until a game counts as idle. Anyone may then end a shared game or a race, and digits typed
/// without a command are no longer taken as guesses.
pub const IDLE: Duration = Duration::from_secs(10 * 60);

/// The limit on a game's moves, for those that use up no round, such as undos. Guesses are already limited by
/// the number of rounds.
pub const MAX_MOVES: usize = 1000;

/// A decision or another value, or else the reason why the command is refused.
pub type Ruling<T = Decision> = Result<T, Refusal>;

pub struct Decision {
    pub changes: Vec<Change>,
    pub next: Next,
}

/// What to do once the changes are committed.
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
