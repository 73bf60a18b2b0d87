//! The leaderboards of communities (servers and group chats), and the `top` command that shows them.
//!
//! Each community computes one leaderboard at a time, so a flood of `top` commands in one community delays no
//! other. A large community's leaderboards are cached briefly.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::players;
use super::state::State;
use crate::game::{CommunityId, Day, EventId, Leaderboard, Period};
use crate::reply::{LeaderboardView, Refusal, Reply};
use crate::request::Request;
use crate::store::{Store, StoreError};

/// A community with more members than this has its leaderboards cached. A smaller one's are cheap to compute,
/// so they are always fresh.
const LARGE: usize = 200;
const CACHED_FOR: Duration = Duration::from_secs(10);

// How many top players are listed: by points in full, by points in brief, and by race wins.
const LINES_IN_FULL: usize = 10;
const LINES_IN_BRIEF: usize = 5;
const LINES_OF_RACES: usize = 3;

/// The communities whose leaderboards are being read, or are cached.
#[derive(Default)]
pub struct Leaderboards(parking_lot::Mutex<HashMap<CommunityId, Arc<Mutex<CommunityLeaderboards>>>>);

impl Leaderboards {
    /// Locks the community's leaderboards, waiting until nobody else is reading them.
    pub async fn of(&self, community: CommunityId) -> OwnedMutexGuard<CommunityLeaderboards> {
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

    /// Drops all that is cached, as when a player is forgotten.
    pub fn clear(&self) {
        self.0.lock().clear();
    }
}

/// One community's leaderboards.
pub struct CommunityLeaderboards {
    community: CommunityId,
    cache: HashMap<RangeInclusive<Day>, Cached>,
}

struct Cached {
    since: Instant,
    points: Arc<Leaderboard>,
}

impl Cached {
    fn is_fresh(&self) -> bool {
        self.since.elapsed() < CACHED_FOR
    }
}

impl CommunityLeaderboards {
    /// The members' points for the dailies of `days`. `first_open_day` is the earliest day whose daily can
    /// still be played, so an unfinished daily from before then counts as a loss.
    pub async fn points(
        &mut self,
        store: &Store,
        days: RangeInclusive<Day>,
        first_open_day: Day,
    ) -> Result<Arc<Leaderboard>, StoreError> {
        self.cache.retain(|_, cached| cached.is_fresh());
        if let Some(cached) = self.cache.get(&days) {
            return Ok(Arc::clone(&cached.points));
        }
        let points = Arc::new(store.points(self.community, &days, first_open_day).await?);
        if store.has_more_members_than(self.community, LARGE).await? {
            self.cache.insert(days, Cached { since: Instant::now(), points: Arc::clone(&points) });
        }
        Ok(points)
    }
}

/// Answers `top`: shows `period` in full or, if that is `None`, today and this week in brief.
pub async fn top(state: &State, request: &Request, period: Option<Period>) -> Result<Reply, StoreError> {
    let Some(community) = request.place.community() else {
        return Ok(Reply::Refused(Refusal::NeedsCommunity));
    };
    let mut leaderboards = state.leaderboards.of(community).await;
    let store = &state.store;
    let calendar = state.calendar();
    let asker = Some(request.who);
    players::note_name(state, request).await?;
    let is_in_full = period.is_some();
    let periods = period.map_or_else(|| vec![Period::Today, Period::Week], |period| vec![period]);
    let mut views = Vec::new();
    for period in periods {
        let days = period.days(calendar.day(request.at()));
        let [from, to] = [*days.start(), days.end().next()].map(|day| EventId::first_at(calendar.start(day)));
        let points = leaderboards.points(store, days, calendar.first_open_day(request.at())).await?;
        let race_wins =
            if is_in_full { store.race_wins(community, from..to).await? } else { Leaderboard::default() };
        views.push(LeaderboardView {
            period,
            points: points.excerpt(if is_in_full { LINES_IN_FULL } else { LINES_IN_BRIEF }, asker),
            players: points.totals().len(),
            race_wins: race_wins.excerpt(LINES_OF_RACES, asker),
        });
    }
    let shown = views.iter_mut().flat_map(|view| view.points.iter_mut().chain(&mut view.race_wins));
    store.fill_in_names(community, shown.map(|line| &mut line.player).collect()).await?;
    Ok(Reply::Top(views))
}
