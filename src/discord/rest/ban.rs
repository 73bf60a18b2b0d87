//! Handles a ban of the host's IP address, which Discord signals by a 429 with no rate-limit data and no
//! error code.
//!
//! Each further request can prolong the ban. So all requests wait, and a single one, the probe, tests whether
//! the ban has ended.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep_until};

const FIRST_WAIT: Duration = Duration::from_secs(4);
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// The wait before the next probe.
#[derive(Clone, Copy)]
struct Pause {
    until: Instant,
    /// The minimum wait. It doubles with each probe that fails.
    min_wait: Duration,
}

/// Tracks whether the address is banned, and holds requests back while it is.
#[derive(Default)]
pub struct Ban {
    /// `None` unless there is a ban.
    pause: Mutex<Option<Pause>>,
    /// Locked by the probe, so that there is only one at a time.
    probe: Arc<tokio::sync::Mutex<()>>,
}

/// Permission to send one request. It holds the `probe` lock if that request is the probe, and `None` if no
/// ban was known.
pub struct BanPermit(Option<OwnedMutexGuard<()>>);

impl Ban {
    /// Whether there is a ban and the next probe is not yet due.
    pub fn is_in_force(&self) -> bool {
        self.pause.lock().is_some_and(|pause| pause.until > Instant::now())
    }

    /// Returns at once if there is no ban. Otherwise waits until the ban ends or the caller may be the probe.
    pub async fn ban_permit(&self) -> BanPermit {
        if self.pause.lock().is_none() {
            return BanPermit(None);
        }
        let probe = Arc::clone(&self.probe).lock_owned().await;
        let Some(pause) = *self.pause.lock() else { return BanPermit(None) };
        sleep_until(pause.until).await;
        BanPermit(Some(probe))
    }

    /// Records that a request hit the ban, and starts or extends the pause. `retry_after` is the response's
    /// `Retry-After`, if it had one.
    pub fn record_ban(&self, request: &BanPermit, retry_after: Option<Duration>) {
        let mut pause = self.pause.lock();
        let min_wait = match (*pause, &request.0) {
            (None, _) => FIRST_WAIT,
            (Some(last), Some(_)) => (2 * last.min_wait).min(LONGEST_WAIT),
            // This request was sent before the ban was known, so it is no probe and changes nothing.
            (Some(_), None) => return,
        };
        let wait = retry_after.unwrap_or_default().max(min_wait);
        *pause = Some(Pause { until: Instant::now() + wait, min_wait });
        tracing::warn!("Discord has banned this address for now, so all requests wait for {wait:.0?}");
    }

    /// Records that a request got a response other than a ban. If the request was the probe, the ban ends.
    pub fn record_success(&self, request: &BanPermit) {
        if request.0.is_some() && self.pause.lock().take().is_some() {
            tracing::info!("The ban of this address has ended");
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn only_a_probe_prolongs_a_ban_or_ends_it() {
        let ban = Ban::default();
        let early = BanPermit(None);
        let min_wait = || ban.pause.lock().map(|pause| pause.min_wait);
        ban.record_ban(&early, None);
        ban.record_ban(&early, None);
        ban.record_success(&early);
        assert_eq!(min_wait(), Some(FIRST_WAIT));

        let probe = BanPermit(Arc::clone(&ban.probe).try_lock_owned().ok());
        assert!(ban.ban_permit().now_or_never().is_none());
        ban.record_ban(&probe, None);
        assert_eq!(min_wait(), Some(2 * FIRST_WAIT));
        (0..99).for_each(|_| ban.record_ban(&probe, None));
        assert_eq!(min_wait(), Some(LONGEST_WAIT));
        ban.record_success(&probe);
        assert!(ban.ban_permit().now_or_never().is_some());
    }
}
