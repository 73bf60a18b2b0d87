//! The commands for the host (whoever runs the bot), with the bot's configuration, logging and metrics.

pub mod config;
pub mod console;
mod database;
mod doctor;
mod http;
pub mod metrics;
mod serve;
mod setup;

use anyhow::{Result, anyhow};

use crate::store::{self, Location};
use config::Config;
use console::print;
pub use doctor::doctor;
pub use http::health;
pub use serve::serve;
pub use setup::setup;

/// The `backup` command: copies the configured database to a new file or an empty database.
pub async fn backup(destination: &str) -> Result<()> {
    let source = Config::load()?.database;
    let destination: Location = destination.parse().map_err(|why| anyhow!("The destination {why}."))?;
    let rows = store::backup(&source, &destination).await?;
    print(format_args!("Copied {rows} rows from {source} to {destination}."))
}
