//! Chooses the backup that `restore FOLDER` takes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Backups;
use super::name::{BackupKind, BackupName, parse_manual_name};
use super::snapshot::verify;
use crate::store::Location;
use crate::store::admin::problem::{DatabaseRole, OpenError, Problem};

impl Backups {
    /// The newest backup in `folder` that passes `verify`. `on_skip` is called with the error of each newer
    /// one.
    pub async fn choose_in(&self, folder: &Path, on_skip: impl Fn(OpenError)) -> Result<PathBuf, OpenError> {
        let failed =
            |problem: Problem| problem.of(DatabaseRole::RestoreFolder, &Location::File(folder.into()));
        for path in candidates(folder, &self.folder_or_default().database).map_err(failed)? {
            match verify(&path).await {
                Ok(()) => return Ok(path),
                Err(error) => on_skip(error),
            }
        }
        Err(failed(Problem::NoGoodBackup))
    }
}

/// The backups in `folder`, newest first. Age is read from their names, since copying a folder changes the
/// files' times. If the folder has automatic backups of several databases, only those of `own_database`
/// count, and it is an error if that has none.
fn candidates(folder: &Path, own_database: &str) -> Result<Vec<PathBuf>, Problem> {
    let entries = std::path::absolute(folder).and_then(|folder| folder.read_dir());
    let entries = entries.map_err(|error| Problem::Unusable(error.to_string()))?;
    let files: Vec<_> =
        entries.flatten().filter_map(|it| Some((it.file_name().into_string().ok()?, it.path()))).collect();

    let mut automatic: Vec<_> =
        files.iter().filter_map(|(name, path)| Some((BackupName::parse(name)?, path))).collect();
    automatic.retain(|(name, _)| name.kind != BackupKind::Replaced);
    let databases = BTreeSet::from_iter(automatic.iter().map(|(name, _)| name.database.clone()));
    if databases.contains(own_database) {
        automatic.retain(|(name, _)| name.database == own_database);
    } else if databases.len() > 1 {
        return Err(Problem::SeveralDatabases(Vec::from_iter(databases).join(", ")));
    }

    // A manual backup is taken to be newer than the first daily one of its day, which is made at midnight.
    let manual = files.iter().filter_map(|(name, path)| {
        let (day, order) = parse_manual_name(name)?;
        Some(((day, 1, BackupKind::Daily, Some(order)), path))
    });
    let automatic =
        automatic.into_iter().map(|(name, path)| ((name.day, name.number, name.kind, None), path));
    let oldest_first = BTreeSet::from_iter(automatic.chain(manual));
    Ok(oldest_first.into_iter().rev().map(|(_, path)| path.clone()).collect())
}
