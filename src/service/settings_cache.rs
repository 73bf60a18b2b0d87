//! Each server's settings, kept in memory since every chat message needs its prefix.

use std::sync::Arc;

use dashmap::DashMap;

use crate::game::{GuildId, Setting, Settings};
use crate::store::{Store, StoreError, Write};

/// Holds only the servers that have changed something.
pub struct SettingsCache(DashMap<GuildId, Arc<Settings>>);

impl SettingsCache {
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        let stored = store.servers.settings().await?;
        Ok(Self(stored.into_iter().map(|(guild, settings)| (guild, Arc::new(settings))).collect()))
    }

    /// `None` if the server has changed nothing.
    pub fn get(&self, guild: Option<GuildId>) -> Option<Arc<Settings>> {
        self.0.get(&guild?).map(|settings| Arc::clone(&settings))
    }

    /// Stores the changes, and returns the settings that result.
    pub async fn change(
        &self,
        store: &Store,
        guild: GuildId,
        changes: &[Setting],
    ) -> Result<Settings, StoreError> {
        store.commit(changes.iter().map(|change| Write::Setting(guild, change))).await?;
        for change in changes {
            Arc::make_mut(&mut self.0.entry(guild).or_default()).apply(change);
        }
        Ok(Arc::unwrap_or_clone(self.get(Some(guild)).unwrap_or_default()))
    }

    pub fn remove(&self, guild: GuildId) {
        self.0.remove(&guild);
    }
}
