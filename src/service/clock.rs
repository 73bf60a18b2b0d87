//! Discord's time. The host's own clock is never asked, since a wrong one would delete games.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use crate::game::Time;

/// The time when it was last heard, and when that was.
#[derive(Default)]
pub struct Clock(Mutex<Option<(Time, Instant)>>);

impl Clock {
    pub fn set(&self, now: Time) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((now, Instant::now()));
    }

    /// `None` until Discord has been heard.
    pub fn now(&self) -> Option<Time> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).map(|(then, heard)| then.plus(heard.elapsed()))
    }
}
