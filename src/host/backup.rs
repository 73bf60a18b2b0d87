//! The `backup` and `restore` commands.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use super::config::Config;
use super::console::{STDOUT_FAILED, counted, print, print_to_stderr};
use crate::files;
use crate::store::{self, Location, Role};

/// The argument that means standard output or input.
const STREAM: &str = "-";

const NO_TEMPORARY_FILE: &str =
    "A temporary file cannot be written. Point TMPDIR at a folder with room for the database";

/// Copies the configured database to a new file, an empty database or standard output.
pub async fn backup(destination: &str) -> Result<()> {
    let source = Config::load()?.database;
    if destination == STREAM {
        return backup_to_stdout(&source).await;
    }
    let destination: Location = destination.parse().map_err(|why| anyhow!("The destination {why}."))?;
    let rows = counted(store::backup(&source, &destination).await?, "row");
    print(format_args!("Copied {rows} from {source} to {destination}."))
}

/// SQLite writes only to files, so the copy goes through a temporary one.
async fn backup_to_stdout(source: &Location) -> Result<()> {
    let mut stdout = io::stdout();
    ensure!(!stdout.is_terminal(), "A backup is not text. Send it to a file: mastermind backup - > FILE");
    let folder = TempDir::new().context(NO_TEMPORARY_FILE)?;
    let path = folder.path().join("backup.db");
    let rows = counted(store::backup(source, &Location::File(path.clone())).await?, "row");
    // Here a closed pipe is a failure too, since half a backup is none.
    io::copy(&mut File::open(path)?, &mut stdout).and_then(|_| stdout.flush()).context(STDOUT_FAILED)?;
    print_to_stderr(format_args!("Copied {rows} from {source} to standard output."));
    Ok(())
}

/// Puts a backup, from a file or standard input, in place of the configured database.
pub async fn restore(file: &str) -> Result<()> {
    let live = Config::load()?.database;
    let restored = if file == STREAM {
        ensure!(!io::stdin().is_terminal(), "Give the backup on standard input: mastermind restore - < FILE");
        let folder = TempDir::new().context(NO_TEMPORARY_FILE)?;
        let path = folder.path().join("backup.db");
        let mut copy = files::create_new(&path, None).context(NO_TEMPORARY_FILE)?;
        io::copy(&mut io::stdin(), &mut copy)
            .context("Standard input cannot be copied to a temporary file. Check both it and TMPDIR")?;
        let restored = store::restore(&Location::File(path), &live).await;
        restored.map_err(|error| error.renamed(Role::Backup, "on standard input"))?
    } else {
        store::restore(&file.parse().map_err(|why| anyhow!("The backup {why}."))?, &live).await?
    };
    // On stderr, so that a failure to say it cannot make a finished restore look failed.
    print_to_stderr(format_args!("Restored {} into {live}.", counted(restored.rows, "row")));
    if let Some(suffix) = restored.kept_as {
        print_to_stderr(format_args!(
            "What it held is kept as {live}{suffix}. Delete that once all is well."
        ));
    }
    Ok(())
}
