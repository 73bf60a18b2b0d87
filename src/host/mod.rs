//! The commands for the host (whoever runs the bot), with the bot's configuration, logging and metrics.

mod backup;
pub mod config;
pub mod console;
mod database;
mod doctor;
mod http;
pub mod metrics;
mod restore;
mod serve;
mod setup;
mod signals;

pub use backup::backup;
pub use doctor::doctor;
pub use http::health;
pub use restore::restore;
pub use serve::serve;
pub use setup::setup;
