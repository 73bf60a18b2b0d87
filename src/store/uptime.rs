//! The days on which the bot ran. Nobody could play on the other days, so missing one does not break a
//! streak.

use super::statement::{Statement, int, sql};
use super::{Result, Store};
use crate::game::{Calendar, Day};

/// Records that the bot has run today, by extending the last run of days or starting a new one.
pub fn record(today: Day) -> Vec<Statement> {
    vec![
        sql!("UPDATE uptime SET last_day = $1 WHERE last_day = $1 - 1", today),
        sql!(
            "INSERT INTO uptime (first_day, last_day) SELECT $1, $1 \
             WHERE NOT EXISTS (SELECT 1 FROM uptime WHERE last_day >= $1) ON CONFLICT DO NOTHING",
            today
        ),
    ]
}

impl Store {
    /// A copy of `calendar` with the outages: the days after the first recorded one on which the bot has not
    /// run. Missing such a day does not break a streak.
    pub(super) async fn calendar_with_outages(&self, calendar: &Calendar) -> Result<Calendar> {
        let rows = self.rows(sql!("SELECT first_day, last_day FROM uptime ORDER BY first_day")).await?;
        let mut outages = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            let back_on = rows.get(at + 1).map_or(Ok(Day(u64::MAX)), |next| int(next, "first_day"))?;
            outages.push(int::<Day>(row, "last_day")?.next()..back_on);
        }
        Ok(calendar.clone().with_outages(outages))
    }
}
