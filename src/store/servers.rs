//! The bot's servers, and their settings.

use std::collections::HashMap;

use sqlx::Row;

use super::statement::{Statement, int, optional_int, sql};
use super::{Result, Store};
use crate::game::{GuildId, Time};

pub fn record(guild: GuildId, missing_since: Option<Time>) -> Statement {
    sql!(
        "INSERT INTO servers (guild, missing_since) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET missing_since = $2",
        guild,
        missing_since
    )
}

pub fn set(guild: GuildId, key: &str, value: &str) -> Statement {
    sql!(
        "INSERT INTO settings (guild, key, value) VALUES ($1, $2, $3) ON CONFLICT (guild, key) DO UPDATE SET value = $3",
        guild,
        key,
        value
    )
}

pub fn reset_settings(guild: GuildId) -> Statement {
    sql!("DELETE FROM settings WHERE guild = $1", guild)
}

impl Store {
    /// Every stored setting of every server, as its server, key and value.
    pub async fn settings(&self) -> Result<Vec<(GuildId, String, String)>> {
        let rows = self.rows(sql!("SELECT * FROM settings")).await?;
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
