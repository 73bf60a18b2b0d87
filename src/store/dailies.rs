//! Stores each day's code, and who has attempted it. An attempt's row blocks a second attempt, so it stays
//! until the day ends, even if its player is forgotten. When a forgotten player's row is deleted, that day's
//! code is deleted too. Otherwise a delayed command could give the player the same code again.

use super::games::secret;
use super::statement::{Statement, sql};
use super::{Result, Store};
use crate::game::{Day, Rules, Secret, Time, UserId};

/// Stores the day's code, unless the day already has one.
pub fn add_code(day: Day, code: Secret) -> Statement {
    sql!(
        "INSERT INTO daily_codes (day, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        day,
        code.expose().compact()
    )
}

pub fn add_attempt(day: Day, player: UserId) -> Statement {
    sql!("INSERT INTO daily_attempts (day, player) VALUES ($1, $2)", day, player)
}

/// Deletes a player's attempts before `today`, and the codes of those days. It must run before the player's
/// games are deleted.
pub fn forget(player: UserId, today: Day) -> Vec<Statement> {
    vec![
        sql!(
            "DELETE FROM daily_codes WHERE day IN (SELECT day FROM games WHERE owner = $1 AND mode = 'daily' \
             UNION SELECT day FROM daily_attempts WHERE player = $1) AND NOT EXISTS \
             (SELECT 1 FROM daily_attempts a WHERE a.day = daily_codes.day AND a.player = $1 AND a.day >= $2)",
            player,
            today
        ),
        sql!("DELETE FROM daily_attempts WHERE day < $2 AND player = $1", player, today),
    ]
}

/// Deletes the attempts from before `day`, and the codes that are no longer needed.
pub fn delete_before(day: Day, now: Time) -> Vec<Statement> {
    vec![
        // An attempt with no game is the last trace of a forgotten player, so deleting it needs a scrub.
        sql!(
            "INSERT INTO scrubs (owed) SELECT $2 WHERE NOT EXISTS (SELECT 1 FROM scrubs WHERE owed > 0) \
             AND EXISTS (SELECT 1 FROM daily_attempts a WHERE day < $1 \
             AND NOT EXISTS (SELECT 1 FROM games WHERE owner = a.player AND mode = 'daily')) ON CONFLICT DO NOTHING",
            day,
            now
        ),
        sql!(
            "DELETE FROM daily_codes WHERE day IN (SELECT day FROM daily_attempts a WHERE day < $1 \
             AND NOT EXISTS (SELECT 1 FROM games WHERE owner = a.player AND mode = 'daily' AND day + 0 = a.day))",
            day
        ),
        sql!("DELETE FROM daily_attempts WHERE day < $1", day),
        // Yesterday's code is kept, unless it was deleted above, because a command sent before midnight may
        // arrive after midnight.
        sql!("DELETE FROM daily_codes WHERE day < $1 - 1", day),
    ]
}

impl Store {
    pub async fn daily_code(&self, day: Day) -> Result<Option<Secret>> {
        let rows = self.rows(sql!("SELECT secret FROM daily_codes WHERE day = $1", day)).await?;
        rows.first().map_or(Ok(None), |row| secret(row, &Rules::STANDARD))
    }

    /// Whether `player` has started the daily of `day`. Today's attempt is kept even if the player is
    /// forgotten.
    pub async fn has_attempted(&self, day: Day, player: UserId) -> Result<bool> {
        let query = sql!("SELECT 1 FROM daily_attempts WHERE day = $1 AND player = $2", day, player);
        Ok(!self.rows(query).await?.is_empty())
    }
}
