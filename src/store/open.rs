//! Opens a database, or says why not. Nothing is written until it has passed its checks.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AnyPool, Connection};

use super::schema::{self, Version};
use super::writer::Writer;
use super::{Location, Store};

/// `FULL` syncs the log at each commit. `secure_delete` overwrites what a player asks to have forgotten.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -512; \
                            PRAGMA journal_size_limit = 8000000";

/// Gives up before the store's own timeout does, so that a change reported as failed cannot land later.
const POSTGRES_SETUP: &str = "SET statement_timeout = '8s'; SET lock_timeout = '2s'";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
#[error("The database {location} {problem}")]
pub struct OpenError {
    location: String,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(
        "cannot be written: {0}. Make its folder writable for this user, or point DATABASE_URL elsewhere."
    )]
    Unwritable(io::Error),
    #[error("is in use by another mastermind process. Stop that one, or give this one its own DATABASE_URL.")]
    InUse,
    #[error(
        "is damaged ({0}), and was left untouched. Restore a backup, or point DATABASE_URL at a new file."
    )]
    Damaged(String),
    #[error(
        "is from a newer version of mastermind, and was left untouched. Upgrade, or restore an older backup."
    )]
    Newer,
    #[error("belongs to another program, and was left untouched. Give the bot an empty one in DATABASE_URL.")]
    Foreign,
    #[error("cannot be used: {0}. Check DATABASE_URL, and that the database is running and writable.")]
    Unusable(String),
    #[error("does not exist or holds nothing yet. Check DATABASE_URL.")]
    Missing,
    #[error(
        "is from an older version. Start the bot once to bring it up to date, or back it up with that version."
    )]
    Outdated,
    #[error(
        "already exists or holds data, and a backup never overwrites. Name a new file or an empty database."
    )]
    Occupied,
}

impl Problem {
    pub fn at(self, location: &Location) -> OpenError {
        OpenError { location: location.to_string(), problem: self }
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        const SQLITE_CORRUPT_OR_NOT_A_DATABASE: [&str; 2] = ["11", "26"];
        match error.as_database_error() {
            Some(cause)
                if cause.code().is_some_and(|code| SQLITE_CORRUPT_OR_NOT_A_DATABASE.contains(&&*code)) =>
            {
                Self::Damaged(cause.message().into())
            }
            Some(cause) => Self::Unusable(cause.message().into()),
            None => Self::Unusable(error.to_string()),
        }
    }
}

impl From<MigrateError> for Problem {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

impl Store {
    /// Creates the database or brings it up to date, as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let open = async {
            let lock = location.file().map(claim).transpose()?;
            if !matches!(location, Location::Memory) {
                let (connection, _) = inspect(location).await?;
                connection.close().await?;
            }
            let pool = pool(location)?;
            let mut connection = pool.acquire().await?;
            schema::migrator().run_direct(None, &mut *connection, false).await?;
            let writer = Writer::start(pool.clone(), location.is_sqlite().then_some(connection));
            Ok(Self { pool, writer, _lock: lock })
        };
        open.await.map_err(|problem: Problem| problem.at(location))
    }
}

/// The full check, which reads every page. It changes nothing, and works beside a running bot.
pub async fn examine(location: &Location) -> Result<&'static str, OpenError> {
    let examine = async {
        if let Some(path) = location.file() {
            probe_writable(path).map_err(Problem::Unwritable)?;
            if !path.exists() {
                return Ok("will be created on the first run");
            }
        }
        let (mut connection, version) = inspect(location).await?;
        if location.is_sqlite() {
            let verdict: String =
                sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
            if verdict != "ok" {
                return Err(Problem::Damaged(verdict.replace('\n', " ")));
            }
        }
        connection.close().await?;
        Ok(if version == Version::Current { "is sound" } else { "will be set up when the bot starts" })
    };
    examine.await.map_err(|problem| problem.at(location))
}

/// A connection that cannot change a SQLite file, and what it finds there.
pub(super) async fn inspect(location: &Location) -> Result<(AnyConnection, Version), Problem> {
    let mut connection = connect(location, false).await?;
    let version = schema::check(&mut connection).await?;
    Ok((connection, version))
}

pub(super) async fn connect(location: &Location, writable: bool) -> Result<AnyConnection, Problem> {
    let options = location.options(writable)?;
    let connecting = tokio::time::timeout(3 * CONNECT_TIMEOUT, AnyConnection::connect_with(&options));
    Ok(connecting.await.map_err(|_| Problem::Unusable("it does not answer".into()))??)
}

fn pool(location: &Location) -> sqlx::Result<AnyPool> {
    let is_sqlite = location.is_sqlite();
    let setup = if is_sqlite { SQLITE_SETUP } else { POSTGRES_SETUP };
    let options = AnyPoolOptions::new()
        // A SQLite connection is a thread and a page cache: one writes, and one reads.
        .max_connections(if is_sqlite { 2 } else { 5 })
        .test_before_acquire(!is_sqlite)
        .acquire_timeout(if is_sqlite { 3 * CONNECT_TIMEOUT } else { CONNECT_TIMEOUT })
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(setup).execute(connection).await.map(drop) })
        });
    Ok(options.connect_lazy_with(location.options(true)?))
}

/// Creates the file if it is new, and locks out other processes for as long as the result lives.
fn claim(path: &Path) -> Result<File, Problem> {
    let open_lock = || {
        create(path, false)?;
        // The lock is on a file of its own, since closing any handle to the database would drop SQLite's locks.
        File::create(with_suffix(&fs::canonicalize(path)?, ".lock"))
    };
    let lock = open_lock().map_err(Problem::Unwritable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
        Err(TryLockError::Error(error)) => Err(Problem::Unwritable(error)),
    }
}

/// The file holds open secrets, so only its owner may read it.
pub(super) fn create(path: &Path, must_be_new: bool) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).create_new(must_be_new).open(path).map(drop)
}

fn probe_writable(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    if path.exists() {
        File::options().append(true).open(&path)?;
    }
    let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&path);
    let probe = folder.join(format!(".mastermind-doctor-{}", std::process::id()));
    File::create_new(&probe).and_then(|_| fs::remove_file(&probe))
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
