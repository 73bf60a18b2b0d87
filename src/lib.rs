//! Mastermind for Discord and the terminal.

pub mod game;
