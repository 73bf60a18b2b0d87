//! Mastermind for Discord and the terminal.
//!
//! [`run`] is the whole program. docs/architecture.md shows how it fits together.

mod art;
mod cli;
mod command;
mod config;
mod console;
mod discord;
mod files;
mod game;
mod host;
mod language;
mod metrics;
mod service;
mod solver;
mod store;
mod tasks;
mod terminal;
mod view;

pub use cli::run;

/// What the solver's benchmark needs. It may change in any release.
#[doc(hidden)]
pub mod bench {
    pub use crate::game::{Board, Clue, Code, Rules, gen_code};
    pub use crate::solver::{Rule, advise, review, strategy};
}
