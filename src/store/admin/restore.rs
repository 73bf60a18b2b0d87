//! Puts a backup in place of a SQLite database, or into an empty PostgreSQL one. The backup keeps its schema
//! version, so that a host can also go back to an older release.

use sqlx::Connection;

use super::backup_folder::BackupFolder;
use super::draft::Draft;
use super::examine::read_every_page;
use super::location::{Access, Location};
use super::lock::without_a_bot;
use super::open::{companion, connect, inspect};
use super::problem::{OpenError, Problem, Role};
use super::snapshot::Snapshot;
use super::{header, replaced};
use crate::game::Day;

/// The outcome of a restore.
pub struct Restored {
    pub rows: u64,
    /// What was added to the name of the file that the backup has replaced, if there was one.
    pub kept_as: Option<String>,
}

/// Checks `backup`, and makes it the content of `live`. On failure, `live` holds what it did before.
/// `backups` is the folder of `live`, and `today` is by the host's clock.
pub async fn restore(
    backup: &Location,
    live: &Location,
    backups: Option<&BackupFolder>,
    today: Day,
) -> Result<Restored, OpenError> {
    if let Some(path) = backup.file() {
        header::check_restorable(path).map_err(|problem| problem.of(Role::Backup, backup))?;
    }
    let mut source = Snapshot::of(Role::Backup, backup).await?;
    if backup.is_sqlite() {
        read_every_page(&mut source.connection).await.map_err(|problem| problem.of(Role::Backup, backup))?;
    }
    let today = backups.map_or(today, |backups| backups.day_for_a_copy(today));
    without_a_bot(Role::Live, live, copy_over(source, live, today)).await
}

async fn copy_over(mut source: Snapshot<'_>, live: &Location, today: Day) -> Result<Restored, OpenError> {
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
    let kept_as =
        replaced::replace(&path, draft, today).map_err(|error| failed(Problem::Unwritable(error)))?;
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
