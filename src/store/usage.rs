//! Counts how much the bot is used, for its host.

use std::ops::RangeInclusive;

use sqlx::any::AnyRow;

use super::statement::{Statement, int, sql};
use super::{Result, Store, StoreError};
use crate::game::Day;

/// The number of games finished in a range of days, of the players in those games, and of the servers that
/// the bot is in now.
pub struct Usage {
    pub games: u64,
    pub players: u64,
    pub servers: u64,
}

impl Usage {
    /// The query for the usage on `days`. A daily from before `today` counts even while it is open, since its
    /// result will have that earlier day.
    pub(super) fn query(days: RangeInclusive<Day>, today: Day) -> Statement {
        sql!(
            "SELECT COUNT(DISTINCT game) AS games, COUNT(DISTINCT player) AS players, \
             (SELECT COUNT(*) FROM servers WHERE missing_since IS NULL) AS servers \
             FROM (SELECT game, player FROM results WHERE day BETWEEN $1 AND $2 \
             UNION ALL SELECT id, owner FROM games WHERE day BETWEEN $1 AND $2 AND day < $3 AND settled IS NULL) AS played",
            *days.start(),
            *days.end(),
            today
        )
    }

    pub(super) fn from_rows(rows: &[AnyRow]) -> Result<Self> {
        let row = rows.first().ok_or(StoreError::Unreadable("a count"))?;
        Ok(Self { games: int(row, "games")?, players: int(row, "players")?, servers: int(row, "servers")? })
    }
}

impl Store {
    /// The usage on a day that is over.
    pub async fn usage(&self, day: Day) -> Result<Usage> {
        Usage::from_rows(&self.slow_query_rows(Usage::query(day..=day, day.next())).await?)
    }
}
