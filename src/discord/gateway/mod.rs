//! Keeps each shard connected to Discord's gateway, the WebSocket that delivers events.
//!
//! serenity runs a session, with its heartbeats and resumes. This module decides when to start a new session,
//! because serenity would identify (log in) again without limit.

pub mod event;
pub mod guilds;
mod health;
mod identify_queue;
mod session;
mod watchdog;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::future::join_all;
use serenity::all::{GatewayIntents, ShardId, ShardInfo};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::rest::Rest;
use super::rest::application::PortalSetting;
use super::rest::response::TOKEN_ADVICE;
use crate::store::Shards;
pub use health::Health;
use identify_queue::IdentifyQueue;
use session::{Ending, EventHandler, Session};

/// A session that lasts this long counts as healthy, and resets the backoff between sessions.
const STABLE_SESSION: Duration = Duration::from_secs(60);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

/// Runs this process's shards, and passes their events to `on_event`.
pub struct Gateway {
    pub rest: Arc<Rest>,
    pub on_event: Arc<EventHandler>,
    pub health: Arc<Health>,
    /// Whether to ask for the Message Content intent. It is set to false if Discord denies the intent.
    pub has_message_content_intent: Arc<AtomicBool>,
    /// Makes the bot's status text, given whether the bot has the Message Content intent.
    pub status: Box<dyn Fn(bool) -> String + Send + Sync>,
}

impl Gateway {
    /// Runs the `chosen` shards, or else as many as Discord recommends. Returns once `stop` has closed every
    /// shard, or with an error that the host must fix.
    pub async fn run(&self, chosen: Option<Shards>, stop: &CancellationToken) -> Result<()> {
        let identify_queue = IdentifyQueue::new(Arc::clone(&self.rest));
        let Some(recommended) = stop.run_until_cancelled(identify_queue.recommended_shards()).await else {
            return Ok(());
        };
        let recommended = recommended?;
        let mut shards = chosen.clone().unwrap_or(Shards::all(recommended));
        if recommended > shards.count {
            tracing::warn!(
                "Discord recommends {recommended} shards, not {}. Raise SHARD_COUNT.",
                shards.count
            );
        }
        while let Some(demanded) = self.run_shards(&shards, &identify_queue, stop).await? {
            if chosen.is_some() {
                bail!(
                    "Discord demands more shards than SHARD_COUNT={}. Set it to {demanded}, and SHARD_IDS to match, \
                     in every process. Or unset both, and one process takes as many as it needs.",
                    shards.count
                );
            }
            tracing::info!(
                "Discord demands more shards, so the bot goes from {} to {demanded}",
                shards.count
            );
            shards = Shards::all(demanded);
        }
        Ok(())
    }

    /// Runs `shards` until one ends, and then closes the rest. If the cause is that Discord demands more
    /// shards, returns how many.
    async fn run_shards(
        &self,
        shards: &Shards,
        identify_queue: &IdentifyQueue,
        stop: &CancellationToken,
    ) -> Result<Option<u32>> {
        self.health.set_shard_count(shards.ids.clone().count());
        let stop = &stop.child_token();
        let each = shards.ids.clone().map(|id| async move {
            let _ends_the_others = stop.drop_guard_ref();
            self.supervise(ShardInfo { id: ShardId(id), total: shards.count }, identify_queue, stop).await
        });
        let mut most: Option<u32> = None;
        for demanded in join_all(each).await {
            most = most.max(demanded?);
        }
        Ok(most)
    }

    /// Runs one shard's sessions, one after another with backoff, until `stop` or a fatal error. If Discord
    /// demands more shards, returns how many.
    async fn supervise(
        &self,
        shard: ShardInfo,
        identify_queue: &IdentifyQueue,
        stop: &CancellationToken,
    ) -> Result<Option<u32>> {
        let backoff =
            ExponentialBuilder::new().with_min_delay(watchdog::FIRST_PAUSE).with_max_delay(LONGEST_PAUSE);
        let backoff = backoff.without_max_times();
        let mut pauses = backoff.build();
        let mut is_reported = false;
        while let Some(url) = stop.run_until_cancelled(identify_queue.wait_for_turn(shard.id.0)).await {
            let began = Instant::now();
            let (ending, was_accepted) = self.session(shard, url?, stop.clone()).run().await;
            let reason = match ending {
                _ if stop.is_cancelled() => break,
                Ending::TokenRejected => bail!(TOKEN_ADVICE),
                Ending::IntentDenied => {
                    self.has_message_content_intent.store(false, Ordering::Relaxed);
                    tracing::warn!("{}", PortalSetting::ContentIntent.advice_with_setup());
                    "the intent was denied".into()
                }
                // Reshard only after a refused identify. Discord recommends more shards long before it
                // requires them.
                Ending::Refused if !was_accepted => {
                    match stop.run_until_cancelled(identify_queue.recommended_shards()).await.transpose()? {
                        Some(demanded) if demanded > shard.total => return Ok(Some(demanded)),
                        _ => "Discord refused it. If SHARD_COUNT is set, unset it or raise it".into(),
                    }
                }
                Ending::Refused => "Discord closed it".into(),
                Ending::Lost(reason) => reason,
            };
            if was_accepted || !is_reported {
                tracing::warn!("Shard {} is disconnected, will keep reconnecting: {reason}", shard.id);
            }
            is_reported = true;
            if was_accepted && began.elapsed() >= STABLE_SESSION {
                pauses = backoff.build();
            }
            stop.run_until_cancelled(sleep(pauses.next().unwrap_or(LONGEST_PAUSE))).await;
        }
        Ok(None)
    }

    /// Prepares a new session for a shard.
    fn session(&self, shard: ShardInfo, url: String, stop: CancellationToken) -> Session {
        let has_message_content_intent = self.has_message_content_intent.load(Ordering::Relaxed);
        let mut intents =
            GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, has_message_content_intent);
        Session {
            shard,
            url,
            intents,
            status: (self.status)(has_message_content_intent),
            http: Arc::new(self.rest.for_gateway()),
            on_event: Arc::clone(&self.on_event),
            health: Arc::clone(&self.health),
            stop,
        }
    }
}
