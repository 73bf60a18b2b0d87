//! The `restore` command.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use super::backup::{NO_TEMPORARY_FILE, STREAM, describe_retired, retention};
use super::signals;
use crate::config::Config;
use crate::console::{pluralize, print_to_stderr};
use crate::files;
use crate::store::{Backups, DatabaseRole, Location, OpenError, Restored};

/// Puts a backup, from a file, a folder or standard input, in place of the configured database.
pub async fn restore(source: &str) -> Result<()> {
    let config = Config::load()?;
    let live = &config.database;
    ensure!(
        config.is_set_up || live.exists_or_existed(),
        "The folder {} has neither the bot's settings nor its database, and nothing was restored. Run this in the \
         bot's own folder. On a new machine, run `mastermind setup` first.",
        std::env::current_dir()?.display()
    );
    let backups = config.backups();
    let restore = async {
        if source == STREAM {
            return from_stdin(&backups).await;
        }
        let backup =
            if Path::new(source).is_dir() { Ok(Location::File(source.into())) } else { source.parse() };
        let mut backup = backup.map_err(|why| anyhow!("The backup {why}."))?;
        if let Some(folder) = backup.file().filter(|path| path.is_dir()) {
            let say_skipped =
                |error: OpenError| print_to_stderr(format_args!("{}. It is skipped.", error.cause()));
            backup = Location::File(backups.choose_in(folder, say_skipped).await?);
            print_to_stderr(format_args!("The newest good backup is {backup}."));
        }
        Ok(backups.restore(&backup).await?)
    };
    let stop = signals::stop_on_signal()?;
    let mut restored =
        stop.run_until_cancelled(restore).await.context("Stopped. Nothing was restored.")??;

    // From here on nothing may fail the command, or a finished restore would look failed.
    let [rows, players] = [pluralize(restored.rows, "row"), pluralize(restored.left_out, "forgotten player")];
    print_to_stderr(format_args!("Restored {rows} into {live}, and left out {players}."));
    if let Some(path) = &restored.old_database_copy {
        print_to_stderr(format_args!("What it held is kept as {}, {}.", path.display(), retention(&backups)));
    }
    if let Some(retired) = &restored.moved_file {
        print_to_stderr(describe_retired(retired, &backups));
    }
    match stop.run_until_cancelled(backups.back_up_after(&mut restored)).await {
        Some(Ok(Some(fresh))) => print_to_stderr(format_args!("A fresh backup is {}.", fresh.path.display())),
        Some(Ok(None)) => {}
        Some(Err(error)) => print_to_stderr(format_args!("The backup folder is not up to date yet. {error}")),
        None => print_to_stderr("Stopped before a fresh backup was made."),
    }
    Ok(())
}

/// Restores a backup from standard input. SQLite reads only files, so it goes through a temporary one.
async fn from_stdin(backups: &Backups) -> Result<Restored> {
    ensure!(!io::stdin().is_terminal(), "Nothing is piped in. Name the backup: mastermind restore FILE");
    let folder = TempDir::new().context(NO_TEMPORARY_FILE)?;
    let path = folder.path().join("backup.db");
    let mut copy = files::create_new(&path, None).context(NO_TEMPORARY_FILE)?;
    files::in_background(move || io::copy(&mut io::stdin(), &mut copy))
        .await
        .context("Standard input cannot be copied to a temporary file. Check the piped input and TMPDIR")?;
    let restored = backups.restore(&Location::File(path)).await;
    Ok(restored.map_err(|error| error.renamed(DatabaseRole::Backup, "on standard input"))?)
}
