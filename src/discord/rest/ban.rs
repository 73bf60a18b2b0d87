//! A ban of the host's address, which Discord announces by a 429 with no rate-limit data and no error code.
//!
//! Each further request can prolong it. So all of them wait, and a single one tests whether it has ended.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep_until};

const FIRST_WAIT: Duration = Duration::from_secs(4);
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy)]
struct Pause {
    until: Instant,
    /// Doubles with each test that fails.
    least: Duration,
}

#[derive(Default)]
pub struct Ban {
    pause: Mutex<Option<Pause>>,
    tester: Arc<tokio::sync::Mutex<()>>,
}

/// Leave to send one request. While that of a test is held, no other is given.
pub struct BanPermit(Option<OwnedMutexGuard<()>>);

impl Ban {
    pub fn is_in_force(&self) -> bool {
        self.pause.lock().is_some_and(|pause| pause.until > Instant::now())
    }

    pub async fn ban_permit(&self) -> BanPermit {
        if self.pause.lock().is_none() {
            return BanPermit(None);
        }
        let tester = Arc::clone(&self.tester).lock_owned().await;
        let Some(pause) = *self.pause.lock() else { return BanPermit(None) };
        sleep_until(pause.until).await;
        BanPermit(Some(tester))
    }

    /// The request met the ban, and was perhaps `told` how long it lasts.
    pub fn impose(&self, request: &BanPermit, told: Option<Duration>) {
        let mut pause = self.pause.lock();
        let least = match (*pause, &request.0) {
            (None, _) => FIRST_WAIT,
            (Some(last), Some(_)) => (2 * last.least).min(LONGEST_WAIT),
            // It was on its way before the ban was known.
            (Some(_), None) => return,
        };
        let wait = told.unwrap_or_default().max(least);
        *pause = Some(Pause { until: Instant::now() + wait, least });
        tracing::warn!("Discord has banned this address for now, so all requests wait for {wait:.0?}");
    }

    /// The request got some other answer.
    pub fn lift(&self, request: &BanPermit) {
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
    fn only_a_test_prolongs_a_ban_or_ends_it() {
        let ban = Ban::default();
        let early = BanPermit(None);
        let least = || ban.pause.lock().map(|pause| pause.least);
        ban.impose(&early, None);
        ban.impose(&early, None);
        ban.lift(&early);
        assert_eq!(least(), Some(FIRST_WAIT));

        let test = BanPermit(Arc::clone(&ban.tester).try_lock_owned().ok());
        assert!(ban.ban_permit().now_or_never().is_none());
        ban.impose(&test, None);
        assert_eq!(least(), Some(2 * FIRST_WAIT));
        (0..99).for_each(|_| ban.impose(&test, None));
        assert_eq!(least(), Some(LONGEST_WAIT));
        ban.lift(&test);
        assert!(ban.ban_permit().now_or_never().is_some());
    }
}
