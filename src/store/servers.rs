//! Reads the bot's servers, and their settings.

use std::collections::HashMap;

use sqlx::any::AnyRow;

use super::reader::Reader;
use super::statement::{int, optional_int, sql, text};
use super::{Result, StoreError};
use crate::game::{ChannelId, GuildId, Options, Scope, Settings, Time};

pub struct Servers(pub(super) Reader);

impl Servers {
    pub async fn settings(&self) -> Result<Vec<(GuildId, Settings)>> {
        let rows = self.0.rows(sql!("SELECT * FROM settings")).await?;
        rows.iter().map(|row| Ok((int(row, "guild")?, settings(row)?))).collect()
    }

    /// One shard's servers, each with the time since which it is missing, if it is.
    pub async fn of_shard(&self, shard: u64, shards: u64) -> Result<HashMap<GuildId, Option<Time>>> {
        let rows =
            self.0.rows(sql!("SELECT * FROM servers WHERE (guild >> 22) % $2 = $1", shard, shards)).await?;
        rows.iter().map(|row| Ok((int(row, "guild")?, optional_int(row, "missing_since")?))).collect()
    }
}

fn settings(row: &AnyRow) -> Result<Settings> {
    let channel =
        |id: &str| id.parse().map(ChannelId).map_err(|_| StoreError::Unreadable("a list of channels"));
    Ok(Settings {
        prefix: text(row, "prefix")?,
        channels: text(row, "channels")?
            .unwrap_or_default()
            .split_whitespace()
            .map(channel)
            .collect::<Result<_>>()?,
        defaults: Options {
            digits: optional_int(row, "digits")?,
            colors: optional_int(row, "colors")?,
            rounds: optional_int(row, "rounds")?,
            repeats: optional_int(row, "repeats")?,
            hard: optional_int(row, "hard")?,
            scope: optional_int(row, "solo")?.map(|solo| if solo { Scope::Solo } else { Scope::Shared }),
        },
    })
}
