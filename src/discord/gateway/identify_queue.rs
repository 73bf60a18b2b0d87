//! Rate-limits identifies, the logins that start gateway sessions. After 1,000 in a day, Discord resets the
//! bot's token.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use dashmap::DashMap;
use serde::Deserialize;
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::rest::{Rest, retry_until_ok};

/// The time between identifies in one lane (rate-limit bucket). Discord allows one in five seconds. The extra
/// is a margin for a connection that is slower than the next one.
const GAP: Duration = Duration::from_millis(5200);

/// How many of the day's identifies are never used, in case other processes read the same count at the same
/// moment.
const RESERVE: u64 = 20;

/// How long a `GatewayInfo` is cached. Shards that start together thus share one request, whose own rate
/// limit is low.
const FRESH: Duration = Duration::from_secs(2);

/// The response to `GET /gateway/bot`.
#[derive(Deserialize)]
struct GatewayInfo {
    url: String,
    shards: u32,
    session_start_limit: Budget,
}

/// Discord's limits on identifies: how many remain today, the milliseconds until that count resets, and how
/// many may happen at once.
#[derive(Deserialize)]
struct Budget {
    remaining: u64,
    reset_after: u64,
    max_concurrency: Option<u32>,
}

/// Makes each shard wait until it may identify.
pub struct IdentifyQueue {
    rest: Arc<Rest>,
    /// The cached response, and when it was fetched.
    known: Mutex<Option<(GatewayInfo, Instant)>>,
    /// When each lane is next free. A shard's lane is its id modulo `max_concurrency`.
    lanes: DashMap<u32, Arc<Mutex<Instant>>>,
}

impl IdentifyQueue {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, known: Mutex::default(), lanes: DashMap::new() }
    }

    /// The number of shards that Discord recommends. It bypasses the cache.
    pub async fn recommended_shards(&self) -> Result<u32> {
        let mut known = self.known.lock().await;
        *known = None;
        Ok(self.gateway_info(&mut known).await?.shards.max(1))
    }

    /// Waits for this shard's turn and for the day's budget, and returns the gateway's URL.
    pub async fn wait_for_turn(&self, shard: u32) -> Result<String> {
        let width =
            self.gateway_info(&mut *self.known.lock().await).await?.session_start_limit.max_concurrency;
        let lane = shard % width.unwrap_or(1).max(1);
        let lane = Arc::clone(&self.lanes.entry(lane).or_insert_with(|| Mutex::new(Instant::now()).into()));
        let mut free_at = lane.lock().await;
        sleep_until(*free_at).await;
        let url = self.spend_one().await?;
        *free_at = Instant::now() + GAP;
        Ok(url)
    }

    /// Takes one identify from the day's budget, and returns the gateway's URL. If only the reserve is left,
    /// it first waits for the budget to reset.
    async fn spend_one(&self) -> Result<String> {
        let mut known = self.known.lock().await;
        loop {
            let GatewayInfo { url, session_start_limit: budget, .. } = self.gateway_info(&mut known).await?;
            if budget.remaining > RESERVE {
                budget.remaining -= 1;
                return Ok(url.clone());
            }
            let pause = Duration::from_millis(budget.reset_after).max(GAP);
            tracing::warn!(
                "Only {} of today's gateway logins (identifies) are left, and using them up would reset the token. \
                 Waiting {} minutes for more. Is something restarting the bot in a loop?",
                budget.remaining,
                pause.as_secs().div_ceil(60)
            );
            sleep(pause).await;
        }
    }

    async fn gateway_info<'a>(
        &self,
        known: &'a mut Option<(GatewayInfo, Instant)>,
    ) -> Result<&'a mut GatewayInfo> {
        let fresh = match known.take() {
            Some((gateway_info, fetched)) if fetched.elapsed() < FRESH => (gateway_info, fetched),
            _ => {
                let fetch = || async { self.rest.get(Route::GatewayBot).await?.json() };
                (retry_until_ok("Could not find the gateway", fetch).await?, Instant::now())
            }
        };
        Ok(&mut known.insert(fresh).0)
    }
}
