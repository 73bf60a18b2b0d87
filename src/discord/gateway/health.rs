//! Counts how many of this process's shards are connected and receiving events.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The number of shards that this process runs, and how many of them are connected.
#[derive(Default)]
pub struct Health {
    shards: AtomicUsize,
    connected: AtomicUsize,
}

/// A guard that counts one shard as connected until the guard is dropped.
pub struct Connected(Arc<Health>);

impl Health {
    pub fn shards(&self) -> usize {
        self.shards.load(Ordering::Relaxed)
    }

    pub fn connected(&self) -> usize {
        self.connected.load(Ordering::Relaxed)
    }

    /// Whether every shard is connected. It is false until the shards have started.
    pub fn all_connected(&self) -> bool {
        self.connected() >= self.shards().max(1)
    }

    /// Sets the number of shards that this process runs.
    pub(super) fn set_shard_count(&self, shards: usize) {
        self.shards.store(shards, Ordering::Relaxed);
    }

    /// Counts a shard as connected until the returned guard is dropped.
    pub(super) fn connect(self: &Arc<Self>) -> Connected {
        self.connected.fetch_add(1, Ordering::Relaxed);
        Connected(Arc::clone(self))
    }
}

impl Drop for Connected {
    fn drop(&mut self) {
        self.0.connected.fetch_sub(1, Ordering::Relaxed);
    }
}
