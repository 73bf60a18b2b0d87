//! The Prometheus metrics served at `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::game::Mode;
use crate::store::mode_name;

/// A counter for each value of one label.
#[derive(Clone)]
struct Counters {
    label: &'static str,
    family: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Counters {
    /// Starts each counter at 0. Prometheus would miss the first increase of a counter that is created only
    /// when it is first used.
    fn new(label: &'static str, values: impl IntoIterator<Item = &'static str>) -> Self {
        let family = Family::default();
        values.into_iter().for_each(|value| drop(family.get_or_create(&[(label, value)])));
        Self { label, family }
    }

    fn count(&self, value: &'static str) {
        self.family.get_or_create(&[(self.label, value)]).inc();
    }
}

/// How a command was answered.
#[derive(EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CommandOutcome {
    Ok,
    Refused,
    /// The command failed with an internal error.
    Fault,
}

/// How a request to Discord ended.
#[derive(EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RequestOutcome {
    Ok,
    Forbidden,
    RateLimited,
    ServerError,
    Refused,
    Unreachable,
}

/// All of the bot's metrics, each described in `encode`. Clones share the same values.
#[derive(Clone)]
pub struct Metrics {
    commands: Counters,
    games: Counters,
    discord_requests: Counters,
    pub commit_seconds: Histogram,
    pub waiting: Gauge,
    pub rooms: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    pub last_backup: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            commands: Counters::new("outcome", CommandOutcome::iter().map(Into::into)),
            games: Counters::new("mode", Mode::all().map(mode_name)),
            discord_requests: Counters::new("outcome", RequestOutcome::iter().map(Into::into)),
            commit_seconds: Histogram::new(exponential_buckets(0.00025, 4.0, 8)),
            waiting: Gauge::default(),
            rooms: Gauge::default(),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
            last_backup: Gauge::default(),
        }
    }
}

impl Metrics {
    pub fn count_command(&self, outcome: CommandOutcome) {
        self.commands.count(outcome.into());
    }

    /// Counts a game that has been started.
    pub fn count_game(&self, mode: Mode) {
        self.games.count(mode_name(mode));
    }

    /// Counts one HTTP request to Discord.
    pub fn count_request(&self, outcome: RequestOutcome) {
        self.discord_requests.count(outcome.into());
    }

    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("mastermind");
        registry.register("commands", "Commands answered", self.commands.family.clone());
        registry.register("games", "Games started", self.games.family.clone());
        registry.register("discord_requests", "Requests to Discord", self.discord_requests.family.clone());
        registry.register("commit_seconds", "Time to make a move durable", self.commit_seconds.clone());
        registry.register("waiting", "Commands whose answer has not been sent yet", self.waiting.clone());
        registry.register("rooms", "Channels held in memory", self.rooms.clone());
        registry.register("shards", "Shards that this process runs", self.shards.clone());
        registry.register("shards_connected", "Shards that are connected", self.shards_connected.clone());
        registry.register(
            "last_backup_timestamp_seconds",
            "When the last good daily backup was made, or 0 if there is none",
            self.last_backup.clone(),
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
