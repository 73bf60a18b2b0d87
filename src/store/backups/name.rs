//! The file names of backups, such as `mastermind-daily-2026-01-07.db`.

use std::fmt;

use jiff::civil::{Date, DateTime, Time};

use crate::game::Day;
use crate::store::schema::Version;

const MANUAL_FORMAT: &str = "mastermind-%Y-%m-%d-%H%M%S";

/// Why a backup was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BackupKind {
    /// It is the PostgreSQL database that a restore replaced.
    Replaced,
    /// It was made before a migration from this schema version.
    BeforeMigration(Version),
    Daily,
}

/// The parts of a backup's name. Names are ordered from oldest to newest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BackupName {
    pub day: Day,
    /// Counts the backups of one day from 1. Later ones end in `_2`, `_3` and so on.
    pub number: u32,
    pub kind: BackupKind,
    /// The name of the database's file without `.db`. It tells apart databases that share a folder.
    pub database: String,
}

impl BackupName {
    pub fn parse(file_name: &str) -> Option<Self> {
        let stem = file_name.strip_suffix(".db")?;
        let numbered = stem.rsplit_once('_').and_then(|(stem, number)| Some((stem, number.parse().ok()?)));
        let (stem, number) = numbered.unwrap_or((stem, 1));
        let (stem, day) = split_off_date(stem)?;
        let (database, kind) = stem.rsplit_once('-')?;
        let kind = match kind {
            "daily" => BackupKind::Daily,
            "replaced" => BackupKind::Replaced,
            _ => BackupKind::BeforeMigration(kind.strip_prefix("schema")?.parse().ok()?),
        };
        Some(Self { day, number, kind, database: database.into() })
    }

    /// The date as a number, such as 20260107. The bot stores it in a backup's `user_version`, and so can
    /// tell its own backups from the host's files, which it must never delete.
    pub fn date_stamp(&self) -> i32 {
        let date = self.day.date();
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day())
    }
}

impl fmt::Display for BackupName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            BackupKind::Daily => "daily".into(),
            BackupKind::Replaced => "replaced".into(),
            BackupKind::BeforeMigration(version) => format!("schema{version}"),
        };
        let number = if self.number > 1 { format!("_{}", self.number) } else { String::new() };
        write!(f, "{}-{kind}-{}{number}.db", self.database, self.day.date())
    }
}

/// The name of a file that the `backup` command writes to a folder of the host's, such as
/// `mastermind-2026-01-07-093000.db`. `number` starts at 1, and tells apart files written in the same second.
pub fn manual_name(time: DateTime, number: u32) -> String {
    let number = if number > 1 { format!("-{number}") } else { String::new() };
    format!("{}{number}.db", time.strftime(MANUAL_FORMAT))
}

/// Parses a `manual_name` into its day, and the time and number that order it within that day.
pub fn parse_manual_name(file_name: &str) -> Option<(Day, (Time, u32))> {
    let (time, number) =
        file_name.strip_suffix(".db")?.split_at_checked("mastermind-2026-01-07-093000".len())?;
    let time = DateTime::strptime(MANUAL_FORMAT, time).ok()?;
    let number = if number.is_empty() { 1 } else { number.strip_prefix('-')?.parse().ok()? };
    Some((Day::of(time.date()), (time.time(), number)))
}

/// Splits text such as `name-2026-01-07` into the name and the day.
fn split_off_date(text: &str) -> Option<(&str, Day)> {
    let (rest, date) = text.split_at_checked(text.len().checked_sub("2026-01-07".len())?)?;
    Some((rest.strip_suffix('-')?, Day::of(date.parse::<Date>().ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_parsed_as_they_are_written_and_sort_by_age() {
        let oldest_first = [
            "my-bot_2-schema4-2026-01-07.db",
            "my-bot_2-daily-2026-01-07.db",
            "my-bot_2-replaced-2026-01-07_2.db",
            "my-bot_2-daily-2026-01-07_10.db",
            "my-bot_2-daily-2026-01-08.db",
        ];
        let names = oldest_first.map(|name| BackupName::parse(name).unwrap());
        assert!(names.is_sorted() && names.iter().all(|name| name.database == "my-bot_2"));
        assert_eq!(names.map(|name| name.to_string()), oldest_first);
        for other in ["daily-2026-01-07.db", "a-daily-2026-13-07.db", "a-weekly-2026-01-07.db", "ééééééé1.db"]
        {
            assert_eq!(BackupName::parse(other), None, "{other}");
        }
    }
}
