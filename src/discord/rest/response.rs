//! The responses and errors of requests to Discord.

use std::ops::Range;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, HeaderValue};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::Instant;

use crate::game::{MessageId, Time};

pub const TOKEN_ADVICE: &str = "Discord rejected the token. In the Developer Portal \
    (https://discord.com/developers/applications), open your app > Bot > Reset Token, and put the new one in \
    DISCORD_TOKEN.";

/// Why a request failed. It never holds a URL, since an interaction's URL contains its token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: StatusCode, code: u32, message: String },
    #[error("Discord's rate limit asks for a wait of {0:.1?}")]
    RateLimited(Duration),
    #[error(
        "Discord has banned this machine's address for now. On shared hosting, another customer's bot can be the \
         cause. Wait, usually for an hour, or use another address"
    )]
    Banned,
    /// An interaction already has a first response, although this request was not a retry.
    #[error("Another process has answered the interaction")]
    AnsweredElsewhere,
    #[error("Discord's answer cannot be read: {0}")]
    Unreadable(serde_json::Error),
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
}

impl RestError {
    /// Discord's JSON error code, if the request was refused.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// Whether a retry is pointless, because the same request would be refused again.
    pub fn is_final(&self) -> bool {
        const MAXIMUM_REACHED: Range<u32> = 30_000..40_000;
        match self {
            Self::Refused { status: StatusCode::TOO_MANY_REQUESTS, code, .. } => {
                MAXIMUM_REACHED.contains(code)
            }
            Self::Refused { status, .. } => status.is_client_error(),
            Self::AnsweredElsewhere => true,
            _ => false,
        }
    }

    /// Whether the request's message or channel has been deleted.
    pub fn is_gone(&self) -> bool {
        const UNKNOWN_CHANNEL_OR_MESSAGE: [u32; 2] = [10_003, 10_008];
        self.code().is_some_and(|code| UNKNOWN_CHANNEL_OR_MESSAGE.contains(&code))
    }

    /// Whether the interaction already has a first response.
    pub fn is_already_acknowledged(&self) -> bool {
        const ALREADY_ACKNOWLEDGED: u32 = 40_060;
        self.code() == Some(ALREADY_ACKNOWLEDGED)
    }

    pub fn lacks_permission(&self) -> bool {
        const MISSING_PERMISSIONS: u32 = 50_013;
        self.code() == Some(MISSING_PERMISSIONS)
    }

    pub fn is_bad_token(&self) -> bool {
        self.has_status(StatusCode::UNAUTHORIZED)
    }

    /// For a rate-limit error, a bucket that is empty for as long as the 429 asked to wait.
    pub fn bucket(&self) -> Option<Bucket> {
        match self {
            Self::RateLimited(wait) => Some(Bucket::empty_for(*wait)),
            _ => None,
        }
    }

    /// Whether a server's AutoMod or Discord's link filter blocked the message.
    pub fn is_blocked_content(&self) -> bool {
        const AUTOMOD_OR_LINK_FILTER: [u32; 2] = [200_000, 240_000];
        self.code().is_some_and(|code| AUTOMOD_OR_LINK_FILTER.contains(&code))
    }

    /// Whether Discord rejected the body as invalid, as it does when a button's emoji does not exist.
    pub fn is_invalid_body(&self) -> bool {
        const INVALID_FORM_BODY_OR_UNKNOWN_EMOJI: [u32; 2] = [50_035, 10_014];
        self.code().is_some_and(|code| INVALID_FORM_BODY_OR_UNKNOWN_EMOJI.contains(&code))
    }

    /// Whether an attached file may be the cause, so that the message may get through without the file.
    pub fn may_be_caused_by_a_file(&self) -> bool {
        const TOO_LARGE_OR_LIMITED: [u32; 2] = [40_005, 400_001];
        self.is_invalid_body()
            || self.lacks_permission()
            || self.code().is_some_and(|code| TOO_LARGE_OR_LIMITED.contains(&code))
    }

    /// This error with advice on what to do, for a host who is running a command in a terminal.
    pub fn with_advice(self) -> anyhow::Error {
        if self.is_bad_token() {
            return anyhow::Error::msg(TOKEN_ADVICE);
        }
        anyhow::Error::msg(match self {
            Self::Unreachable(_) => format!("{self}. Check the network, HTTPS_PROXY and SSL_CERT_FILE."),
            Self::Banned => format!("{self}."),
            _ => format!("{self}. Try again later."),
        })
    }

    pub fn from_transport(error: reqwest::Error) -> Self {
        Self::Unreachable(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

/// The JSON body of an error response.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    pub code: u32,
    message: String,
    /// For an invalid request, a tree in the shape of its body, with `_errors` at each invalid field.
    errors: Value,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl ErrorBody {
    /// The error message, with the path and error code of each invalid field. Discord's message for a field
    /// is left out, since it can quote the field's value.
    pub fn describe(&self) -> String {
        match invalid_fields(&self.errors, "body")[..] {
            [] => self.message.clone(),
            ref fields => format!("{} ({})", self.message, fields.join(", ")),
        }
    }
}

/// The path and error code of each invalid field in `errors`, which is itself at `path`.
fn invalid_fields(errors: &Value, path: &str) -> Vec<String> {
    let below = |(name, inner): (&String, &Value)| match inner[0]["code"].as_str() {
        Some(code) => vec![format!("{path}: {code}")],
        None => invalid_fields(inner, &format!("{path}.{name}")),
    };
    errors.as_object().into_iter().flatten().flat_map(below).collect()
}

/// The state of a route's rate limit, as a response reports it: how many requests remain, and when it resets.
#[derive(Clone, Copy)]
pub struct Bucket {
    pub remaining: usize,
    pub resets: Instant,
    /// When the response with this state arrived.
    received: Instant,
}

impl Bucket {
    /// The longest pause between requests that `next_request_at` aims for.
    const LONGEST_PAUSE: Duration = Duration::from_millis(1250);

    pub fn empty_for(span: Duration) -> Self {
        Self::new(0, span)
    }

    pub fn from_headers(headers: &HeaderMap) -> Option<Self> {
        let remaining = number(headers, "x-ratelimit-remaining")? as usize;
        Some(Self::new(remaining, seconds(number(headers, "x-ratelimit-reset-after")?)))
    }

    fn new(remaining: usize, resets_in: Duration) -> Self {
        let received = Instant::now();
        Self { remaining, resets: received + resets_in, received }
    }

    /// When to send the next request, or `None` for at once. Using up the limit in a burst would leave the
    /// channel silent until the reset, so enough requests are held back to send one every `LONGEST_PAUSE`
    /// until then.
    pub fn next_request_at(&self) -> Option<Instant> {
        if self.remaining == 0 {
            return Some(self.resets);
        }
        let covered = Self::LONGEST_PAUSE.saturating_mul(self.remaining.try_into().unwrap_or(u32::MAX));
        let pause = (self.resets - self.received).checked_sub(covered)?;
        Some(self.received + pause.min(Self::LONGEST_PAUSE))
    }
}

/// The value of the header `name`, as a number.
pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Converts a number of seconds from Discord, treating an invalid one as zero.
pub fn seconds(seconds: f64) -> Duration {
    // The cap only ensures that adding the duration to a time cannot overflow.
    const YEAR: f64 = 365.0 * 86_400.0;
    Duration::try_from_secs_f64(seconds.clamp(0.0, YEAR)).unwrap_or_default()
}

/// A successful response.
pub struct Response {
    pub bucket: Option<Bucket>,
    pub date: Option<HeaderValue>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, RestError> {
        serde_json::from_slice(&self.body).map_err(RestError::Unreadable)
    }

    /// The id of the message that the request created or edited.
    pub fn message(&self) -> Option<MessageId> {
        #[derive(Deserialize)]
        struct Made {
            id: Option<serenity::all::MessageId>,
            interaction: Option<Answered>,
        }
        #[derive(Deserialize)]
        struct Answered {
            response_message_id: Option<serenity::all::MessageId>,
        }
        let Made { id, interaction } = self.json().ok()?;
        id.or_else(|| interaction?.response_message_id).map(|id| MessageId(id.get()))
    }

    /// The time by Discord's clock, from the `Date` header.
    pub fn time(&self) -> Option<Time> {
        let date = httpdate::parse_http_date(self.date.as_ref()?.to_str().ok()?).ok()?;
        Some(Time(0).plus(date.duration_since(std::time::UNIX_EPOCH).ok()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_number_of_seconds_is_no_wait() {
        assert_eq!([f64::NAN, -1.0, 1.5].map(|number| seconds(number).as_millis()), [0, 0, 1500]);
    }

    #[tokio::test(start_paused = true)]
    async fn requests_are_held_back_only_as_far_as_the_window_needs() {
        let pause = |remaining, resets_in| {
            let next = Bucket::new(remaining, Duration::from_millis(resets_in)).next_request_at();
            next.map(|next| (next - Instant::now()).as_millis())
        };
        assert_eq!([pause(4, 4700), pause(1, 1000), pause(usize::MAX, 5000)], [None; 3]);
        assert_eq!([pause(3, 4600), pause(1, 60_000), pause(0, 4000)], [850, 1250, 4000].map(Some));
    }
}
