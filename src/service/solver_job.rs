//! The jobs that handlers give to the solver, and their results.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::art;
use crate::game::{Board, GameId, Level, Puzzle, Reason, Rules};
use crate::service::compare;
use crate::service::reply::{
    Audience, BoardEvent, ComparisonView, GameView, Page, Reply, ReviewView, WasSaved,
};
use crate::solver::{self, Advice};

/// A job for the solver. It never holds the secret of an open game.
pub enum SolverJob {
    NextGuess {
        game: GameView,
        event: BoardEvent,
        /// The game that was given up to start this one.
        ended: Option<Box<GameView>>,
    },
    /// A hint. `hinted_at` lists how many rows the board had at each hint of an earlier round.
    Hint {
        game: GameView,
        hinted_at: Vec<usize>,
        is_private: bool,
    },
    Review {
        game: GameView,
        page: u8,
        audience: Audience,
        wants_picture: bool,
    },
    Compare {
        comparison: ComparisonView,
        wants_picture: bool,
    },
    /// The worked solution of a finished puzzle.
    Solution {
        game: GameView,
        level: Level,
        audience: Audience,
    },
    MakePuzzle {
        rules: Rules,
        level: Level,
        seed: u64,
    },
}

/// The solver's guess for a game, as the game stood when the job was made. The result goes back through the
/// channel's queue, since the game may have changed meanwhile.
pub struct Advised {
    pub game: GameId,
    pub purpose: Purpose,
    /// `None` if no code fits the clues.
    pub advice: Option<Advice>,
}

/// Why the solver was asked for a guess.
pub enum Purpose {
    /// A hint for the board as it was with `rows` guesses.
    Hint {
        rows: usize,
        /// Whether to show the hint only to the asker, because the channel has already seen it.
        is_private: bool,
        reason: Option<Reason>,
    },
    /// The bot's own next guess, to be shown with `event`. It is played only if the game still has `moves`
    /// moves.
    NextGuess { moves: usize, event: BoardEvent, ended: Option<Box<GameView>> },
}

/// Roughly how long a job takes, which decides the queue that it waits in.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub enum Effort {
    /// Milliseconds: any job on a board no larger than the standard one, and any puzzle's solution.
    Small,
    /// Up to a fifth of a second: one guess, or making a puzzle, on a larger board.
    Medium,
    /// Tens of milliseconds: a comparison on a board no larger than the standard one.
    Comparison,
    /// Seconds: a review or a comparison on a larger board.
    Large,
}

/// A solver job's result. The request is then decided again with it.
pub enum Solved {
    Advice(Advised),
    Puzzle(Puzzle),
    /// A cracked daily's board, and its skill in percent.
    Skill(Board, Option<u64>),
}

impl SolverJob {
    pub fn effort(&self) -> Effort {
        let (rules, on_a_small_board, on_a_large_board) = match self {
            Self::NextGuess { game, .. } | Self::Hint { game, .. } => {
                (game.board.rules(), Effort::Small, Effort::Medium)
            }
            Self::MakePuzzle { rules, .. } => (rules, Effort::Small, Effort::Medium),
            Self::Solution { game, .. } => (game.board.rules(), Effort::Small, Effort::Small),
            Self::Review { game, .. } => (game.board.rules(), Effort::Small, Effort::Large),
            Self::Compare { comparison, .. } => {
                (comparison.game.board.rules(), Effort::Comparison, Effort::Large)
            }
        };
        if rules.code_count() <= Rules::STANDARD.code_count() { on_a_small_board } else { on_a_large_board }
    }

    /// Runs the job, which blocks the thread. Returns `Break` with a finished reply, or `Continue` with a
    /// result that the handler needs.
    pub fn solve(self) -> ControlFlow<Reply, Solved> {
        let advised = |game: &GameView, purpose| {
            Continue(Solved::Advice(Advised { game: game.id, purpose, advice: solver::advise(&game.board) }))
        };
        match self {
            Self::NextGuess { game, event, ended } => {
                advised(&game, Purpose::NextGuess { moves: game.moves, event, ended })
            }
            Self::Hint { game, hinted_at, is_private } => {
                let reason = solver::reason_for_hint(&game.board, &hinted_at);
                advised(&game, Purpose::Hint { rows: game.board.clues().len(), is_private, reason })
            }
            Self::Review { game, page, audience, wants_picture } => {
                let review = solver::review(&game.board);
                let page = Page::new(review.turns.len(), ReviewView::TURNS_ON_A_PAGE, page);
                let png = if wants_picture {
                    art::review_png(&review, page.rows.clone()).map(Into::into)
                } else {
                    None
                };
                Break(Reply::Review(ReviewView { game, review, page, png, audience }))
            }
            Self::Compare { comparison, wants_picture } => {
                Break(Reply::Comparison(compare::solve_and_draw(comparison, wants_picture)))
            }
            Self::Solution { game, level, audience } => {
                let steps = solver::solve(*game.board.rules(), &game.board.clues()[..game.given], level);
                Break(Reply::Solution { steps: steps.unwrap_or_default(), game, audience })
            }
            Self::MakePuzzle { rules, level, seed } => match solver::make_puzzle(rules, level, seed) {
                Some(puzzle) => Continue(Solved::Puzzle(puzzle)),
                None => Break(Reply::Fault(WasSaved::No)),
            },
        }
    }
}
