//! Persistent storage in SQLite or PostgreSQL. Both run the same SQL. Each subject has a file with its reads and
//! its statements, and `write.rs` says which statements each write takes.

mod admin;
mod checked;
mod dailies;
mod deletion;
mod encoding;
mod error;
mod games;
mod leaderboards;
mod marks;
mod members;
mod pool;
mod posts;
mod results;
mod schema;
mod scrub;
mod servers;
mod statement;
mod streaks;
mod usage;
mod write;
mod writer;
mod zones;

use std::borrow::Borrow;
use std::fs::File;

use sqlx::AnyPool;
use tokio::sync::Mutex;

pub use admin::app::{app_of, check_app, hand_over};
pub use admin::backup::backup;
pub use admin::backup_folder::BackupFolder;
pub use admin::examine::{examine, usage};
use admin::ledger::Ledger;
pub use admin::location::Location;
pub use admin::problem::{OpenError, Role};
pub use admin::restore::{Restored, restore};
pub use admin::shard_lock::{ShardLock, Shards};
pub use checked::CheckedDatabase;
pub use encoding::mode_name;
use error::Result;
pub use error::{StoreError, retry_conflicts};
pub use posts::PostWrite;
pub use schema::CURRENT as CURRENT_SCHEMA;
pub use usage::Usage;
pub use write::Write;
use writer::Writer;

/// An open database. Reads use a connection pool, and all writes are queued for one writer task.
pub struct Store {
    pool: AnyPool,
    /// A separate connection for the slow leaderboard queries. They queue on the mutex, which unlike the pool
    /// has no timeout.
    side_pool: Mutex<AnyPool>,
    writer: Writer,
    /// The lock that keeps a second process from opening the same SQLite file. `None` if there is no file.
    file_lock: Option<File>,
    /// `None` unless this is the bot's own SQLite file.
    pub backups: Option<BackupFolder>,
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        CheckedDatabase::at(location, None).await?.open().await
    }

    /// Commits `writes` atomically: all of them become durable, or none.
    pub fn commit(
        &self,
        writes: impl IntoIterator<Item = impl Borrow<Write>>,
    ) -> impl Future<Output = Result<()>> + '_ {
        self.writer.commit(writes.into_iter().flat_map(|write| write.borrow().statements()).collect())
    }

    /// The record of what a restore must not undo. `None` if the bot keeps no copies.
    pub fn ledger(&self) -> Option<&Ledger> {
        self.backups.as_ref()?.ledger()
    }

    /// Finishes the queued writes and closes every connection, so that SQLite checkpoints its write-ahead log
    /// into the main file.
    pub async fn close(&self) {
        self.writer.stop().await;
        self.side_pool.lock().await.close().await;
        self.pool.close().await;
    }
}

#[cfg(test)]
mod tests;
