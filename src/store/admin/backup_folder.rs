//! The backups that the bot makes by itself, in `backups/` beside a SQLite database: one a day, and one before a
//! migration.
//!
//! The host may keep files of any name there too. So each backup holds its own date in SQLite's `user_version`
//! field, and a file counts as the bot's only if that matches its name.

use std::fs;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use sqlx::{AssertSqlSafe, Connection};

use super::draft::Draft;
use super::header;
use super::location::{Access, Location};
use super::open::{companion, connect};
use super::problem::Problem;
use crate::files;
use crate::store::schema::Version;

const FOLDER: &str = "backups";

/// The word in a daily backup's name, as in `mastermind-daily-2026-01-07.db`.
const DAILY: &str = "daily";

/// The word in the name of a copy from before a migration, as in `mastermind-schema4-2026-01-07.db`.
const SCHEMA: &str = "schema";

/// The folder of one database's automatic backups.
#[derive(Clone)]
pub struct BackupFolder {
    database: Location,
    folder: PathBuf,
    /// What every backup's name starts with. It tells apart databases that share a folder.
    prefix: String,
    /// A file that exists while the last daily backup has failed, and holds the cause if the disk has room.
    failure_file: PathBuf,
    /// For how many days a copy is kept. With 0, none is made or deleted.
    pub days: u16,
}

/// One of the bot's own backups.
struct Backup {
    date: Date,
    is_daily: bool,
    name: String,
}

impl BackupFolder {
    /// `None` if the database is not a file.
    pub fn beside(database: &Location, days: u16) -> Option<Self> {
        let path = database.file()?;
        let name = match database {
            Location::File(path) => path.file_name()?.to_string_lossy(),
            // Version 1.0 named some files after a database URL, password and all, and backups' names are logged.
            _ => "mastermind".into(),
        };
        Some(Self {
            database: database.clone(),
            folder: path.with_file_name(FOLDER),
            prefix: format!("{}-", name.trim_end_matches(".db")),
            failure_file: companion(path, ".backup-failed"),
            days,
        })
    }

    /// Makes the backup of `date` unless it exists, and only then deletes those that have expired. Returns the new
    /// backup's path.
    pub async fn make_daily(&self, date: Date) -> Result<Option<String>, Problem> {
        let make = async {
            let exists = self.list().iter().any(|backup| backup.is_daily && backup.date == date);
            let made = if exists { None } else { Some(self.write(DAILY, date).await?) };
            self.delete_expired().await.map_err(Problem::Unwritable)?;
            Ok(made)
        };
        let outcome = make.await;
        let _ = fs::remove_file(&self.failure_file);
        if let Err(problem) = &outcome
            && let Ok(mut file) = files::create_new(&self.failure_file, self.database.owner())
        {
            let _ = write!(file, "The backup of {date} {problem}");
        }
        outcome
    }

    /// Copies a database of schema `version` that is about to be migrated. Returns the copy's path.
    pub async fn make_before_migration(&self, version: Version, today: Date) -> Result<String, Problem> {
        // `today` is by the host's clock, and the daily backups' dates are by Discord's. If the host's is behind,
        // the copy must still not expire early.
        let date = self.list().last().map_or(today, |newest| newest.date.max(today));
        self.write(&format!("{SCHEMA}{version}"), date).await
    }

    /// The newest backup's path.
    pub fn newest(&self) -> Option<String> {
        self.list().pop().map(|backup| self.shown(&backup.name))
    }

    /// Call this for a database that is missing or blank. If it has backups, it has been lost, and the backups of a
    /// new one would push those out.
    pub fn refuse_a_blank_start(&self) -> Result<(), Problem> {
        self.newest().map_or(Ok(()), |newest| Err(Problem::Lost { newest }))
    }

    /// Why the last daily backup failed, if it did.
    pub fn last_failure(&self) -> Option<String> {
        let cause = fs::read_to_string(&self.failure_file).ok()?;
        Some(if cause.is_empty() { "The last backup found the disk full".into() } else { cause })
    }

    /// Whether the bot's user cannot open the folder, or one of the bot's backups.
    pub fn locks_out_the_bot(&self) -> bool {
        let backups = self.list().into_iter().map(|backup| self.folder.join(backup.name));
        let mut paths = backups.chain([self.folder.clone()]);
        self.database.owner().is_some_and(|owner| paths.any(|path| owner.cannot_read_and_write(&path)))
    }

    /// Writes a backup under a temporary name, and renames it once it is complete.
    async fn write(&self, kind: &str, date: Date) -> Result<String, Problem> {
        let name = format!("{}{kind}-{date}.db", self.prefix);
        let path = self.folder.join(&name);
        if path.symlink_metadata().is_ok() && self.recognise(name.clone()).is_none() {
            return Err(Problem::Unwritable(io::Error::other(format!("another file has the name {name}"))));
        }
        let stem = self.folder.join(format!(".{}backup", self.prefix));
        for path in Draft::left_behind(&stem) {
            let _ = tokio::fs::remove_file(path).await;
        }
        let draft = Draft::new(&stem, self.database.owner())?;
        self.copy_into(&draft, date).await?;
        files::in_background(move || draft.put_in_place(&path)).await.map_err(Problem::Unwritable)?;
        Ok(self.shown(&name))
    }

    /// A backup's path, for the host to read.
    fn shown(&self, name: &str) -> String {
        match self.database {
            Location::File(_) => Location::File(self.folder.join(name)).to_string(),
            _ => format!("{FOLDER}/{name}, beside the database"),
        }
    }

    /// SQLite makes and syncs the copy on this connection's own thread, from one snapshot, so no move waits.
    async fn copy_into(&self, draft: &Draft, date: Date) -> Result<(), Problem> {
        let mut source = connect(&self.database, Access::Read).await?;
        // With `./` in front, SQLite cannot take the path for a URI.
        let target = Path::new(".").join(&draft.path).to_string_lossy().into_owned();
        let copied = sqlx::query("VACUUM INTO $1").bind(target).execute(&mut source).await;
        source.close().await?;
        copied?;
        let mut copy = draft.connect().await?;
        let mark = format!("PRAGMA user_version = {}", mark(date));
        sqlx::raw_sql(AssertSqlSafe(mark)).execute(&mut copy).await?;
        Ok(copy.close().await?)
    }

    /// Deletes each backup that has `days` daily ones of later dates.
    async fn delete_expired(&self) -> io::Result<()> {
        let backups = self.list();
        let Some(oldest_kept) =
            backups.iter().filter(|backup| backup.is_daily).nth_back(usize::from(self.days) - 1)
        else {
            return Ok(());
        };
        for backup in backups.iter().filter(|backup| backup.date < oldest_kept.date) {
            tokio::fs::remove_file(self.folder.join(&backup.name)).await?;
        }
        Ok(())
    }

    /// The bot's own backups, oldest first.
    fn list(&self) -> Vec<Backup> {
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut backups: Vec<_> = names.filter_map(|name| self.recognise(name)).collect();
        backups.sort_by_key(|backup| (backup.date, backup.is_daily));
        backups
    }

    /// `None` if the file of this name is not one of the bot's own backups.
    fn recognise(&self, name: String) -> Option<Backup> {
        let (kind, date) = name.strip_prefix(&self.prefix)?.strip_suffix(".db")?.split_once('-')?;
        let date = date.parse().ok()?;
        let is_daily = kind == DAILY;
        if !is_daily && !kind.starts_with(SCHEMA) {
            return None;
        }
        (header::user_version(&self.folder.join(&name))? == mark(date)).then_some(Backup {
            date,
            is_daily,
            name,
        })
    }
}

/// The date as a number, such as 20260107.
fn mark(date: Date) -> i32 {
    i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day())
}
