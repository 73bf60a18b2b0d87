//! The Prometheus metrics served at `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::reply::Reply;

/// A counter with an `outcome` label.
type ByOutcome = Family<[(&'static str, &'static str); 1], Counter>;

/// All of the bot's metrics, each described in `encode`. Clones share the same values.
#[derive(Clone)]
pub struct Metrics {
    commands: ByOutcome,
    discord_requests: ByOutcome,
    pub commit_seconds: Histogram,
    pub waiting: Gauge,
    pub rooms: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            commands: Family::default(),
            discord_requests: Family::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.00025, 4.0, 8)),
            waiting: Gauge::default(),
            rooms: Gauge::default(),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
        }
    }
}

impl Metrics {
    pub fn count_reply(&self, reply: &Reply) {
        let outcome = match reply {
            Reply::Fault { .. } => "fault",
            Reply::Refused(_) => "refused",
            _ => "ok",
        };
        self.commands.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// Counts one HTTP request to Discord.
    pub fn count_request(&self, outcome: &'static str) {
        self.discord_requests.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("mastermind");
        registry.register("commands", "Commands answered", self.commands.clone());
        registry.register("discord_requests", "Requests to Discord", self.discord_requests.clone());
        registry.register("commit_seconds", "Time to make a move durable", self.commit_seconds.clone());
        registry.register("waiting", "Commands whose answer has not been sent yet", self.waiting.clone());
        registry.register("rooms", "Channels held in memory", self.rooms.clone());
        registry.register("shards", "Shards that this process runs", self.shards.clone());
        registry.register("shards_connected", "Shards that are connected", self.shards_connected.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).map(|()| text)
    }
}
