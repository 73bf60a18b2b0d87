//! Gets connections from a pool, and explains the cause when that times out.

use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use tokio::time::timeout;

use super::error::{Result, StoreError};
use super::statement::{Statement, with_timeout};

const PROBE_TIMEOUT: Duration = Duration::from_secs(1);

/// Runs a query on a connection from `pool`, with a timeout, and returns all of its rows.
pub async fn fetch(pool: &AnyPool, statement: Statement) -> Result<Vec<AnyRow>> {
    let mut connection = acquire(pool).await?;
    with_timeout(statement.query().fetch_all(&mut *connection)).await
}

/// Gets a connection from `pool`. If that times out, the error says why.
pub async fn acquire(pool: &AnyPool) -> Result<PoolConnection<Any>> {
    match pool.acquire().await {
        Err(sqlx::Error::PoolTimedOut) => {
            Err(StoreError::Unavailable(Box::pin(cause_of_timeout(pool)).await))
        }
        outcome => Ok(outcome?),
    }
}

/// Finds out why the pool has timed out. sqlx retries a refused connection until the timeout and then
/// discards the error, so this connects once more to get that error.
async fn cause_of_timeout(pool: &AnyPool) -> String {
    match timeout(PROBE_TIMEOUT, AnyConnection::connect_with(&pool.connect_options())).await {
        Ok(Ok(_)) => "every connection to the database is busy".into(),
        Ok(Err(error)) => format!("the database takes no connection: {error}"),
        Err(_) => "the database does not answer".into(),
    }
}

#[cfg(test)]
mod tests {
    use sqlx::any::AnyPoolOptions;
    use tokio::net::TcpSocket;

    use super::*;

    #[tokio::test]
    async fn an_outage_is_named_by_its_cause() {
        sqlx::any::install_default_drivers();
        // A socket that is bound and does not listen refuses connections.
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let url = format!("postgres://bot@{}/games", socket.local_addr().unwrap());
        let pool =
            AnyPoolOptions::new().acquire_timeout(Duration::from_millis(20)).connect_lazy(&url).unwrap();
        let error = acquire(&pool).await.unwrap_err().to_string();
        assert!(error.contains("refused"), "{error}");
    }
}
