//! Keeps each shard connected.
//!
//! serenity runs a session, with its heartbeats and resumes. Starting a new one is decided here, because
//! serenity would identify without end, and 1,000 identifies in a day make Discord reset the token.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use backon::{BackoffBuilder, ExponentialBuilder};
use serenity::all::{BotGateway, GatewayIntents, ShardId, ShardInfo};
use serenity::gateway::{
    CollectorCallback, ConnectionStage, GatewayError, Shard, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
};
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::event::{self, Event};
use super::rest::persist;
use super::{Bot, INTENT_ADVICE, TOKEN_ADVICE};
use crate::config::Shards;

/// Discord allows one identify in this long.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);

/// Identifies that are never spent, in case other processes read the same count at the same moment.
const IDENTIFY_RESERVE: u64 = 20;

/// A session that lasted this long was sound, and the next starts without a pause.
const SOUND_SESSION: Duration = Duration::from_secs(60);

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// Three heartbeats. serenity has no timeout on the connection that it opens to resume.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(130);

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Returns once `stop` has closed every shard, or with what the host must fix.
pub async fn run(bot: &Arc<Bot>, shards: Option<Shards>, stop: &CancellationToken) -> Result<()> {
    let shards = match shards {
        Some(shards) => shards,
        None => match stop.run_until_cancelled(lookup(bot)).await {
            Some(gateway) => Shards::all(gateway?.shards.max(1)),
            None => return Ok(()),
        },
    };
    bot.service.metrics.shards.set(shards.ids.clone().count() as i64);
    let next_identify = Mutex::new(Instant::now());
    let each = shards.ids.map(|id| ShardInfo { id: ShardId(id), total: shards.count });
    futures_util::future::try_join_all(each.map(|shard| supervise(bot, shard, &next_identify, stop)))
        .await
        .map(drop)
}

async fn lookup(bot: &Bot) -> Result<BotGateway> {
    persist("Could not find the gateway", || async { bot.rest.get(Route::GatewayBot).await?.json() }).await
}

async fn supervise(
    bot: &Arc<Bot>,
    shard: ShardInfo,
    next_identify: &Mutex<Instant>,
    stop: &CancellationToken,
) -> Result<()> {
    let backoff =
        ExponentialBuilder::new().with_max_delay(Duration::from_secs(120)).with_jitter().without_max_times();
    let mut pauses = backoff.build();
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, bot.application.has_content_intent);
    while let Some(url) = stop.run_until_cancelled(permission_to_identify(bot, shard, next_identify)).await {
        let began = Instant::now();
        let session = Session { bot: Arc::clone(bot), shard, intents, url: url?, stop: stop.clone() };
        let ended = tokio::task::spawn_blocking(|| session.run_on_this_thread());
        // A session that is stuck in serenity must not hold up the exit.
        let ended = tokio::select! {
            ended = ended => ended,
            () = async { stop.cancelled().await; sleep(2 * CLOSE_TIMEOUT).await } => break,
        };
        match ended {
            _ if stop.is_cancelled() => break,
            Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => bail!(TOKEN_ADVICE),
            Ok(Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))) => {
                tracing::warn!("{INTENT_ADVICE}");
                intents.remove(GatewayIntents::MESSAGE_CONTENT);
                bot.hears_content.store(false, Ordering::Relaxed);
            }
            Ok(Err(error)) => {
                tracing::warn!("Shard {} lost its connection, and will try again: {error}", shard.id)
            }
            Ok(Ok(())) | Err(_) => tracing::info!("Shard {} needs a new session", shard.id),
        }
        if began.elapsed() >= SOUND_SESSION {
            pauses = backoff.build();
        } else {
            stop.run_until_cancelled(sleep(pauses.next().unwrap_or_default())).await;
        }
    }
    Ok(())
}

/// Waits for this shard's turn and for the day's budget, and returns the gateway's URL.
async fn permission_to_identify(
    bot: &Bot,
    shard: ShardInfo,
    next_identify: &Mutex<Instant>,
) -> Result<String> {
    let mut next_identify = next_identify.lock().await;
    sleep_until(*next_identify).await;
    loop {
        let gateway = lookup(bot).await?;
        let budget = gateway.session_start_limit;
        if gateway.shards > shard.total {
            tracing::warn!(
                "Discord recommends {} shards, not {}. Raise SHARD_COUNT, or restart.",
                gateway.shards,
                shard.total
            );
        }
        if budget.remaining > IDENTIFY_RESERVE {
            *next_identify = Instant::now() + IDENTIFY_GAP;
            return Ok(gateway.url);
        }
        let pause = Duration::from_millis(budget.reset_after).max(IDENTIFY_GAP);
        tracing::warn!(
            "Only {} of today's gateway logins (identifies) are left, and using them up would reset the token. \
             Waiting {} minutes for more. Is something restarting the bot in a loop?",
            budget.remaining,
            pause.as_secs().div_ceil(60)
        );
        sleep(pause).await;
    }
}

struct Session {
    bot: Arc<Bot>,
    shard: ShardInfo,
    intents: GatewayIntents,
    url: String,
    stop: CancellationToken,
}

impl Session {
    /// A runtime of its own keeps the heartbeat clear of all other work. It also ends serenity's shard queuer
    /// with the session, before that can start another.
    fn run_on_this_thread(self) -> serenity::Result<()> {
        let is_connected = Arc::new(AtomicBool::new(false));
        let ended = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(self.run(&is_connected));
        if is_connected.load(Ordering::Relaxed) {
            self.bot.service.metrics.shards_connected.dec();
        }
        ended
    }

    async fn run(&self, is_connected: &Arc<AtomicBool>) -> serenity::Result<()> {
        let (id, http) = (self.shard.id, Arc::new(self.bot.rest.for_gateway()));
        let url = Arc::new(Mutex::new(self.url.clone()));
        let connecting = Shard::new(url, http.token(), self.shard, self.intents, None);
        let shard = timeout(CONNECT_TIMEOUT, connecting).await.map_err(std::io::Error::from)??;
        let (manager, _errors) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: id.0,
            shard_init: 0,
            shard_total: self.shard.total,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: self.intents,
            presence: None,
        });
        // Otherwise a runner that wants a new session waits five seconds for word of its own shutdown.
        manager.shutdown_finished(id);
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&manager),
            shard,
            http,
        });
        let messenger = ShardMessenger::new(&runner);
        messenger.add_collector(self.collector(Arc::clone(is_connected)));
        let status = ShardRunnerInfo {
            latency: None,
            runner_tx: messenger.clone(),
            stage: ConnectionStage::Connecting,
        };
        manager.runners.lock().await.insert(id, status);

        let watchdog = async {
            // Each acknowledged heartbeat sets the latency anew.
            loop {
                sleep(SILENCE_TIMEOUT).await;
                if manager
                    .runners
                    .lock()
                    .await
                    .get_mut(&id)
                    .and_then(|status| status.latency.take())
                    .is_none()
                {
                    return Err(GatewayError::HeartbeatFailed.into());
                }
            }
        };
        let close = async {
            self.stop.cancelled().await;
            messenger.send_to_shard(ShardRunnerMessage::Shutdown(id, 1000));
            sleep(CLOSE_TIMEOUT).await;
        };
        tokio::select! {
            ended = Box::pin(runner.run()) => ended,
            ended = watchdog => ended,
            () = close => Ok(()),
        }
    }

    /// A collector is serenity's only hook that is called in order. This one is in place before the first event.
    fn collector(&self, is_connected: Arc<AtomicBool>) -> CollectorCallback {
        let (bot, shard) = (Arc::clone(&self.bot), self.shard);
        CollectorCallback(Box::new(move |event| {
            let Some(event) = &event::read(event) else { return true };
            if matches!(event, Event::Ready(_)) && !is_connected.swap(true, Ordering::Relaxed) {
                bot.service.metrics.shards_connected.inc();
                tracing::info!("Shard {} of {} is connected", shard.id, shard.total);
            }
            let _ = std::panic::catch_unwind(AssertUnwindSafe(|| bot.receive(event, shard)));
            true
        }))
    }
}
