//! Durable state, in SQLite or PostgreSQL, with one SQL text for both.

mod backup;
mod encoding;
mod examine;
mod games;
mod location;
mod open;
mod problem;
mod records;
mod schema;
mod statement;
mod write;
mod writer;

use std::fs::File;

use sqlx::AnyPool;

pub use backup::backup;
pub use examine::examine;
pub use location::Location;
pub use problem::OpenError;
pub use write::Write;
use writer::Writer;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The change was made from a state that is out of date, or its event has been counted already.
    #[error("another change came first")]
    Conflict,
    #[error("the database holds {0} that cannot be read")]
    Unreadable(&'static str),
    #[error("{0}")]
    Unavailable(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => Self::Conflict,
            Some(cause) if problem::is_from_a_pooler(cause) => {
                Self::Unavailable(format!("the database {}", problem::POOLER_ADVICE))
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    pool: AnyPool,
    writer: Writer,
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
