//! The changes of the host's time zone.

use jiff::tz::TimeZone;

use super::statement::{Statement, int, optional_int, sql, text};
use super::{Result, Store};
use crate::game::{Calendar, ZoneChange};

/// Records a change of time zone. The new row sorts last by `since`, even if its time is not later than that
/// of the previous change.
pub fn add(name: &str, change: &ZoneChange) -> Statement {
    sql!(
        "INSERT INTO zones (since, name, first_day, last_day) \
         VALUES ((SELECT MAX(since) FROM (SELECT $1 AS since UNION ALL SELECT since + 1 FROM zones) AS times), $2, \
         (SELECT $3 FROM games WHERE day >= $3 - 1 LIMIT 1), (SELECT $4 FROM games WHERE day >= $3 - 1 LIMIT 1)) \
         ON CONFLICT DO NOTHING",
        change.since,
        name,
        *change.days.start(),
        *change.days.end()
    )
}

impl Store {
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
