//! Limits the number of commands in progress. A command holds a permit from its arrival until its answer is
//! sent, so this one count bounds every queue in between.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::DashMap;
use prometheus_client::metrics::gauge::Gauge;

use crate::game::{ChannelId, UserId};
use crate::service::reply::Refusal;

/// The most commands that one user may have in one `Queue`. Discord's rate limit lets the bot send that many
/// answers within a few seconds.
const MAX_PER_USER: usize = 20;
const MAX_PER_CHANNEL: usize = 200;
const MAX_TOTAL: usize = 20_000;
/// The part of `MAX_TOTAL` that chat messages may not use.
const RESERVED_FOR_INTERACTIONS: usize = 5_000;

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
    total: Count,
    by_user: HashMap<UserId, Count>,
}

#[derive(Default)]
struct Count {
    commands: usize,
    /// Whether a command has been rejected since `commands` was last 0.
    has_rejected: bool,
}

impl Count {
    /// Fails with `refusal` if the count has reached `limit`.
    fn check(&mut self, limit: usize, refusal: Refusal) -> Result<(), Busy> {
        if self.commands < limit {
            return Ok(());
        }
        Err(Busy { refusal, is_first: !std::mem::replace(&mut self.has_rejected, true) })
    }
}

/// Counts the commands in progress, for each queue and in total.
pub struct Admission {
    queues: DashMap<Queue, Waiting>,
    total: AtomicUsize,
    /// Mirrors `total` for the metrics. No decision reads it.
    gauge: Gauge,
}

/// Counts one command as in progress until the permit is dropped.
pub struct AdmissionPermit {
    admission: Arc<Admission>,
    queue: Queue,
    user: UserId,
}

/// The rejection of a command because a limit is reached.
pub struct Busy {
    pub refusal: Refusal,
    /// Whether this is the first rejection of a flood, so that its senders are told only once. Always false
    /// when the limit on the total is the cause.
    pub is_first: bool,
}

impl Admission {
    pub fn new(gauge: Gauge) -> Self {
        Self { queues: DashMap::new(), total: 0.into(), gauge }
    }

    /// Admits one more command, unless the user, the channel or the whole bot has too many in progress.
    pub fn admit(self: &Arc<Self>, queue: Queue, user: UserId) -> Result<AdmissionPermit, Busy> {
        let reserved = if matches!(queue, Queue::Messages(_)) { RESERVED_FOR_INTERACTIONS } else { 0 };
        if self.total.load(Ordering::Relaxed) + reserved >= MAX_TOTAL {
            return Err(Busy { refusal: Refusal::ChannelBusy, is_first: false });
        }
        let Waiting { total, by_user } = &mut *self.queues.entry(queue).or_default();
        total.check(MAX_PER_CHANNEL, Refusal::ChannelBusy)?;
        let of_user = by_user.entry(user).or_default();
        of_user.check(MAX_PER_USER, Refusal::TooManyCommands)?;
        of_user.commands += 1;
        total.commands += 1;
        self.total.fetch_add(1, Ordering::Relaxed);
        self.gauge.inc();
        Ok(AdmissionPermit { admission: Arc::clone(self), queue, user })
    }
}

impl Drop for AdmissionPermit {
    fn drop(&mut self) {
        self.admission.total.fetch_sub(1, Ordering::Relaxed);
        self.admission.gauge.dec();
        self.admission.queues.remove_if_mut(&self.queue, |_, Waiting { total, by_user }| {
            if let Entry::Occupied(mut of_user) = by_user.entry(self.user) {
                of_user.get_mut().commands -= 1;
                if of_user.get().commands == 0 {
                    of_user.remove();
                }
            }
            total.commands -= 1;
            total.commands == 0
        });
    }
}
