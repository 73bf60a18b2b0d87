//! Puts a backup in place of a SQLite database, or into an empty PostgreSQL one. The backup keeps its schema
//! version, so that a host can also go back to an older release. What the ledger records is not undone.

use std::path::PathBuf;

use sqlx::Connection;

use super::backup_folder::BackupFolder;
use super::partial_file::PartialFile;
use super::snapshot::Snapshot;
use super::{corrections, ledger, replaced};
use crate::game::Day;
use crate::store::admin::companions::companion;
use crate::store::admin::location::{Access, Location};
use crate::store::admin::lock::with_exclusive_lock;
use crate::store::admin::open::{connect, inspect};
use crate::store::admin::problem::{OpenError, Problem, Role};
use crate::store::statement::Statement;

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
    let mut source = Snapshot::of_backup(backup).await?;
    let failed = |problem: Problem| problem.at(live);
    let copy = async move {
        let ledgers =
            backups.map(BackupFolder::ledger_file).into_iter().chain(backup.file().and_then(ledger::beside));
        let corrections = read_corrections(&mut source, ledgers)
            .await
            .map_err(|problem| problem.of(Role::Backup, backup))?;
        let Some(path) = live.file() else {
            let mut target = connect(live, Access::Write).await.map_err(failed)?;
            return Ok(Restored {
                rows: source.copy_into(&mut target, &corrections, failed).await?,
                kept_as: None,
            });
        };

        // If the database is a symlink, replace its target and keep the link.
        let path = companion(path, "");
        let partial = PartialFile::new(&path, live.owner()).map_err(|error| failed(error.into()))?;
        let rows = source.write_to(&partial, &corrections, 0, failed).await?;
        source.close().await?;
        let put_in_place = async {
            prepare_to_replace(live).await?;
            Ok(replaced::replace(
                &path,
                partial,
                backups.map_or(today, |backups| backups.day_for_a_copy(today)),
            )?)
        };
        Ok(Restored { rows, kept_as: put_in_place.await.map_err(failed)? })
    };
    with_exclusive_lock(Role::Live, live, copy).await
}

async fn read_corrections(
    backup: &mut Snapshot<'_>,
    ledgers: impl Iterator<Item = PathBuf>,
) -> Result<Vec<Statement>, Problem> {
    let mut entries = Vec::new();
    for path in ledgers {
        entries.extend(
            ledger::read(&path)
                .map_err(|error| Problem::LedgerUnreadable(path.display().to_string(), error))?,
        );
    }
    Ok(corrections::for_backup(&mut backup.connection, backup.version, entries).await?)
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
