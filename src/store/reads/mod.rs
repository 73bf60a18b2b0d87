//! The queries that change nothing. Each file adds its own to [`Store`].

mod games;
mod leaderboards;
mod servers;
mod stats;

use sqlx::any::AnyRow;

use super::statement::{Statement, with_timeout};
use super::{Result, Store};

impl Store {
    pub(super) async fn rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        // Boxed, or each worker would carry the state of every read that it might make.
        Box::pin(with_timeout(statement.query().fetch_all(&self.pool))).await
    }

    /// The same on the side connection, for a query that could hold up play.
    async fn side_rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        let pool = self.side_pool.lock().await;
        with_timeout(statement.query().fetch_all(&*pool)).await
    }
}
