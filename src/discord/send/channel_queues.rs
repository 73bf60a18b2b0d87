//! A send queue for each channel. A queue exists only while a task is draining it.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
use tokio::time::sleep_until;

use crate::discord::rest::response::Bucket;
use crate::game::ChannelId;

/// How long to send nothing to a channel after a 403. Too many forbidden requests get the host's IP address
/// banned.
pub const AFTER_FORBIDDEN: Duration = Duration::from_secs(60);

pub struct ChannelQueues<T>(DashMap<ChannelId, VecDeque<T>>);

impl<T> ChannelQueues<T> {
    pub fn new() -> Self {
        Self(DashMap::new())
    }

    /// The number of channels that have a queue.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Calls `add` on the channel's queue, which is created if need be. Returns whether the queue is new, in
    /// which case the caller must start a task that calls [`Self::drain`].
    pub fn add(&self, channel: ChannelId, add: impl FnOnce(&mut VecDeque<T>)) -> bool {
        let entry = self.0.entry(channel);
        let is_new = matches!(entry, Entry::Vacant(_));
        add(&mut entry.or_default());
        is_new
    }

    /// Calls `take` on the channel's queue. Returns `None` if the channel has no queue.
    pub fn take<U>(&self, channel: ChannelId, take: impl FnOnce(&mut VecDeque<T>) -> Option<U>) -> Option<U> {
        take(&mut *self.0.get_mut(&channel)?)
    }

    /// Calls `send_next` until the channel's queue is empty, and then removes the queue. Each call returns
    /// the state of the rate limit. The next call is delayed as that state requires, and receives it as its
    /// argument.
    pub async fn drain<F>(&self, channel: ChannelId, send_next: impl Fn(Option<Bucket>) -> F)
    where
        F: Future<Output = Option<Bucket>>,
    {
        let mut bucket: Option<Bucket> = None;
        let mut has_panicked = false;
        loop {
            if let Some(next) = bucket.and_then(|bucket| bucket.next_request_at()) {
                sleep_until(next).await;
            }
            if self.0.remove_if(&channel, |_, queue| queue.is_empty()).is_some() {
                return;
            }
            // Catch a panic, which is logged where it happens. If it ended this task, nothing would drain the
            // queue again.
            let sent = AssertUnwindSafe(send_next(bucket)).catch_unwind().await;
            if sent.is_err() && has_panicked {
                // Two panics in a row may come from an item that panics while still queued, so drop that
                // item.
                self.take(channel, VecDeque::pop_front);
            }
            has_panicked = sent.is_err() && !has_panicked;
            bucket = sent.unwrap_or(None);
        }
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;

    use super::*;

    #[tokio::test]
    async fn a_panic_while_sending_costs_only_its_own_item() {
        let queues = ChannelQueues::new();
        let channel = ChannelId(1);
        queues.add(channel, |queue| queue.extend(["a", "panics in flight", "b", "panics in the queue", "c"]));
        let sent = Mutex::new(String::new());
        let send_next = |_| async {
            let item = queues.take(channel, |queue| {
                assert_ne!(queue[0], "panics in the queue");
                queue.pop_front()
            })?;
            assert_ne!(item, "panics in flight");
            sent.lock().push_str(item);
            None
        };
        queues.drain(channel, send_next).await;
        assert_eq!(*sent.lock(), "abc");
        assert!(queues.add(channel, |_| ()), "the next item starts a new task");
    }
}
