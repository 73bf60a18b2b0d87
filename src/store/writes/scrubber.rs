//! Rewrites a SQLite file, so that nothing remains of a player who asked to be forgotten.
//!
//! Deleting is not enough, even with `secure_delete`: the log keeps old pages, and a page that was rebalanced keeps
//! stale copies of its rows.

use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::writer::Writer;
use crate::store::error::Result;
use crate::store::statement::{sql, with_timeout};

/// Moves wait while it works, and any player can set it off. So it then pauses for this many times as long.
const PAUSE_FACTOR: u32 = 20;

/// With more of the pause to go, the work is left for a later call.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub struct Scrubber {
    paused_until: Mutex<Instant>,
}

impl Scrubber {
    pub fn new() -> Self {
        Self { paused_until: Mutex::new(Instant::now()) }
    }

    pub async fn scrub_if_owed(&self, pool: &AnyPool, writer: &Writer) -> Result<()> {
        let mut paused_until = self.paused_until.lock().await;
        let is_owed =
            with_timeout(sql!("SELECT 1 FROM scrubs").query().fetch_optional(pool)).await?.is_some();
        if !is_owed || *paused_until > Instant::now() + LONGEST_WAIT {
            return Ok(());
        }
        sleep_until(*paused_until).await;
        let began = Instant::now();
        let outcome = writer.rewrite_file().await;
        *paused_until = Instant::now() + PAUSE_FACTOR * began.elapsed();
        outcome
    }
}
