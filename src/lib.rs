//! Mastermind for Discord and the terminal.
//!
//! The library offers the [`game`]'s rules, the [`command`] parser and the [`solver`], none of which does any
//! I/O, and [`run`], which is the whole program. docs/architecture.md shows how the rest fits together.

pub mod command;
pub mod game;
pub mod solver;

mod art;
mod cli;
mod discord;
mod files;
mod host;
mod language;
mod reply;
mod request;
mod service;
mod store;
mod tasks;
mod terminal;
mod view;

pub use cli::run;
