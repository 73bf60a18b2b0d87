//! Discord's time. The host's own clock is never asked, since a wrong one would delete games.

use std::time::Instant;

use parking_lot::Mutex;

use crate::game::Time;

/// The time when it was last heard, and when that was.
#[derive(Default)]
pub struct Clock(Mutex<Option<(Time, Instant)>>);

impl Clock {
    pub fn set(&self, now: Time) {
        *self.0.lock() = Some((now, Instant::now()));
    }

    /// `None` until Discord has been heard.
    pub fn now(&self) -> Option<Time> {
        self.0.lock().map(|(then, heard)| then.plus(heard.elapsed()))
    }
}
