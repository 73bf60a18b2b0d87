//! The settings of servers and DMs, cached in memory since the command prefix is needed to parse every chat
//! message.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;

use crate::command::{DailyPostSetting, PostHome, PostSchedule, Settings};
use crate::game::{GuildId, SettingsOwner};
use crate::store::{Store, StoreError};

/// The settings of each server or DM that has changed any. The others have no entry.
#[derive(Default)]
pub struct SettingsCache(RwLock<Entries>);

#[derive(Default)]
struct Entries {
    by_owner: HashMap<SettingsOwner, Arc<Settings>>,
    /// Incremented at every change, so that `reload` can detect a concurrent one.
    version: u64,
}

impl Entries {
    /// Applies one stored setting. One that cannot be parsed is logged and ignored, since a newer version of
    /// the bot may have stored it.
    fn set(&mut self, owner: SettingsOwner, key: &str, value: &str) {
        self.version += 1;
        if Arc::make_mut(self.by_owner.entry(owner).or_default()).load(key, value).is_none() {
            tracing::warn!("Failed to parse the stored setting {key:?} of {owner}, and ignoring it");
        }
    }
}

impl SettingsCache {
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        let cache = Self::default();
        cache.reload(store).await?;
        Ok(cache)
    }

    /// Replaces the cache with what is stored. Returns false and changes nothing if a setting changed during
    /// the query, whose result may then be older than the cache.
    pub async fn reload(&self, store: &Store) -> Result<bool, StoreError> {
        let version = self.0.read().version;
        let mut stored = Entries { version, ..Entries::default() };
        for (owner, key, value) in store.settings(None).await? {
            stored.set(owner, &key, &value);
        }
        let mut entries = self.0.write();
        let is_unchanged = entries.version == version;
        if is_unchanged {
            *entries = stored;
        }
        Ok(is_unchanged)
    }

    /// Evicts a DM's settings if they are no longer in the database, as after another process has handled the
    /// player's `forget`.
    pub async fn evict_if_deleted(&self, store: &Store, owner: SettingsOwner) -> Result<(), StoreError> {
        if self.get(Some(owner)).is_some() && store.settings(Some(owner)).await?.is_empty() {
            self.remove(owner);
        }
        Ok(())
    }

    pub fn set(&self, owner: SettingsOwner, key: &str, value: &str) {
        self.0.write().set(owner, key, value);
    }

    /// `None` if there is no owner, or the owner has changed nothing.
    pub fn get(&self, owner: Option<SettingsOwner>) -> Option<Arc<Settings>> {
        self.0.read().by_owner.get(&owner?).cloned()
    }

    pub fn daily_post(&self, guild: GuildId) -> DailyPostSetting {
        self.get(Some(guild.into())).map(|settings| settings.daily).unwrap_or_default()
    }

    pub fn post_home(&self, guild: GuildId) -> Option<PostHome> {
        self.get(Some(guild.into()))?.post_home
    }

    /// Each server that has scheduled a daily post, with its schedule.
    pub fn post_schedules(&self) -> Vec<(GuildId, PostSchedule)> {
        let entries = self.0.read();
        entries
            .by_owner
            .iter()
            .filter_map(|(owner, it)| Some((GuildId(owner.0), it.daily.schedule()?)))
            .collect()
    }

    pub fn remove(&self, owner: SettingsOwner) {
        let mut entries = self.0.write();
        entries.version += 1;
        entries.by_owner.remove(&owner);
    }
}
