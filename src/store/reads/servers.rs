//! Reads the bot's servers, their settings, and the host's time zones.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use sqlx::Row;

use crate::game::{Calendar, GuildId, Time, ZoneChange};
use crate::store::statement::{int, optional_int, sql, text};
use crate::store::{Result, Store};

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

    /// The calendar for the time zone that was stored last, with the earlier changes of zone.
    pub async fn calendar(&self) -> Result<Calendar> {
        let mut zone = TimeZone::UTC;
        let mut changes = Vec::new();
        for row in self.rows(sql!("SELECT * FROM zones ORDER BY since")).await? {
            if let Some((first, last)) = optional_int(&row, "first_day")?.zip(optional_int(&row, "last_day")?)
            {
                changes.push(ZoneChange { since: int(&row, "since")?, before: zone, days: first..=last });
            }
            zone = text(&row, "name")?.and_then(|name| TimeZone::get(&name).ok()).unwrap_or(TimeZone::UTC);
        }
        Ok(Calendar::new(zone, changes))
    }
}
