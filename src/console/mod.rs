//! Console output and logging. Unlike `println!`, these functions do not panic on a closed pipe.

mod journal;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use tracing::Level;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::store::Usage;
use journal::LogOutput;

pub const STDOUT_FAILED: &str =
    "Standard output cannot be written. If it is a file, free some space on its disk";

/// Prints a line to stdout.
pub fn print(text: impl Display) -> Result<()> {
    check_printed(writeln!(io::stdout(), "{text}"))
}

/// Adds advice to the error of a failed write to stdout. A closed pipe is not an error: its reader wants no
/// more, as with `| head`.
pub fn check_printed(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context(STDOUT_FAILED),
    }
}

/// Prints a line to stderr. A failure is ignored, since there is nowhere left to report it.
pub fn print_to_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Prints a fatal error to stderr, with the priority of an error in the journal.
pub fn print_error(text: impl Display) {
    let _ = LogOutput::new().at(Level::ERROR).write_all(format!("{text}\n").as_bytes());
}

/// Formats a count with its noun in the singular or plural, as in "3 games".
pub fn pluralize(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Formats usage statistics, as in "12 games by 4 players".
pub fn games_and_players(usage: &Usage) -> String {
    format!("{} by {}", pluralize(usage.games, "game"), pluralize(usage.players, "player"))
}

/// Starts logging to stderr. `wanted` sets only the bot's own level. Dependencies log at most warnings,
/// because at more verbose levels they log whole requests and events, which contain tokens and secret codes.
pub fn start_logging(wanted: &Targets) {
    let is_ours = |target: &str| target.starts_with(env!("CARGO_CRATE_NAME"));
    let named = wanted.iter().filter(|(target, _)| is_ours(target)).map(|(_, level)| level).max();
    let ours = named.or(wanted.default_level()).unwrap_or(LevelFilter::INFO);
    let filter = Targets::new()
        .with_default(ours.min(Level::WARN.into()))
        .with_target(env!("CARGO_CRATE_NAME"), ours)
        // serenity's gateway warns of every connection attempt, and quotes any frame that it cannot decode.
        .with_target("serenity::gateway", LevelFilter::OFF)
        .with_target("sqlx::query", LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(LogOutput::new())
        .with_target(false)
        .log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(lines).with(filter).try_init();
}
