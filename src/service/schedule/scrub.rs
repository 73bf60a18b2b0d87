//! Chooses when to scrub: to overwrite what a SQLite file still holds of a player's deleted data.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::game::Time;
use crate::service::state::State;
use crate::store::StoreError;
use crate::tasks::UnderWay;

/// A file of up to this many bytes is scrubbed at once.
const SMALL_FILE: u64 = 4 << 20;

/// How long a larger file waits for more deletions, and any file after a failure. A scrub reads every page, and any
/// player can cause one.
const WAIT: Duration = Duration::from_secs(3600);

/// The scheduler's job that runs a pending scrub.
pub struct ScrubJob {
    pub under_way: UnderWay,
    failed_at: Arc<Mutex<Option<Time>>>,
}

impl ScrubJob {
    pub fn new() -> Self {
        Self { under_way: UnderWay::new(), failed_at: Arc::default() }
    }

    /// Starts a scrub in the background, if one is due. A shutdown does not wait for it, since it stays owed.
    pub async fn start_due(&self, state: &Arc<State>, now: Time) -> Result<(), StoreError> {
        if self.under_way.is_running() || self.failed_at.lock().is_some_and(|then| now.since(then) < WAIT) {
            return Ok(());
        }
        let Some(owed) = state.store.owed_scrub().await? else { return Ok(()) };
        if owed.file_size > SMALL_FILE && now.since(owed.since) < WAIT {
            return Ok(());
        }
        let (state, failed_at) = (Arc::clone(state), Arc::clone(&self.failed_at));
        tokio::spawn(self.under_way.track(async move {
            if let Err(error) = state.store.scrub().await {
                tracing::warn!(
                    "Deleted data could not be overwritten, which is tried again in an hour: {error}"
                );
                *failed_at.lock() = Some(now);
            }
        }));
        Ok(())
    }
}
