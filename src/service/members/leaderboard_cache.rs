//! Computes and caches the leaderboards of servers and group chats.
//!
//! Each community computes one leaderboard at a time, so a flood of `top` commands in one community delays no
//! other. A large community's leaderboards are cached briefly.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::game::{AsOf, Calendar, CommunityId, Day, EventId, Leaderboard};
use crate::store::{Store, StoreError};

/// A community with more members than this has its leaderboards cached. A smaller one's are cheap to compute,
/// so they are always fresh.
const LARGE: usize = 200;
const CACHED_FOR: Duration = Duration::from_secs(10);

/// The communities whose leaderboards are being read, or are cached.
#[derive(Default)]
pub struct Leaderboards(parking_lot::Mutex<HashMap<CommunityId, Arc<Mutex<CommunityLeaderboards>>>>);

impl Leaderboards {
    /// Locks the community's leaderboards, waiting until no other task is computing one.
    pub async fn lock(&self, community: CommunityId) -> OwnedMutexGuard<CommunityLeaderboards> {
        let empty = || Arc::new(Mutex::new(CommunityLeaderboards { community, cache: HashMap::new() }));
        let entry = Arc::clone(self.0.lock().entry(community).or_insert_with(empty));
        entry.lock_owned().await
    }

    /// Frees the memory of communities that are neither being read nor freshly cached.
    pub fn evict_idle(&self) {
        self.0.lock().retain(|_, entry| {
            Arc::get_mut(entry).is_none_or(|unused| unused.get_mut().cache.values().any(Cached::is_fresh))
        });
    }

    /// Drops what is cached for one community, as when a member is taken off its leaderboards.
    pub fn discard(&self, community: CommunityId) {
        self.0.lock().remove(&community);
    }

    /// Clears the whole cache, as when a player is forgotten.
    pub fn clear(&self) {
        self.0.lock().clear();
    }
}

/// One community's leaderboards.
pub struct CommunityLeaderboards {
    community: CommunityId,
    cache: HashMap<(Measure, RangeInclusive<Day>), Cached>,
}

/// What a leaderboard ranks by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Measure {
    Points,
    RaceWins,
}

struct Cached {
    since: Instant,
    leaderboard: Arc<Leaderboard>,
}

impl Cached {
    fn is_fresh(&self) -> bool {
        self.since.elapsed() < CACHED_FOR
    }
}

impl CommunityLeaderboards {
    /// The members' points for the dailies of `days`.
    pub async fn points(
        &mut self,
        store: &Store,
        days: RangeInclusive<Day>,
        as_of: AsOf,
    ) -> Result<Arc<Leaderboard>, StoreError> {
        let community = self.community;
        let read = async { store.roster(community, as_of).await?.points(&days).await };
        self.get_or_compute(store, (Measure::Points, days.clone()), read).await
    }

    /// The members' wins in the races that began on `days`.
    pub async fn race_wins(
        &mut self,
        store: &Store,
        calendar: &Calendar,
        days: RangeInclusive<Day>,
        today: Day,
    ) -> Result<Arc<Leaderboard>, StoreError> {
        let [from, to] =
            [*days.start(), today.min(*days.end()).next()].map(|day| EventId::first_at(calendar.start(day)));
        let read = store.race_wins(self.community, from..to, today);
        self.get_or_compute(store, (Measure::RaceWins, days), read).await
    }

    /// Returns the cached leaderboard for `key`. Otherwise computes it with `read`, and caches it if the
    /// community is large.
    async fn get_or_compute(
        &mut self,
        store: &Store,
        key: (Measure, RangeInclusive<Day>),
        read: impl Future<Output = Result<Leaderboard, StoreError>>,
    ) -> Result<Arc<Leaderboard>, StoreError> {
        self.cache.retain(|_, cached| cached.is_fresh());
        if let Some(cached) = self.cache.get(&key) {
            return Ok(Arc::clone(&cached.leaderboard));
        }
        let leaderboard = Arc::new(read.await?);
        if store.has_more_members_than(self.community, LARGE).await? {
            self.cache.insert(key, Cached { since: Instant::now(), leaderboard: Arc::clone(&leaderboard) });
        }
        Ok(leaderboard)
    }
}
