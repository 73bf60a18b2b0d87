//! Decides when to scrub, which removes deleted players' data from the unused parts of a SQLite file.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::game::{Calendar, Time};
use crate::service::state::State;
use crate::store::StoreError;
use crate::tasks::TaskGroup;

/// A file of up to this many bytes is vacuumed right after a deletion, since that takes only milliseconds.
const SMALL_FILE: u64 = 4 << 20;

/// The delay before a small file's failed `VACUUM` is retried.
const RETRY_AFTER: Duration = Duration::from_secs(3600);

/// When a larger file is vacuumed, in minutes after midnight. A `VACUUM` pauses all moves, and any player can
/// trigger one with `forget`, so it runs once a day at a quiet time.
const QUIET_TIME: u16 = 4 * 60;

/// The scheduler's job that runs a pending scrub.
pub struct ScrubJob {
    pub tasks: TaskGroup,
    failures: Arc<Mutex<Failures>>,
}

#[derive(Default)]
struct Failures {
    last_vacuum_failure: Option<Time>,
    /// Whether the last checkpoint failed. It is retried at every tick, and logged only once.
    is_checkpoint_failing: bool,
}

impl ScrubJob {
    pub fn new() -> Self {
        Self { tasks: TaskGroup::new(), failures: Arc::default() }
    }

    /// Starts the steps that are due, in the background. A shutdown does not wait for them, since an
    /// unfinished step stays pending in the database.
    pub async fn start_due(&self, state: &Arc<State>, now: Time) -> Result<(), StoreError> {
        if self.tasks.is_running() {
            return Ok(());
        }
        let pending = state.store.pending_scrub().await?;
        let failed_at = self.failures.lock().last_vacuum_failure;
        let is_vacuum_due = pending.vacuum_requested_at.is_some_and(|requested_at| {
            if pending.file_size <= SMALL_FILE {
                failed_at.is_none_or(|failed_at| now.since(failed_at) >= RETRY_AFTER)
            } else {
                now >= next_quiet_time(state.calendar(), requested_at.max(failed_at.unwrap_or(Time(0))))
            }
        });
        if is_vacuum_due || pending.needs_checkpoint {
            let scrub = scrub(Arc::clone(state), Arc::clone(&self.failures), is_vacuum_due, now);
            tokio::spawn(self.tasks.track(scrub));
        }
        Ok(())
    }
}

/// Runs `VACUUM` if it is due, and then truncates the write-ahead log. A failure is logged and recorded for a
/// retry.
async fn scrub(state: Arc<State>, failures: Arc<Mutex<Failures>>, is_vacuum_due: bool, now: Time) {
    if is_vacuum_due && let Err(error) = state.store.vacuum().await {
        tracing::warn!("Failed to remove deleted data from the database file, will retry later: {error}");
        failures.lock().last_vacuum_failure = Some(now);
        return;
    }
    let outcome = state.store.truncate_wal().await;
    let was_failing = std::mem::replace(&mut failures.lock().is_checkpoint_failing, outcome.is_err());
    if let Err(error) = outcome
        && !was_failing
    {
        tracing::warn!("Failed to remove deleted data from the write-ahead log, will keep trying: {error}");
    }
}

/// The first `QUIET_TIME` after `time`.
fn next_quiet_time(calendar: &Calendar, time: Time) -> Time {
    let day = calendar.day(time);
    let same_day = calendar.at(day, QUIET_TIME);
    if same_day > time { same_day } else { calendar.at(day.next(), QUIET_TIME) }
}
