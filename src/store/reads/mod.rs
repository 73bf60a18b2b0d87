//! The read-only queries. Each submodule adds its methods to [`Store`].

mod games;
mod servers;
pub mod usage;

use sqlx::AnyPool;
use sqlx::any::AnyRow;

use super::pool::acquire;
use super::statement::{Statement, with_timeout};
use super::{Result, Store};

impl Store {
    pub(super) async fn rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        // Boxed, or the future of each channel's worker would hold the state of every read that it might
        // make.
        Box::pin(fetch(&self.pool, statement)).await
    }

    /// Like `rows`, but on the separate connection for slow queries, which could otherwise delay moves.
    pub(super) async fn side_rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        fetch(&*self.side_pool.lock().await, statement).await
    }
}

async fn fetch(pool: &AnyPool, statement: Statement) -> Result<Vec<AnyRow>> {
    let mut connection = acquire(pool).await?;
    with_timeout(statement.query().fetch_all(&mut *connection)).await
}
