//! Discord's time. The host's own clock is never asked, since a wrong one would delete games.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use crate::game::Time;

/// A step forward of more than this wakes those who wait. Smaller ones are only the network's jitter.
const JUMP: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Clock {
    /// The time when it was last heard, and when that was.
    heard: Mutex<Option<(Time, Instant)>>,
    jumped: Notify,
}

impl Clock {
    pub fn set(&self, now: Time) {
        let has_jumped = self.now().is_none_or(|before| now.since(before) > JUMP);
        *self.heard.lock() = Some((now, Instant::now()));
        if has_jumped {
            self.jumped.notify_waiters();
        }
    }

    /// `None` until Discord has been heard.
    pub fn now(&self) -> Option<Time> {
        self.heard.lock().map(|(then, heard)| then.plus(heard.elapsed()))
    }

    /// Waits until Discord's time has reached `time`, by passing or by a jump.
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
