//! Opens a database, or says why not. Nothing is written until it has passed its checks.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection};

use super::problem::Problem;
use crate::store::Location;
use crate::store::schema::{self, Version};

/// `FULL` syncs the log at each commit. `secure_delete` overwrites what a player asks to have forgotten.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -512; \
                            PRAGMA journal_size_limit = 8000000";

/// Gives up before the store's own timeout does, so that a change reported as failed cannot land later.
const POSTGRES_SETUP: &str = "SET statement_timeout = '8s'; SET lock_timeout = '2s'";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

/// A pool on a database that has passed its checks, and the lock on its file, if it is one.
pub async fn claim_and_check(location: &Location) -> Result<(AnyPool, Option<File>), Problem> {
    let lock = location.file().map(claim).transpose()?;
    if !matches!(location, Location::Memory) {
        let (connection, _) = inspect(location).await?;
        connection.close().await?;
    }
    Ok((pool(location)?, lock))
}

/// A connection that cannot change a SQLite file, and what it finds there.
pub async fn inspect(location: &Location) -> Result<(AnyConnection, Version), Problem> {
    let mut connection = connect(location, false).await?;
    let version = schema::check(&mut connection).await?;
    Ok((connection, version))
}

pub async fn connect(location: &Location, writable: bool) -> Result<AnyConnection, Problem> {
    let options = location.options(writable)?;
    let connecting = tokio::time::timeout(3 * CONNECT_TIMEOUT, AnyConnection::connect_with(&options));
    Ok(connecting.await.map_err(|_| Problem::Unreachable("it does not answer".into()))??)
}

fn pool(location: &Location) -> sqlx::Result<AnyPool> {
    let is_sqlite = location.is_sqlite();
    let setup = if is_sqlite { SQLITE_SETUP } else { POSTGRES_SETUP };
    let options = AnyPoolOptions::new()
        // A SQLite connection is a thread and a page cache: one writes, and one reads.
        .max_connections(if is_sqlite { 2 } else { 5 })
        .test_before_acquire(!is_sqlite)
        .acquire_timeout(if is_sqlite { 3 * CONNECT_TIMEOUT } else { CONNECT_TIMEOUT })
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(setup).execute(connection).await.map(drop) })
        });
    Ok(options.connect_lazy_with(location.options(true)?))
}

/// One more connection to the same database, which is closed while it is not needed.
pub fn side_pool(main: &AnyPool) -> AnyPool {
    let options = main.options().clone().max_connections(1).idle_timeout(Duration::from_secs(60));
    options.connect_lazy_with((*main.connect_options()).clone())
}

/// Creates the file if it is new, and locks out other processes for as long as the result lives.
fn claim(path: &Path) -> Result<File, Problem> {
    let open_lock = || {
        create(path, false)?;
        // The lock is on a file of its own, since closing any handle to the database would drop SQLite's locks.
        File::create(with_suffix(&fs::canonicalize(path)?, ".lock"))
    };
    let lock = open_lock().map_err(Problem::Unwritable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
        Err(TryLockError::Error(error)) => Err(Problem::Unwritable(error)),
    }
}

/// The file holds open secrets, so only its owner may read it.
pub fn create(path: &Path, must_be_new: bool) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).create_new(must_be_new).open(path).map(drop)
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
