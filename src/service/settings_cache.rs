//! Each server's settings, kept in memory since every chat message needs its prefix.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;

use crate::command::{DailyPost, PostSchedule, Settings};
use crate::game::GuildId;
use crate::store::{Store, StoreError};

/// The settings of each server that has changed any. Other servers have no entry.
#[derive(Default)]
pub struct SettingsCache(RwLock<Entries>);

#[derive(Default)]
struct Entries {
    by_server: HashMap<GuildId, Arc<Settings>>,
    /// How often the entries have been changed.
    version: u64,
}

impl Entries {
    /// Applies one stored setting. One that cannot be parsed is logged and ignored, since a later version may
    /// have stored it.
    fn set(&mut self, guild: GuildId, key: &str, value: &str) {
        self.version += 1;
        if Arc::make_mut(self.by_server.entry(guild).or_default()).load(key, value).is_none() {
            tracing::warn!(
                "The setting {key:?} of server {guild} cannot be read by this version, and is ignored"
            );
        }
    }
}

impl SettingsCache {
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        let cache = Self::default();
        cache.reload(store).await?;
        Ok(cache)
    }

    /// Replaces the cache with what is stored. Returns false and changes nothing if a setting changed during the
    /// query, whose result may then be older than the cache.
    pub async fn reload(&self, store: &Store) -> Result<bool, StoreError> {
        let version = self.0.read().version;
        let mut stored = Entries { version, ..Entries::default() };
        for (guild, key, value) in store.settings().await? {
            stored.set(guild, &key, &value);
        }
        let mut entries = self.0.write();
        let is_unchanged = entries.version == version;
        if is_unchanged {
            *entries = stored;
        }
        Ok(is_unchanged)
    }

    pub fn set(&self, guild: GuildId, key: &str, value: &str) {
        self.0.write().set(guild, key, value);
    }

    /// A server's settings. `None` outside a server, or if the server has changed nothing.
    pub fn get(&self, guild: Option<GuildId>) -> Option<Arc<Settings>> {
        self.0.read().by_server.get(&guild?).cloned()
    }

    pub fn daily_post(&self, guild: GuildId) -> DailyPost {
        self.get(Some(guild)).map(|settings| settings.daily).unwrap_or_default()
    }

    /// Each server that has scheduled a morning post, with its schedule.
    pub fn post_schedules(&self) -> Vec<(GuildId, PostSchedule)> {
        let entries = self.0.read();
        entries.by_server.iter().filter_map(|(&guild, it)| Some((guild, it.daily.schedule()?))).collect()
    }

    pub fn remove(&self, guild: GuildId) {
        let mut entries = self.0.write();
        entries.version += 1;
        entries.by_server.remove(&guild);
    }
}
