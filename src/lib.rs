//! Mastermind for Discord and the terminal.

pub mod command;
pub mod game;
pub mod solver;

mod store;
