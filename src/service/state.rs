//! The service's shared state: the database, and the in-memory caches and queues.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::clock::Clock;
use super::members::leaderboard_cache::Leaderboards;
use super::members::renewals::Renewals;
use super::rooms::{Job, Rooms};
use super::settings_cache::SettingsCache;
use super::solver_pool::SolverPool;
use crate::game::{Action, Calendar, Change};
use crate::store::{Store, StoreError, Write};

/// How long an unconfirmed commit may still take effect. It is longer than PostgreSQL's timeouts for a
/// statement and for an idle transaction together.
const UNCONFIRMED_COMMIT_WINDOW: Duration = Duration::from_secs(60);

/// How long the answer to `forget` waits for the deletion list's copy in the backup folder, which may be on a
/// slow drive. After a timeout, the scheduler writes the copy.
const DELETION_FILE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct State {
    pub store: Store,
    /// Each active channel's request queue and cached games.
    pub rooms: Rooms<Box<Job>>,
    pub settings: SettingsCache,
    pub leaderboards: Leaderboards,
    pub solver: SolverPool,
    pub renewals: Renewals,
    pub clock: Clock,
    /// Wakes the scheduler before its next regular tick.
    pub wake_scheduler: Notify,
    calendar: OnceLock<Calendar>,
    /// When the database last failed to confirm a commit. `None` once the caches are known to be right again.
    last_unconfirmed_commit: Mutex<Option<Instant>>,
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
            wake_scheduler: Notify::new(),
            clock: Clock::default(),
            calendar: OnceLock::new(),
            last_unconfirmed_commit: Mutex::default(),
        })
    }

    /// Commits `writes`, and updates the caches to match.
    pub async fn commit(&self, writes: &[Write]) -> Result<(), StoreError> {
        let outcome = self.store.commit(writes).await;
        match outcome {
            Ok(()) => writes.iter().for_each(|write| self.update_caches(write)),
            Err(StoreError::Unconfirmed(_)) => {
                *self.last_unconfirmed_commit.lock() = Some(Instant::now());
                self.wake_scheduler.notify_one();
            }
            Err(_) => {}
        }
        if outcome.is_ok() && writes.iter().any(|write| matches!(write, Write::Forget { .. })) {
            let _ =
                tokio::time::timeout(DELETION_FILE_TIMEOUT, Box::pin(self.store.save_deletion_list())).await;
        }
        outcome
    }

    /// Reloads every cache if a commit has recently gone unconfirmed, since only the database knows whether
    /// that commit took effect. The scheduler calls this at each tick.
    pub async fn reload_caches_after_unconfirmed_commit(&self) -> Result<(), StoreError> {
        let Some(unconfirmed_at) = *self.last_unconfirmed_commit.lock() else { return Ok(()) };
        let is_outcome_final = unconfirmed_at.elapsed() >= UNCONFIRMED_COMMIT_WINDOW;
        self.rooms.invalidate(|_| true);
        self.leaderboards.clear();
        if self.settings.reload(&self.store).await? && is_outcome_final {
            self.last_unconfirmed_commit.lock().take_if(|latest| *latest == unconfirmed_at);
        }
        Ok(())
    }

    /// Updates the caches for a committed write. A channel's worker updates its own room, so this handles
    /// only the writes that affect other rooms or caches.
    fn update_caches(&self, write: &Write) {
        match *write {
            // The scheduler expires games outside their channel's queue, which leaves the cached room stale. A daily has
            // no `origin`, and is in no room.
            Write::Game(Change { ref game, .. })
                if game.origin.is_some() && game.has_action(|it| it == Action::Expire) =>
            {
                self.rooms.invalidate(|cached| cached.id == game.id)
            }
            Write::Setting(owner, key, ref value) => self.settings.set(owner, key, value),
            Write::ResetSettings(owner) => self.settings.remove(owner),
            Write::RemoveMember(community, ..) | Write::RestoreMember(community, ..) => {
                self.leaderboards.discard(community)
            }
            Write::Forget { player, .. } => {
                self.rooms.invalidate(|game| game.involves(player));
                self.leaderboards.clear();
                self.settings.remove(player.into());
                // Wake the scheduler to scrub (`VACUUM`) a SQLite file, which may still hold the deleted
                // rows.
                self.wake_scheduler.notify_one();
            }
            Write::LeaveGuild(guild, _) => {
                self.settings.remove(guild.into());
                self.rooms.invalidate(|game| game.origin.is_some_and(|origin| origin.guild == Some(guild)));
            }
            _ => {}
        }
    }

    /// The calendar in the host's time zone. It is UTC's until `set_time_zone` has run.
    pub fn calendar(&self) -> &Calendar {
        self.calendar.get().unwrap_or(const { &Calendar::UTC })
    }

    /// Sets the host's time zone, and stores it if it has changed. Call this before the first request, and
    /// after the clock is set.
    pub async fn set_time_zone(&self, zone: &TimeZone) -> Result<(), StoreError> {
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
