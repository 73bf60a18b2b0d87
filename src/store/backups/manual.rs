//! The `backup` command's copy of a database, into a new file or an empty PostgreSQL database.

use std::path::Path;

use futures_util::future::OptionFuture;

use super::Backups;
use super::automatic::Written;
use super::moved::Retired;
use super::partial_file::PartialFile;
use super::snapshot::{Existing, Snapshot};
use crate::files::{FileOwner, with_suffix};
use crate::store::admin::companions::{WAL, has_lock_file};
use crate::store::admin::location::Access;
use crate::store::admin::lock::with_exclusive_lock;
use crate::store::admin::mounts::check_not_mounted_alone;
use crate::store::admin::open::connect;
use crate::store::admin::problem::{DatabaseRole, Problem};
use crate::store::{Location, OpenError};

/// Copies every row of `from` into a new file, which exists only on success. Returns the number of rows.
pub async fn backup(from: &Location, path: &Path) -> Result<u64, OpenError> {
    let failed = |problem: Problem| problem.of(DatabaseRole::Destination, &Location::File(path.into()));
    check_source(from)?;
    let source = Snapshot::of(DatabaseRole::Live, from).await?;
    reject_if_exists(path).map_err(failed)?;
    let partial = PartialFile::new(path, from.owner().or_else(|| FileOwner::near(path)))
        .map_err(|error| failed(error.into()))?;
    let rows = source.write_to(&partial, &[], 0, failed).await?;
    // A long copy leaves time for another file to appear.
    reject_if_exists(path).map_err(failed)?;
    partial.persist(path).map_err(|error| failed(error.into()))?;
    Ok(rows)
}

impl Backups {
    /// If `folder` is where the bot keeps its backups, adds one that expires like the others. A file with any
    /// other name would never expire, and would keep the data of players who are forgotten later. Returns
    /// `None` if it is another folder, or if backups are off.
    pub async fn add_if_own_folder(&self, folder: &Path) -> Result<Option<Written>, OpenError> {
        let own = self.folder().ok().and_then(|own| own.path.canonicalize().ok());
        if self.days == 0 || own.is_none() || own != folder.canonicalize().ok() {
            return Ok(None);
        }
        check_source(&self.database)?;
        self.reject_if_folder_is_foreign().await?;
        self.make_extra().await.map(Some)
    }

    /// Copies the database to an empty one on a PostgreSQL server, and retires its SQLite file if a bot has
    /// run on that file. Fails while a bot runs on either database. Returns the number of rows, and the
    /// outcome of retiring the file.
    pub async fn move_to(&self, server: &Location) -> Result<(u64, Option<Retired>), OpenError> {
        let failed = |problem: Problem| problem.of(DatabaseRole::Destination, server);
        check_source(&self.database)?;
        let live_file = self.database.file().filter(|file| has_lock_file(file));
        let copy = async {
            let source = Snapshot::of(DatabaseRole::Live, &self.database).await?;
            let mut target = connect(server, Access::Write).await.map_err(failed)?;
            source.copy_into(&mut target, Existing::Refuse, &[], failed).await
        };
        let copy_and_retire = async {
            let rows = with_exclusive_lock(DatabaseRole::Destination, server, copy).await?;
            Ok((rows, OptionFuture::from(live_file.map(|file| self.retire(file))).await))
        };
        with_exclusive_lock(DatabaseRole::Live, &self.database, copy_and_retire).await
    }
}

/// Rejects a SQLite file that is missing, so that no lock file is created for it. Also rejects one that is
/// bind-mounted without its folder, since its write-ahead log is then out of reach.
fn check_source(source: &Location) -> Result<(), OpenError> {
    match source.file() {
        Some(path) if !path.exists() => Err(Problem::Missing.at(source)),
        Some(path) => check_not_mounted_alone(path).map_err(|problem| problem.at(source)),
        None => Ok(()),
    }
}

/// Fails if the destination exists. A leftover write-ahead log of that name counts too, since SQLite would
/// replay it into the copy.
fn reject_if_exists(path: &Path) -> Result<(), Problem> {
    if path.symlink_metadata().is_ok() || with_suffix(path, WAL).exists() {
        return Err(Problem::Occupied);
    }
    Ok(())
}
