//! A database as a whole: where it is, and how it is opened, checked and copied.

pub mod app;
pub mod backup;
pub mod backup_folder;
pub mod companions;
mod corrections;
pub mod examine;
mod header;
pub mod ledger;
pub mod location;
pub mod lock;
mod mounts;
pub mod open;
mod partial_file;
mod pooler;
pub mod problem;
mod replaced;
pub mod restore;
pub mod shard_lock;
mod snapshot;
