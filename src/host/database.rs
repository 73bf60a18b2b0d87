//! Gets the database ready at the bot's start: waits for it and for this process's shards, backs it up before a
//! migration, and logs what it found.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use crate::config::Config;
use crate::store::{CURRENT_SCHEMA, CheckedDatabase, OpenError, ShardLock, Store};

/// How long to retry an unreachable database at startup. One that boots alongside the bot may come up later.
const PATIENCE: Duration = Duration::from_secs(60);

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Waits until no other process runs any of this one's shards, and locks them. `None` on SQLite, whose file has a
/// lock of its own.
pub async fn wait_for_shards(config: &Config) -> Result<Option<ShardLock>> {
    if config.database.is_sqlite() {
        return Ok(None);
    }
    let try_take =
        || when_reachable(async || ShardLock::try_take(&config.database, config.share_of_shards()).await);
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

pub async fn open(config: &Config) -> Result<Store> {
    let location = &config.database;
    let database = when_reachable(async || CheckedDatabase::at(location, config.backups()).await).await?;
    let version = database.version;
    if (1..CURRENT_SCHEMA).contains(&version) {
        let copy = back_up_before_migration(config, version).await?;
        tracing::info!("Migrating the database from schema {version} to schema {CURRENT_SCHEMA}. {copy}");
    }
    let store = database.open().await?;
    if version == 0 {
        tracing::info!(
            "The database {location} is new and empty. If you expected games in it, check DATABASE_URL and the \
             folder that the bot runs in."
        );
    } else {
        tracing::info!("Using the existing database {location}");
    }
    Ok(store)
}

/// Returns a sentence that says where the copy is, or why there is none.
async fn back_up_before_migration(config: &Config, version: usize) -> Result<String> {
    let Some(backups) = config.backups().filter(|backups| backups.days > 0) else {
        let cause = if config.database.is_sqlite() { "BACKUP_DAYS is 0" } else { "it is on PostgreSQL" };
        return Ok(format!("The bot keeps no copy, since {cause}."));
    };
    let path = backups.make_before_migration(version, config.today()).await.map_err(|problem| {
        anyhow!(
            "The database {} was not upgraded, since its copy in backups/ {problem}. Make that folder writable for \
             this user and free some space on its disk, or set BACKUP_DAYS=0 to go without a copy.",
            config.database
        )
    })?;
    Ok(format!("A copy from before is {path}."))
}

/// Repeats `attempt` for a while, if the database's server does not answer.
async fn when_reachable<T>(attempt: impl AsyncFn() -> Result<T, OpenError>) -> Result<T, OpenError> {
    let began = Instant::now();
    let mut is_logged = false;
    loop {
        match attempt().await {
            Err(error) if error.is_transient() && began.elapsed() < PATIENCE => {
                if !is_logged {
                    tracing::warn!("{error} Waiting up to {PATIENCE:?} for it.");
                    is_logged = true;
                }
                tokio::time::sleep(RETRY_AFTER).await;
            }
            outcome => return outcome,
        }
    }
}
