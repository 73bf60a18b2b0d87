//! Decides what a command does, without any I/O: a `Situation` (the request and the games) goes in, and a
//! `Decision` (the changes and the reply) or a refusal comes out.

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

pub use decision::{Decision, Next, Ruling};
pub use situation::{DailyToOpen, Facts, SecretSource, Situation};
pub use solver_job::{Advised, Effort, Solved, SolverJob};
