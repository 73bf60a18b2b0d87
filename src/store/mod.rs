//! Persistent storage in SQLite or PostgreSQL. Both run the same SQL. Each kind of data has its own file,
//! which holds its queries and its write statements. `write.rs` maps each `Write` to its statements.

mod admin;
mod backups;
mod checked;
mod dailies;
mod deletion;
mod deletion_list;
mod encoding;
mod error;
mod games;
mod handle;
mod leaderboards;
mod members;
mod pool;
mod posts;
mod results;
mod schema;
mod scrub;
mod servers;
mod statement;
mod streaks;
mod tombstones;
mod uptime;
mod usage;
mod write;
mod writer;
mod zones;

pub use admin::app::{app_of, assign_to_app, check_app};
pub use admin::health::{check_health, usage};
pub use admin::location::{DEFAULT_FILE, Location};
pub use admin::problem::{DatabaseRole, OpenError};
pub use admin::shard_lock::{ShardLock, Shards};
pub use backups::Backups;
pub use backups::manual::backup;
pub use backups::moved::Retired;
pub use backups::name::manual_name;
pub use backups::restore::Restored;
pub use checked::CheckedDatabase;
pub use encoding::mode_name;
use error::Result;
pub use error::{StoreError, retry_conflicts};
pub use handle::Store;
pub use posts::PostWrite;
pub use schema::CURRENT as CURRENT_SCHEMA;
pub use usage::Usage;
pub use write::Write;

#[cfg(test)]
mod tests;
