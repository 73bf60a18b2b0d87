//! Durable state, in SQLite or PostgreSQL, with one SQL text for both.

mod admin;
mod encoding;
mod error;
mod reads;
mod schema;
mod statement;
mod writes;

use std::fs::File;

use sqlx::AnyPool;
use tokio::sync::Mutex;

pub use admin::backup::backup;
pub use admin::examine::examine;
pub use admin::location::Location;
use admin::open;
pub use admin::problem::OpenError;
use admin::problem::Problem;
use error::Result;
pub use error::{CONFLICT_TRIES, StoreError, retry_conflicts};
pub use writes::Write;
use writes::writer::Writer;

pub struct Store {
    pool: AnyPool,
    /// One more connection, for adding up leaderboards. Queries wait at the lock, which unlike the pool has no time
    /// limit.
    side_pool: Mutex<AnyPool>,
    writer: Writer,
    /// Keeps a second process off the same SQLite file.
    file_lock: Option<File>,
}

impl Store {
    /// Creates the database or brings it up to date, as needed.
    pub async fn open(location: &Location) -> std::result::Result<Self, OpenError> {
        let open = async {
            let (pool, lock) = open::claim_and_check(location).await?;
            let mut connection = pool.acquire().await?;
            schema::migrator().run_direct(None, &mut *connection, false).await?;
            Ok(Self {
                side_pool: Mutex::new(open::side_pool(&pool)),
                writer: Writer::start(pool.clone(), location.is_sqlite().then_some(connection)),
                pool,
                file_lock: lock,
            })
        };
        open.await.map_err(|problem: Problem| problem.at(location))
    }

    /// Makes all of `writes` durable, or none of them.
    pub fn commit<'a>(
        &self,
        writes: impl IntoIterator<Item = Write<'a>>,
    ) -> impl Future<Output = Result<()>> + '_ {
        let mut statements = Vec::new();
        writes.into_iter().for_each(|write| write.to_sql(&mut statements));
        self.writer.commit(statements)
    }

    /// Finishes what is queued, and lets SQLite fold its log back into the one file.
    pub async fn close(&self) {
        self.writer.stop().await;
        self.side_pool.lock().await.close().await;
        self.pool.close().await;
    }
}

#[cfg(test)]
mod tests;
