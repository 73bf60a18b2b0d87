//! Runs the queries that change nothing.

use sqlx::AnyPool;
use sqlx::any::AnyRow;

use super::Result;
use super::statement::{Statement, in_time};

#[derive(Clone)]
pub struct Reader(pub AnyPool);

impl Reader {
    pub async fn rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        // Boxed, or each worker would carry the state of every read that it might make.
        Box::pin(in_time(statement.query().fetch_all(&self.0))).await
    }
}
