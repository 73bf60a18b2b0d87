//! Each server's settings, kept in memory since every chat message needs its prefix.

use std::sync::Arc;

use dashmap::DashMap;

use crate::command::{DailyPost, PostSchedule, Settings};
use crate::game::GuildId;
use crate::store::{Store, StoreError};

/// The settings of each server that has changed any. Other servers have no entry.
pub struct SettingsCache(DashMap<GuildId, Arc<Settings>>);

impl SettingsCache {
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        let cache = Self(DashMap::new());
        for (guild, key, value) in store.settings().await? {
            cache.set(guild, &key, &value);
        }
        Ok(cache)
    }

    /// Loads one stored setting. One that cannot be read is logged and ignored, since a later version may
    /// have stored it.
    pub fn set(&self, guild: GuildId, key: &str, value: &str) {
        if Arc::make_mut(&mut self.0.entry(guild).or_default()).load(key, value).is_none() {
            tracing::warn!(
                "The setting {key:?} of server {guild} cannot be read by this version, and is ignored"
            );
        }
    }

    /// A server's settings. `None` outside a server, or if the server has changed nothing.
    pub fn get(&self, guild: Option<GuildId>) -> Option<Arc<Settings>> {
        self.0.get(&guild?).map(|settings| Arc::clone(&settings))
    }

    pub fn daily_post(&self, guild: GuildId) -> DailyPost {
        self.0.get(&guild).map(|settings| settings.daily).unwrap_or_default()
    }

    /// Each server that has scheduled a morning post, with its schedule.
    pub fn post_schedules(&self) -> Vec<(GuildId, PostSchedule)> {
        self.0.iter().filter_map(|entry| Some((*entry.key(), entry.daily.schedule()?))).collect()
    }

    pub fn remove(&self, guild: GuildId) {
        self.0.remove(&guild);
    }
}
