//! A queue for each channel, which lasts as long as a task works on it.

use std::collections::VecDeque;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use tokio::time::sleep_until;

use crate::discord::rest::response::Bucket;
use crate::game::ChannelId;

/// Forbidden requests get a host's address banned, so a channel that refused one is left alone for this long.
pub const AFTER_FORBIDDEN: Duration = Duration::from_secs(60);

pub struct ChannelQueues<T>(DashMap<ChannelId, VecDeque<T>>);

impl<T> ChannelQueues<T> {
    pub fn new() -> Self {
        Self(DashMap::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Returns whether the caller must start the lane's task.
    pub fn add(&self, channel: ChannelId, add: impl FnOnce(&mut VecDeque<T>)) -> bool {
        let entry = self.0.entry(channel);
        let is_new = matches!(entry, Entry::Vacant(_));
        add(&mut entry.or_default());
        is_new
    }

    pub fn take<U>(&self, channel: ChannelId, take: impl FnOnce(&mut VecDeque<T>) -> Option<U>) -> Option<U> {
        take(&mut *self.0.get_mut(&channel)?)
    }

    /// Waits out an empty bucket, and returns whether it had to. `None` once the lane is empty, and closed.
    pub async fn ready(&self, channel: ChannelId, bucket: Option<Bucket>) -> Option<bool> {
        let exhausted = bucket.filter(|bucket| bucket.remaining == 0);
        if let Some(bucket) = exhausted {
            sleep_until(bucket.resets).await;
        }
        self.0.remove_if(&channel, |_, queue| queue.is_empty()).is_none().then_some(exhausted.is_some())
    }
}
