//! Durable state, in SQLite or PostgreSQL, with one SQL text for both.

mod backup;
mod encoding;
mod error;
mod examine;
mod games;
mod location;
mod open;
mod problem;
mod records;
mod schema;
mod scrubber;
mod statement;
mod write;
mod writer;

use std::fs::File;

use sqlx::AnyPool;

pub use backup::backup;
use error::Result;
pub use error::StoreError;
pub use examine::examine;
pub use location::Location;
pub use problem::OpenError;
use scrubber::Scrubber;
pub use write::Write;
use writer::Writer;

pub struct Store {
    pool: AnyPool,
    writer: Writer,
    /// A server's files are its own affair.
    scrubber: Option<Scrubber>,
    /// Keeps a second process off the same SQLite file.
    _lock: Option<File>,
}

impl Store {
    /// Makes all of `writes` durable, or none of them.
    pub fn commit<'a>(
        &self,
        writes: impl IntoIterator<Item = Write<'a>>,
    ) -> impl Future<Output = Result<()>> + '_ {
        let mut statements = Vec::new();
        writes.into_iter().for_each(|write| write.spell(&mut statements));
        self.writer.commit(statements)
    }

    /// Clears the remnants of forgotten players out of the files. If it cannot now, a later call will.
    pub async fn scrub(&self) {
        let Some(scrubber) = &self.scrubber else { return };
        if let Err(error) = scrubber.scrub_if_owed(&self.pool, &self.writer).await {
            tracing::warn!("The remnants of a forgotten player will be cleared out later: {error}");
        }
    }

    /// Finishes what is queued, and lets SQLite fold its log back into the one file.
    pub async fn close(&self) {
        self.writer.stop().await;
        self.pool.close().await;
    }

    async fn rows(&self, statement: statement::Statement) -> Result<Vec<sqlx::any::AnyRow>> {
        // Boxed, or each worker would carry the state of every read that it might make.
        Box::pin(statement::in_time(statement.query().fetch_all(&self.pool))).await
    }
}

#[cfg(test)]
mod tests;
