//! The service's shared state: the database, and the in-memory caches and queues.

use std::sync::OnceLock;

use hashlink::LruCache;
use jiff::tz::TimeZone;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::leaderboards::Leaderboards;
use super::members::Renewals;
use super::rooms::{Job, Rooms};
use super::schedule::clock::Clock;
use super::settings_cache::SettingsCache;
use super::solver_pool::SolverPool;
use crate::game::{Calendar, EventId, GameId, Time, UserId};
use crate::store::{Store, StoreError, Write};

/// The capacity of `State::viewed`.
const VIEWS_REMEMBERED: usize = 4096;

pub struct State {
    pub store: Store,
    /// Each active channel's request queue and cached games.
    pub rooms: Rooms<Box<Job>>,
    pub settings: SettingsCache,
    pub leaderboards: Leaderboards,
    pub solver: SolverPool,
    pub renewals: Renewals,
    pub clock: Clock,
    /// When the last command arrived, according to `clock`.
    pub last_command: Mutex<Time>,
    /// Wakes the scheduler before its next regular tick.
    pub has_timed_work: Notify,
    /// The last event in which a player used a board without making a move, such as a tap on its keypad. The
    /// database does not record those.
    pub viewed: Mutex<LruCache<(UserId, GameId), EventId>>,
    calendar: OnceLock<Calendar>,
}

impl State {
    pub async fn load(store: Store) -> Result<Self, StoreError> {
        Ok(Self {
            settings: SettingsCache::load(&store).await?,
            store,
            rooms: Rooms::new(),
            leaderboards: Leaderboards::default(),
            solver: SolverPool::new(),
            renewals: Renewals::default(),
            last_command: Mutex::new(Time(0)),
            has_timed_work: Notify::new(),
            clock: Clock::default(),
            viewed: Mutex::new(LruCache::new(VIEWS_REMEMBERED)),
            calendar: OnceLock::new(),
        })
    }

    /// The calendar in the host's time zone. It is UTC's until `use_zone` has run.
    pub fn calendar(&self) -> &Calendar {
        self.calendar.get().unwrap_or(const { &Calendar::UTC })
    }

    /// Sets the host's time zone, and stores it if it has changed. Call this before the first request, and
    /// after the clock is set.
    pub async fn use_zone(&self, zone: &TimeZone) -> Result<(), StoreError> {
        let mut calendar = self.store.calendar().await?;
        let name = zone.iana_name().unwrap_or("UTC");
        if calendar.zone_name() != name
            && let Some(now) = self.clock.now()
        {
            self.store.commit([Write::Zone(name.into(), calendar.change_to(zone, now))]).await?;
            tracing::info!("The day now turns at midnight in {name}, and not in {}", calendar.zone_name());
            calendar = self.store.calendar().await?;
        }
        self.calendar.get_or_init(|| calendar);
        Ok(())
    }
}
