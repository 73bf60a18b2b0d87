//! The steps by which the bot opens its database: lock it, check it, and only then migrate it.

use std::fs::File;
use std::path::Path;

use sqlx::Connection;
use tokio::sync::Mutex;

use super::Store;
use super::admin::location::{Access, Location};
use super::admin::problem::{OpenError, Problem};
use super::admin::{companions, lock, open};
use super::backups::Backups;
use super::schema::{self, Version};
use super::writer::Writer;
use crate::files;

/// A database that is locked and has passed its checks, but has not been migrated yet.
pub struct CheckedDatabase<'a> {
    location: &'a Location,
    /// Its schema version, which is 0 for a new database.
    pub version: Version,
    file_lock: Option<File>,
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        CheckedDatabase::at(location, None).await?.open().await
    }
}

impl<'a> CheckedDatabase<'a> {
    /// Locks the database's file, if it has one, and checks its schema. A missing file is created. But if the
    /// database is missing or empty and `backups` has copies of it, it has been lost, and this fails.
    pub async fn at(location: &'a Location, backups: Option<&Backups>) -> Result<Self, OpenError> {
        let reject_if_copies_exist = || backups.map_or(Ok(()), Backups::reject_if_copies_exist);
        let check = async {
            if matches!(location, Location::Memory) {
                return Ok((0, None));
            }
            if location.file().is_some_and(|path| !files::has_content(path)) {
                reject_if_copies_exist()?;
            }
            let file_lock = location.file().map(lock_and_create).transpose()?;
            let (connection, version) = open::inspect(location).await?;
            connection.close().await?;
            if version == 0 {
                reject_if_copies_exist()?;
            }
            Ok((version, file_lock))
        };
        let (version, file_lock) = check.await.map_err(|problem: Problem| problem.at(location))?;
        Ok(Self { location, version, file_lock })
    }

    /// Whether the database has an older schema. It is false for a new database, which has no schema yet.
    pub fn needs_migration(&self) -> bool {
        (1..schema::CURRENT).contains(&self.version)
    }

    /// Migrates the database as needed, gives a new one its id, and opens it.
    pub async fn open(self) -> Result<Store, OpenError> {
        let Self { location, file_lock, version } = self;
        let open = async {
            let pool = open::pool(location)?;
            let mut connection = pool.acquire().await?;
            if location.is_sqlite() {
                schema::migrator().run_direct(None, &mut *connection, false).await?;
            } else {
                // The pool's connections have time limits, which the migration of a large table would exceed.
                let mut without_timeouts = open::connect(location, Access::Write).await?;
                schema::migrator().run_direct(None, &mut without_timeouts, false).await?;
                without_timeouts.close().await?;
            }
            if version == 0 {
                sqlx::query(
                    "INSERT INTO database_id (id) SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM database_id)",
                )
                .bind(rand::random::<i64>())
                .execute(&mut *connection)
                .await?;
            }
            Ok(Store {
                slow_query_pool: Mutex::new(open::slow_query_pool(&pool)),
                writer: Writer::start(pool.clone(), location.is_sqlite().then_some(connection)),
                pool,
                file_lock,
                backups: None,
            })
        };
        open.await.map_err(|problem: Problem| problem.at(location))
    }
}

/// Locks a SQLite database, and creates its file if there is none.
fn lock_and_create(path: &Path) -> Result<File, Problem> {
    let lock = lock::try_lock(path)?.ok_or(Problem::InUse)?;
    files::open_or_create(path, companions::owner_of(path)).map_err(Problem::Unwritable)?;
    Ok(lock)
}
