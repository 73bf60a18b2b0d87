//! Reads the time zones that the host has used.

use jiff::tz::TimeZone;

use super::Result;
use super::reader::Reader;
use super::statement::{int, optional_int, sql, text};
use crate::game::{Calendar, ZoneChange};

pub struct Zones(pub(super) Reader);

impl Zones {
    /// In the zone that was stored last.
    pub async fn calendar(&self) -> Result<Calendar> {
        let (mut name, mut changes) = (None, Vec::new());
        for row in self.0.rows(sql!("SELECT * FROM zones ORDER BY since")).await? {
            name = text(&row, "name")?;
            if let Some((first, last)) = optional_int(&row, "first_day")?.zip(optional_int(&row, "last_day")?)
            {
                changes.push(ZoneChange { since: int(&row, "since")?, days: first..=last });
            }
        }
        Ok(Calendar::new(name.and_then(|name| TimeZone::get(&name).ok()).unwrap_or(TimeZone::UTC), changes))
    }
}
