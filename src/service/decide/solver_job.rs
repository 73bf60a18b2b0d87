//! The work that a decision leaves for the solver.

use crate::art;
use crate::game::{Board, BotTurn, Game, GameId, Rules};
use crate::reply::{GameView, News, Page, Reply, ReviewView};
use crate::solver::{self, Advice};

/// A job for the solver: choose a guess for a board, or review a finished game. It never holds the secret of
/// an open game.
pub enum SolverJob {
    Advise(Board, Advised),
    Review { game: GameView, page: u8, is_drawn: bool },
}

/// The solver's guess for a game, as the game stood when the job was made. The result goes back through the
/// channel's queue, since the game may have changed meanwhile.
#[derive(Clone, Copy)]
pub struct Advised {
    pub game: GameId,
    pub purpose: Purpose,
    /// `None` until the solver has run, and afterwards if no code fits the clues.
    pub advice: Option<Advice>,
}

/// Why the solver was asked for a guess.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// A hint for the board as it was with `rows` guesses.
    Hint {
        rows: usize,
        /// Whether to show the hint only to the asker, because the channel has already seen it.
        is_private: bool,
    },
    /// The bot's own next guess, to be shown with `news`. It is played only if the game still has `moves`
    /// moves.
    NextGuess { moves: usize, news: News },
}

/// About how long a job takes.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub enum Effort {
    /// Milliseconds: any job on a board no larger than the standard one.
    Small,
    /// Up to a fifth of a second: one guess on a larger board.
    Medium,
    /// Up to a second or two: the review of a larger board.
    Large,
}

/// A job's result: a finished reply, or advice that must still be applied to its game.
pub enum Solved {
    Reply(Box<Reply>),
    Advised(Advised),
}

impl SolverJob {
    pub(super) fn advise(game: &Game, purpose: Purpose) -> Self {
        Self::Advise(game.board().clone(), Advised { game: game.id, purpose, advice: None })
    }

    /// The job for the bot's next guess, if it is the bot's turn in `game`.
    pub(super) fn for_bot_turn(game: &Game, news: News) -> Option<Self> {
        let purpose = Purpose::NextGuess { moves: game.moves().len(), news };
        (game.bot_turn() == Some(BotTurn::Thinking)).then(|| Self::advise(game, purpose))
    }

    pub fn effort(&self) -> Effort {
        let (board, on_a_large_board) = match self {
            Self::Advise(board, _) => (board, Effort::Medium),
            Self::Review { game, .. } => (&game.board, Effort::Large),
        };
        if board.rules().code_count() <= Rules::STANDARD.code_count() {
            Effort::Small
        } else {
            on_a_large_board
        }
    }

    /// Runs the job. This is CPU-bound, and blocks the thread until it is done.
    pub fn solve(self) -> Solved {
        match self {
            Self::Advise(board, asked) => {
                Solved::Advised(Advised { advice: solver::advise(&board), ..asked })
            }
            Self::Review { game, page, is_drawn } => {
                let review = solver::review(&game.board);
                let page = Page::new(review.turns.len(), ReviewView::TURNS_ON_A_PAGE, page);
                let png =
                    is_drawn.then(|| art::review_png(&review, page.rows.clone())).flatten().map(Into::into);
                Solved::Reply(Reply::Review(ReviewView { game, review, page, png }).into())
            }
        }
    }
}
