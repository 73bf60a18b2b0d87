//! Atomic file writes: a file is written under a temporary name, and renamed once it is complete.

use std::path::{Path, PathBuf};
use std::{fs, io};

use sqlx::AnyConnection;

use crate::files::{self, FileOwner, with_suffix};
use crate::store::admin::companions::JOURNAL;
use crate::store::admin::location::{Access, Location};
use crate::store::admin::open::connect;
use crate::store::admin::problem::Problem;

const ENDING: &str = ".partial";

/// A private file that is still being written. It is deleted when dropped.
pub struct PartialFile {
    pub path: PathBuf,
}

impl PartialFile {
    /// Creates an empty partial file, whose name is `stem` with a random ending.
    pub fn new(stem: &Path, owner: Option<FileOwner>) -> io::Result<Self> {
        let path = with_suffix(stem, &format!(".{:08x}{ENDING}", rand::random::<u32>()));
        files::create_new(&path, owner)?;
        Ok(Self { path })
    }

    /// Deletes the partial files of `stem` that a killed process has left behind, and their SQLite journals.
    pub fn delete_leftovers(stem: &Path) {
        for (path, rest) in files::with_name_prefix(&with_suffix(stem, ".")) {
            if rest.strip_suffix(JOURNAL).unwrap_or(&rest).ends_with(ENDING) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Opens the partial file as a SQLite database. It has no journal, since a failed partial file is deleted
    /// anyway, and a journal could be left behind.
    pub async fn connect(&self) -> Result<AnyConnection, Problem> {
        let mut connection = connect(&Location::File(self.path.clone()), Access::Write).await?;
        sqlx::raw_sql("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON")
            .execute(&mut connection)
            .await?;
        Ok(connection)
    }

    /// Gives the partial file its real name, durably. Any file of that name is replaced.
    pub fn persist(self, path: &Path) -> io::Result<()> {
        files::rename_durably(&self.path, path)
    }
}

impl Drop for PartialFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
