//! Finds the bot's copies of a database: the backups in its folder, and the files that have been set aside.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::name::{BackupKind, BackupName};
use super::{Backups, header, replaced};
use crate::files;
use crate::game::Day;
use crate::store::Location;
use crate::store::admin::companions::companion;
use crate::store::admin::problem::{DatabaseRole, OpenError, Problem};

/// One of the bot's own backups.
pub struct Backup {
    pub name: BackupName,
    pub path: PathBuf,
}

/// The backups of one database in one folder. Several databases may share a folder.
pub struct Folder {
    pub path: PathBuf,
    /// What the backups' names start with. See `BackupName::database`.
    pub database: String,
}

impl Folder {
    /// The default backup folder of the database at `file`.
    fn beside(file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Self { path: file.with_file_name("backups"), database: name.trim_end_matches(".db").into() }
    }

    /// The folder that contains the backup at `path`, once for each database that the backup may belong to. A
    /// database's name may contain `-`, so each part of the file name that ends before a `-` is a candidate.
    pub fn candidates_for(path: &Path) -> Vec<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let folder = |(at, _)| Self { path: path.with_file_name(""), database: name[..at].into() };
        name.match_indices('-').map(folder).collect()
    }

    /// Every file that has the name of one of the database's backups.
    pub fn named_backups(&self) -> impl Iterator<Item = Backup> {
        files::with_name_prefix(&self.file("")).filter_map(|(path, _)| {
            let name = BackupName::parse(path.file_name()?.to_str()?)?;
            (name.database == self.database).then_some(Backup { name, path })
        })
    }

    /// The backups that the bot itself has written, as their date stamps show. The bot never deletes a file
    /// that only has the name of a backup.
    pub fn backups(&self) -> impl Iterator<Item = Backup> {
        self.named_backups()
            .filter(|backup| header::user_version(&backup.path) == Some(backup.name.date_stamp()))
    }

    /// The path of the database's file with this ending, such as `mastermind-ledger.jsonl`.
    pub fn file(&self, ending: &str) -> PathBuf {
        self.path.join(format!("{}-{ending}", self.database))
    }

    /// The path from which the names of partial backups are made.
    pub fn partial_stem(&self) -> PathBuf {
        self.path.join(format!(".{}-backup", self.database))
    }

    /// An error for a problem with this folder.
    pub fn error(&self, problem: Problem) -> OpenError {
        problem.of(DatabaseRole::BackupFolder, &Location::File(self.path.clone()))
    }
}

impl Backups {
    /// The folder that backups are written to. `BACKUP_DIR` is never created, since a missing one may mean
    /// that its drive is not mounted.
    pub(super) fn folder(&self) -> Result<Folder, OpenError> {
        let default = self.default_folder();
        let Some(path) = self.chosen_folder.clone() else { return Ok(default) };
        let chosen = Folder { path, ..default };
        match chosen.path.metadata() {
            Ok(found) if found.is_dir() => Ok(chosen),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(chosen.error(error.into())),
            _ => Err(chosen.error(Problem::NoFolder)),
        }
    }

    /// Like `folder`, but falls back to the default folder if `BACKUP_DIR` is unavailable. This is for a copy
    /// that cannot be postponed.
    pub(super) fn folder_or_default(&self) -> Folder {
        self.folder().unwrap_or_else(|_| self.default_folder())
    }

    /// The folder that backups are written to if `BACKUP_DIR` is not set.
    pub(super) fn default_folder(&self) -> Folder {
        Folder::beside(self.base_file())
    }

    /// Every folder that may hold backups, starting with the one that new backups are written to. The default
    /// folder is always included, since backups from before `BACKUP_DIR` was set must expire too.
    pub(super) fn folders(&self) -> Vec<Folder> {
        let mut folders = Vec::new();
        for default in self.database_files().iter().map(|file| Folder::beside(file)) {
            folders.extend(
                self.chosen_folder.clone().map(|path| Folder { path, database: default.database.clone() }),
            );
            folders.push(default);
        }
        let mut seen = BTreeSet::new();
        folders.retain(|folder| {
            seen.insert((folder.path.canonicalize().unwrap_or(folder.path.clone()), folder.database.clone()))
        });
        folders
    }

    /// The database's `base_file`, and the former paths of SQLite files whose data has moved to PostgreSQL.
    fn database_files(&self) -> Vec<PathBuf> {
        [self.base_file().into()].into_iter().chain(self.former_paths()).collect()
    }

    /// The bot's backups in all of its folders, oldest first.
    pub(super) fn list(&self) -> Vec<Backup> {
        let mut backups = Vec::from_iter(self.folders().iter().flat_map(Folder::backups));
        backups.sort_by(|a, b| a.name.cmp(&b.name));
        backups
    }

    /// The newest backup, not counting a database that a restore has replaced.
    pub(super) fn newest(&self) -> Option<Backup> {
        self.list().into_iter().rfind(|backup| backup.name.kind != BackupKind::Replaced)
    }

    /// The path and date of every copy: the bot's backups, and the files that were set aside. All of them
    /// expire.
    pub(super) fn copies(&self) -> Vec<(PathBuf, Day)> {
        let backups = self.list().into_iter().map(|backup| (backup.path, backup.name.day));
        let set_aside =
            self.database_files().into_iter().flat_map(|file| replaced::list(&companion(&file, "")));
        Vec::from_iter(BTreeSet::from_iter(backups.chain(set_aside)))
    }

    /// Call this when the database is missing or empty. It fails if the data is still in a SQLite file that
    /// has not been moved to PostgreSQL, or if there are copies. Copies mean that the database has been lost,
    /// and the backups of a new, empty one would replace the good ones.
    pub fn reject_if_copies_exist(&self) -> Result<(), Problem> {
        if let Some(file) = self.unmoved_file() {
            return Err(Problem::NotMoved { file: std::path::absolute(file)? });
        }
        let folder = self.newest().and_then(|newest| Some(newest.path.parent()?.to_owned()));
        let other_copy = || {
            let databases = self.copies().into_iter().filter(|(path, _)| header::is_sqlite(path));
            databases.max_by_key(|(path, day)| (*day, path.clone())).map(|(path, _)| path)
        };
        folder.or_else(other_copy).map_or(Ok(()), |backups| Err(Problem::Lost { backups }))
    }
}
