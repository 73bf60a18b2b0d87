//! Detects a PostgreSQL connection pooler in transaction mode.
//!
//! Such a pooler lends a server session to a client for one transaction at a time. The shard lock belongs to
//! a session, so it would vanish, and a second process could then run the same shard.

use sqlx::{AnyConnection, Connection, Row};

use super::location::{Access, Location};
use super::open::connect;
use super::problem::Problem;

/// Fails unless each of two connections has a server session of its own, and keeps it.
pub async fn reject_transaction_mode(location: &Location) -> Result<(), Problem> {
    let mut first = connect(location, Access::Read).await?;
    let mut second = connect(location, Access::Read).await?;
    let before = session_id(&mut first).await?;
    // In transaction mode, this transaction either takes over the first connection's session, or the first
    // connection's next query runs in a different session.
    let mut transaction = second.begin().await?;
    let other = session_id(&mut transaction).await?;
    let is_pooled = other == before || session_id(&mut first).await? != before;
    transaction.rollback().await?;
    first.close().await?;
    second.close().await?;
    if is_pooled { Err(Problem::TransactionPooler) } else { Ok(()) }
}

async fn session_id(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::raw_sql("SELECT CAST(pg_backend_pid() AS BIGINT)").fetch_one(connection).await?.try_get(0)
}
