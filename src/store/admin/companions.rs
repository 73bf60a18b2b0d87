//! The paths of the files that are kept beside a SQLite database.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{FileOwner, with_suffix};

// The suffixes of the files beside a SQLite database: the bot's lock, the write-ahead log, that log's index,
// and the rollback journal, which SQLite uses until the bot has switched the file to WAL mode.
pub const LOCK: &str = ".lock";
pub const WAL: &str = "-wal";
const WAL_INDEX: &str = "-shm";
pub const JOURNAL: &str = "-journal";
/// The suffixes of the files that SQLite itself creates.
pub const SQLITE_FILES: [&str; 3] = [WAL, WAL_INDEX, JOURNAL];

/// The path of the database at `path`, with symlinks resolved and `suffix` appended. An empty suffix gives
/// the database file itself.
pub fn companion(path: &Path, suffix: &str) -> PathBuf {
    let dangling_target = |_| fs::read_link(path).map(|target| path.with_file_name("").join(target));
    with_suffix(fs::canonicalize(path).or_else(dangling_target).as_deref().unwrap_or(path), suffix)
}

/// The user that the bot runs as, according to the owner of its files. The lock file is the best evidence,
/// since only the bot creates it.
pub fn owner_of(database: &Path) -> Option<FileOwner> {
    FileOwner::of(&companion(database, LOCK)).or_else(|| FileOwner::near(database))
}

/// Whether a bot has run on the database at `path`, which shows that it is not just a copy.
pub fn has_lock_file(path: &Path) -> bool {
    companion(path, LOCK).exists()
}
