//! Connects to a database, and sets up the connections.

use std::fs::File;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection};

use super::location::Access;
use super::problem::Problem;
use crate::store::Location;
use crate::store::schema::{self, Version};

/// Run on each new SQLite connection. `FULL` syncs the write-ahead log at each commit, which on macOS reaches
/// the disk only with `fullfsync`. `secure_delete` overwrites deleted rows, for players who ask to be
/// forgotten.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                            PRAGMA fullfsync = ON; \
                            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -512; \
                            PRAGMA journal_size_limit = 8000000";

/// Run on each new PostgreSQL connection. These timeouts are shorter than the store's own, so that the server
/// rejects a slow write before the store times out, which would leave the outcome unknown.
const POSTGRES_SETUP: &str = "SET statement_timeout = '8s'; SET lock_timeout = '2s'";

/// Run on every PostgreSQL connection. A process that dies in mid-transaction would otherwise keep its rows
/// locked until TCP gives up on it, hours later.
const END_ABANDONED_TRANSACTIONS: &str = "SET idle_in_transaction_session_timeout = '30s'";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

/// Connects, read-only on SQLite, and checks the schema. Returns the connection and the schema version.
pub async fn inspect(location: &Location) -> Result<(AnyConnection, Version), Problem> {
    let mut connection = connect(location, Access::Read).await?;
    let version = schema::check(&mut connection).await?;
    Ok((connection, version))
}

/// Opens a single connection, outside any pool.
pub async fn connect(location: &Location, access: Access) -> Result<AnyConnection, Problem> {
    // sqlx reports an unreadable root certificate file as an I/O error, which would be mistaken for a server
    // that is not up yet.
    if let Location::Postgres(server) = location
        && let Some(Err(error)) = server.root_file.as_ref().map(File::open)
    {
        return Err(Problem::Unverified(format!("the file in sslrootcert cannot be read: {error}")));
    }
    let options = location.options(access)?;
    let connecting = async {
        let mut connection = AnyConnection::connect_with(&options).await?;
        if !location.is_sqlite() {
            sqlx::raw_sql(END_ABANDONED_TRANSACTIONS).execute(&mut connection).await?;
        }
        Ok::<_, sqlx::Error>(connection)
    };
    let connecting = tokio::time::timeout(3 * CONNECT_TIMEOUT, connecting);
    Ok(connecting.await.map_err(|_| Problem::Unreachable("it does not answer".into()))??)
}

/// The main connection pool. It connects on first use.
pub fn pool(location: &Location) -> sqlx::Result<AnyPool> {
    let is_sqlite = location.is_sqlite();
    let setup: &[_] = if is_sqlite { &[SQLITE_SETUP] } else { &[POSTGRES_SETUP, END_ABANDONED_TRANSACTIONS] };
    let options = AnyPoolOptions::new()
        // Each SQLite connection costs a thread and a page cache, so keep one to write and one to read.
        .max_connections(if is_sqlite { 2 } else { 5 })
        .test_before_acquire(!is_sqlite)
        .acquire_timeout(if is_sqlite { 3 * CONNECT_TIMEOUT } else { CONNECT_TIMEOUT })
        .after_connect(move |connection, _| {
            Box::pin(async move {
                sqlx::raw_sql(AssertSqlSafe(setup.join(";"))).execute(connection).await.map(drop)
            })
        });
    Ok(options.connect_lazy_with(location.options(Access::Write)?))
}

/// A pool of one extra connection to the same database as `main`. The connection is closed when idle.
pub fn slow_query_pool(main: &AnyPool) -> AnyPool {
    let options = main.options().clone().max_connections(1).idle_timeout(Duration::from_secs(60));
    options.connect_lazy_with((*main.connect_options()).clone())
}
