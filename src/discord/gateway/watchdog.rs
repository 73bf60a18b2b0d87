//! Judges one session by its signs of life, and says when it may connect again. It reads no clock.
//!
//! serenity needs this done for it. It resumes with no pause, however often Discord refuses. It has no timeout on
//! the connection that it opens. And it takes two heartbeats to notice silence.

use std::time::{Duration, Instant};

/// A little over a second, so that connections also arrive a second apart. It doubles while they fail.
pub const FIRST_PAUSE: Duration = Duration::from_millis(1200);

/// A connection that has lasted this long did not fail.
const SOUND: Duration = Duration::from_secs(3);

const LONGEST_PAUSE: Duration = Duration::from_secs(8);

/// For READY or a resume, over all the tries. After an outage of 30 seconds, it leaves room for the longest pause and
/// for the try that succeeds.
const PATIENCE: Duration = Duration::from_secs(42);

/// Discord asks for a heartbeat every 41 to 45 seconds, and answers each.
const ONE_BEAT_MISSED: Duration = Duration::from_secs(50);
const TWO_BEATS_MISSED: Duration = Duration::from_secs(95);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Alive,
    /// It may yet come back, and commands do not arrive meanwhile.
    Deaf,
    Dead,
}

#[derive(Clone, Copy)]
enum State {
    Connecting { since: Instant },
    Connected { since: Instant, last_heard: Instant },
}

pub struct Watchdog {
    state: State,
    last_connection: Instant,
    pause: Duration,
}

impl Watchdog {
    /// For a session that opens its first connection `now`.
    pub fn new(now: Instant) -> Self {
        Self { state: State::Connecting { since: now }, last_connection: now, pause: FIRST_PAUSE }
    }

    pub fn may_connect(&self, now: Instant) -> bool {
        self.is_sound(now) || now >= self.last_connection + self.pause
    }

    pub fn note_connection(&mut self, now: Instant) {
        self.pause = if self.is_sound(now) { FIRST_PAUSE } else { (2 * self.pause).min(LONGEST_PAUSE) };
        self.last_connection = now;
        if let State::Connected { .. } = self.state {
            self.state = State::Connecting { since: now };
        }
    }

    /// Any event counts, RESUMED included, since a resume puts off the next heartbeat by a whole interval.
    pub fn note_event(&mut self, now: Instant) {
        if let State::Connecting { .. } = self.state {
            self.state = State::Connected { since: now, last_heard: now };
        }
        self.note_heartbeat(now);
    }

    /// Discord answers heartbeats before it has accepted the session too, so they only keep one alive.
    pub fn note_heartbeat(&mut self, now: Instant) {
        if let State::Connected { last_heard, .. } = &mut self.state {
            *last_heard = now;
        }
    }

    pub fn verdict(&self, now: Instant) -> Verdict {
        match self.state {
            State::Connected { last_heard, .. } if now < last_heard + ONE_BEAT_MISSED => Verdict::Alive,
            State::Connected { last_heard, .. } if now < last_heard + TWO_BEATS_MISSED => Verdict::Deaf,
            State::Connecting { since } if now < since + PATIENCE => Verdict::Deaf,
            _ => Verdict::Dead,
        }
    }

    fn is_sound(&self, now: Instant) -> bool {
        matches!(self.state, State::Connected { since, .. } if now >= since + SOUND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connected() -> (Watchdog, impl Fn(u64) -> Instant) {
        let start = Instant::now();
        let mut watchdog = Watchdog::new(start);
        watchdog.note_event(start);
        (watchdog, move |seconds| start + Duration::from_secs(seconds))
    }

    #[test]
    fn resumes_alone_keep_a_session_alive_and_never_wait() {
        let (mut watchdog, at) = connected();
        for now in (1..100).map(|resume| at(29 * resume)) {
            assert!(watchdog.verdict(now) == Verdict::Alive && watchdog.may_connect(now));
            watchdog.note_connection(now);
            watchdog.note_event(now);
        }
    }

    #[test]
    fn refused_resumes_slow_down_and_are_given_up() {
        let (mut watchdog, at) = connected();
        let mut tries = Vec::new();
        for second in 10..52 {
            if watchdog.may_connect(at(second)) {
                watchdog.note_connection(at(second));
                tries.push(second);
            }
            watchdog.note_heartbeat(at(second));
            assert_eq!(watchdog.verdict(at(second)), Verdict::Deaf);
        }
        assert_eq!((tries, watchdog.verdict(at(52))), (vec![10, 12, 15, 20, 28, 36, 44], Verdict::Dead));
    }

    #[test]
    fn a_resume_is_tried_in_good_time_after_any_outage_of_up_to_30_seconds() {
        // The connection is lost while it is young, or once it has proved sound.
        for (lost, outage) in [1, 10].into_iter().flat_map(|lost| (0..=30).map(move |outage| (lost, outage)))
        {
            let (mut watchdog, at) = connected();
            let mut now = at(lost);
            while !(watchdog.may_connect(now) && now > at(lost + outage)) {
                if watchdog.may_connect(now) {
                    watchdog.note_connection(now);
                }
                now += Duration::from_millis(250);
            }
            watchdog.note_connection(now);
            assert_eq!(watchdog.verdict(now + Duration::from_secs(3)), Verdict::Deaf, "{outage}");
        }
    }

    #[test]
    fn silence_is_reported_and_then_ends_the_session() {
        let (mut watchdog, at) = connected();
        watchdog.note_heartbeat(at(100));
        let verdicts = [146, 159, 200].map(|second| watchdog.verdict(at(second)));
        assert_eq!(verdicts, [Verdict::Alive, Verdict::Deaf, Verdict::Dead]);
    }
}
