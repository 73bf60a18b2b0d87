//! What a handler returns. Handlers are pure functions: the worker commits their writes and then sends the
//! reply.

use std::time::Duration;

use super::reply::{BoardEvent, GameView, RaceView, Reply};
use super::solver_job::SolverJob;
use crate::game::{Board, CommunityId, Day, Period, UserId};
use crate::store::Write;

/// How long until a game counts as idle. Anyone may then end a shared game or a race, and digits typed
/// without a command no longer count as a guess unless their sender confirms it.
pub const IDLE: Duration = Duration::from_secs(10 * 60);

/// The limit on a game's number of moves. It is checked only for moves that use up no round, such as undos,
/// since guesses are already limited by the number of rounds.
pub const MAX_MOVES: usize = 1000;

/// The writes to commit for a request, and the step that follows.
pub struct Decision {
    /// Committed together, or not at all.
    pub writes: Vec<Write>,
    pub then: Then,
}

/// The worker's next step, once the writes are committed.
pub enum Then {
    /// Send this reply.
    Reply(Reply),
    /// Read more from the database, to complete the reply.
    Read(Lookup),
    /// Run the solver in the background. The channel's queue does not wait for it.
    Solve(SolverJob),
    /// Have the solver compute this board's skill, and then decide again. See `daily::winning_guess`. The
    /// queue waits meanwhile, so that no later command overtakes the winning guess.
    ComputeSkill(Board),
    /// Load the data again and call the handler again, because the writes have changed what it depends on.
    DecideAgain,
    /// Send no reply, because the event is a duplicate or was ordinary chat.
    Nothing,
}

/// A database read that completes a reply. It runs after the commit, so it sees the request's own writes.
pub enum Lookup {
    /// The board of a finished daily, with its skill and the player's streak and rank. `skill` is set if it
    /// has just been computed, and is otherwise read from the database.
    Earned {
        event: BoardEvent,
        game: GameView,
        day: Day,
        skill: Option<u64>,
    },
    Share(GameView, Day),
    /// A race's result with its racers' names, and the racer's board if their move has ended the race.
    RaceResult(RaceView, Option<(BoardEvent, GameView)>),
    Stats(UserId),
    Top(CommunityId, Option<Period>),
}

impl Lookup {
    /// Whether it computes a leaderboard. The channel's queue does not wait for such a read.
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Earned { .. } | Self::Top(..))
    }
}

impl From<Then> for Decision {
    fn from(then: Then) -> Self {
        Self { writes: Vec::new(), then }
    }
}

impl From<Reply> for Decision {
    fn from(reply: Reply) -> Self {
        Then::Reply(reply).into()
    }
}

impl Then {
    /// Changes the step that shows a new game, so that its reply also says that the game `ended` was given up
    /// for it.
    pub fn after_giving_up(self, ended: Box<GameView>) -> Self {
        match self {
            Self::Reply(next) => Self::Reply(Reply::Restarted { ended, next: next.into() }),
            Self::Solve(SolverJob::NextGuess { game, event, .. }) => {
                Self::Solve(SolverJob::NextGuess { game, event, ended: Some(ended) })
            }
            other => other,
        }
    }
}
