//! How many of this process's shards can hear.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Default)]
pub struct Health {
    shards: AtomicUsize,
    connected: AtomicUsize,
}

/// Counts a shard as connected for as long as it lives.
pub struct Connected(Arc<Health>);

impl Health {
    pub fn shards(&self) -> usize {
        self.shards.load(Ordering::Relaxed)
    }

    pub fn connected(&self) -> usize {
        self.connected.load(Ordering::Relaxed)
    }

    pub fn hears_everything(&self) -> bool {
        self.connected() >= self.shards().max(1)
    }

    pub(super) fn expect(&self, shards: usize) {
        self.shards.store(shards, Ordering::Relaxed);
    }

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
