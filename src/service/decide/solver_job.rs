//! The work that a decision leaves for the solver.

use crate::game::{Board, Cracker, Game, GameId};
use crate::reply::{GameView, News, Reply};
use crate::solver::{self, Advice};

/// It holds no open secret.
pub enum SolverJob {
    Advise(Board, Advised),
    Review(GameView, u8),
}

/// The solver's guess for a game as it stood when it was asked. It goes back through the room's queue, since the
/// game may have moved on.
#[derive(Clone, Copy)]
pub struct Advised {
    pub game: GameId,
    pub purpose: Purpose,
    /// `None` if no code fits.
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Hint {
        rows: usize,
    },
    /// The bot's own next guess, to be shown with `news`.
    NextGuess {
        moves: usize,
        news: News,
    },
}

pub enum Solved {
    Reply(Box<Reply>),
    Advised(Advised),
}

impl SolverJob {
    pub(super) fn advise(game: &Game, purpose: Purpose) -> Self {
        Self::Advise(game.board().clone(), Advised { game: game.id, purpose, advice: None })
    }

    pub(super) fn owed_by(game: &Game, news: News) -> Option<Self> {
        let purpose = Purpose::NextGuess { moves: game.moves().len(), news };
        (game.cracker() == Some(Cracker::Thinking)).then(|| Self::advise(game, purpose))
    }

    /// Keeps a core busy for as long as it takes.
    pub fn solve(self) -> Solved {
        match self {
            Self::Advise(board, asked) => {
                Solved::Advised(Advised { advice: solver::advise(&board), ..asked })
            }
            Self::Review(game, page) => {
                Solved::Reply(Reply::Review { review: solver::review(&game.board), game, page }.into())
            }
        }
    }
}
