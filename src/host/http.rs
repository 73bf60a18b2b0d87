//! The HTTP server for `/healthz`, `/readyz` and `/metrics`, and the `health` command that queries it.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::task::spawn_blocking;

use crate::config::Config;
use crate::console::print;
use crate::discord::Health;
use crate::metrics::Metrics;
use crate::service::Service;
use crate::store::Write;

/// What the endpoints report on: the service, and the state of the gateway connections. It is `None` while
/// the bot waits for its database or its shards.
pub type MonitoredState = Arc<Mutex<Option<(Arc<Service>, Arc<Health>)>>>;

/// Starts the HTTP server in the background.
pub async fn start(address: SocketAddr, monitored: MonitoredState) -> Result<()> {
    let listener = listen(address).await?;
    tracing::info!("Serving health and metrics on http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(monitored)).into_future());
    Ok(())
}

/// Answers `/readyz`: ready means that every shard is connected and the database accepts a write.
async fn readiness(State(monitored): State<MonitoredState>) -> (StatusCode, &'static str) {
    let Some((service, gateway)) = monitored.lock().clone() else {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            "waiting for the database, or for another process's shards\n",
        );
    };
    if !gateway.all_connected() {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if service.state.store.commit([Write::Probe]).await.is_err() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database cannot store a move\n")
    } else {
        (StatusCode::OK, "ready\n")
    }
}

/// Answers `/metrics`, after updating the gauges that are read on demand.
async fn metrics(State(monitored): State<MonitoredState>) -> impl IntoResponse {
    let monitored = monitored.lock().clone();
    let metrics = if let Some((service, gateway)) = monitored {
        service.metrics.rooms.set(service.state.rooms.len() as i64);
        service.metrics.shards.set(gateway.shards() as i64);
        service.metrics.shards_connected.set(gateway.connected() as i64);
        let backups = service.state.store.backups.clone();
        // The folder may be on a slow drive, which no player must wait for.
        let last_backup = spawn_blocking(move || backups?.last_success()).await.ok().flatten();
        let since_1970 = last_backup.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        service.metrics.last_backup.set(since_1970.unwrap_or_default().as_secs() as i64);
        service.metrics.clone()
    } else {
        Metrics::default()
    };
    let format = [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    metrics.encode().map(|text| (format, text)).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("Cannot listen on {address}. Choose another HTTP_ADDR"))
}

/// The `doctor` check of `address`: it must be free, or already served by a running bot.
pub async fn check_address(address: SocketAddr) -> Result<&'static str> {
    match listen(address).await {
        Ok(_) => Ok("is free"),
        Err(_) if request_health(address).await.is_ok() => Ok("is served by the running bot"),
        Err(error) => Err(error),
    }
}

/// The `health` command: requests a running bot's `/healthz`, so that a container image needs no curl for its
/// health check.
pub async fn health() -> Result<()> {
    match Config::load()?.http_addr {
        Some(address) => request_health(address).await.and_then(|()| print("ok")),
        // `HTTP_ADDR=` in an env file overrides the image's default address. The bot still works, so do not
        // report it as unhealthy.
        None if std::env::var_os("HTTP_ADDR").is_some() => {
            print("HTTP_ADDR is empty, which switches the health check off.")
        }
        None => bail!("HTTP_ADDR is not set, so the bot has no health check to ask."),
    }
}

/// Requests `/healthz` at `address`. A wildcard address such as `0.0.0.0` is replaced by localhost.
async fn request_health(mut address: SocketAddr) -> Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(4)).build()?;
    let answer = client.get(format!("http://{address}/healthz")).send().await;
    answer
        .and_then(reqwest::Response::error_for_status)
        .with_context(|| format!("The bot at {address} is not healthy"))?;
    Ok(())
}
