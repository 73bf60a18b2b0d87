//! Clears out what is no longer needed: overdue dailies, old games, yesterday's marks, idle rooms and servers that were left.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::server_list::ServerList;
use crate::game::{Action, EventId, Game, Move, Time};
use crate::service::state::State;
use crate::store::{StoreError, Write};
use crate::tasks::Tasks;

const KEEP_GAMES: Duration = Duration::from_secs(30 * 24 * 3600);

/// In every time zone, each hour begins with one of these.
const QUARTER_MS: u64 = 15 * 60_000;

/// Few enough that the moves queued behind one batch hardly wait.
const BATCH: usize = 100;

pub struct Sweeper {
    state: Arc<State>,
    server_list: Arc<ServerList>,
    tasks: Tasks,
    last_quarter: AtomicU64,
}

impl Sweeper {
    pub fn new(state: Arc<State>, server_list: Arc<ServerList>, tasks: Tasks) -> Self {
        Self { state, server_list, tasks, last_quarter: AtomicU64::new(0) }
    }

    /// Commands set off the sweep too, and this covers the hours in which none comes.
    pub async fn run(self: &Arc<Self>) -> ! {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.state.rooms.evict_idle(Instant::now());
            self.state.leaderboards.evict_idle();
            if let Some(now) = self.state.clock.now() {
                self.sweep_if_due(now).await;
            }
            self.state.store.scrub().await;
        }
    }

    /// Once in each quarter of an hour. The first batch of games, which is usually all, is done on return. Returns whether
    /// it was due.
    pub async fn sweep_if_due(self: &Arc<Self>, now: Time) -> bool {
        let quarter = now.0 / QUARTER_MS;
        if self.last_quarter.fetch_max(quarter, Ordering::SeqCst) >= quarter {
            return false;
        }
        if self.sweep_a_batch(now).await {
            let this = Arc::clone(self);
            self.tasks
                .spawn(async move { while !this.tasks.are_awaited() && this.sweep_a_batch(now).await {} });
        }
        self.server_list.delete_departed().await;
        self.state.store.scrub().await;
        true
    }

    /// Returns whether there may be more.
    async fn sweep_a_batch(&self, now: Time) -> bool {
        let swept =
            async { Ok::<_, StoreError>(self.close_dailies(now).await?.max(self.expire_games(now).await?)) }
                .await;
        swept.inspect_err(|error| tracing::warn!("Old games will be cleared out later: {error}")).unwrap_or(0)
            >= BATCH
    }

    /// Others have seen its code by now, so a daily that is left open is a loss of its day.
    async fn close_dailies(&self, now: Time) -> Result<usize, StoreError> {
        let store = &self.state.store;
        let mut dailies = store.overdue_dailies(self.state.calendar().first_open_day(now), BATCH).await?;
        store.commit(dailies.iter_mut().map(|daily| expire(daily, now))).await?;
        Ok(dailies.len())
    }

    async fn expire_games(&self, now: Time) -> Result<usize, StoreError> {
        let store = &self.state.store;
        let mut games = store.untouched_games(EventId::first_at(now.minus(KEEP_GAMES)), BATCH).await?;
        let deletions: Vec<_> = games.iter().map(|game| Write::Delete(game.id)).collect();
        let count = games.len();
        // A game that expires is lost, and its result outlives it.
        games.retain(|game| !game.is_settled());
        let losses = games.iter_mut().map(|game| expire(game, game.last_event().time().plus(KEEP_GAMES)));
        store
            .commit(losses.chain(deletions).chain([Write::DropDailiesBefore(self.state.calendar().day(now))]))
            .await?;
        if !games.is_empty() {
            self.state.rooms.discard(|cached| games.iter().any(|game| game.id == cached.id));
        }
        Ok(count)
    }
}

fn expire(game: &mut Game, at: Time) -> Write<'_> {
    let stored = game.moves().len();
    game.play(Move { event: EventId::first_at(at), player: None, action: Action::Expire });
    Write::Game(game, Some(stored))
}
