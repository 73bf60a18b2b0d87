//! The copies that the bot makes of a SQLite database by itself. One a day, and one before a migration, are in
//! `backups/` beside it. The file that a restore has replaced stays beside the database.
//!
//! The host may keep files of any name in `backups/` too. So each backup holds its own date in SQLite's `user_version`
//! field, and a file counts as the bot's only if that matches its name.

use std::fs;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use jiff::civil::Date;
use sqlx::Connection;

use super::ledger::{self, Ledger};
use super::partial_file::PartialFile;
use super::snapshot::Snapshot;
use super::{header, replaced};
use crate::files;
use crate::game::{Calendar, Day, EventId};
use crate::store::admin::companions::companion;
use crate::store::admin::location::{Access, Location};
use crate::store::admin::open::connect;
use crate::store::admin::problem::{OpenError, Problem, Role};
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
    /// The database's file, or its target if that is a symlink.
    database_file: PathBuf,
    folder: PathBuf,
    /// What every backup's name starts with. It tells apart databases that share a folder.
    prefix: String,
    /// A file that exists while the last daily backup has failed, and holds the cause if the disk has room.
    failure_file: PathBuf,
    /// For how many days a copy is kept. With 0, none is made or deleted.
    pub days: u16,
    ledger: Arc<Ledger>,
}

/// One of the bot's own copies.
struct Backup {
    day: Day,
    is_daily: bool,
    path: PathBuf,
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
        let folder = path.with_file_name(FOLDER);
        let prefix = format!("{}-", name.trim_end_matches(".db"));
        Some(Self {
            ledger: Arc::new(Ledger::new(folder.join(format!("{prefix}{}", ledger::NAME)), database.owner())),
            database: database.clone(),
            database_file: companion(path, ""),
            folder,
            prefix,
            failure_file: companion(path, ".backup-failed"),
            days,
        })
    }

    /// Makes the backup of `today` unless it exists, and deletes the copies that have expired. Returns the new
    /// backup's path.
    pub async fn make_daily(&self, today: Day) -> Result<Option<String>, Problem> {
        if self.days == 0 {
            return Ok(self.trim_ledger(today).await.map(|()| None)?);
        }
        let exists = self.list().iter().any(|backup| backup.is_daily && backup.day == today);
        let made = if exists { Ok(None) } else { self.write(DAILY, today).await.map(Some) };
        let deleted = self.delete_expired(today).await.map_err(Problem::Unwritable);
        let outcome = made.and_then(|made| deleted.map(|()| made));

        let _ = fs::remove_file(&self.failure_file);
        if let Err(problem) = &outcome
            && let Ok(mut file) = files::create_new(&self.failure_file, self.database.owner())
        {
            let _ = write!(file, "The backup of {} {problem}", today.date());
        }
        outcome
    }

    /// Copies a database of schema `version` that is about to be migrated. Returns the copy's path. It is dated no
    /// earlier than its newest game, or a host's clock that is behind would make it expire at once.
    pub async fn make_before_migration(&self, version: Version, today: Day) -> Result<String, Problem> {
        let mut source = connect(&self.database, Access::Read).await?;
        let newest: i64 =
            sqlx::query_scalar("SELECT COALESCE(MAX(id), 0) FROM games").fetch_one(&mut source).await?;
        source.close().await?;
        let last_played = Calendar::UTC.day(EventId(newest.cast_unsigned()).time());
        self.write(&format!("{SCHEMA}{version}"), self.day_for_a_copy(today.max(last_played))).await
    }

    /// The date of a copy that is made without Discord's clock. If the host's `today` is behind, the copy must still
    /// not expire early.
    pub fn day_for_a_copy(&self, today: Day) -> Day {
        self.list().last().map_or(today, |newest| newest.day.max(today))
    }

    /// The ledger, unless the bot has no copies and makes none.
    pub fn ledger(&self) -> Option<&Ledger> {
        (self.days > 0 || !self.all_copies().is_empty()).then_some(&self.ledger)
    }

    pub fn ledger_file(&self) -> PathBuf {
        self.ledger.path.clone()
    }

    /// The newest backup's path.
    pub fn newest(&self) -> Option<String> {
        self.list().pop().map(|backup| self.shown(&backup.path))
    }

    /// When the newest daily backup was written.
    pub fn last_success(&self) -> Option<SystemTime> {
        self.list().iter().rfind(|backup| backup.is_daily)?.path.metadata().ok()?.modified().ok()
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
    pub fn is_inaccessible_to_the_bot(&self) -> bool {
        let mut paths = self.list().into_iter().map(|backup| backup.path).chain([self.folder.clone()]);
        self.database.owner().is_some_and(|owner| paths.any(|path| owner.cannot_read_and_write(&path)))
    }

    async fn write(&self, kind: &str, day: Day) -> Result<String, Problem> {
        let ending = format!("{kind}-{}.db", day.date());
        let path = self.folder.join(format!("{}{ending}", self.prefix));
        if path.symlink_metadata().is_ok() && recognise(path.clone(), &ending).is_none() {
            let taken = format!("another file has the name {}{ending}", self.prefix);
            return Err(Problem::Unwritable(io::Error::other(taken)));
        }
        let stem = self.folder.join(format!(".{}backup", self.prefix));
        // A kill may have left the partial file of a backup or of a restore.
        PartialFile::delete_leftovers(&stem);
        PartialFile::delete_leftovers(&self.database_file);
        let partial = PartialFile::new(&stem, self.database.owner())?;
        self.copy_into(&partial, day).await.map_err(OpenError::into_problem)?;
        let shown = self.shown(&path);
        files::in_background(move || partial.put_in_place(&path)).await.map_err(Problem::Unwritable)?;
        Ok(shown)
    }

    /// A backup's path, for the host to read.
    fn shown(&self, path: &Path) -> String {
        match self.database {
            Location::File(_) => Location::File(path.into()).to_string(),
            _ => format!("{FOLDER}/{}, beside the database", path.file_name().unwrap_or_default().display()),
        }
    }

    async fn copy_into(&self, partial: &PartialFile, day: Day) -> Result<(), OpenError> {
        let mut source = Snapshot::of(Role::Live, &self.database).await?;
        source.write_to(partial, &[], mark(day.date()), |problem| problem.at(&self.database)).await?;
        source.close().await
    }

    /// Deletes each copy that is `days` old, if there is a daily backup of a later day.
    async fn delete_expired(&self, today: Day) -> io::Result<()> {
        let copies = self.all_copies();
        let newest_daily = copies.iter().filter(|copy| copy.is_daily).map(|copy| copy.day).max();
        for copy in copies {
            if copy.day.plus(self.days.into()) <= today && Some(copy.day) < newest_daily {
                tokio::fs::remove_file(copy.path).await?;
            }
        }
        self.trim_ledger(today).await
    }

    /// Deletes the ledger's entries that every copy has caught up with.
    async fn trim_ledger(&self, today: Day) -> io::Result<()> {
        self.ledger.drop_before(self.all_copies().iter().map(|copy| copy.day).min().unwrap_or(today)).await
    }

    fn all_copies(&self) -> Vec<Backup> {
        let replaced =
            replaced::list(&self.database_file).map(|(path, day)| Backup { day, is_daily: false, path });
        self.list().into_iter().chain(replaced).collect()
    }

    /// The bot's own backups in the folder, oldest first.
    fn list(&self) -> Vec<Backup> {
        let named = files::named_like(&self.folder.join(&self.prefix));
        let mut backups: Vec<_> = named.filter_map(|(path, ending)| recognise(path, &ending)).collect();
        backups.sort_by_key(|backup| (backup.day, backup.is_daily));
        backups
    }
}

/// `None` if the file is not one of the bot's own backups. `ending` is its name after the prefix.
fn recognise(path: PathBuf, ending: &str) -> Option<Backup> {
    let (kind, date) = ending.strip_suffix(".db")?.split_once('-')?;
    let date = date.parse().ok()?;
    let is_daily = kind == DAILY;
    let is_ours = (is_daily || kind.starts_with(SCHEMA)) && header::user_version(&path)? == mark(date);
    is_ours.then_some(Backup { day: Day::of(date), is_daily, path })
}

/// The date as a number, such as 20260107.
fn mark(date: Date) -> i32 {
    i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day())
}
