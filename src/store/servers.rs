//! Stores the list of the bot's servers, and the settings. A DM's settings are stored like a server's, under
//! its player's id.

use std::collections::HashMap;

use sqlx::Row;

use super::statement::{Statement, int, optional_int, sql};
use super::{Result, Store};
use crate::game::{GuildId, SettingsOwner, Time};

/// Inserts or updates a server. `missing_since` is when it went missing from the bot's list of servers, or
/// `None` if it is present.
pub fn record(guild: GuildId, missing_since: Option<Time>) -> Statement {
    sql!(
        "INSERT INTO servers (guild, missing_since) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET missing_since = $2",
        guild,
        missing_since
    )
}

/// Stores one setting.
pub fn set(owner: SettingsOwner, key: &str, value: &str) -> Statement {
    sql!(
        "INSERT INTO settings (guild, key, value) VALUES ($1, $2, $3) ON CONFLICT (guild, key) DO UPDATE SET value = $3",
        owner,
        key,
        value
    )
}

pub fn reset_settings(owner: SettingsOwner) -> Statement {
    sql!("DELETE FROM settings WHERE guild = $1", owner)
}

impl Store {
    /// The stored settings of `owner`, or of everyone if that is `None`, as (owner, key, value) rows.
    pub async fn settings(
        &self,
        owner: Option<SettingsOwner>,
    ) -> Result<Vec<(SettingsOwner, String, String)>> {
        let query = match owner {
            Some(owner) => sql!("SELECT * FROM settings WHERE guild = $1", owner),
            None => sql!("SELECT * FROM settings"),
        };
        let rows = self.rows(query).await?;
        rows.iter().map(|row| Ok((int(row, "guild")?, row.try_get("key")?, row.try_get("value")?))).collect()
    }

    /// One shard's servers, each with the time when it went missing from the bot's list of servers, if it
    /// has.
    pub async fn servers_of_shard(&self, shard: u64, shards: u64) -> Result<HashMap<GuildId, Option<Time>>> {
        let rows =
            self.rows(sql!("SELECT * FROM servers WHERE (guild >> 22) % $2 = $1", shard, shards)).await?;
        rows.iter().map(|row| Ok((int(row, "guild")?, optional_int(row, "missing_since")?))).collect()
    }
}
