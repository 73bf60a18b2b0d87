//! Limits the number of commands in progress. A command holds a permit from its arrival until
//! its answer is sent, so this one count bounds every queue in between.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::DashMap;
use prometheus_client::metrics::gauge::Gauge;

use crate::game::ChannelId;

const MAX_IN_A_CHANNEL: usize = 200;
const MAX_IN_ALL: usize = 20_000;
/// The part of `MAX_IN_ALL` that chat messages may not use.
const KEPT_FOR_INTERACTIONS: usize = 5_000;

/// What a command is counted under. A channel's interactions are counted apart from its messages, so that
/// they never wait behind a flood of messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queue {
    Messages(ChannelId),
    Interactions(ChannelId),
}

/// The commands in progress in one `Queue`.
#[derive(Default)]
struct Waiting {
    count: usize,
    /// Whether this queue has rejected a command since it was last empty.
    has_been_told: bool,
}

/// Counts the commands in progress, for each queue and in total.
pub struct Admission {
    queues: DashMap<Queue, Waiting>,
    total: AtomicUsize,
    /// Mirrors `total` for the metrics. No decision reads it.
    gauge: Gauge,
}

/// Counts one command as in progress until the permit is dropped.
pub struct AdmissionPermit(Arc<Admission>, Queue);

/// The rejection of a command because a limit is reached.
pub struct Busy {
    /// Whether this is a full queue's first rejection since it was last empty, so that the channel is told
    /// only once. Always false when the limit on the total is the cause.
    pub first: bool,
}

impl Admission {
    pub fn new(gauge: Gauge) -> Self {
        Self { queues: DashMap::new(), total: 0.into(), gauge }
    }

    pub fn admit(self: &Arc<Self>, queue: Queue) -> Result<AdmissionPermit, Busy> {
        let reserved = if matches!(queue, Queue::Messages(_)) { KEPT_FOR_INTERACTIONS } else { 0 };
        if self.total.load(Ordering::Relaxed) + reserved >= MAX_IN_ALL {
            return Err(Busy { first: false });
        }
        let mut waiting = self.queues.entry(queue).or_default();
        if waiting.count >= MAX_IN_A_CHANNEL {
            return Err(Busy { first: !std::mem::replace(&mut waiting.has_been_told, true) });
        }
        waiting.count += 1;
        self.total.fetch_add(1, Ordering::Relaxed);
        self.gauge.inc();
        Ok(AdmissionPermit(Arc::clone(self), queue))
    }
}

impl Drop for AdmissionPermit {
    fn drop(&mut self) {
        self.0.total.fetch_sub(1, Ordering::Relaxed);
        self.0.gauge.dec();
        self.0.queues.remove_if_mut(&self.1, |_, waiting| {
            waiting.count -= 1;
            waiting.count == 0
        });
    }
}
