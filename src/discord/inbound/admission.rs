//! Bounds the commands in progress. A command holds its pass from its arrival until its answer is sent, so this
//! one count bounds every queue in between.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::DashMap;
use prometheus_client::metrics::gauge::Gauge;

use crate::game::ChannelId;

const MAX_IN_A_CHANNEL: usize = 200;
const MAX_IN_ALL: usize = 20_000;
const KEPT_FOR_INTERACTIONS: usize = 5_000;

/// Interactions are counted apart, so that they never wait behind a flood of messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queue {
    Messages(ChannelId),
    Interactions(ChannelId),
}

#[derive(Default)]
struct Waiting {
    count: usize,
    has_been_told: bool,
}

pub struct Admission {
    queues: DashMap<Queue, Waiting>,
    total: AtomicUsize,
    /// Only shows the total.
    gauge: Gauge,
}

pub struct AdmissionPermit(Arc<Admission>, Queue);

/// `first` is true once for each time that a queue fills up and empties.
pub struct Busy {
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
