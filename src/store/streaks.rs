//! Stores the days on which one of a server's players cracked the daily. Each day is recorded when it
//! happens, so the server's streak does not change when players join or leave later.

use std::ops::RangeInclusive;

use super::members::is_listed;
use super::statement::{Statement, int, sql};
use super::{Result, Store};
use crate::game::{Calendar, CommunityId, Day, GuildId, UserId};

/// Records `day` as won for each community that lists `player`, if they have cracked that day's daily. This
/// includes servers that have not added the bot yet, so they keep their streak when they do.
pub fn credit(player: UserId, day: Day) -> Statement {
    const INSERT: &str = concat!(
        "INSERT INTO won_days (guild, day) SELECT m.community, r.day FROM results r CROSS JOIN members m \
         WHERE r.player = $1 AND r.category = 'daily' AND r.day = $2 AND r.won = 1 \
         AND m.player = $1 AND m.first_day <= $2 AND ",
        is_listed!("$2"),
        " ON CONFLICT DO NOTHING"
    );
    sql!(INSERT, player, day)
}

/// Deletes `today` from the server's won days if `player` has cracked its daily and no listed member has. It
/// must run after the player's removal.
pub fn revoke(community: CommunityId, player: UserId, today: Day) -> Statement {
    const DELETE: &str = concat!(
        "DELETE FROM won_days WHERE guild = $1 AND day = $3 \
         AND EXISTS (SELECT 1 FROM results WHERE player = $2 AND category = 'daily' AND day = $3 AND won = 1) \
         AND NOT EXISTS (SELECT 1 FROM members m CROSS JOIN results r WHERE m.community = $1 \
         AND r.player = m.player AND r.category = 'daily' AND r.day = $3 AND r.won = 1 AND ",
        is_listed!("$3"),
        ")"
    );
    sql!(DELETE, community, player, today)
}

impl Store {
    /// The server's streak, up to the day before `day`.
    pub async fn server_streak(&self, guild: GuildId, day: Day, calendar: &Calendar) -> Result<u64> {
        let calendar = self.calendar_with_outages(calendar).await?;
        let mut streak = 0;
        let mut next = day;
        while let Some(run) = self.last_run_before(guild, next).await?
            && calendar.keeps_streak_alive(*run.end(), next)
        {
            streak += run.end().0 - run.start().0 + 1;
            next = *run.start();
            if !calendar.excuses(next.minus(1)) {
                break;
            }
        }
        Ok(streak)
    }

    /// The server's last run of consecutive won days before `day`.
    async fn last_run_before(&self, guild: GuildId, day: Day) -> Result<Option<RangeInclusive<Day>>> {
        let query = sql!(
            "SELECT day AS first_day, (SELECT MAX(day) FROM won_days WHERE guild = $1 AND day < $2) AS last_day \
             FROM won_days w WHERE guild = $1 AND day < $2 \
             AND NOT EXISTS (SELECT 1 FROM won_days WHERE guild = $1 AND day = w.day - 1) ORDER BY day DESC LIMIT 1",
            guild,
            day
        );
        let rows = self.slow_query_rows(query).await?;
        rows.first().map(|row| Ok(int(row, "first_day")?..=int(row, "last_day")?)).transpose()
    }
}
