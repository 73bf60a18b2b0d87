//! `/healthz`, `/readyz` and `/metrics`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::config::Config;
use crate::console::say;
use crate::discord::Health;
use crate::service::Service;

type Watched = (Arc<Service>, Arc<Health>);

pub async fn start(address: SocketAddr, watched: Watched) -> Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.with_context(|| format!("Cannot listen on {address}. Choose another HTTP_ADDR"))?;
    tracing::info!("Serving health and metrics on http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(watched)).into_future());
    Ok(())
}

async fn readiness(State((service, gateway)): State<Watched>) -> (StatusCode, &'static str) {
    if !gateway.hears_everything() {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if service.store.ping().await.is_err() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    } else {
        (StatusCode::OK, "ready\n")
    }
}

async fn metrics(State((service, gateway)): State<Watched>) -> impl IntoResponse {
    service.metrics.rooms.set(service.rooms_in_memory() as i64);
    service.metrics.shards.set(gateway.shards() as i64);
    service.metrics.shards_connected.set(gateway.connected() as i64);
    let format = [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    service.metrics.encode().map(|text| (format, text)).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

/// Asks a running bot's `/healthz`, so that an image needs no curl for its health check.
pub async fn health() -> Result<()> {
    let mut address =
        Config::load()?.http_addr.context("HTTP_ADDR is not set, so the bot has no health check to ask.")?;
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
    say("ok");
    Ok(())
}
