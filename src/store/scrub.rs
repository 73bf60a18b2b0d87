//! Scrubbing: removes what a SQLite file still holds of a player who asked to be forgotten.
//!
//! `secure_delete` zeroes deleted rows and freed pages. But a page that was rebalanced keeps stale copies of
//! its rows, and the write-ahead log (WAL) keeps old pages. So a scrub has two steps: `VACUUM` rewrites the
//! file, and then a checkpoint truncates the WAL.
//!
//! The table `scrubs` records which steps are pending, so that they survive a restart. A row with a time asks
//! for a `VACUUM`, and a row with 0 asks for the checkpoint.

use std::time::Duration;

use sqlx::Connection;
use tokio::time::sleep;

use super::pool::acquire;
use super::statement::{int, optional_int, sql};
use super::{Result, Store, StoreError};
use crate::game::Time;

/// Any reader blocks a checkpoint. The bot's own reads are short, so a few attempts usually find a gap.
const CHECKPOINT_ATTEMPTS: usize = 5;
const BETWEEN_CHECKPOINT_ATTEMPTS: Duration = Duration::from_millis(50);

/// The steps of a scrub that have yet to run.
#[derive(Default)]
pub struct PendingScrub {
    /// The time of the first deletion since the last `VACUUM`, if there has been one.
    pub vacuum_requested_at: Option<Time>,
    /// Whether a `VACUUM` has finished, and the WAL has not been truncated since.
    pub needs_checkpoint: bool,
    /// The size of the database, in bytes.
    pub file_size: u64,
}

impl Store {
    /// Reads which steps of a scrub are pending. None ever is on PostgreSQL, whose files the bot cannot
    /// reach, or in an in-memory database.
    pub async fn pending_scrub(&self) -> Result<PendingScrub> {
        if self.file_lock.is_none() {
            return Ok(PendingScrub::default());
        }
        let query = sql!(
            "SELECT (SELECT MIN(owed) FROM scrubs WHERE owed > 0) AS requested, \
             (SELECT COUNT(*) FROM scrubs WHERE owed = 0) AS checkpoints, page_count * page_size AS size \
             FROM pragma_page_count(), pragma_page_size()"
        );
        let row = self.rows(query).await?.pop().ok_or(StoreError::Unreadable("a count"))?;
        Ok(PendingScrub {
            vacuum_requested_at: optional_int(&row, "requested")?,
            needs_checkpoint: int(&row, "checkpoints")?,
            file_size: int(&row, "size")?,
        })
    }

    /// Rewrites the file, and leaves the checkpoint pending. Writes wait in their queue meanwhile, and reads
    /// go on.
    pub async fn vacuum(&self) -> Result<()> {
        // The connection leaves the pool, so that no read waits for it.
        let mut connection = acquire(&self.pool).await?.detach();
        let _paused = self.writer.pause().await;
        sqlx::raw_sql("VACUUM; BEGIN; DELETE FROM scrubs; INSERT INTO scrubs (owed) VALUES (0); COMMIT")
            .execute(&mut connection)
            .await?;
        Ok(connection.close().await?)
    }

    /// Copies the WAL into the database file and truncates it. Fails if a reader blocks that.
    pub async fn truncate_wal(&self) -> Result<()> {
        let mut connection = acquire(&self.pool).await?.detach();
        // Writes wait for as long as the checkpoint waits for a reader, so keep that short.
        sqlx::raw_sql("PRAGMA busy_timeout = 20").execute(&mut connection).await?;
        for _ in 0..CHECKPOINT_ATTEMPTS {
            let paused = self.writer.pause().await;
            let blocked: i64 =
                sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
            drop(paused);
            if blocked == 0 {
                connection.close().await?;
                return self.writer.commit(vec![sql!("DELETE FROM scrubs WHERE owed = 0")]).await;
            }
            sleep(BETWEEN_CHECKPOINT_ATTEMPTS).await;
        }
        Err(StoreError::Unavailable("another connection is reading the database".into()))
    }
}
