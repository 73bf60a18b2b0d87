//! Retires a SQLite file whose data has moved to PostgreSQL. It is set aside like a database that a restore
//! has replaced, so that it expires and the bot cannot serve it by accident.

use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{fs, io};

use sqlx::Connection;

use super::snapshot::newest_game;
use super::{Backups, replaced};
use crate::files;
use crate::game::EventId;
use crate::store::admin::app::app_of;
use crate::store::admin::companions::{companion, owner_of};
use crate::store::admin::location::{DEFAULT_FILE, Location};
use crate::store::admin::lock::with_exclusive_lock;
use crate::store::admin::open::inspect;
use crate::store::admin::problem::{DatabaseRole, OpenError, Problem};

/// The suffix of the file that lists where retired databases were, one path on each line. Once `DATABASE_URL`
/// names a PostgreSQL server, nothing else says where the copies of those databases are.
const FORMER_PATHS: &str = ".moved-from";

/// Where a retired file is kept, or why it is still in its place.
pub type Retired = Result<PathBuf, OpenError>;

impl Backups {
    /// Sets the database at `path` aside. The caller holds its lock.
    pub(super) async fn retire(&self, path: &Path) -> Retired {
        let file = Location::File(path.into());
        let retire = async {
            record_former_path(path)?;
            replaced::prepare(&file).await?;
            Ok(replaced::set_aside(&companion(path, ""), self.date_for_new_copy(), || Ok(()))?)
        };
        retire.await.map_err(|problem: Problem| problem.at(&file))
    }

    /// Retires the default SQLite file if it is an outdated copy of this PostgreSQL database, as when the
    /// host has moved the data without the bot's commands. A file of another Discord app, or one with newer
    /// games, is left alone.
    pub async fn retire_outdated_file(&self) -> Option<Retired> {
        let file = Location::File(self.unmoved_file()?.into());
        let retire_if_outdated = async {
            let apps = app_of(&file).await?.zip(app_of(&self.database).await?);
            let is_outdated = apps.is_none_or(|(old, new)| old == new)
                && newest_game_in(&file).await? <= newest_game_in(&self.database).await?;
            Ok(if is_outdated { Some(self.retire(self.base_file()).await) } else { None })
        };
        with_exclusive_lock(DatabaseRole::Live, &file, retire_if_outdated).await.ok().flatten()
    }

    /// The default SQLite file, if it exists although the bot uses PostgreSQL.
    pub(super) fn unmoved_file(&self) -> Option<&Path> {
        Some(self.base_file()).filter(|path| !self.database.is_sqlite() && files::has_content(path))
    }

    /// The paths of retired databases, except those where a file exists again, which may be another bot's
    /// database.
    pub(super) fn former_paths(&self) -> Vec<PathBuf> {
        let list = fs::read_to_string(companion(self.base_file(), FORMER_PATHS)).unwrap_or_default();
        list.lines().map(PathBuf::from).filter(|path| !path.exists()).collect()
    }
}

/// Remembers where a retired database was, so that its backups can still be found and expired.
fn record_former_path(path: &Path) -> io::Result<()> {
    let default = Path::new(DEFAULT_FILE);
    if companion(path, "") == companion(default, "") {
        return Ok(());
    }
    let list = companion(default, FORMER_PATHS);
    files::open_or_create(&list, owner_of(default))?;
    let mut list = fs::File::options().append(true).open(list)?;
    writeln!(list, "{}", std::path::absolute(path)?.display())?;
    list.sync_all()
}

async fn newest_game_in(database: &Location) -> Result<Option<EventId>, OpenError> {
    let read = async {
        let (mut connection, _) = inspect(database).await?;
        let newest = newest_game(&mut connection).await?;
        connection.close().await?;
        Ok(newest)
    };
    read.await.map_err(|problem: Problem| problem.at(database))
}
