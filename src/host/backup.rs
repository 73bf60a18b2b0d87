//! The `backup` command.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use tempfile::TempDir;

use super::signals;
use crate::config::Config;
use crate::console::{STDOUT_FAILED, pluralize, print, print_to_stderr};
use crate::files;
use crate::store::{self, Backups, Location, Retired};

/// The argument that means standard output or input.
pub const STREAM: &str = "-";

pub const NO_TEMPORARY_FILE: &str =
    "A temporary file cannot be written. Point TMPDIR at a folder with room for the database";

/// Copies the configured database to a new file or standard output, or moves it to an empty PostgreSQL
/// database.
pub async fn backup(destination: &str) -> Result<()> {
    let config = Config::load()?;
    let backup = async {
        if destination == STREAM {
            return to_stdout(&config.database).await;
        }
        let report = |rows, destination: &dyn Display| {
            print(format_args!(
                "Copied {} from {} to {destination}.",
                pluralize(rows, "row"),
                config.database
            ))
        };
        let backups = config.backups();
        match destination.parse().map_err(|why| anyhow!("The destination {why}."))? {
            Location::File(path) => match backups.add_if_own_folder(&path).await? {
                Some(written) => report(written.rows, &written.path.display()),
                None => {
                    let path = file_to_write(&path, &config)?;
                    report(store::backup(&config.database, &path).await?, &path.display())
                }
            },
            server => {
                let (rows, retired) = backups.move_to(&server).await?;
                report(rows, &server)?;
                retired.map_or(Ok(()), |retired| {
                    print(format_args!("{} Now set DATABASE_URL.", describe_retired(&retired, &backups)))
                })
            }
        }
    };
    signals::stop_on_signal()?.run_until_cancelled(backup).await.context("Stopped. No backup was made.")?
}

/// Says what has become of a SQLite file whose data has moved to PostgreSQL.
pub fn describe_retired(retired: &Retired, backups: &Backups) -> String {
    match retired {
        Ok(path) => format!("The old SQLite file is kept as {}, {}.", path.display(), retention(backups)),
        Err(error) => format!("{}. It is out of date now, so delete it and its backups.", error.cause()),
    }
}

/// How long a copy is kept, as a phrase.
pub fn retention(backups: &Backups) -> String {
    match backups.days {
        0 => "until you delete it".into(),
        days => format!("for {}", pluralize(days.into(), "day")),
    }
}

/// `path` itself or, if that is a folder, a new dated file in it.
fn file_to_write(path: &Path, config: &Config) -> Result<PathBuf> {
    let path = path::absolute(path)?;
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
    let folder = if is_folder { &path } else { path.parent().unwrap_or(&path) };
    folder.try_exists().with_context(|| {
        format!(
            "No backup was made. Choose a folder that the bot's user may write to, unlike {}",
            folder.display()
        )
    })?;
    ensure!(
        folder.is_dir(),
        "There is no folder {}, and no backup was made. Mount its drive, or create it.",
        folder.display()
    );
    if !is_folder {
        return Ok(path);
    }
    let now = config.zone.to_datetime(Timestamp::now());
    let mut names = (1..).map(|number| folder.join(store::manual_name(now, number)));
    Ok(names.find(|name| !name.exists()).unwrap_or_default())
}

/// Writes a backup to standard output. SQLite writes only to files, so it goes through a temporary one.
async fn to_stdout(source: &Location) -> Result<()> {
    let mut stdout = io::stdout();
    ensure!(!stdout.is_terminal(), "A backup is not text. Name a folder for it: mastermind backup FOLDER");
    files::make_stdout_private();
    let folder = TempDir::new().context(NO_TEMPORARY_FILE)?;
    let path = folder.path().join("backup.db");
    let rows = pluralize(store::backup(source, &path).await?, "row");
    let mut copy = File::open(path)?;
    // Unlike in `print`, a closed pipe is an error here, since a truncated backup is useless.
    let send = move || io::copy(&mut copy, &mut stdout).and_then(|_| stdout.flush());
    files::in_background(send).await.context(STDOUT_FAILED)?;
    print_to_stderr(format_args!("Copied {rows} from {source} to standard output."));
    Ok(())
}
