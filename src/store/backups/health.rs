//! Reports whether backups are working, for `doctor` and the metrics.

use std::fs;
use std::io::Write as _;
use std::path::PathBuf;
use std::time::SystemTime;

use super::Backups;
use super::name::BackupKind;
use super::snapshot::verify;
use crate::files;
use crate::game::Day;
use crate::store::admin::companions::companion;
use crate::store::admin::health::probe_writable;
use crate::store::admin::problem::{DatabaseRole, OpenError, Problem};

impl Backups {
    /// Checks that the bot's user can write to the folder, and that the newest backup can be restored.
    /// Returns that backup's path, or `None` if there is no backup yet.
    pub async fn check_health(&self) -> Result<Option<PathBuf>, OpenError> {
        let folder = self.folder()?;
        let mut paths = folder.backups().map(|backup| backup.path).chain([folder.path.clone()]);
        if let Some(owner) = self.owner()
            && paths.any(|path| owner.cannot_read_and_write(&path))
        {
            return Err(folder.error(Problem::WrongOwner(owner.user)));
        }
        probe_writable(&folder.partial_stem()).map_err(|error| folder.error(error.into()))?;
        let Some(newest) = self.newest() else { return Ok(None) };
        verify(&newest.path).await.map_err(|error| error.in_role(DatabaseRole::NewestBackup))?;
        Ok(Some(newest.path))
    }

    /// When the newest daily backup was written.
    pub fn last_success(&self) -> Option<SystemTime> {
        self.list()
            .iter()
            .rfind(|backup| backup.name.kind == BackupKind::Daily)?
            .path
            .metadata()
            .ok()?
            .modified()
            .ok()
    }

    /// Why the last daily backup failed, if it did.
    pub fn last_failure(&self) -> Option<String> {
        let cause = self.failure_files().find_map(|path| fs::read_to_string(path).ok())?;
        Some(if cause.is_empty() { "The last backup found the disk full.".into() } else { cause })
    }

    /// Stores the day and cause of a failed backup for `last_failure`, or clears them.
    pub(super) fn record_outcome(&self, failure: Option<(Day, &OpenError)>) {
        for path in self.failure_files() {
            let _ = fs::remove_file(path);
        }
        if let Some((day, error)) = failure
            && let Some(mut file) =
                self.failure_files().find_map(|path| files::create_new(&path, self.owner()).ok())
        {
            let _ = write!(file, "The backup of {} failed. {error}", day.date());
        }
    }

    /// The possible paths of the file that records a failure: beside the database's file, and in the backup
    /// folder. With PostgreSQL, the backup folder may be the only writable place.
    fn failure_files(&self) -> impl Iterator<Item = PathBuf> {
        let in_folder = self.folder().ok().map(|folder| folder.file("backup-failed"));
        [companion(self.base_file(), ".backup-failed")].into_iter().chain(in_folder)
    }
}
