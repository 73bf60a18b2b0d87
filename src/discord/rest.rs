//! Requests to Discord, with a timeout, retries and the global rate limit.
//!
//! serenity builds each request, and its ratelimiter is left out. That one sleeps where nothing can be merged,
//! stampedes when a bucket resets, makes all follow-ups share one bucket, and leaks another for each interaction.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::Context;
use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::header::DATE;
use reqwest::{Certificate, NoProxy, Proxy, StatusCode};
use serde::Deserialize;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::response::{Bucket, Response, RestError, number, seconds};
use crate::config::Config;
use crate::metrics::Metrics;

pub const TOKEN_ADVICE: &str = "Discord rejected the token. In the Developer Portal \
    (https://discord.com/developers/applications), open your app > Bot > Reset Token, and put the new one in \
    DISCORD_TOKEN.";

const TIMEOUT: Duration = Duration::from_secs(8);

/// With more requests than this in flight, the extra connections are closed, and cost a TLS handshake each time.
const MAX_IDLE_CONNECTIONS: usize = 256;

/// Under the few minutes for which Discord remembers a nonce.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

/// The right to make one request under the global limit.
pub struct Turn(());

pub struct Rest {
    client: reqwest::Client,
    token: String,
    limiter: DefaultDirectRateLimiter,
    /// Tokio's mutex is first come, first served, which is what makes the limit fair between channels.
    line: Mutex<()>,
    paused_until: std::sync::Mutex<Instant>,
    token_rejected: CancellationToken,
    metrics: Metrics,
}

impl Rest {
    pub fn new(config: &Config, metrics: Metrics) -> anyhow::Result<Self> {
        let mut client =
            reqwest::Client::builder().timeout(TIMEOUT).pool_max_idle_per_host(MAX_IDLE_CONNECTIONS);
        if let Some(proxy) = &config.proxy {
            let proxy =
                Proxy::https(proxy).ok().context("HTTPS_PROXY is not a URL. Write http://host:port.")?;
            client = client.proxy(proxy.no_proxy(NoProxy::from_env()));
        }
        let bad_roots = "SSL_CERT_FILE must name a readable file of PEM certificates";
        if let Some(path) = &config.certificates {
            let roots =
                Certificate::from_pem_bundle(&std::fs::read(path).context(bad_roots)?).context(bad_roots)?;
            anyhow::ensure!(!roots.is_empty(), bad_roots);
            client = roots.into_iter().fold(client, reqwest::ClientBuilder::add_root_certificate);
        }
        // A burst and a second's refill together stay within the limit, wherever Discord's second begins.
        let at_least_one = |n| NonZeroU32::new(n).unwrap_or(NonZeroU32::MIN);
        let burst = at_least_one(config.rate_limit.get() / 10);
        let quota = Quota::per_second(at_least_one(config.rate_limit.get() - burst.get())).allow_burst(burst);
        Ok(Self {
            client: client.build().context(bad_roots)?,
            token: format!("Bot {}", config.token()?),
            limiter: RateLimiter::direct(quota),
            line: Mutex::new(()),
            paused_until: Instant::now().into(),
            token_rejected: CancellationToken::new(),
            metrics,
        })
    }

    /// What serenity's gateway needs. It sends no request through it.
    pub(super) fn for_gateway(&self) -> Http {
        HttpBuilder::new(&self.token).client(self.client.clone()).ratelimiter_disabled(true).build()
    }

    pub(super) async fn token_rejected(&self) {
        self.token_rejected.cancelled().await;
    }

    pub(super) async fn turn(&self) -> Turn {
        let _first_in_line = self.line.lock().await;
        if let Some(until) =
            self.paused_until.lock().ok().map(|until| *until).filter(|&until| until > Instant::now())
        {
            sleep_until(until).await;
        }
        while let Err(too_soon) = self.limiter.check() {
            sleep(too_soon.wait_time_from(self.limiter.clock().now())).await;
        }
        Turn(())
    }

    /// For a caller that has its own idea of how long to go on trying.
    pub(super) async fn call_once(&self, request: Request<'_>) -> Result<Response, RestError> {
        self.send(request, Some(self.turn().await), Duration::ZERO).await
    }

    pub(super) async fn get(&self, route: Route<'_>) -> Result<Response, RestError> {
        self.call_once(Request::new(route, LightMethod::Get)).await
    }

    /// A request on the bot's own token.
    pub(super) async fn call(&self, request: Request<'_>, turn: Turn) -> Result<Response, RestError> {
        self.send(request, Some(turn), PATIENCE).await
    }

    /// A request on an interaction's token, which is exempt from the global limit.
    pub(super) async fn answer(
        &self,
        request: Request<'_>,
        patience: Option<Duration>,
    ) -> Result<Response, RestError> {
        self.send(request, None, patience.unwrap_or(PATIENCE)).await
    }

    /// Sends the same request again after a timeout, a 5xx or a 429, for as long as `patience` lasts.
    async fn send(
        &self,
        request: Request<'_>,
        turn: Option<Turn>,
        patience: Duration,
    ) -> Result<Response, RestError> {
        let deadline = Instant::now() + patience;
        let backoff =
            ExponentialBuilder::new().with_min_delay(Duration::from_millis(250)).with_max_delay(TIMEOUT);
        let mut pauses = backoff.with_jitter().without_max_times().build();
        loop {
            let error = match self.try_once(request.clone(), turn.is_some()).await {
                Ok(response) => return Ok(response),
                Err(error) => error,
            };
            let pause = match &error {
                RestError::Refused { status, retry_after, .. } if status.is_client_error() => *retry_after,
                _ => pauses.next(),
            };
            match pause {
                Some(pause) if Instant::now() + pause < deadline => sleep(pause).await,
                _ => return Err(error),
            }
            tracing::debug!("Trying again: {error}");
            if turn.is_some() {
                self.turn().await;
            }
        }
    }

    async fn try_once(&self, request: Request<'_>, as_the_bot: bool) -> Result<Response, RestError> {
        let unreachable = |error| {
            self.metrics.count_request("unreachable");
            RestError::from_transport(error)
        };
        let built = request.build(&self.client, &self.token, None);
        let built = built.map_err(|_| RestError::Unreachable("the request cannot be built".into()))?;
        let response = built.send().await.map_err(unreachable)?;
        let (status, bucket) = (response.status(), Bucket::from_headers(response.headers()));
        let retry_after = number(response.headers(), "retry-after");
        let date = response.headers().get(DATE).cloned();
        let body = Vec::from(response.bytes().await.map_err(unreachable)?);
        self.metrics.count_request(match status.as_u16() {
            200..300 => "ok",
            403 => "forbidden",
            429 => "rate_limited",
            500.. => "server_error",
            _ => "refused",
        });
        if status.is_success() {
            return Ok(Response { bucket, date, body });
        }
        if status == StatusCode::UNAUTHORIZED && as_the_bot {
            self.token_rejected.cancel();
        }
        let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        let pause = (status == StatusCode::TOO_MANY_REQUESTS)
            .then(|| seconds(body.retry_after.or(retry_after).unwrap_or(1.0)));
        if let (Some(pause), true, Ok(mut until)) = (pause, body.global, self.paused_until.lock()) {
            *until = Instant::now() + pause;
        }
        Err(RestError::Refused { status, code: body.code, message: body.message, retry_after: pause })
    }
}

/// Tries `attempt` until it succeeds or the token is rejected, and logs each failure as `what`.
pub async fn persist<T, F>(what: &str, attempt: impl FnMut() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, RestError>>,
{
    let backoff =
        ExponentialBuilder::new().with_min_delay(Duration::from_millis(500)).with_max_delay(PATIENCE);
    attempt
        .retry(backoff.without_max_times())
        .when(|error| !error.has_status(StatusCode::UNAUTHORIZED))
        .notify(|error, pause| tracing::warn!("{what}, and will try again in {pause:.0?}. {error}"))
        .await
        .map_err(|_| anyhow::anyhow!(TOKEN_ADVICE))
}
