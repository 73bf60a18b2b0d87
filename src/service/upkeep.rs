//! Clears out what is no longer needed: old games, yesterday's marks, idle rooms and servers that were left.

use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use super::Service;
use crate::game::{Action, EventId, GuildId, Move, Time};
use crate::store::{StoreError, Write};

const KEEP_GAMES: Duration = Duration::from_secs(30 * 24 * 3600);
const HOUR_MS: u64 = 3_600_000;

/// Few enough that the moves queued behind one batch hardly wait.
const BATCH: usize = 100;

impl Service {
    /// Runs until it is dropped. Commands set off the sweep too, and this covers the hours in which none comes.
    pub async fn keep_up(self: &Arc<Self>) -> ! {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.rooms.evict_idle(Instant::now());
            let clock = *self.clock.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some((then, noted)) = clock {
                self.sweep_if_due(then.plus(noted.elapsed())).await;
            }
        }
    }

    /// Notes Discord's time. The host's own clock is never asked, since a wrong one would delete games.
    pub fn set_clock(&self, now: Time) {
        *self.clock.lock().unwrap_or_else(PoisonError::into_inner) = Some((now, Instant::now()));
    }

    /// Once in each hour. The first batch, which is usually all, is done on return.
    pub(super) async fn sweep_if_due(self: &Arc<Self>, now: Time) {
        let hour = now.0 / HOUR_MS;
        if self.swept.fetch_max(hour, Ordering::SeqCst) < hour && self.sweep(now).await {
            let service = Arc::clone(self);
            self.spawn(async move { while !service.tasks.is_closed() && service.sweep(now).await {} });
        }
    }

    /// Returns whether there may be more.
    async fn sweep(&self, now: Time) -> bool {
        let swept = self.expire_games(now).await;
        swept.inspect_err(|error| tracing::warn!("Old games will be cleared out later: {error}")).unwrap_or(0)
            >= BATCH
    }

    async fn expire_games(&self, now: Time) -> Result<usize, StoreError> {
        let mut games = self.store.untouched(EventId::first_at(now.minus(KEEP_GAMES)), BATCH).await?;
        let deletions: Vec<_> = games.iter().map(|game| Write::Delete(game.id)).collect();
        let count = games.len();
        // A game that expires is lost, and its result outlives it.
        games.retain(|game| !game.is_settled());
        let losses = games.iter_mut().map(|game| {
            let (stored, expired) = (game.moves().len(), game.last_event().time().plus(KEEP_GAMES));
            game.play(Move { event: EventId::first_at(expired), player: None, action: Action::Expire });
            Write::Game(game, Some(stored))
        });
        self.store.commit(losses.chain(deletions).chain([Write::DropDailiesBefore(now.day())])).await?;
        if count > 0 {
            self.distrust_cached_rooms();
        }
        Ok(count)
    }

    /// Deletes the settings and open games of a server that has removed the bot.
    pub fn leave(self: &Arc<Self>, guild: GuildId) {
        let service = Arc::clone(self);
        self.spawn(async move {
            match service.store.commit([Write::LeaveGuild(guild)]).await {
                Ok(()) => {
                    service.settings.remove(&guild);
                    service.distrust_cached_rooms();
                }
                Err(error) => {
                    tracing::warn!("Server {guild} will be cleared out at the next connection: {error}")
                }
            }
        });
    }

    /// Leaves each stored server that `has_left` names: those that removed the bot while it was offline.
    pub fn leave_where(self: &Arc<Self>, has_left: impl Fn(GuildId) -> bool + Send + 'static) {
        let service = Arc::clone(self);
        self.spawn(async move {
            match service.store.guilds().await {
                Ok(guilds) => {
                    guilds.into_iter().filter(|&guild| has_left(guild)).for_each(|guild| service.leave(guild))
                }
                Err(error) => tracing::warn!("Could not look for servers that have removed the bot: {error}"),
            }
        });
    }
}
