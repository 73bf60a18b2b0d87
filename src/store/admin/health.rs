//! The `doctor` command's check of a database. It changes nothing, and works while the bot is running.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Connection};

use super::companions::{LOCK, SQLITE_FILES, companion};
use super::location::{Access, Location};
use super::mounts::check_not_mounted_alone;
use super::open::{connect, inspect};
use super::pooler::reject_transaction_mode;
use super::problem::{OpenError, Problem};
use crate::files::{self, nearest_folder};
use crate::game::Day;
use crate::store::backups::Backups;
use crate::store::schema::Version;
use crate::store::usage::Usage;
use crate::store::write::Write;
use crate::store::{StoreError, schema};

/// The free disk space to check for, in bytes: about the size of a new database, and more than any move
/// needs.
const MIN_FREE_BYTES: usize = 256 << 10;

/// The state of a database that has passed its checks. It displays as a phrase to follow the database's name.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Condition {
    #[strum(to_string = "will be created on the first run")]
    Missing,
    #[strum(to_string = "will be set up when the bot starts")]
    Empty,
    #[strum(to_string = "is healthy, and will be upgraded when the bot starts")]
    Older,
    #[strum(to_string = "is healthy")]
    Current,
}

/// Checks that the database is intact and writable.
pub async fn check_health(location: &Location, backups: &Backups) -> Result<Condition, OpenError> {
    let check_health = async {
        if let Some(path) = location.file() {
            check_not_mounted_alone(path)?;
            check_owner(location, path)?;
            probe_writable(path).map_err(Problem::Unwritable)?;
            if !files::has_content(path) {
                return backups.reject_if_copies_exist().map(|()| Condition::Missing);
            }
        } else {
            reject_transaction_mode(location).await?;
        }
        let (mut connection, version) = inspect(location).await?;
        if location.is_sqlite() {
            check_integrity(&mut connection, version).await?;
        }
        connection.close().await?;
        dry_run(location).await?;
        match version {
            0 => backups.reject_if_copies_exist().map(|()| Condition::Empty),
            schema::CURRENT => Ok(Condition::Current),
            _ => Ok(Condition::Older),
        }
    };
    check_health.await.map_err(|problem: Problem| problem.at(location))
}

/// The usage statistics for each range of days. The result is empty if the bot has yet to create or migrate
/// the database.
pub async fn usage(
    location: &Location,
    ranges: &[RangeInclusive<Day>],
    today: Day,
) -> Result<Vec<Usage>, StoreError> {
    let Ok((mut connection, schema::CURRENT)) = inspect(location).await else { return Ok(Vec::new()) };
    let mut usages = Vec::new();
    for days in ranges {
        usages.push(Usage::from_rows(
            &Usage::query(days.clone(), today).query().fetch_all(&mut connection).await?,
        )?);
    }
    connection.close().await?;
    Ok(usages)
}

/// Reads a whole SQLite database, and checks its pages, indexes, texts and foreign keys.
pub async fn check_integrity(connection: &mut AnyConnection, version: Version) -> Result<(), Problem> {
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *connection).await?;
    if verdict != "ok" {
        return Err(Problem::Damaged(verdict.replace('\n', " ")));
    }
    for table in schema::tables(version) {
        table.check_texts(connection).await?;
    }
    let broken = sqlx::query_scalar::<_, String>("SELECT \"table\" FROM pragma_foreign_key_check");
    match broken.fetch_optional(connection).await? {
        Some(table) => Err(Problem::Damaged(format!("a row of {table} refers to a missing row"))),
        None => Ok(()),
    }
}

/// Runs the migrations and a test write, as the bot would, in a transaction that is then rolled back.
async fn dry_run(location: &Location) -> Result<(), Problem> {
    let mut connection = connect(location, Access::Write).await?;
    let mut transaction =
        connection.begin_with(if location.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?;
    schema::migrator().run_direct(None, &mut *transaction, false).await?;
    for statement in Write::Probe.statements() {
        statement.query().execute(&mut *transaction).await?;
    }
    transaction.rollback().await?;
    Ok(connection.close().await?)
}

/// The database at `path` and its companions, all of which the bot must be able to write.
fn files_of(path: &Path) -> Vec<PathBuf> {
    ["", LOCK].into_iter().chain(SQLITE_FILES).map(|suffix| companion(path, suffix)).collect()
}

/// Checks the files' permissions for the bot's user. Opening them would prove nothing under `sudo`.
fn check_owner(location: &Location, path: &Path) -> Result<(), Problem> {
    let Some(owner) = location.owner() else { return Ok(()) };
    let folder = nearest_folder(&companion(path, "")).map_err(Problem::Unwritable)?;
    if files_of(path).iter().chain([&folder]).any(|file| owner.cannot_read_and_write(file)) {
        return Err(Problem::WrongOwner(owner.user));
    }
    Ok(())
}

/// Checks that the file at `path`, its companions and their folder are writable. The test file is filled with
/// data, since an empty one can be created even on a full disk.
pub fn probe_writable(path: &Path) -> io::Result<()> {
    for file in files_of(path).iter().filter(|file| file.exists()) {
        File::options().append(true).open(file)?;
    }
    let probe = nearest_folder(path)?.join(format!(".mastermind-doctor-{}", std::process::id()));
    let mut file = File::create_new(&probe)?;
    let filled = file.write_all(&vec![1; MIN_FREE_BYTES]).and_then(|()| file.sync_all());
    filled.and(fs::remove_file(&probe))
}
