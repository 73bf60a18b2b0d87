//! Keeps two processes on one PostgreSQL database from running the same shard, where both would answer.
//!
//! A process holds an advisory lock for each of its shards, on a connection of its own. PostgreSQL frees
//! those locks when the connection ends, even if the process has crashed.
//!
//! Queries that are run for their effect select a `COUNT`, since sqlx's `Any` driver cannot decode some of
//! the types that their functions return.

use std::ops::RangeInclusive;
use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::time::{sleep, timeout};

use super::location::{Access, Location};
use super::open::connect;
use super::pooler::reject_transaction_mode;
use super::problem::{OpenError, Problem};

/// The time between checks that the locks are still held.
const PING_EVERY: Duration = Duration::from_secs(2);
const TIMEOUT: Duration = Duration::from_secs(10);

/// Makes the server end the connection of a process that has been silent for 30 seconds. A machine that loses
/// power would otherwise keep its shards for hours. Versions before 14 have only the TCP settings.
const SET_IDLE_TIMEOUTS: &str = "SELECT COUNT(set_config(name, value, false)) FROM pg_settings JOIN (VALUES \
    ('idle_session_timeout', '30s'), ('tcp_keepalives_idle', '15'), ('tcp_keepalives_interval', '5'), \
    ('tcp_keepalives_count', '3')) AS wanted (name, value) USING (name)";

const SET_NAME: &str = "SELECT COUNT(set_config('application_name', $1, false))";

/// Ends and counts the connections named `$1`. After a network fault, PostgreSQL may still hold the locks of
/// a connection that this process has abandoned. They must not be mistaken for another process's locks.
const TERMINATE_STALE_CONNECTIONS: &str =
    "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE application_name = $1";

/// The first half of every lock's key. It keeps apart bots that use different schemas of one database.
const SCHEMA_ID: &str = "SELECT CAST(COALESCE(MAX(CAST(oid AS INTEGER)), 0) AS BIGINT) FROM pg_namespace WHERE nspname = current_schema()";

/// The second half of a lock's key is the shard count times this, plus the shard's id.
const KEYS_PER_COUNT: i64 = 1 << 16;

/// Locks key 0, which no shard uses, until the transaction ends. This lets only one process at a time check
/// for conflicts and take its locks.
const SERIALIZE_LOCKING: &str = "SELECT COUNT(*) FROM pg_advisory_xact_lock(CAST($1 AS INTEGER), 0)";

/// Counts the locks in schema `$1` on the keys from `$2` to `$3`. It also counts those of any other shard
/// count, since that divides the same Discord servers differently. `$4` is `KEYS_PER_COUNT`.
const COUNT_CONFLICTING_LOCKS: &str = "SELECT COUNT(*) FROM (SELECT CAST(objid AS BIGINT) AS key FROM pg_locks \
    WHERE locktype = 'advisory' AND objsubid = 2 AND CAST(classid AS INTEGER) = $1 \
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())) AS locks \
    WHERE key BETWEEN $2 AND $3 OR key / $4 NOT IN (0, $2 / $4)";

const LOCK: &str = "SELECT COUNT(*) FROM generate_series($2, $3) AS key, \
    pg_advisory_lock(CAST($1 AS INTEGER), CAST(key AS INTEGER))";

const COUNT_HELD: &str =
    "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND granted AND pid = pg_backend_pid()";

/// The number of gateway shards in all processes together, and the ids of those that one process runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub count: u32,
    pub ids: RangeInclusive<u32>,
}

impl Shards {
    pub fn all(count: u32) -> Self {
        Self { count, ids: 0..=count - 1 }
    }
}

/// The advisory locks on a process's shards. They are released when this is dropped.
pub struct ShardLock {
    location: Location,
    shards: Shards,
    /// The `application_name` of this lock's connections, which lets it find and terminate a stale one.
    name: String,
    connection: AnyConnection,
}

impl ShardLock {
    /// Locks `shards`, or all that there are if that is `None`. Returns `None` if another process holds any.
    pub async fn try_take(location: &Location, shards: Option<&Shards>) -> Result<Option<Self>, OpenError> {
        reject_transaction_mode(location).await.map_err(|problem| problem.at(location))?;
        // With a count of one, the single shard has every Discord server, so its lock excludes any other.
        let shards = shards.cloned().unwrap_or(Shards::all(1));
        let name = format!("mastermind shard lock {:016x}", rand::random::<u64>());
        let connection = lock(location, &shards, &name).await.map_err(|problem| problem.at(location))?;
        Ok(connection.map(|connection| Self { location: location.clone(), shards, name, connection }))
    }

    /// Keeps the lock alive, and takes it again if it was lost, as in an outage. Returns only if another
    /// process has taken the lock in the meantime.
    pub async fn hold(&mut self) {
        loop {
            sleep(PING_EVERY).await;
            if self.is_held().await {
                continue;
            }
            self.connection = loop {
                match lock(&self.location, &self.shards, &self.name).await {
                    Ok(Some(connection)) => break connection,
                    Ok(None) => return,
                    Err(_) => sleep(PING_EVERY).await,
                }
            };
        }
    }

    /// Whether the connection is alive, and its session still holds a lock for each shard.
    async fn is_held(&mut self) -> bool {
        let held = sqlx::query_scalar::<_, i64>(COUNT_HELD).fetch_one(&mut self.connection);
        let wanted = self.shards.ids.clone().count() as i64;
        matches!(timeout(TIMEOUT, held).await, Ok(Ok(held)) if held == wanted)
    }
}

/// A new connection that holds the locks, or `None` if another process has any of them.
async fn lock(location: &Location, shards: &Shards, name: &str) -> Result<Option<AnyConnection>, Problem> {
    let mut connection = connect(location, Access::Write).await?;
    let locking = timeout(TIMEOUT, lock_on(&mut connection, shards, name));
    if locking.await.map_err(|_| Problem::Unreachable("it does not answer".into()))?? {
        return Ok(Some(connection));
    }
    connection.close().await?;
    Ok(None)
}

/// Tries to take the locks on `connection`, and returns whether that succeeded.
async fn lock_on(connection: &mut AnyConnection, shards: &Shards, name: &str) -> Result<bool, Problem> {
    let stale: i64 =
        sqlx::query_scalar(TERMINATE_STALE_CONNECTIONS).bind(name).fetch_one(&mut *connection).await?;
    if stale > 0 {
        return Err(Problem::Unreachable("the lock's last connection has yet to end".into()));
    }
    sqlx::query(SET_NAME).bind(name).execute(&mut *connection).await?;

    let key = |id: u32| i64::from(shards.count) * KEYS_PER_COUNT + i64::from(id);
    let first = key(*shards.ids.start());
    let last = key(*shards.ids.end());
    sqlx::query(SET_IDLE_TIMEOUTS).execute(&mut *connection).await?;
    let schema: i64 = sqlx::query_scalar(SCHEMA_ID).fetch_one(&mut *connection).await?;

    let mut transaction = connection.begin().await?;
    sqlx::query(SERIALIZE_LOCKING).bind(schema).execute(&mut *transaction).await?;
    let conflicts =
        sqlx::query_scalar(COUNT_CONFLICTING_LOCKS).bind(schema).bind(first).bind(last).bind(KEYS_PER_COUNT);
    let conflicts: i64 = conflicts.fetch_one(&mut *transaction).await?;
    if conflicts == 0 {
        sqlx::query(LOCK).bind(schema).bind(first).bind(last).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(conflicts == 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::fresh_postgres;

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn a_lock_that_vanishes_from_a_live_connection_is_noticed() {
        let location = fresh_postgres().await;
        let mut lock = ShardLock::try_take(&location, None).await.unwrap().unwrap();
        assert!(lock.is_held().await);
        sqlx::raw_sql("DO 'BEGIN PERFORM pg_advisory_unlock_all(); END'")
            .execute(&mut lock.connection)
            .await
            .unwrap();
        let _rival = ShardLock::try_take(&location, None).await.unwrap().unwrap();
        timeout(Duration::from_secs(30), lock.hold()).await.expect("the loss to be noticed");
    }
}
