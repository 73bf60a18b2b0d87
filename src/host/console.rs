//! What the process writes for its host. A closed pipe is no reason to panic, as `println!` would.

use std::fmt::Display;
use std::io::Write;

use tracing::Level;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn say(text: impl Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

pub fn complain(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// `wanted` sets the bot's own level. Dependencies stop at warnings whatever it says, because below that they
/// log whole requests and events, with tokens and secret codes in them.
pub fn start_logging(wanted: &Targets) {
    let is_ours = |target: &str| target.starts_with(env!("CARGO_CRATE_NAME"));
    let named = wanted.iter().filter(|(target, _)| is_ours(target)).map(|(_, level)| level).max();
    let ours = named.or(wanted.default_level()).unwrap_or(LevelFilter::INFO);
    let filter = Targets::new()
        .with_default(ours.min(Level::WARN.into()))
        .with_target(env!("CARGO_CRATE_NAME"), ours)
        // It warns of every try to connect, and quotes any frame that it cannot decode.
        .with_target("serenity::gateway", LevelFilter::OFF)
        .with_target("sqlx::query", LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(lines).with(filter).try_init();
}
