//! The current time according to Discord. The host's wall clock is never read, since a wrong one would expire
//! games early and delete them.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use crate::game::Time;

/// A correction of more than this wakes the tasks in `sleep_until`. Smaller ones are only network jitter.
const JUMP: Duration = Duration::from_secs(1);

/// The clock deliberately loses one millisecond in this many. It is only ever corrected forward, so it must
/// never get ahead, even on a host whose own clock runs fast.
const SLOW_BY: u32 = 1000;

/// A clock that follows the times in Discord's events and responses, and never runs backward.
#[derive(Default)]
pub struct Clock {
    /// The time that the clock was last set to, and the local instant at which that happened.
    last_sync: Mutex<Option<(Time, Instant)>>,
    jumped: Notify,
}

impl Clock {
    /// Moves the clock forward to `time`. An earlier time comes from a late or replayed event, and is
    /// ignored.
    pub fn advance_to(&self, time: Time) {
        let mut last_sync = self.last_sync.lock();
        let before = last_sync.map(extrapolate);
        if before < Some(time) {
            *last_sync = Some((time, Instant::now()));
        }
        if before.is_none_or(|before| time.since(before) > JUMP) {
            self.jumped.notify_waiters();
        }
    }

    /// The current time. `None` until the first timestamp has come from Discord.
    pub fn now(&self) -> Option<Time> {
        self.last_sync.lock().map(extrapolate)
    }

    /// Waits until the clock reaches `time`, whether because time passes or because the clock is corrected.
    pub async fn sleep_until(&self, time: Time) {
        loop {
            let jumped = self.jumped.notified();
            match self.now() {
                Some(now) if now >= time => return,
                Some(now) => drop(timeout(time.since(now), jumped).await),
                None => jumped.await,
            }
        }
    }
}

/// The current time, from a time that Discord gave and the local instant at which it arrived.
fn extrapolate((time, last_sync): (Time, Instant)) -> Time {
    let elapsed = last_sync.elapsed();
    time.plus(elapsed - elapsed / SLOW_BY)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_runs_on_by_itself_and_a_late_event_does_not_set_it_back() {
        let clock = Clock::default();
        clock.advance_to(Time(5_000_000));
        tokio::time::advance(Duration::from_secs(1000)).await;
        clock.advance_to(Time(5_500_000));
        assert_eq!(clock.now(), Some(Time(5_999_000)));
        clock.advance_to(Time(6_000_000));
        assert_eq!(clock.now(), Some(Time(6_000_000)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_jump_ends_a_sleep() {
        let clock = Clock::default();
        clock.advance_to(Time(0));
        let mut sleep = std::pin::pin!(clock.sleep_until(Time(60_000)));
        assert!((&mut sleep).now_or_never().is_none());
        clock.advance_to(Time(60_000));
        assert!(sleep.now_or_never().is_some());
    }
}
