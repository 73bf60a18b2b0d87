//! Turns Ctrl-C, SIGTERM and a closed terminal into a request to stop, so that a command can end cleanly.

use std::io;

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

/// A token that is cancelled at the first signal.
pub fn stop_on_signal() -> Result<CancellationToken> {
    let signal = first_signal().context("Cannot listen for signals")?;
    let stop = CancellationToken::new();
    let on_signal = stop.clone();
    tokio::spawn(async move {
        signal.await;
        tracing::info!("Finishing what is queued, then stopping");
        on_signal.cancel();
    });
    Ok(stop)
}

/// Starts listening for signals, and returns a future that completes at the first one.
#[cfg(unix)]
fn first_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut signals = vec![signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
    if !is_under_nohup() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(futures_util::future::select_all(
        signals.into_iter().map(|mut signal| Box::pin(async move { signal.recv().await })),
    ))
}

#[cfg(not(unix))]
fn first_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

/// Whether SIGHUP is ignored, as under `nohup`. The host then wants the process to outlive its terminal, and
/// listening for SIGHUP would prevent that.
#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    const SIGHUP_BIT: u64 = 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored
        .and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & SIGHUP_BIT != 0)
}

/// Without `/proc`, this assumes `nohup` if standard error is not a terminal, since `nohup` redirects it.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    !io::IsTerminal::is_terminal(&io::stderr())
}
