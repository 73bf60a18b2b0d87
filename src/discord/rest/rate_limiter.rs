//! Keeps the bot's requests within Discord's global rate limit. They are sent in order of arrival, except
//! that low-priority requests go last.

use std::num::NonZeroU32;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

/// A leaky bucket, measured in time. Each request adds to a debt, which shrinks as time passes.
pub struct RateLimiter {
    /// What each request adds to the debt.
    step: Duration,
    /// The largest debt at which a request is still sent at once. It sets the size of a burst.
    credit: Duration,
    times: Mutex<Times>,
    /// The queue of waiting requests. Tokio's mutex is first come, first served, which makes the limit fair
    /// between channels.
    queue: tokio::sync::Mutex<()>,
    /// The queue of low-priority requests. Only its head competes for `queue`.
    low_priority_queue: tokio::sync::Mutex<()>,
}

struct Times {
    /// When the debt will have shrunk to zero.
    debt_ends: Instant,
    /// When the wait that a global 429 asked for ends.
    pause_ends: Instant,
}

impl RateLimiter {
    /// A limiter for `per_second` requests. A full burst plus a second's refill stays within that limit, so
    /// it does not matter where Discord's one-second window begins.
    pub fn new(per_second: NonZeroU32) -> Self {
        let burst = (per_second.get() / 10).max(1);
        let step = Duration::from_secs(1) / (per_second.get() - burst).max(1);
        let times = Times { debt_ends: Instant::now(), pause_ends: Instant::now() }.into();
        Self { step, credit: step * (burst - 1), times, queue: ().into(), low_priority_queue: ().into() }
    }

    /// Waits until a request may be sent. `gate` is a further thing to wait for, such as the end of a ban on
    /// the host's address. It is awaited at the head of the queue, so it holds up every request behind this
    /// one. Returns its output.
    pub async fn wait<T>(&self, gate: impl Future<Output = T>) -> T {
        let _head = self.queue.lock().await;
        let outcome = gate.await;
        self.wait_until_debt_at_most(self.credit).await;
        let mut times = self.times.lock();
        times.debt_ends = times.debt_ends.max(Instant::now()) + self.step;
        outcome
    }

    /// Like `wait`, for a low-priority request. It goes only when no other request is queued, and never uses
    /// the second half of a burst.
    pub async fn wait_at_low_priority<T>(&self, gate: impl Future<Output = T>) -> T {
        let _head = self.low_priority_queue.lock().await;
        loop {
            self.wait_until_debt_at_most(self.credit / 2).await;
            if self.queue.try_lock().is_ok() {
                return self.wait(gate).await;
            }
            drop(self.queue.lock().await);
        }
    }

    /// Holds back all requests for `span`. Returns whether they were paused already.
    pub fn pause(&self, span: Duration) -> bool {
        let mut times = self.times.lock();
        let now = Instant::now();
        let was_paused = times.pause_ends > now;
        times.pause_ends = times.pause_ends.max(now + span);
        was_paused
    }

    /// Sleeps until the debt is no greater than `most` and any pause has ended.
    async fn wait_until_debt_at_most(&self, most: Duration) {
        let wait = |now: Instant| {
            let times = self.times.lock();
            (times.debt_ends - now).saturating_sub(most).max(times.pause_ends - now)
        };
        loop {
            let left = wait(Instant::now());
            if left.is_zero() {
                return;
            }
            sleep(left).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    /// When each request is sent, in milliseconds. A request is given as its arrival time and whether it is
    /// low priority.
    async fn times(per_second: u32, requests: impl IntoIterator<Item = (u64, bool)>) -> Vec<u128> {
        let limiter = RateLimiter::new(per_second.try_into().unwrap());
        let began = Instant::now();
        let request = async |(at, is_low_priority)| {
            sleep(Duration::from_millis(at)).await;
            if is_low_priority {
                limiter.wait_at_low_priority(async {}).await
            } else {
                limiter.wait(async {}).await
            }
            began.elapsed().as_millis()
        };
        join_all(requests.into_iter().map(request)).await
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_the_limit_and_the_order_is_kept() {
        let sent = times(50, (0..200).map(|at| (at, false))).await;
        assert!(sent.is_sorted() && sent.windows(51).all(|run| run[50] - run[0] >= 1000), "{sent:?}");
        assert!(sent[199] < 4400);
    }

    #[tokio::test(start_paused = true)]
    async fn low_priority_requests_delay_no_other() {
        let steady = (0..40).map(|number| (5 + 25 * number, false));
        let sent = times(50, steady.clone().chain([(0, true); 50])).await;
        assert!(steady.zip(&sent).all(|((asked, _), &sent)| sent == asked.into()), "{sent:?}");
        assert!(sent[89] < 2100, "{sent:?}");

        let sent = times(3, [(0, false), (1, true), (2, false), (3, false)]).await;
        assert_eq!(sent, [0, 1500, 500, 1000]);
    }
}
