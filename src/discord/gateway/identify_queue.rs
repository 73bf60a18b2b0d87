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

/// The time between identifies in one rate-limit bucket. Discord allows one in five seconds. The extra 200 ms
/// is a margin, since an identify on a slow connection reaches Discord closer to the next one.
const IDENTIFY_INTERVAL: Duration = Duration::from_millis(5200);

/// How many of the day's identifies are never used, in case other processes read the same count at the same
/// moment.
const RESERVE: u64 = 20;

/// How long a `GatewayInfo` is cached, so that shards that start together share one request. The route has a
/// low rate limit.
const CACHE_TTL: Duration = Duration::from_secs(2);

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
    cached: Mutex<Option<(GatewayInfo, Instant)>>,
    /// When each bucket is next free. A shard's bucket is its id modulo `max_concurrency`.
    buckets: DashMap<u32, Arc<Mutex<Instant>>>,
}

impl IdentifyQueue {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, cached: Mutex::default(), buckets: DashMap::new() }
    }

    /// The number of shards that Discord recommends. It bypasses the cache.
    pub async fn recommended_shards(&self) -> Result<u32> {
        let mut cached = self.cached.lock().await;
        *cached = None;
        Ok(self.gateway_info(&mut cached).await?.shards.max(1))
    }

    /// Waits for this shard's turn and for the day's budget, and returns the gateway's URL.
    pub async fn wait_for_turn(&self, shard: u32) -> Result<String> {
        let width =
            self.gateway_info(&mut *self.cached.lock().await).await?.session_start_limit.max_concurrency;
        let bucket = shard % width.unwrap_or(1).max(1);
        let bucket =
            Arc::clone(&self.buckets.entry(bucket).or_insert_with(|| Mutex::new(Instant::now()).into()));
        let mut free_at = bucket.lock().await;
        sleep_until(*free_at).await;
        let url = self.take_from_budget().await?;
        *free_at = Instant::now() + IDENTIFY_INTERVAL;
        Ok(url)
    }

    /// Takes one identify from the day's budget, and returns the gateway's URL. If only the reserve is left,
    /// it first waits for the budget to reset.
    async fn take_from_budget(&self) -> Result<String> {
        let mut cached = self.cached.lock().await;
        loop {
            let GatewayInfo { url, session_start_limit: budget, .. } = self.gateway_info(&mut cached).await?;
            if budget.remaining > RESERVE {
                budget.remaining -= 1;
                return Ok(url.clone());
            }
            let pause = Duration::from_millis(budget.reset_after).max(IDENTIFY_INTERVAL);
            tracing::warn!(
                "Only {} of today's gateway logins (identifies) are left, and using them up would reset the token. \
                 Waiting {} minutes for more. Is something restarting the bot in a loop?",
                budget.remaining,
                pause.as_secs().div_ceil(60)
            );
            sleep(pause).await;
        }
    }

    /// The response to `GET /gateway/bot`, from the cache if that is fresh.
    async fn gateway_info<'a>(
        &self,
        cached: &'a mut Option<(GatewayInfo, Instant)>,
    ) -> Result<&'a mut GatewayInfo> {
        let fresh = match cached.take() {
            Some((gateway_info, fetched)) if fetched.elapsed() < CACHE_TTL => (gateway_info, fetched),
            _ => {
                let fetch = || async { self.rest.get(Route::GatewayBot).await?.json() };
                (retry_until_ok("Failed to get the gateway's address", fetch).await?, Instant::now())
            }
        };
        Ok(&mut cached.insert(fresh).0)
    }
}
