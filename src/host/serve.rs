//! Runs the bot: start, wait for a signal, and finish what is queued.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

use super::config::Config;
use super::{console, http};
use crate::discord;
use crate::service::{Service, random_secret};
use crate::store::{Location, OpenError, Store};
use crate::tasks::Tasks;

/// How long shutdown waits for queued work. Together with closing the gateway, it fits in the ten seconds
/// that Docker waits before it kills the process.
const GRACE: Duration = Duration::from_secs(7);

/// How long to retry an unreachable database at startup. One that boots alongside the bot may come up later.
const DATABASE_PATIENCE: Duration = Duration::from_secs(60);

pub async fn serve() -> Result<()> {
    let config = Config::load()?;
    config.token()?;
    console::start_logging(&config.log);
    let stop = stop_on_signal().context("Cannot listen for signals")?;

    config.database.warning().inspect(|warning| tracing::warn!("{warning}"));
    if config.is_one_of_several() && config.database.is_sqlite() {
        tracing::warn!(
            "With SHARD_IDS on SQLite, each process has its own dailies and statistics. Share one PostgreSQL."
        );
    }
    let Some(store) = stop.run_until_cancelled(wait_for_store(&config.database)).await.transpose()? else {
        return Ok(());
    };
    let service =
        Service::start(store, Box::new(random_secret), config.is_one_of_several()).await.with_context(
            || format!("The database {} cannot be read. Run `mastermind doctor`", config.database),
        )?;
    let health = Arc::<discord::Health>::default();
    if let Some(address) = config.http_addr {
        http::start(address, (service.clone(), health.clone())).await?;
    }
    tracing::info!("Mastermind {} is using the database {}", env!("CARGO_PKG_VERSION"), config.database);

    let deliveries = Tasks::on_this_runtime();
    let outcome = discord::run(&config, service.clone(), health, deliveries.clone(), stop.clone()).await;
    stop.cancel();
    let finish = async {
        service.drain().await;
        // With a rejected token, nothing more can be sent.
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

async fn wait_for_store(location: &Location) -> Result<Store, OpenError> {
    let began = Instant::now();
    let mut is_logged = false;
    loop {
        match Store::open(location).await {
            Err(error) if error.is_transient() && began.elapsed() < DATABASE_PATIENCE => {
                if !std::mem::replace(&mut is_logged, true) {
                    tracing::warn!("{error} Waiting up to {DATABASE_PATIENCE:?} for it.");
                }
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
            outcome => return outcome,
        }
    }
}

#[cfg(unix)]
fn stop_on_signal() -> std::io::Result<CancellationToken> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(stop_after(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }))
}

#[cfg(not(unix))]
fn stop_on_signal() -> std::io::Result<CancellationToken> {
    Ok(stop_after(async { drop(tokio::signal::ctrl_c().await) }))
}

fn stop_after(signal: impl Future<Output = ()> + Send + 'static) -> CancellationToken {
    let stop = CancellationToken::new();
    let on_signal = stop.clone();
    tokio::spawn(async move {
        signal.await;
        tracing::info!("Finishing what is queued, then stopping");
        on_signal.cancel();
    });
    stop
}
