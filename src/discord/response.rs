//! What comes back from a request to Discord.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, HeaderValue};
use serde::de::DeserializeOwned;
use tokio::time::Instant;

use crate::game::Time;

/// Never holds a URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: StatusCode, code: u32, message: String, retry_after: Option<Duration> },
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
}

impl RestError {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Unreachable(_) => None,
        }
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// The wait that a 429 asked for.
    pub fn bucket(&self) -> Option<Bucket> {
        match self {
            Self::Refused { retry_after, .. } => retry_after.map(Bucket::empty_for),
            Self::Unreachable(_) => None,
        }
    }

    pub fn is_blocked_content(&self) -> bool {
        const AUTOMOD_OR_LINK_FILTER: [u32; 2] = [200_000, 240_000];
        self.code().is_some_and(|code| AUTOMOD_OR_LINK_FILTER.contains(&code))
    }

    pub(super) fn from_transport(error: reqwest::Error) -> Self {
        Self::Unreachable(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

/// What a response says of its route's rate limit.
#[derive(Clone, Copy)]
pub struct Bucket {
    pub remaining: usize,
    pub resets: Instant,
}

impl Bucket {
    pub fn empty_for(span: Duration) -> Self {
        Self { remaining: 0, resets: Instant::now() + span }
    }

    pub fn from_headers(headers: &HeaderMap) -> Option<Self> {
        let remaining = number(headers, "x-ratelimit-remaining")? as usize;
        Some(Self {
            remaining,
            resets: Instant::now() + seconds(number(headers, "x-ratelimit-reset-after")?),
        })
    }
}

pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

pub fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(3600.0)).unwrap_or_default()
}

pub struct Response {
    pub bucket: Option<Bucket>,
    pub date: Option<HeaderValue>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, RestError> {
        serde_json::from_slice(&self.body)
            .map_err(|error| RestError::Unreachable(format!("odd answer: {error}")))
    }

    /// The time by Discord's clock.
    pub fn time(&self) -> Option<Time> {
        let date = httpdate::parse_http_date(self.date.as_ref()?.to_str().ok()?).ok()?;
        Some(Time(0).plus(date.duration_since(std::time::UNIX_EPOCH).ok()?))
    }
}
