//! Writes the backups that the bot keeps in its folder, and deletes the copies that have expired.

use std::fs;
use std::path::PathBuf;

use super::Backups;
use super::folder::Folder;
use super::name::{BackupKind, BackupName};
use super::partial_file::PartialFile;
use super::snapshot::{Snapshot, verify};
use crate::game::Day;
use crate::store::Location;
use crate::store::admin::app::app_of;
use crate::store::admin::companions::companion;
use crate::store::admin::problem::{DatabaseRole, OpenError, Problem};

/// A backup that has been written and verified.
pub struct Written {
    pub path: PathBuf,
    pub rows: u64,
}

impl Backups {
    /// Makes the backup of `today` unless there is a good one, and then deletes the copies that have expired.
    /// Returns the path of a new backup. This blocks its thread for as long as the database takes to copy.
    pub async fn make_daily(&self, today: Day) -> Result<Option<PathBuf>, OpenError> {
        self.folders().iter().for_each(|folder| PartialFile::delete_leftovers(&folder.partial_stem()));
        PartialFile::delete_leftovers(&companion(self.base_file(), ""));
        if self.days == 0 {
            return Ok(None);
        }
        let back_up_and_expire = async {
            let folder = self.folder()?;
            self.reject_if_folder_is_foreign().await?;
            let mut made = None;
            if !self.has_good_daily(&folder, today).await {
                let source = Snapshot::of(DatabaseRole::Live, &self.database).await?;
                made = Some(self.write(source, &folder, BackupKind::Daily, today).await?.path);
            }
            for (path, day) in self.copies() {
                if day.plus(self.days.into()) <= today {
                    let failed = |error| {
                        Problem::Undeletable(error).of(DatabaseRole::Backup, &Location::File(path.clone()))
                    };
                    fs::remove_file(&path).map_err(failed)?;
                }
            }
            Ok(made)
        };
        let outcome = back_up_and_expire.await;
        self.record_outcome(outcome.as_ref().err().map(|error| (today, error)));
        outcome
    }

    /// Copies a database that is about to be migrated.
    pub async fn make_before_migration(&self) -> Result<Written, OpenError> {
        self.back_up_before_change(BackupKind::BeforeMigration).await
    }

    /// Copies a database that is about to be migrated or replaced. `kind` is called with the database's
    /// schema version. The copy is dated no earlier than the newest game, so that it does not expire at once
    /// if the host's clock is behind.
    pub(super) async fn back_up_before_change(
        &self,
        kind: fn(usize) -> BackupKind,
    ) -> Result<Written, OpenError> {
        let mut source = Snapshot::of(DatabaseRole::Live, &self.database).await?;
        let day = self.date_for_new_copy().max(source.last_played(&self.zone).await?.unwrap_or(Day(0)));
        let kind = kind(source.version);
        let is_foreign = self.reject_if_folder_is_foreign().await.is_err();
        let folder = if is_foreign { self.default_folder() } else { self.folder_or_default() };
        self.write(source, &folder, kind, day).await
    }

    /// The date of a copy that is made without Discord's clock. It is never before that of the newest backup.
    pub(super) fn date_for_new_copy(&self) -> Day {
        self.newest().map_or(Day(0), |newest| newest.name.day).max(self.host_today())
    }

    /// Makes an extra daily backup, which becomes the newest. It is dated by the newest game or the newest
    /// backup, whichever is later. The host's clock is only a fallback: if it is ahead, this backup would
    /// count as newer than those of the next days.
    pub(super) async fn make_extra(&self) -> Result<Written, OpenError> {
        let mut source = Snapshot::of(DatabaseRole::Live, &self.database).await?;
        let day = source.last_played(&self.zone).await?.max(self.newest().map(|newest| newest.name.day));
        self.write(source, &self.folder_or_default(), BackupKind::Daily, day.unwrap_or(self.host_today()))
            .await
    }

    /// Whether the newest backup of `today` is a daily one that can be restored. A backup of another Discord
    /// app's database does not count, since a host may have given two bots one folder.
    async fn has_good_daily(&self, folder: &Folder, today: Day) -> bool {
        let of_today = folder.backups().filter(|backup| backup.name.day == today);
        let Some(backup) = of_today.max_by(|a, b| a.name.cmp(&b.name)) else { return false };
        backup.name.kind == BackupKind::Daily
            && verify(&backup.path).await.is_ok()
            && app_of(&Location::File(backup.path)).await.ok() == app_of(&self.database).await.ok()
    }

    /// Writes and verifies a backup of `source` in `folder`, under the next free name for `kind` and `day`.
    async fn write(
        &self,
        source: Snapshot<'_>,
        folder: &Folder,
        kind: BackupKind,
        day: Day,
    ) -> Result<Written, OpenError> {
        let failed = |problem: Problem| folder.error(problem);
        let mut name = BackupName { day, number: 1, kind, database: folder.database.clone() };
        let partial =
            PartialFile::new(&folder.partial_stem(), self.owner()).map_err(|error| failed(error.into()))?;
        let rows = source.write_to(&partial, &[], name.date_stamp(), failed).await?;

        // The numbers run across all folders, so that they still give the order after `BACKUP_DIR` has changed.
        let same_day = folder.named_backups().chain(self.list()).filter(|backup| backup.name.day == day);
        name.number = same_day.map(|backup| backup.name.number.saturating_add(1)).max().unwrap_or(1);
        let path =
            std::path::absolute(folder.path.join(name.to_string())).map_err(|error| failed(error.into()))?;
        partial.persist(&path).map_err(|error| failed(error.into()))?;
        Ok(Written { path, rows })
    }
}
