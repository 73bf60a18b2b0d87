//! The commands for the host (whoever runs the bot).

mod backup;
mod database;
mod doctor;
mod http;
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
