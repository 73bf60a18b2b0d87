//! Decides what a command does. It is pure: games and a request go in, and changes and a reply come out.

pub mod bare_guess;
pub mod coaching;
pub mod crack;
pub mod daily;
pub mod play;
pub mod race;
pub mod start;

mod decision;
mod show;
mod situation;
mod solver_job;
mod standings;

pub use decision::{Change, Decision, Next, Ruling};
pub use situation::{DailyToOpen, Facts, SecretSource, Situation};
pub use solver_job::{Advised, Effort, Solved, SolverJob};
