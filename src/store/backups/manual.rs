//! The `backup` command's copy of a database, into a new file or an empty PostgreSQL database.

use std::path::Path;

use super::Backups;
use super::automatic::Written;
use super::partial_file::PartialFile;
use super::snapshot::{Existing, Snapshot};
use crate::files::{Owner, with_suffix};
use crate::store::admin::companions::WAL;
use crate::store::admin::location::Access;
use crate::store::admin::lock::with_exclusive_lock;
use crate::store::admin::mounts::check_not_mounted_alone;
use crate::store::admin::open::connect;
use crate::store::admin::problem::{Problem, Role};
use crate::store::{Location, OpenError};

/// Copies every row of `from` into `to`, or none on failure. Returns the number of rows copied.
pub async fn backup(from: &Location, to: &Location) -> Result<u64, OpenError> {
    check_source(from)?;
    match to.file() {
        Some(path) => to_file(from, to, path).await,
        None => to_server(from, to).await,
    }
}

impl Backups {
    /// If `folder` is where the bot keeps its backups, adds one that expires like the others. A file with a name of its
    /// own would stay there for ever, with the players who have been forgotten since.
    pub async fn add_if_own_folder(&self, folder: &Path) -> Result<Option<Written>, OpenError> {
        let own = self.folder().ok().and_then(|own| own.path.canonicalize().ok());
        if self.days == 0 || own.is_none() || own != folder.canonicalize().ok() {
            return Ok(None);
        }
        check_source(&self.database)?;
        self.make_extra().await.map(Some)
    }
}

fn check_source(source: &Location) -> Result<(), OpenError> {
    source.file().map_or(Ok(()), check_not_mounted_alone).map_err(|problem| problem.at(source))
}

async fn to_file(from: &Location, to: &Location, path: &Path) -> Result<u64, OpenError> {
    let failed = |problem: Problem| problem.of(Role::Destination, to);
    let mut source = Snapshot::of(Role::Live, from).await?;
    check_vacant(path).map_err(failed)?;
    let partial = PartialFile::new(path, from.owner().or_else(|| Owner::near(path)))
        .map_err(|error| failed(error.into()))?;
    let rows = source.write_to(&partial, &[], 0, failed).await?;
    // A long copy leaves time for another file to appear.
    check_vacant(path).map_err(failed)?;
    partial.put_in_place(path).map_err(|error| failed(error.into()))?;
    Ok(rows)
}

/// A copy to a server is a move, so it is refused while a bot runs on either database.
async fn to_server(from: &Location, to: &Location) -> Result<u64, OpenError> {
    let failed = |problem: Problem| problem.of(Role::Destination, to);
    // A missing database must not get a lock file.
    if from.file().is_some_and(|path| !path.exists()) {
        return Err(Problem::Missing.at(from));
    }
    let copy = async {
        let mut source = Snapshot::of(Role::Live, from).await?;
        source
            .copy_into(&mut connect(to, Access::Write).await.map_err(failed)?, Existing::Refuse, &[], failed)
            .await
    };
    with_exclusive_lock(Role::Live, from, with_exclusive_lock(Role::Destination, to, copy)).await
}

/// Refuses a leftover write-ahead log of this name too: SQLite would replay it into the copy.
fn check_vacant(path: &Path) -> Result<(), Problem> {
    if path.symlink_metadata().is_ok() || with_suffix(path, WAL).exists() {
        return Err(Problem::Occupied);
    }
    Ok(())
}
