//! Reads the header of a SQLite file without opening it as a database.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::files;
use crate::store::admin::companions::{WAL, companion, has_lock_file};
use crate::store::admin::problem::Problem;

const LENGTH: u64 = 100;
const MAGIC: &[u8] = b"SQLite format 3\0";

/// The offset of the byte that is 2 if the database is in WAL mode.
const WRITE_FORMAT: usize = 18;
const USER_VERSION: usize = 60;

/// Rejects a file that is not a SQLite database, or that was copied from a live database without its
/// write-ahead log. A backup is never in WAL mode.
pub fn check_restorable(path: &Path) -> Result<(), Problem> {
    let header = read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Problem::Missing,
        _ => Problem::Unusable(error.to_string()),
    })?;
    if header.is_empty() {
        return Err(Problem::Missing);
    }
    if !header.starts_with(MAGIC) {
        return Err(Problem::NotSqlite);
    }
    let is_in_wal_mode = header.get(WRITE_FORMAT) == Some(&2);
    if is_in_wal_mode && !has_lock_file(path) && !files::has_content(&companion(path, WAL)) {
        return Err(Problem::WalMayBeMissing);
    }
    Ok(())
}

pub fn is_sqlite(path: &Path) -> bool {
    read(path).is_ok_and(|header| header.starts_with(MAGIC))
}

/// SQLite's `user_version`, if the file can be read and is long enough.
pub fn user_version(path: &Path) -> Option<i32> {
    Some(i32::from_be_bytes(*read(path).ok()?.get(USER_VERSION..)?.first_chunk()?))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for its writer.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut header = Vec::new();
    File::open(path)?.take(LENGTH).read_to_end(&mut header)?;
    Ok(header)
}
