//! The solver. It sees a [`Board`](crate::game::Board) and never the secret. It is deterministic, because its
//! budget counts work and not time. docs/solver.md explains the method.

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

pub use advice::{Advice, advise, play_game};
pub use review::{Review, review};
pub use strategy::{Rule, strategy};

pub use book::AVERAGE_GUESSES;
pub use planner::SearchProgress;
pub use puzzle::{Deduction, Limit, Notes, Pattern, Step, make_puzzle, solve};
pub use reasons::reason_for_hint;
pub use review::Luck;
pub use strategy::{watched_strategy, write_book};
pub use verdict::Grade;

#[cfg(test)]
pub use review::Turn;
#[cfg(test)]
mod tests;
