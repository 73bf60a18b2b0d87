//! Opens the database at startup: waits for it and for this process's shard locks, backs it up before a
//! migration, and logs what it found. It also notices if the file is deleted later.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use crate::config::Config;
use crate::store::{Backups, CURRENT_SCHEMA, CheckedDatabase, OpenError, ShardLock, Store};

/// How long to retry an unreachable database at startup. One that boots alongside the bot may come up later.
const CONNECT_RETRY_WINDOW: Duration = Duration::from_secs(60);

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// How often the running bot checks that its SQLite file still exists.
const FILE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Waits until no other process runs any of this process's shards, and locks them. `None` on SQLite, whose
/// file has a lock of its own.
pub async fn wait_for_shards(config: &Config) -> Result<Option<ShardLock>> {
    if config.database.is_sqlite() {
        return Ok(None);
    }
    let try_take =
        || retry_while_unreachable(async || ShardLock::try_take(&config.database, config.own_shards()).await);
    if let Some(lock) = try_take().await? {
        return Ok(Some(lock));
    }
    tracing::warn!(
        "Another process on this database holds this one's shards. Waiting, to take over when it ends. To run both, \
         give them the same SHARD_COUNT and different SHARD_IDS."
    );
    loop {
        tokio::time::sleep(RETRY_AFTER).await;
        if let Some(lock) = try_take().await? {
            tracing::info!("The shards are free, and this process takes over");
            return Ok(Some(lock));
        }
    }
}

/// Checks the database, backs it up and migrates it if needed, and opens it.
pub async fn open(config: &Config) -> Result<Store> {
    let location = &config.database;
    let backups = config.backups();
    let database = check(config, &backups).await?;
    let version = database.version;
    if database.needs_migration() {
        let copy = back_up_before_migration(config, &backups).await?;
        tracing::info!("Migrating the database from schema {version} to schema {CURRENT_SCHEMA}. {copy}");
    }
    let mut store = database.open().await?;
    if config.makes_backups() {
        store.backups = Some(Arc::new(backups));
    }
    if version == 0 {
        tracing::info!(
            "The database {location} is new and empty. If you expected games in it, check DATABASE_URL and the \
             folder that the bot runs in. If you have lost the database, stop the bot, and run `mastermind \
             restore` with your backup folder."
        );
    } else {
        tracing::info!("Using the existing database {location}");
    }
    Ok(store)
}

/// Waits until the SQLite file has been deleted or moved away, and returns the error to stop with. SQLite
/// would go on writing to the deleted file, and every move that the bot answered would be lost.
pub async fn wait_until_deleted(config: &Config) -> anyhow::Error {
    let Some(path) = config.database.file() else { return std::future::pending().await };
    while path.try_exists().unwrap_or(true) {
        tokio::time::sleep(FILE_CHECK_INTERVAL).await;
    }
    anyhow!(
        "The database {} was deleted or moved while the bot was running. If a service restarts the bot, stop \
         that first. Then put the database back, or restore a backup with `mastermind restore FOLDER`.",
        config.database
    )
}

/// Checks the database. If it needs a migration, a process that makes no backups waits until the one that
/// does has copied and migrated it.
async fn check<'a>(config: &'a Config, backups: &Backups) -> Result<CheckedDatabase<'a>> {
    let mut is_logged = false;
    loop {
        let database =
            retry_while_unreachable(async || CheckedDatabase::at(&config.database, Some(backups)).await)
                .await?;
        if !database.needs_migration() || config.makes_backups() || backups.days == 0 {
            return Ok(database);
        }
        if !is_logged {
            tracing::warn!("Waiting for the process with shard 0 to back up the database and migrate it");
            is_logged = true;
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

/// Makes the backup before a migration. Returns a sentence for the log that says where it is, or why there is
/// none.
async fn back_up_before_migration(config: &Config, backups: &Backups) -> Result<String> {
    if backups.days == 0 {
        return Ok("The bot keeps no copy, since BACKUP_DAYS is 0.".into());
    }
    let copy = backups.make_before_migration().await.map_err(|error| {
        anyhow!(
            "The database {} was not upgraded, since it could not be backed up first. {error} To go without a \
             backup, set BACKUP_DAYS=0.",
            config.database
        )
    })?;
    Ok(format!("A copy from before is {}.", copy.path.display()))
}

/// Retries `attempt` while the database server is unreachable, for up to `CONNECT_RETRY_WINDOW`.
async fn retry_while_unreachable<T>(attempt: impl AsyncFn() -> Result<T, OpenError>) -> Result<T, OpenError> {
    let began = Instant::now();
    let mut is_logged = false;
    loop {
        match attempt().await {
            Err(error) if error.is_transient() && began.elapsed() < CONNECT_RETRY_WINDOW => {
                if !is_logged {
                    tracing::warn!("{error} Waiting up to {CONNECT_RETRY_WINDOW:?} for it.");
                    is_logged = true;
                }
                tokio::time::sleep(RETRY_AFTER).await;
            }
            outcome => return outcome,
        }
    }
}
