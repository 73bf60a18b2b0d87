//! The database, and all that is kept of it in memory.

use std::sync::OnceLock;

use hashlink::LruCache;
use jiff::tz::TimeZone;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::leaderboards::Leaderboards;
use super::rooms::{Job, Rooms};
use super::schedule::clock::Clock;
use super::settings_cache::SettingsCache;
use crate::game::{Calendar, EventId, GameId, Time, UserId};
use crate::store::{Store, StoreError, Write};

const VIEWS_REMEMBERED: usize = 4096;

pub struct State {
    pub store: Store,
    pub rooms: Rooms<Box<Job>>,
    pub settings: SettingsCache,
    pub leaderboards: Leaderboards,
    pub clock: Clock,
    /// When the last command came, by the clock.
    pub last_command: Mutex<Time>,
    /// Asks the scheduler for a tick before its next.
    pub has_timed_work: Notify,
    /// When a player last used a board without making a move, as by a tap, which is not stored.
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
            last_command: Mutex::new(Time(0)),
            has_timed_work: Notify::new(),
            clock: Clock::default(),
            viewed: Mutex::new(LruCache::new(VIEWS_REMEMBERED)),
            calendar: OnceLock::new(),
        })
    }

    pub fn calendar(&self) -> &Calendar {
        self.calendar.get().unwrap_or(const { &Calendar::UTC })
    }

    /// Comes before the first request, and after the clock is set.
    pub async fn use_zone(&self, zone: &TimeZone) -> Result<(), StoreError> {
        let mut calendar = self.store.calendar().await?;
        let name = zone.iana_name().unwrap_or("UTC");
        if calendar.zone_name() != name
            && let Some(now) = self.clock.now()
        {
            self.store.commit([Write::Zone(name, &calendar.change_to(zone, now))]).await?;
            tracing::info!("The day now turns at midnight in {name}, and not in {}", calendar.zone_name());
            calendar = self.store.calendar().await?;
        }
        self.calendar.get_or_init(|| calendar);
        Ok(())
    }
}
