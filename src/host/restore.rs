//! The `restore` command.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use super::backup::{NO_TEMPORARY_FILE, STREAM};
use super::signals;
use crate::config::Config;
use crate::console::{counted, print_to_stderr};
use crate::files;
use crate::store::{self, Location, OpenError, Restored, Role};

/// Puts a backup, from a file or standard input, in place of the configured database.
pub async fn restore(file: &str) -> Result<()> {
    let config = Config::load()?;
    let live = &config.database;
    ensure!(
        config.is_set_up || live.has_traces(),
        "The folder {} has neither the bot's settings nor its database, and nothing was restored. Run this in the \
         bot's own folder. On a new machine, run `mastermind setup` first.",
        std::env::current_dir()?.display()
    );
    let restore = async {
        if file == STREAM {
            return from_stdin(&config).await;
        }
        let backup = file.parse().map_err(|why| anyhow!("The backup {why}."))?;
        Ok(from(&backup, &config).await?)
    };
    let stop = signals::stop_on_signal()?;
    let restored = stop.run_until_cancelled(restore).await.context("Stopped. Nothing was restored.")??;

    // On stderr, so that a failure to say it cannot make a finished restore look failed.
    print_to_stderr(format_args!("Restored {} into {live}.", counted(restored.rows, "row")));
    if let Some(suffix) = restored.kept_as {
        let until = match config.backups().map_or(0, |backups| backups.days) {
            0 => "until you delete it".into(),
            days => format!("for {}", counted(days.into(), "day")),
        };
        print_to_stderr(format_args!("What it held is kept as {live}{suffix}, {until}."));
    }
    Ok(())
}

async fn from(backup: &Location, config: &Config) -> Result<Restored, OpenError> {
    store::restore(backup, &config.database, config.backups().as_ref(), config.today()).await
}

/// SQLite reads only files, so the backup goes through a temporary one.
async fn from_stdin(config: &Config) -> Result<Restored> {
    ensure!(!io::stdin().is_terminal(), "Nothing is piped in. Name the backup: mastermind restore FILE");
    let folder = TempDir::new().context(NO_TEMPORARY_FILE)?;
    let path = folder.path().join("backup.db");
    let mut copy = files::create_new(&path, None).context(NO_TEMPORARY_FILE)?;
    files::in_background(move || io::copy(&mut io::stdin(), &mut copy))
        .await
        .context("Standard input cannot be copied to a temporary file. Check both it and TMPDIR")?;
    let restored = from(&Location::File(path), config).await;
    Ok(restored.map_err(|error| error.renamed(Role::Backup, "on standard input"))?)
}
