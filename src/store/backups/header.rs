//! What the first bytes of a backup's file say, before SQLite opens it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::files;
use crate::store::admin::companions::{WAL, companion};
use crate::store::admin::problem::Problem;

const SQLITE: &[u8] = b"SQLite format 3\0";

/// The place of the byte that is 2 if the file keeps its newest changes in a write-ahead log.
const WRITE_FORMAT: usize = 18;
const USER_VERSION: usize = 60;

/// Enough to tell any of the `COMPRESSED` formats.
const LENGTH: u64 = 512;
const COMPRESSED: [&str; 10] = ["7z", "bz2", "gz", "lz", "lz4", "rar", "tar", "xz", "zip", "zst"];

/// Refuses a file that is compressed, or whose log may be missing. No backup has a log, but a live database does.
pub fn check_restorable(path: &Path) -> Result<(), Problem> {
    let header = read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Problem::Missing,
        _ => Problem::Unusable(error.to_string()),
    })?;
    if let Some(format) =
        infer::get(&header).map(|kind| kind.extension()).filter(|it| COMPRESSED.contains(it))
    {
        return Err(Problem::Compressed(format));
    }
    let keeps_a_log = header.starts_with(SQLITE) && header.get(WRITE_FORMAT) == Some(&2);
    if keeps_a_log && !files::has_content(&companion(path, WAL)) {
        return Err(Problem::LogMayBeMissing);
    }
    Ok(())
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
