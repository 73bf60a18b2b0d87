//! Persistent storage in SQLite or PostgreSQL. Both run the same SQL.

mod admin;
mod encoding;
mod error;
mod pool;
mod reads;
mod schema;
mod statement;
mod writes;

use std::fs::File;

use sqlx::{AnyPool, Connection};
use tokio::sync::Mutex;

pub use admin::backup::backup;
pub use admin::backup_folder::BackupFolder;
pub use admin::examine::{Condition, examine, usage};
use admin::location::Access;
pub use admin::location::Location;
use admin::open;
use admin::problem::Problem;
pub use admin::problem::{OpenError, Role};
pub use admin::restore::{Restored, restore};
pub use admin::shard_lock::{ShardLock, Shards};
pub use encoding::mode_name;
use error::Result;
pub use error::{CONFLICT_TRIES, StoreError, retry_conflicts};
pub use reads::usage::Usage;
pub use schema::CURRENT as CURRENT_SCHEMA;
use schema::Version;
use writes::writer::Writer;
pub use writes::{PostWrite, Write};

/// An open database. Reads use a connection pool, and all writes are queued for one writer task.
pub struct Store {
    pool: AnyPool,
    /// A separate connection for the slow leaderboard queries. They queue on the mutex, which unlike the pool
    /// has no timeout.
    side_pool: Mutex<AnyPool>,
    writer: Writer,
    /// The lock that keeps a second process from opening the same SQLite file. `None` if there is no file.
    file_lock: Option<File>,
}

/// A database that is locked and has passed its checks, but has not been migrated yet.
pub struct CheckedDatabase<'a> {
    location: &'a Location,
    /// Its schema version, which is 0 for a new database.
    pub version: Version,
    file_lock: Option<File>,
}

impl<'a> CheckedDatabase<'a> {
    /// Locks the database's file, if it has one, and checks its schema. A missing file is created.
    pub async fn at(location: &'a Location) -> Result<Self, OpenError> {
        let (version, file_lock) =
            open::lock_and_check(location).await.map_err(|problem| problem.at(location))?;
        Ok(Self { location, version, file_lock })
    }

    /// Migrates the database as needed, and opens it.
    pub async fn open(self) -> Result<Store, OpenError> {
        let Self { location, file_lock, .. } = self;
        let open = async {
            let pool = open::pool(location)?;
            let mut connection = pool.acquire().await?;
            if location.is_sqlite() {
                schema::migrator().run_direct(None, &mut *connection, false).await?;
            } else {
                // The pool's connections have time limits, which the migration of a large table would exceed.
                let mut unhurried = open::connect(location, Access::Write).await?;
                schema::migrator().run_direct(None, &mut unhurried, false).await?;
                unhurried.close().await?;
            }
            Ok(Store {
                side_pool: Mutex::new(open::side_pool(&pool)),
                writer: Writer::start(pool.clone(), location.is_sqlite().then_some(connection)),
                pool,
                file_lock,
            })
        };
        open.await.map_err(|problem: Problem| problem.at(location))
    }
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        CheckedDatabase::at(location).await?.open().await
    }

    /// Commits `writes` atomically: all of them become durable, or none.
    pub fn commit<'a>(
        &self,
        writes: impl IntoIterator<Item = Write<'a>>,
    ) -> impl Future<Output = Result<()>> + '_ {
        let mut statements = Vec::new();
        for write in writes {
            write.to_sql(&mut statements);
        }
        self.writer.commit(statements)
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
