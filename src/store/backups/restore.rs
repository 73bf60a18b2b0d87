//! Puts a backup in place of the bot's database. The backup keeps its schema version, so that a host can also
//! go back to an older release.

use std::path::{Path, PathBuf};

use super::automatic::Written;
use super::moved::Retired;
use super::name::BackupKind;
use super::partial_file::PartialFile;
use super::snapshot::{Existing, Snapshot, holds_data};
use super::{Backups, corrections, replaced};
use crate::game::Day;
use crate::store::admin::companions::{companion, has_lock_file};
use crate::store::admin::location::{Access, Location};
use crate::store::admin::lock::with_exclusive_lock;
use crate::store::admin::open::{connect, inspect};
use crate::store::admin::problem::{DatabaseRole, OpenError, Problem};
use crate::store::deletion_list::DeletionList;
use crate::store::statement::Statement;

/// The outcome of a restore.
pub struct Restored {
    pub rows: u64,
    /// The number of forgotten players whom the backup still held.
    pub left_out: u64,
    /// Where the database that was replaced is kept, if it held anything.
    pub old_database_copy: Option<PathBuf>,
    /// If the restore moved a SQLite database to PostgreSQL, where the file was set aside.
    pub moved_file: Option<Retired>,
    deletions: DeletionList,
}

impl Backups {
    /// Checks `backup`, and makes it the content of the database. On failure, the database holds what it did
    /// before. If the database is on PostgreSQL and `backup` is a SQLite file that a bot has run on, this
    /// moves the bot to PostgreSQL, and that file is retired.
    pub async fn restore(&self, backup: &Location) -> Result<Restored, OpenError> {
        let Some(file) = backup.file().filter(|file| !self.database.is_sqlite() && has_lock_file(file))
        else {
            return self.restore_from(backup, true).await;
        };
        let move_and_retire = async {
            // Copying the live file into an empty database loses no guesses, so the daily's code can stay:
            // nobody knows more about it than the copy records.
            let restored = self.restore_from(backup, self.postgres_holds_data().await?).await?;
            Ok(Restored { moved_file: Some(self.retire(file).await), ..restored })
        };
        with_exclusive_lock(DatabaseRole::Backup, backup, move_and_retire).await
    }

    /// Restores `backup` without the players who have been forgotten. With `may_lose_moves`, it also replaces
    /// the daily's code, which players may have learned from guesses that the backup lacks.
    async fn restore_from(&self, backup: &Location, may_lose_moves: bool) -> Result<Restored, OpenError> {
        let mut source = Snapshot::of_backup(backup).await?;
        let restore = async move {
            let failed = |problem: Problem| problem.of(DatabaseRole::Backup, backup);
            let deletions = corrections::reachable_deletions(self, backup).await.map_err(failed)?;
            let (mut corrections, left_out) =
                corrections::deletion_statements(&mut source, &deletions).await.map_err(failed)?;
            if may_lose_moves {
                corrections
                    .extend(corrections::replace_daily_codes(&mut source.connection).await.map_err(failed)?);
            }
            let (rows, replaced) = match self.database.file() {
                Some(path) => self.replace_file(path, source, &corrections).await?,
                None => self.replace_on_postgres(source, &corrections).await?,
            };
            Ok(Restored { rows, left_out, old_database_copy: replaced, moved_file: None, deletions })
        };
        with_exclusive_lock(DatabaseRole::Live, &self.database, restore).await
    }

    /// Follows a restore with a fresh backup, so that the newest one holds the restored data, and updates the
    /// deletion file. Returns `None` if backups are off.
    pub async fn back_up_after(&self, restored: &mut Restored) -> Result<Option<Written>, OpenError> {
        let written = if self.days > 0 { self.make_extra().await.map(Some) } else { Ok(None) };
        let saved = self.update_deletion_files(&mut restored.deletions, Day(0));
        let written = written?;
        saved.map_err(|error| self.folder_or_default().error(error.into()))?;
        self.record_outcome(None);
        Ok(written)
    }

    /// Replaces a SQLite database with a corrected copy of `source`. Returns the number of rows, and where
    /// the old file is kept.
    async fn replace_file(
        &self,
        path: &Path,
        source: Snapshot<'_>,
        corrections: &[Statement],
    ) -> Result<(u64, Option<PathBuf>), OpenError> {
        let failed = |problem: Problem| problem.at(&self.database);
        // If the database is a symlink, replace its target and keep the link.
        let path = companion(path, "");
        let partial = PartialFile::new(&path, self.owner()).map_err(|error| failed(error.into()))?;
        let rows = source.write_to(&partial, corrections, 0, failed).await?;
        replaced::prepare(&self.database).await.map_err(failed)?;
        let replaced = replaced::replace(&path, partial, self.date_for_new_copy());
        Ok((rows, replaced.map_err(|error| failed(error.into()))?))
    }

    /// Replaces the content of a PostgreSQL database with `source`, after backing it up. Returns the number
    /// of rows, and the path of that backup.
    async fn replace_on_postgres(
        &self,
        source: Snapshot<'_>,
        corrections: &[Statement],
    ) -> Result<(u64, Option<PathBuf>), OpenError> {
        let failed = |problem: Problem| problem.at(&self.database);
        let mut replaced = None;
        if self.postgres_holds_data().await? {
            replaced = Some(self.back_up_before_change(|_| BackupKind::Replaced).await?.path);
        }
        let mut target = connect(&self.database, Access::Write).await.map_err(failed)?;
        let rows = source.copy_into(&mut target, Existing::Replace, corrections, failed).await?;
        Ok((rows, replaced))
    }

    /// Whether the PostgreSQL database holds anything that a restore would overwrite.
    async fn postgres_holds_data(&self) -> Result<bool, OpenError> {
        let check = async {
            let (mut connection, version) = inspect(&self.database).await?;
            Ok(holds_data(&mut connection, version).await?)
        };
        check.await.map_err(|problem| match problem {
            // No copy can be kept of such a database, so it is not replaced.
            Problem::Newer | Problem::Damaged(_) => Problem::Occupied.at(&self.database),
            other => other.at(&self.database),
        })
    }
}
