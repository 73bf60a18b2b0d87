//! The `serve` command: starts the bot, runs it until a signal arrives, and finishes the queued work.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

use super::{database, http, setup, signals};
use crate::config::Config;
use crate::console;
use crate::discord;
use crate::service::{Service, random_secret};
use crate::store::ShardLock;
use crate::tasks::Tasks;

/// How long shutdown waits for queued work. Together with closing the gateway, it fits in the ten seconds
/// that Docker waits before it kills the process.
const GRACE: Duration = Duration::from_secs(7);

pub async fn serve() -> Result<()> {
    let mut config = Config::load()?;
    setup::set_up_on_first_start(&mut config).await?;
    config.token()?;
    console::start_logging(&config.log);
    let stop = signals::stop_on_signal()?;

    tracing::info!("Mastermind {} is starting", env!("CARGO_PKG_VERSION"));
    if let Some(warning) = config.database.warning() {
        tracing::warn!("{warning}");
    }
    if config.runs_some_shards_only() && config.database.is_sqlite() {
        tracing::warn!(
            "With SHARD_IDS on SQLite, each process has its own dailies and statistics. Share one PostgreSQL."
        );
    }
    let monitored = http::MonitoredState::default();
    if let Some(address) = config.http_addr {
        http::start(address, monitored.clone()).await?;
    }
    // The shard locks come first, since their previous holder may write to the database until it ends.
    while let Some(lock) = stop.run_until_cancelled(database::wait_for_shards(&config)).await.transpose()? {
        let stop_bot = stop.child_token();
        tokio::select! {
            outcome = run_bot(&config, &monitored, stop_bot.clone()) => outcome?,
            never = hold_shards(lock, &stop_bot) => never,
        }
    }
    Ok(())
}

/// Holds the shard lock, if there is one, and cancels `stop_bot` if another process takes it over.
async fn hold_shards(lock: Option<ShardLock>, stop_bot: &CancellationToken) -> ! {
    if let Some(mut lock) = lock {
        lock.hold().await;
        tracing::warn!(
            "This process lost its shards while it was cut off from the database, and stops answering"
        );
        stop_bot.cancel();
    }
    std::future::pending().await
}

/// Opens the database and runs the bot until `stop` is cancelled. Then finishes the queued work.
async fn run_bot(config: &Config, monitored: &http::MonitoredState, stop: CancellationToken) -> Result<()> {
    let Some(store) = stop.run_until_cancelled(database::open(config)).await.transpose()? else {
        return Ok(());
    };
    let service =
        Service::start(store, Box::new(random_secret), config.runs_some_shards_only()).await.with_context(
            || format!("The database {} cannot be read. Run `mastermind doctor`", config.database),
        )?;
    let health = Arc::<discord::Health>::default();
    *monitored.lock() = Some((service.clone(), health.clone()));

    let deliveries = Tasks::on_this_runtime();
    let outcome = tokio::select! {
        outcome = discord::run(config, service.clone(), health, deliveries.clone(), stop.clone()) => outcome,
        error = database::wait_until_deleted(config) => Err(error),
    };
    *monitored.lock() = None;
    stop.cancel();
    let finish = async {
        service.finish().await;
        // After a fatal error, such as a rejected token, nothing more is sent.
        if outcome.is_ok() {
            deliveries.finish().await;
        }
    };
    if tokio::time::timeout(GRACE, finish).await.is_err() {
        tracing::warn!("Stopping before every answer was sent. Every answered move is stored.");
    }
    let _ = tokio::time::timeout(Duration::from_secs(1), service.state.store.close()).await;
    outcome
}
