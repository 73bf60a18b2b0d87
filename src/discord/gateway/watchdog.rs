//! Decides from events and heartbeats whether a gateway session is alive, and when it may reconnect. The
//! caller passes in the time.
//!
//! serenity does not do this well. It retries a resume with no pause, however often Discord refuses. It has
//! no timeout on the connection that it opens. And it takes two heartbeats to notice silence.

use std::time::{Duration, Instant};

/// The first pause between connection attempts, which doubles while they fail. It is a little over a second,
/// so that attempts are still a second apart when they reach Discord.
pub const FIRST_PAUSE: Duration = Duration::from_millis(1200);

/// A connection that has lasted this long counts as a success, and resets the backoff.
const STABLE_AFTER: Duration = Duration::from_secs(3);

const LONGEST_PAUSE: Duration = Duration::from_secs(8);

/// How long to wait for READY or a successful resume, over all attempts. After an outage of 30 seconds, it
/// leaves room for the longest pause and for the attempt that succeeds.
const READY_TIMEOUT: Duration = Duration::from_secs(42);

/// Silence for this long means a missed heartbeat. Discord asks for one every 41 to 45 seconds, and
/// acknowledges each.
const ONE_HEARTBEAT_MISSED: Duration = Duration::from_secs(50);
const TWO_HEARTBEATS_MISSED: Duration = Duration::from_secs(95);

/// The health of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liveness {
    Alive,
    /// The session is connecting or has missed a heartbeat, but may still recover.
    Unresponsive,
    /// The session should be given up for a new one.
    Dead,
}

#[derive(Clone, Copy)]
enum State {
    Connecting { since: Instant },
    Connected { since: Instant, last_heard: Instant },
}

/// The liveness and reconnection backoff of one session.
pub struct Watchdog {
    state: State,
    last_attempt: Instant,
    pause: Duration,
}

impl Watchdog {
    /// A watchdog for a session that opens its first connection `now`.
    pub fn new(now: Instant) -> Self {
        Self { state: State::Connecting { since: now }, last_attempt: now, pause: FIRST_PAUSE }
    }

    /// Whether the backoff allows a new connection.
    pub fn may_connect(&self, now: Instant) -> bool {
        self.is_stable(now) || now >= self.last_attempt + self.pause
    }

    /// Records a connection attempt, and doubles or resets the backoff.
    pub fn record_attempt(&mut self, now: Instant) {
        self.pause = if self.is_stable(now) { FIRST_PAUSE } else { (2 * self.pause).min(LONGEST_PAUSE) };
        self.last_attempt = now;
        if let State::Connected { .. } = self.state {
            self.state = State::Connecting { since: now };
        }
    }

    /// Records an event, which shows that the session is connected. Any event counts, RESUMED included, since
    /// a resume delays the next heartbeat by a whole interval.
    pub fn record_event(&mut self, now: Instant) {
        if let State::Connecting { .. } = self.state {
            self.state = State::Connected { since: now, last_heard: now };
        }
        self.record_heartbeat(now);
    }

    /// Records an acknowledged heartbeat. It keeps a connected session alive, but does not mark a session as
    /// connected: Discord also acknowledges heartbeats before it has accepted the session.
    pub fn record_heartbeat(&mut self, now: Instant) {
        if let State::Connected { last_heard, .. } = &mut self.state {
            *last_heard = now;
        }
    }

    pub fn liveness(&self, now: Instant) -> Liveness {
        match self.state {
            State::Connected { last_heard, .. } if now < last_heard + ONE_HEARTBEAT_MISSED => Liveness::Alive,
            State::Connected { last_heard, .. } if now < last_heard + TWO_HEARTBEATS_MISSED => {
                Liveness::Unresponsive
            }
            State::Connecting { since } if now < since + READY_TIMEOUT => Liveness::Unresponsive,
            _ => Liveness::Dead,
        }
    }

    /// Whether the current connection has lasted long enough to reset the backoff.
    fn is_stable(&self, now: Instant) -> bool {
        matches!(self.state, State::Connected { since, .. } if now >= since + STABLE_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connected() -> (Watchdog, impl Fn(u64) -> Instant) {
        let start = Instant::now();
        let mut watchdog = Watchdog::new(start);
        watchdog.record_event(start);
        (watchdog, move |seconds| start + Duration::from_secs(seconds))
    }

    #[test]
    fn resumes_alone_keep_a_session_alive_and_never_wait() {
        let (mut watchdog, at) = connected();
        for now in (1..100).map(|resume| at(29 * resume)) {
            assert!(watchdog.liveness(now) == Liveness::Alive && watchdog.may_connect(now));
            watchdog.record_attempt(now);
            watchdog.record_event(now);
        }
    }

    #[test]
    fn refused_resumes_slow_down_and_are_given_up() {
        let (mut watchdog, at) = connected();
        let mut tries = Vec::new();
        for second in 10..52 {
            if watchdog.may_connect(at(second)) {
                watchdog.record_attempt(at(second));
                tries.push(second);
            }
            watchdog.record_heartbeat(at(second));
            assert_eq!(watchdog.liveness(at(second)), Liveness::Unresponsive);
        }
        assert_eq!((tries, watchdog.liveness(at(52))), (vec![10, 12, 15, 20, 28, 36, 44], Liveness::Dead));
    }

    #[test]
    fn a_resume_is_tried_in_good_time_after_any_outage_of_up_to_30_seconds() {
        // The connection is lost either before or after it has lasted for `STABLE_AFTER`.
        for (lost, outage) in [1, 10].into_iter().flat_map(|lost| (0..=30).map(move |outage| (lost, outage)))
        {
            let (mut watchdog, at) = connected();
            let mut now = at(lost);
            while !(watchdog.may_connect(now) && now > at(lost + outage)) {
                if watchdog.may_connect(now) {
                    watchdog.record_attempt(now);
                }
                now += Duration::from_millis(250);
            }
            watchdog.record_attempt(now);
            assert_eq!(watchdog.liveness(now + Duration::from_secs(3)), Liveness::Unresponsive, "{outage}");
        }
    }

    #[test]
    fn silence_is_reported_and_then_ends_the_session() {
        let (mut watchdog, at) = connected();
        watchdog.record_heartbeat(at(100));
        let states = [146, 159, 200].map(|second| watchdog.liveness(at(second)));
        assert_eq!(states, [Liveness::Alive, Liveness::Unresponsive, Liveness::Dead]);
    }
}
