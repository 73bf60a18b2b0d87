//! The client for Discord's REST API, with a timeout, retries and the global rate limit.
//!
//! serenity builds each request, but its ratelimiter is not used. That ratelimiter sleeps after a message is
//! built, when later answers can no longer be merged into it. It also releases all waiting requests at once
//! when a bucket resets, makes all follow-ups share one bucket, and leaks a bucket for each interaction.

pub mod application;
mod ban;
mod rate_limiter;
pub mod response;

use std::time::Duration;

use anyhow::Context;
use backon::{BackoffBuilder, ExponentialBuilder};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, DATE, USER_AGENT};
use reqwest::{Certificate, NoProxy, Proxy, RequestBuilder, StatusCode};
use serde::Serialize;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::metrics::{Metrics, RequestOutcome};
use ban::{Ban, BanPermit};
use rate_limiter::RateLimiter;
use response::{Bucket, ErrorBody, Response, RestError, TOKEN_ADVICE, number, seconds};

const TIMEOUT: Duration = Duration::from_secs(8);

/// The size of the connection pool. With more requests than this in flight, the extra connections are closed
/// after use, and cost a TLS handshake each time.
const MAX_IDLE_CONNECTIONS: usize = 256;

/// How long a request is retried. It is less than the few minutes for which Discord remembers a nonce, so a
/// retry cannot post a message twice. It also caps the backoff of `retry_until_ok`.
const RETRY_WINDOW: Duration = Duration::from_secs(60);

/// Permission for one request with the bot's token, from both the rate limiter and the ban check.
pub struct Permit(BanPermit);

/// Which token authorises a request. Requests with an interaction's token are exempt from the global rate
/// limit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TokenKind {
    Bot,
    Interaction,
}

/// The HTTP client through which every request to Discord goes.
pub struct Rest {
    client: reqwest::Client,
    token: String,
    limiter: RateLimiter,
    ban: Ban,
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
        Ok(Self {
            client: client.build().context(bad_roots)?,
            token: format!("Bot {}", config.token()?),
            limiter: RateLimiter::new(config.rate_limit),
            ban: Ban::default(),
            token_rejected: CancellationToken::new(),
            metrics,
        })
    }

    /// The `Http` value that serenity's gateway code requires. serenity sends no request through it.
    pub(super) fn for_gateway(&self) -> Http {
        HttpBuilder::new(&self.token).client(self.client.clone()).ratelimiter_disabled(true).build()
    }

    /// Completes once Discord has answered 401 to a request with the bot's token.
    pub(super) async fn token_rejected(&self) {
        self.token_rejected.cancelled().await;
    }

    pub(super) fn is_banned(&self) -> bool {
        self.ban.is_in_force()
    }

    /// Waits until the global rate limit, and any ban of the host's address, allow one request.
    pub(super) async fn permit(&self) -> Permit {
        Permit(self.limiter.wait(self.ban.ban_permit()).await)
    }

    /// Like `permit`, for a low-priority request that yields to all others.
    pub(super) async fn low_priority_permit(&self) -> Permit {
        Permit(self.limiter.wait_at_low_priority(self.ban.ban_permit()).await)
    }

    /// Sends a request with the bot's token and does not retry, for a caller with its own retry policy.
    pub(super) async fn call_once(&self, request: Request<'_>) -> Result<Response, RestError> {
        self.try_once(self.build(request)?, TokenKind::Bot, self.permit().await.0).await
    }

    /// Like `call_once`, for a low-priority request that yields to all others.
    pub(super) async fn call_once_at_low_priority(
        &self,
        request: Request<'_>,
    ) -> Result<Response, RestError> {
        self.try_once(self.build(request)?, TokenKind::Bot, self.low_priority_permit().await.0).await
    }

    pub(super) async fn get(&self, route: Route<'_>) -> Result<Response, RestError> {
        self.call_once(Request::new(route, LightMethod::Get)).await
    }

    /// Sends a request with the bot's token, and retries it for up to `RETRY_WINDOW`.
    pub(super) async fn call(&self, request: Request<'_>, permit: Permit) -> Result<Response, RestError> {
        self.send(&|| self.build(request.clone()), TokenKind::Bot, permit.0, Instant::now() + RETRY_WINDOW)
            .await
    }

    /// Like `call`, for a PATCH to a URL that serenity has no route for.
    pub(super) async fn patch(&self, url: &str, body: &Value) -> Result<Response, RestError> {
        let build = || {
            let request = self
                .client
                .patch(url)
                .header(AUTHORIZATION, &self.token)
                .header(USER_AGENT, serenity::constants::USER_AGENT);
            Ok(request.header(CONTENT_TYPE, "application/json").body(body.to_string()))
        };
        self.send(&build, TokenKind::Bot, self.permit().await.0, Instant::now() + RETRY_WINDOW).await
    }

    /// Sends a request with an interaction's token, and retries it for up to `retry_window` (by default
    /// `RETRY_WINDOW`).
    pub(super) async fn call_with_interaction_token(
        &self,
        request: Request<'_>,
        retry_window: Option<Duration>,
    ) -> Result<Response, RestError> {
        let deadline = Instant::now() + retry_window.unwrap_or(RETRY_WINDOW);
        let ban_permit = timeout_at(deadline, self.ban.ban_permit()).await.map_err(|_| RestError::Banned)?;
        self.send(&|| self.build(request.clone()), TokenKind::Interaction, ban_permit, deadline).await
    }

    /// Converts serenity's description of a request to an HTTP request.
    fn build(&self, request: Request<'_>) -> Result<RequestBuilder, RestError> {
        let built = request.build(&self.client, &self.token, None);
        built.map_err(|_| RestError::Unreachable("the request cannot be built".into()))
    }

    /// Sends a request, and retries it until `deadline` after a network error, a timeout, a 5xx or a 429 that
    /// is not final.
    async fn send(
        &self,
        build: &(dyn Fn() -> Result<RequestBuilder, RestError> + Sync),
        token_kind: TokenKind,
        mut ban_permit: BanPermit,
        deadline: Instant,
    ) -> Result<Response, RestError> {
        let backoff =
            ExponentialBuilder::new().with_min_delay(Duration::from_millis(250)).with_max_delay(TIMEOUT);
        let mut pauses = backoff.with_jitter().without_max_times().build();
        let mut is_retry = false;
        loop {
            let error = match self.try_once(build()?, token_kind, ban_permit).await {
                Ok(response) => return Ok(response),
                Err(error) if error.is_already_acknowledged() && !is_retry => RestError::AnsweredElsewhere,
                Err(error) => error,
            };
            is_retry = true;
            let pause = match &error {
                RestError::RateLimited(wait) => Some(*wait),
                _ if error.is_final() => None,
                _ => pauses.next(),
            };
            match pause {
                Some(pause) if Instant::now() + pause < deadline => sleep(pause).await,
                _ => return Err(error),
            }
            tracing::debug!("Trying again: {error}");
            let next = async {
                match token_kind {
                    TokenKind::Bot => self.permit().await.0,
                    TokenKind::Interaction => self.ban.ban_permit().await,
                }
            };
            ban_permit = timeout_at(deadline, next).await.map_err(|_| error)?;
        }
    }

    /// Sends a request once, and updates the metrics, the ban and the rate limiter from the response.
    async fn try_once(
        &self,
        request: RequestBuilder,
        token_kind: TokenKind,
        ban_permit: BanPermit,
    ) -> Result<Response, RestError> {
        let unreachable = |error| {
            self.metrics.count_request(RequestOutcome::Unreachable);
            RestError::from_transport(error)
        };
        let response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        let bucket = Bucket::from_headers(response.headers());
        let retry_after = number(response.headers(), "retry-after").map(seconds);
        let date = response.headers().get(DATE).cloned();
        let body = Vec::from(response.bytes().await.map_err(unreachable)?);
        self.metrics.count_request(match status.as_u16() {
            200..300 => RequestOutcome::Ok,
            403 => RequestOutcome::Forbidden,
            429 => RequestOutcome::RateLimited,
            500.. => RequestOutcome::ServerError,
            _ => RequestOutcome::Refused,
        });
        if status.is_success() {
            self.ban.record_success(&ban_permit);
            return Ok(Response { bucket, date, body });
        }
        if status == StatusCode::UNAUTHORIZED && token_kind == TokenKind::Bot {
            self.token_rejected.cancel();
        }
        let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        // Tell a rate limit from a ban of the address. A ban may have a `Retry-After` too, so that header
        // alone does not count as rate-limit data. A ban has no error code.
        let has_code = body.code != 0;
        let of_the_bucket = bucket.map(|bucket| retry_after.unwrap_or(bucket.resets - Instant::now()));
        let wait = body.retry_after.map(seconds).or(of_the_bucket).or(retry_after.filter(|_| has_code));
        let error = match (status, wait) {
            (StatusCode::TOO_MANY_REQUESTS, None) if !has_code => {
                self.ban.record_ban(&ban_permit, retry_after);
                return Err(RestError::Banned);
            }
            (StatusCode::TOO_MANY_REQUESTS, Some(wait)) => self.record_rate_limit(wait, body.global),
            _ => RestError::Refused { status, code: body.code, message: body.describe() },
        };
        self.ban.record_success(&ban_permit);
        Err(error)
    }

    /// Logs a 429 and returns its error. A global 429 also pauses the rate limiter.
    fn record_rate_limit(&self, wait: Duration, is_global: bool) -> RestError {
        let error = RestError::RateLimited(wait);
        // Every request in flight gets the same global 429, so only the first is logged.
        let was_paused = if is_global { self.limiter.pause(wait) } else { false };
        if !was_paused {
            tracing::warn!("{error}");
        }
        error
    }
}

/// Retries `attempt` with backoff until it succeeds or the token is rejected. A failure is logged with `what`
/// as its prefix, unless it repeats the last one logged.
pub async fn retry_until_ok<T, F>(what: &str, mut attempt: impl FnMut() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, RestError>>,
{
    let backoff =
        ExponentialBuilder::new().with_min_delay(Duration::from_millis(500)).with_max_delay(RETRY_WINDOW);
    let mut pauses = backoff.without_max_times().build();
    let mut logged = String::new();
    loop {
        let pause = match attempt().await {
            Ok(value) => return Ok(value),
            Err(error) if error.is_bad_token() => anyhow::bail!(TOKEN_ADVICE),
            Err(RestError::RateLimited(wait)) => wait,
            Err(error) => {
                if error.to_string() != logged {
                    logged = error.to_string();
                    tracing::warn!("{what}, will retry. {error}");
                }
                pauses.next().unwrap_or_default()
            }
        };
        sleep(pause).await;
    }
}

pub fn json_body(body: &impl Serialize) -> Option<Vec<u8>> {
    serde_json::to_vec(body).ok()
}
