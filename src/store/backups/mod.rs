//! Backs up and restores a database. The rules are the same for SQLite and PostgreSQL, and every backup is a
//! SQLite file.
//!
//! ```text
//! snapshot ──▶ partial file ──▶ verify ──▶ rename and sync ──▶ expire older copies
//! ```

mod automatic;
mod choose;
mod corrections;
mod deletion_file;
mod folder;
mod header;
mod health;
pub mod manual;
pub mod moved;
pub mod name;
mod ownership;
mod partial_file;
mod replaced;
pub mod restore;
mod snapshot;

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tokio::sync::Mutex;

use super::admin::companions::owner_of;
use super::admin::location::{DEFAULT_FILE, Location};
use crate::files::FileOwner;
use crate::game::Day;

/// The copies that the bot keeps of one database. A copy is a backup, or a database file that was set aside
/// by a restore or by a move to PostgreSQL.
pub struct Backups {
    database: Location,
    /// `BACKUP_DIR`, if it is set.
    chosen_folder: Option<PathBuf>,
    /// For how many days a copy is kept. With 0, no backup is made and no copy is deleted.
    pub days: u16,
    zone: TimeZone,
    deletion_file: Mutex<deletion_file::SyncState>,
}

impl Backups {
    pub fn new(database: Location, chosen_folder: Option<PathBuf>, days: u16, zone: TimeZone) -> Self {
        Self { database, chosen_folder, days, zone, deletion_file: Mutex::default() }
    }

    /// The file that the backups are named after, and that their default folder is beside. With PostgreSQL it
    /// is the default SQLite file, which need not exist.
    fn base_file(&self) -> &Path {
        self.database.file().unwrap_or(Path::new(DEFAULT_FILE))
    }

    /// The user who should own the backups.
    fn owner(&self) -> Option<FileOwner> {
        owner_of(self.base_file())
    }

    /// The date by the host's clock, for a copy that is made when Discord's time is not known.
    fn host_today(&self) -> Day {
        Day::of(self.zone.to_datetime(Timestamp::now()).date())
    }
}
