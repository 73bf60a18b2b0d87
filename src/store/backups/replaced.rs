//! Keeps a SQLite database that a restore has replaced, or whose data has moved away. It is renamed to
//! `mastermind.db.replaced-1`, `-2` and so on, so that the change can be undone. It may be damaged, so its
//! date is stored as its modification time, and not inside it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use sqlx::Connection;

use super::partial_file::PartialFile;
use crate::files::{self, with_suffix};
use crate::game::Day;
use crate::store::admin::companions::SQLITE_FILES;
use crate::store::admin::location::{Access, Location};
use crate::store::admin::open::{connect, inspect};
use crate::store::admin::problem::Problem;

const SUFFIX: &str = ".replaced-";
const SECONDS_IN_A_DAY: u64 = 86_400;

/// Prepares a database to be set aside: checkpoints its write-ahead log and leaves WAL mode, so that the file
/// can be restored like any backup. Fails if it is another program's database.
pub async fn prepare(database: &Location) -> Result<(), Problem> {
    match inspect(database).await {
        Ok((connection, _)) => connection.close().await?,
        Err(Problem::Foreign) => return Err(Problem::Foreign),
        // A damaged or newer database is what a restore is for. It is set aside as it is, with its
        // write-ahead log.
        Err(_) => return Ok(()),
    }
    let mut connection = connect(database, Access::Write).await?;
    // This can still run into damage, which leaves the write-ahead log in place.
    let _ = sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(&mut connection).await;
    Ok(connection.close().await?)
}

/// Sets the database at `path` aside, dated `today`, and puts `partial` in its place. Returns the old file's
/// new path, or `None` if there was none. On failure, the database is where it was.
pub fn replace(path: &Path, partial: PartialFile, today: Day) -> io::Result<Option<PathBuf>> {
    if !files::has_content(path) {
        // The write-ahead log of a database that was deleted would be replayed into the backup.
        existing_parts(path).try_for_each(|part| fs::remove_file(with_suffix(path, part)))?;
        return partial.persist(path).map(|()| None);
    }
    set_aside(path, today, || partial.persist(path)).map(Some)
}

/// Renames the database at `path` and SQLite's files beside it, runs `then`, and dates the files `today`.
/// Returns the database's new path. If a rename or `then` fails, the database is put back.
pub fn set_aside(path: &Path, today: Day, then: impl FnOnce() -> io::Result<()>) -> io::Result<PathBuf> {
    let suffix = unused_suffix(path);
    let renames: Vec<_> = existing_parts(path)
        .map(|part| (with_suffix(path, part), with_suffix(path, &format!("{suffix}{part}"))))
        .collect();
    let renamed = renames.iter().try_for_each(|(from, to)| fs::rename(from, to));
    if let Err(error) = renamed.and_then(|()| then()) {
        for (from, to) in &renames {
            let _ = fs::rename(to, from);
        }
        return Err(error);
    }
    let date = UNIX_EPOCH + Duration::from_secs(today.0 * SECONDS_IN_A_DAY);
    for (_, kept) in renames {
        let _ = File::options().write(true).open(kept).and_then(|file| file.set_modified(date));
    }
    Ok(with_suffix(path, &suffix))
}

/// Each file that has been set aside from the database at `path`, with its date.
pub fn list(path: &Path) -> impl Iterator<Item = (PathBuf, Day)> + use<> {
    files::with_name_prefix(&with_suffix(path, SUFFIX)).filter_map(|(path, rest)| {
        let number = SQLITE_FILES.iter().find_map(|part| rest.strip_suffix(part)).unwrap_or(&rest);
        number.parse::<u64>().ok()?;
        let modified = path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some((path, Day(modified.as_secs() / SECONDS_IN_A_DAY)))
    })
}

/// The suffix of each existing file of the database at `path`. The database itself has the empty suffix.
fn existing_parts(path: &Path) -> impl Iterator<Item = &'static str> {
    [""].into_iter().chain(SQLITE_FILES).filter(|part| with_suffix(path, part).exists())
}

/// The first `.replaced-N` suffix that no file has yet.
fn unused_suffix(path: &Path) -> String {
    let is_used = |suffix: &str| existing_parts(&with_suffix(path, suffix)).next().is_some();
    let mut suffixes = (1u64..).map(|number| format!("{SUFFIX}{number}"));
    suffixes.find(|suffix| !is_used(suffix)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_puts_the_database_and_its_wal_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        fs::write(&path, "games").unwrap();
        fs::write(with_suffix(&path, "-wal"), "newer games").unwrap();
        replace(&path, PartialFile { path: folder.path().join("missing") }, Day(0)).unwrap_err();
        assert_eq!(fs::read_to_string(&path).unwrap(), "games");
        assert_eq!(fs::read_to_string(with_suffix(&path, "-wal")).unwrap(), "newer games");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
