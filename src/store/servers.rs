//! Reads the bot's servers, and their settings.

use std::collections::HashMap;

use sqlx::Row;

use super::Result;
use super::reader::Reader;
use super::statement::{int, optional_int, sql};
use crate::game::{GuildId, Time};

pub struct Servers(pub(super) Reader);

impl Servers {
    /// Each key and value.
    pub async fn settings(&self) -> Result<Vec<(GuildId, String, String)>> {
        let rows = self.0.rows(sql!("SELECT * FROM settings")).await?;
        rows.iter().map(|row| Ok((int(row, "guild")?, row.try_get("key")?, row.try_get("value")?))).collect()
    }

    /// One shard's servers, each with the time since which it is missing, if it is.
    pub async fn of_shard(&self, shard: u64, shards: u64) -> Result<HashMap<GuildId, Option<Time>>> {
        let rows =
            self.0.rows(sql!("SELECT * FROM servers WHERE (guild >> 22) % $2 = $1", shard, shards)).await?;
        rows.iter().map(|row| Ok((int(row, "guild")?, optional_int(row, "missing_since")?))).collect()
    }
}
