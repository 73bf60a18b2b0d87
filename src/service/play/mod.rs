//! Solo and shared games, puzzles, and the games in which the bot guesses.

pub mod bare_guess;
pub mod coaching;
pub mod crack;
pub mod moves;
pub mod show;
pub mod start;
