//! Tracks which servers the bot is in, and deletes the data of those that it has left.
//!
//! A server that removes the bot, or is missing at login, keeps its data for a grace period. Either may be an
//! accident, and inviting the bot again in that time cancels the deletion.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use crate::game::{GuildId, Time};
use crate::service::state::State;
use crate::store::{StoreError, Write};

/// How long a server must stay missing before its data is deleted.
const GRACE_DAYS: u64 = 30;
const GRACE: Duration = Duration::from_secs(GRACE_DAYS * 86_400);

/// What Discord reports about the servers that the bot is in.
pub enum ServerEvent {
    /// A shard, one of `shards`, has logged in. `present` lists all of its servers.
    Login {
        shard: u32,
        shards: u32,
        present: HashSet<GuildId>,
    },
    Present(GuildId),
    Removed(GuildId),
}

/// The servers that the bot is in, and those that have recently gone missing.
pub struct ServerList {
    state: Arc<State>,
    /// Each server, with the time when it went missing, or `None` if it is present. Stored times are loaded
    /// only at this process's own login, so a time stored by an earlier run causes no deletion until a login
    /// confirms that the server is still missing. The mutex is fair, which keeps events in order.
    known: Mutex<HashMap<GuildId, Option<Time>>>,
}

impl ServerList {
    pub fn new(state: Arc<State>) -> Self {
        Self { state, known: Mutex::default() }
    }

    /// Applies one event, and deletes the data of any server whose grace period has ended.
    pub async fn apply(&self, event: ServerEvent) {
        let mut known = self.known.lock().await;
        // Boxed to keep this future small, since at login one such future per server waits for the lock.
        Box::pin(self.record(event, &mut known)).await
    }

    /// Stores the event in memory and in the database, and then deletes the servers whose grace period has
    /// ended.
    async fn record(&self, event: ServerEvent, known: &mut HashMap<GuildId, Option<Time>>) {
        let stored = match event {
            ServerEvent::Login { shard, shards, present } => {
                // Drop their old entries first, so that a present server is not deleted if `reconcile` fails.
                known.retain(|guild, _| !present.contains(guild));
                self.reconcile(shard, shards, &present).await.map(|found| known.extend(found))
            }
            ServerEvent::Present(guild) => {
                let was_present = known.insert(guild, None) == Some(None);
                if was_present {
                    return;
                }
                tracing::info!("Server {guild} has added the bot");
                self.state.store.commit([Write::Server(guild, None)]).await
            }
            ServerEvent::Removed(guild) => {
                let since = known.entry(guild).or_default();
                *since = since.or(self.state.clock.now());
                tracing::info!(
                    "Server {guild} has removed the bot. Its data is deleted if it stays away for {GRACE_DAYS} days"
                );
                self.state.store.commit([Write::Server(guild, *since)]).await
            }
        };
        if let Err(error) = stored {
            tracing::warn!("Failed to update the list of servers, will retry at the next login: {error}");
        }
        self.delete_expired(known, self.state.clock.now().unwrap_or(Time(0))).await;
    }

    /// Deletes the data of the servers whose grace period has ended.
    pub async fn delete_departed(&self, now: Time) {
        self.delete_expired(&mut *self.known.lock().await, now).await;
    }

    /// Compares a shard's `present` servers with the stored ones, and stores the differences. Returns all of
    /// the shard's servers, each with the time when it went missing, if it has.
    async fn reconcile(
        &self,
        shard: u32,
        shards: u32,
        present: &HashSet<GuildId>,
    ) -> Result<HashMap<GuildId, Option<Time>>, StoreError> {
        let stored = self.state.store.servers_of_shard(shard.into(), shards.into()).await?;
        let now = self.state.clock.now();
        // The entries for `present` come later, and override these.
        let presumed_missing = stored.iter().map(|(&guild, since)| (guild, since.or(now)));
        let found: HashMap<_, _> =
            presumed_missing.chain(present.iter().map(|&guild| (guild, None))).collect();
        let changes = || found.iter().filter(|&(guild, since)| stored.get(guild) != Some(since));
        self.state.store.commit(changes().map(|(&guild, &since)| Write::Server(guild, since))).await?;
        for (guild, _) in changes().filter(|(_, since)| since.is_some()) {
            tracing::warn!(
                "Server {guild} is missing from this app's servers. Its data is deleted if it stays away for \
                 {GRACE_DAYS} days"
            );
        }
        Ok(found)
    }

    /// Deletes the data of each `known` server whose grace period has ended, and removes the server from
    /// `known`.
    async fn delete_expired(&self, known: &mut HashMap<GuildId, Option<Time>>, now: Time) {
        let cutoff = now.minus(GRACE);
        let is_gone = |since: &Option<Time>| since.is_some_and(|since| since <= cutoff);
        let gone: HashSet<_> =
            known.iter().filter(|(_, since)| is_gone(since)).map(|(&guild, _)| guild).collect();
        if gone.is_empty() {
            return;
        }
        if let Err(error) =
            self.state.commit(&Vec::from_iter(gone.iter().map(|&guild| Write::LeaveGuild(guild, now)))).await
        {
            tracing::warn!(
                "Failed to delete the data of servers that have removed the bot, will retry: {error}"
            );
            return;
        }
        for &guild in &gone {
            known.remove(&guild);
            tracing::info!("Server {guild} has stayed away for {GRACE_DAYS} days, and its data is deleted");
        }
    }
}
