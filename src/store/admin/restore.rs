//! Puts a backup in place of a SQLite database, or into an empty PostgreSQL one. The backup keeps its schema
//! version, so that a host can also go back to an older release.

use std::fs;
use std::io;
use std::path::Path;

use sqlx::Connection;

use super::draft::Draft;
use super::examine::read_every_page;
use super::header;
use super::location::{Access, Location};
use super::lock::without_a_bot;
use super::open::{SQLITE_FILES, companion, connect, inspect};
use super::problem::{OpenError, Problem, Role};
use super::snapshot::Snapshot;
use crate::files::{self, with_suffix};

/// The outcome of a restore.
pub struct Restored {
    pub rows: u64,
    /// What was added to the name of the file that the backup has replaced, if there was one.
    pub kept_as: Option<String>,
}

/// Checks `backup`, and makes it the content of `live`. On failure, `live` holds what it did before.
pub async fn restore(backup: &Location, live: &Location) -> Result<Restored, OpenError> {
    if let Some(path) = backup.file() {
        header::check_restorable(path).map_err(|problem| problem.of(Role::Backup, backup))?;
    }
    let mut source = Snapshot::of(Role::Backup, backup).await?;
    if backup.is_sqlite() {
        read_every_page(&mut source.connection).await.map_err(|problem| problem.of(Role::Backup, backup))?;
    }
    without_a_bot(Role::Live, live, copy_over(source, live)).await
}

async fn copy_over(mut source: Snapshot<'_>, live: &Location) -> Result<Restored, OpenError> {
    let failed = |problem: Problem| problem.at(live);
    let Some(path) = live.file() else {
        let mut target = connect(live, Access::Write).await.map_err(failed)?;
        return Ok(Restored { rows: source.copy_into(&mut target, failed).await?, kept_as: None });
    };

    // If the database is a symlink, replace its target and keep the link.
    let path = companion(path, "");
    let draft = Draft::new(&path, live.owner()).map_err(failed)?;
    let mut copy = draft.connect().await.map_err(failed)?;
    let rows = source.copy_into(&mut copy, failed).await?;
    copy.close().await.map_err(|error| failed(error.into()))?;
    source.connection.close().await.map_err(|error| failed(error.into()))?;
    prepare_to_replace(live).await.map_err(failed)?;
    let kept_as = replace(&path, draft).map_err(|error| failed(Problem::Unwritable(error)))?;
    Ok(Restored { rows, kept_as })
}

/// Refuses another program's database, and has SQLite merge the write-ahead log into the file and keep none. The
/// file is then a backup like any other, by which the restore can be undone.
async fn prepare_to_replace(live: &Location) -> Result<(), Problem> {
    match inspect(live).await {
        Ok((connection, _)) => connection.close().await?,
        Err(Problem::Foreign) => return Err(Problem::Foreign),
        // A damaged or newer database is what a restore is for. It is set aside as it is, with its log.
        Err(_) => return Ok(()),
    }
    let mut connection = connect(live, Access::Write).await?;
    // This can still run into damage, which leaves the log in place.
    let _ = sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(&mut connection).await;
    Ok(connection.close().await?)
}

/// Sets the database at `path` aside with its log, and moves `draft` into its place. Returns the suffix that the old
/// file now has, or `None` if it was empty.
fn replace(path: &Path, draft: Draft) -> io::Result<Option<String>> {
    let mut kept_as = None;
    let mut renames = Vec::new();
    if files::has_content(path) {
        let suffix = unused_suffix(path);
        for part in existing_parts(path) {
            renames.push((with_suffix(path, part), with_suffix(path, &format!("{suffix}{part}"))));
        }
        kept_as = Some(suffix);
    } else {
        // The log of a database that was deleted would be replayed into the backup.
        for part in existing_parts(path) {
            fs::remove_file(with_suffix(path, part))?;
        }
    }
    let set_aside = renames.iter().try_for_each(|(from, to)| fs::rename(from, to));
    let outcome = set_aside.and_then(|()| draft.put_in_place(path));
    if outcome.is_err() {
        for (from, to) in &renames {
            let _ = fs::rename(to, from);
        }
    }
    outcome.map(|()| kept_as)
}

/// The suffixes of those files of the database at `path` that exist. The database itself has the empty suffix.
fn existing_parts(path: &Path) -> impl Iterator<Item = &'static str> {
    [""].into_iter().chain(SQLITE_FILES).filter(|part| with_suffix(path, part).exists())
}

/// The first of `.replaced-1`, `.replaced-2` and so on that no earlier restore has used.
fn unused_suffix(path: &Path) -> String {
    let is_used = |suffix: &str| existing_parts(&with_suffix(path, suffix)).next().is_some();
    let mut suffixes = (1u64..).map(|number| format!(".replaced-{number}"));
    suffixes.find(|suffix| !is_used(suffix)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_puts_the_database_and_its_log_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        fs::write(&path, "games").unwrap();
        fs::write(with_suffix(&path, "-wal"), "newer games").unwrap();
        replace(&path, Draft { path: folder.path().join("missing") }).unwrap_err();
        assert_eq!(fs::read_to_string(&path).unwrap(), "games");
        assert_eq!(fs::read_to_string(with_suffix(&path, "-wal")).unwrap(), "newer games");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
