//! The database, and all that is kept of it in memory.

use super::clock::Clock;
use super::job::Job;
use super::rooms::Rooms;
use super::settings_cache::SettingsCache;
use crate::store::{Store, StoreError};

pub struct State {
    pub store: Store,
    pub rooms: Rooms<Box<Job>>,
    pub settings: SettingsCache,
    pub clock: Clock,
}

impl State {
    pub async fn load(store: Store) -> Result<Self, StoreError> {
        Ok(Self {
            settings: SettingsCache::load(&store).await?,
            store,
            rooms: Rooms::new(),
            clock: Clock::default(),
        })
    }
}
