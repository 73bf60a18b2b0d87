//! Backing up and restoring a database.

pub mod backup_folder;
mod corrections;
mod header;
pub mod ledger;
pub mod manual;
mod partial_file;
mod replaced;
pub mod restore;
mod snapshot;
