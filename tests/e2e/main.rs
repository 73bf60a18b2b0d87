//! The real binary, against the fake Discord in `tests/support`, and at a prompt.

#![allow(clippy::unwrap_used, reason = "a test may stop on any error")]

mod automatic_post;
mod backups;
mod bare_guesses;
mod chat;
mod collapsing;
mod days;
mod deletion;
mod delivery;
mod faults;
mod forms;
mod gateway;
mod hosting;
mod interactions;
mod keypad;
mod languages;
mod leaderboards;
mod moving;
mod newcomers;
mod owners;
mod payloads;
mod pegs;
mod post_edits;
mod postgres;
mod puzzles;
mod restore;
mod restore_forgotten;
mod restrictions;
mod reviews;
mod scheduled_posts;
mod settings;
mod setup;
mod social;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod two_bots;
mod upgrade;
