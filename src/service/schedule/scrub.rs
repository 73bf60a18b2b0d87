//! Chooses when to scrub: to rewrite a SQLite file so that no trace of a player's deleted data remains. A
//! rewrite blocks every move while it runs.

use std::time::{Duration, Instant};

use crate::game::Time;
use crate::service::state::State;
use crate::store::StoreError;

/// A file of up to this many bytes is rewritten at once, which takes about a twentieth of a second.
const SMALL_FILE: u64 = 4 << 20;

/// A larger file waits until no command has come for this long.
const QUIET: Duration = Duration::from_secs(5 * 60);

/// The longest that a rewrite waits for a quiet moment. That leaves time to finish within a day of the
/// deletion.
const LONGEST_WAIT: Duration = Duration::from_secs(23 * 3600);

/// The pause after a rewrite, as a multiple of the time that it took. This limits the load, since any player
/// can trigger a rewrite.
const PAUSE_FACTOR: u32 = 20;

/// The scheduler's job that runs a pending scrub at a good moment.
#[derive(Default)]
pub struct ScrubJob {
    /// The time of the first tick. The quiet period counts from then at the earliest, since nothing is known
    /// of the commands before it.
    started: Option<Time>,
    paused_until: Option<Time>,
}

impl ScrubJob {
    pub async fn run(&mut self, state: &State, now: Time) -> Result<(), StoreError> {
        let started = *self.started.get_or_insert(now);
        let Some(owed) = state.store.owed_scrub().await? else { return Ok(()) };
        let last_command = started.max(*state.last_command.lock());
        let is_good_moment = owed.file_size <= SMALL_FILE || now.since(last_command) >= QUIET;
        let is_due = is_good_moment || now.since(owed.since) >= LONGEST_WAIT;
        if !is_due || self.paused_until.is_some_and(|until| now < until) {
            return Ok(());
        }
        let began = Instant::now();
        let outcome = state.store.scrub().await;
        self.paused_until = Some(now.plus(PAUSE_FACTOR * began.elapsed()));
        outcome
    }
}
