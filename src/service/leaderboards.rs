//! A server's tables. They are added up one at a time, aside from play, and a large server's are kept for a moment.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::game::{Day, EventId, Leaderboard};
use crate::store::{Store, StoreError};

/// With more members than this, a server's tables may be `KEPT_FOR` old. A smaller one's are cheap, and always fresh.
const LARGE: usize = 200;
const KEPT_FOR: Duration = Duration::from_secs(10);

type Key = (u64, RangeInclusive<Day>);

#[derive(Default)]
pub struct Leaderboards(Mutex<HashMap<Key, (Instant, Arc<Leaderboard>)>>);

impl Leaderboards {
    pub async fn points(
        &self,
        store: &Store,
        community: u64,
        days: RangeInclusive<Day>,
    ) -> Result<Arc<Leaderboard>, StoreError> {
        let mut kept = self.0.lock().await;
        let key = (community, days);
        kept.retain(|_, (since, _)| since.elapsed() < KEPT_FOR);
        if let Some((_, leaderboard)) = kept.get(&key) {
            return Ok(Arc::clone(leaderboard));
        }
        let leaderboard = Arc::new(store.points(community, &key.1).await?);
        if store.has_more_members_than(community, LARGE).await? {
            kept.insert(key, (Instant::now(), Arc::clone(&leaderboard)));
        }
        Ok(leaderboard)
    }

    pub async fn race_wins(
        &self,
        store: &Store,
        community: u64,
        races: Range<EventId>,
    ) -> Result<Leaderboard, StoreError> {
        // Waiting here has no time limit, as waiting for the connection would.
        let _turn = self.0.lock().await;
        store.race_wins(community, races).await
    }

    pub async fn streak(&self, store: &Store, community: u64, today: Day) -> Result<u64, StoreError> {
        let _turn = self.0.lock().await;
        store.server_streak(community, today).await
    }

    pub async fn clear(&self) {
        self.0.lock().await.clear();
    }
}
