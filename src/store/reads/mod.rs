//! Runs the queries that change nothing.

pub mod games;
pub mod leaderboards;
pub mod servers;
pub mod stats;

use std::future::ready;

use futures_util::TryStreamExt;
use sqlx::AnyPool;
use sqlx::any::AnyRow;
use tokio::task::coop::cooperative;

use super::Result;
use super::statement::{Statement, in_time};

#[derive(Clone)]
pub struct Reader(pub AnyPool);

impl Reader {
    pub async fn rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        // Boxed, or each worker would carry the state of every read that it might make.
        Box::pin(in_time(statement.query().fetch_all(&self.0))).await
    }

    /// For so many rows that they would weigh, or hold up the thread, if they were all read first.
    pub async fn map_rows<T>(
        &self,
        statement: Statement,
        read: impl Fn(AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = statement.query().fetch(&self.0).and_then(|row| cooperative(ready(Ok(read(row)))));
        Box::pin(in_time(rows.try_collect::<Vec<_>>())).await?.into_iter().collect()
    }
}
