//! The `backup` command.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use tempfile::TempDir;

use super::signals;
use crate::config::Config;
use crate::console::{STDOUT_FAILED, counted, print, print_to_stderr};
use crate::files;
use crate::store::{self, Location};

/// The argument that means standard output or input.
pub const STREAM: &str = "-";

pub const NO_TEMPORARY_FILE: &str =
    "A temporary file cannot be written. Point TMPDIR at a folder with room for the database";

/// Copies the configured database to a new file, an empty database or standard output.
pub async fn backup(destination: &str) -> Result<()> {
    let config = Config::load()?;
    let backup = async {
        if destination == STREAM {
            return to_stdout(&config.database).await;
        }
        let (rows, destination) =
            match destination.parse().map_err(|why| anyhow!("The destination {why}."))? {
                Location::File(path) => to_file(&path, &config).await?,
                server => (store::backup(&config.database, &server).await?, server),
            };
        print(format_args!("Copied {} from {} to {destination}.", counted(rows, "row"), config.database))
    };
    signals::stop_on_signal()?.run_until_cancelled(backup).await.context("Stopped. No backup was made.")?
}

/// Returns the number of rows, and the file that was written.
async fn to_file(path: &Path, config: &Config) -> Result<(u64, Location)> {
    if let Some(written) = config.backups().add_if_own_folder(path).await? {
        return Ok((written.rows, Location::File(written.path)));
    }
    let file = Location::File(file_to_write(path, config)?);
    Ok((store::backup(&config.database, &file).await?, file))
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

/// SQLite writes only to files, so the copy goes through a temporary one.
async fn to_stdout(source: &Location) -> Result<()> {
    let mut stdout = io::stdout();
    ensure!(!stdout.is_terminal(), "A backup is not text. Name a folder for it: mastermind backup FOLDER");
    files::make_stdout_private();
    let folder = TempDir::new().context(NO_TEMPORARY_FILE)?;
    let path = folder.path().join("backup.db");
    let rows = counted(store::backup(source, &Location::File(path.clone())).await?, "row");
    let mut copy = File::open(path)?;
    // Here a closed pipe is a failure too, since half a backup is none.
    let send = move || io::copy(&mut copy, &mut stdout).and_then(|_| stdout.flush());
    files::in_background(send).await.context(STDOUT_FAILED)?;
    print_to_stderr(format_args!("Copied {rows} from {source} to standard output."));
    Ok(())
}
