//! Locks a database, so that no second process uses it.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::companions::{LOCK, companion, owner_of};
use super::location::Location;
use super::mounts::check_not_mounted_alone;
use super::problem::{DatabaseRole, OpenError, Problem};
use super::shard_lock::ShardLock;
use crate::files;

/// Locks the SQLite database at `path`, which need not exist, until the returned file is dropped. `None` if
/// another process has it.
pub fn try_lock(path: &Path) -> Result<Option<File>, Problem> {
    // The lock file of a database that is bind-mounted alone would be invisible outside this container.
    check_not_mounted_alone(path)?;
    // Lock a separate file, since closing any handle to the database would drop SQLite's own locks.
    let lock = files::open_or_create(&companion(path, LOCK), owner_of(path)).map_err(Problem::Unwritable)?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(Problem::Unwritable(error)),
    }
}

/// Runs `work` while holding a lock that keeps any bot from running on `location`. Fails if one is running.
pub async fn with_exclusive_lock<T>(
    role: DatabaseRole,
    location: &Location,
    work: impl Future<Output = Result<T, OpenError>>,
) -> Result<T, OpenError> {
    let running = || Problem::BotIsRunning.of(role, location);
    if let Some(path) = location.file() {
        let _lock = try_lock(path).map_err(|problem| problem.of(role, location))?.ok_or_else(running)?;
        return work.await;
    }
    let lock = ShardLock::try_take(location, None).await.map_err(|error| error.in_role(role))?;
    let mut lock = lock.ok_or_else(running)?;
    tokio::select! {
        outcome = work => outcome,
        () = lock.hold() => Err(running()),
    }
}
