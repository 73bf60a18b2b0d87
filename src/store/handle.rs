//! `Store`, the handle of an open database. The other files in this folder add their queries to it.

use std::fs::File;
use std::sync::Arc;

use sqlx::AnyPool;
use sqlx::any::AnyRow;
use tokio::sync::Mutex;

use super::backups::Backups;
use super::error::Result;
use super::pool::fetch;
use super::statement::Statement;
use super::writer::Writer;

/// An open database. Reads use a connection pool, and all writes are queued for one writer task.
pub struct Store {
    pub(super) pool: AnyPool,
    /// A separate connection for slow queries: leaderboards, streaks, daily posts and usage. They wait their
    /// turn on the mutex, because a wait for the pool would time out.
    pub(super) slow_query_pool: Mutex<AnyPool>,
    pub(super) writer: Writer,
    /// The lock that keeps a second process from opening the same SQLite file. `None` if there is no file.
    pub(super) file_lock: Option<File>,
    /// `None` unless this process is the one that backs the database up.
    pub backups: Option<Arc<Backups>>,
}

impl Store {
    /// Runs a query, and returns all of its rows.
    pub(super) async fn rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        // The future is boxed so that its state does not add to the size of each channel worker's future.
        Box::pin(fetch(&self.pool, statement)).await
    }

    /// Like `rows`, but on the separate connection for slow queries, which could otherwise delay moves.
    pub(super) async fn slow_query_rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        fetch(&*self.slow_query_pool.lock().await, statement).await
    }

    /// Finishes the queued writes and closes every connection, so that SQLite checkpoints its write-ahead log
    /// into the main file.
    pub async fn close(&self) {
        self.writer.stop().await;
        self.slow_query_pool.lock().await.close().await;
        self.pool.close().await;
    }
}
