//! The solver. It sees a [`Board`](crate::game::Board) and never the secret. It is deterministic, because its
//! budget counts work and not time. docs/solver.md explains the method.
//!
//! ```
//! use mastermind::game::{Board, Rules};
//!
//! let advice = mastermind::solver::advise(&Board::new(Rules::STANDARD)).unwrap();
//! assert_eq!((advice.possible, advice.guess.to_string()), (6561, "1 2 3 4".into()));
//! ```

mod advice;
mod book;
mod census;
mod evidence;
mod halves;
mod kernel;
mod planner;
mod puzzle;
mod reasons;
mod review;
mod search;
mod strategy;
mod symmetry;
mod verdict;

pub use advice::{Advice, advise};
pub use census::count;
pub use review::{Review, Turn, review};
pub use strategy::{Rule, Strategy, TooLarge, strategy};

pub(crate) use book::AVERAGE_GUESSES;
pub(crate) use planner::Progress;
pub(crate) use puzzle::{Deduction, Limit, Notes, Pattern, Step, make_puzzle, solve};
pub(crate) use reasons::reason_for_hint;
pub(crate) use review::Luck;
pub(crate) use strategy::{watched_strategy, write_book};
pub(crate) use verdict::Grade;

#[cfg(test)]
mod tests;
