//! The marks of forgotten players: that someone set an open game's code, or has had a board in an open race. Without
//! one, being forgotten would let them guess a code that they know. A mark goes when its game ends.

use super::statement::{Statement, int, sql};
use super::{Result, Store};
use crate::game::{GameId, Time, Tombstone, UserId};

/// Leaves the marks of a player who is about to be forgotten.
pub fn leave(player: UserId) -> Statement {
    sql!(
        "INSERT INTO marks (game, player) SELECT COALESCE(race, id), owner FROM games \
         WHERE owner = $1 AND mode IN ('friend', 'racer') AND settled IS NULL ON CONFLICT DO NOTHING",
        player
    )
}

/// Records on a player's marks whether they had guessed in that race. It must come before their boards are deleted.
pub fn record_guesses(player: UserId) -> Statement {
    sql!(
        "UPDATE marks SET has_guessed = 0 WHERE player = $1 AND game IN (SELECT race FROM games g WHERE owner = $1 \
         AND NOT EXISTS (SELECT 1 FROM moves WHERE game = g.id AND action LIKE 'guess %'))",
        player
    )
}

/// Deletes the marks of the games that have ended. Those are a player's last trace, so that calls for a scrub.
pub fn drop_ended(now: Time) -> Vec<Statement> {
    vec![
        sql!(
            "INSERT INTO scrubs (owed) SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM scrubs WHERE owed > 0) AND EXISTS \
             (SELECT 1 FROM marks CROSS JOIN games WHERE id = game AND settled IS NOT NULL) ON CONFLICT DO NOTHING",
            now
        ),
        sql!("DELETE FROM marks WHERE EXISTS (SELECT 1 FROM games WHERE id = game AND settled IS NOT NULL)"),
    ]
}

impl Store {
    pub(super) async fn marks(&self, game: GameId) -> Result<Vec<Tombstone>> {
        let rows = self.rows(sql!("SELECT player, has_guessed FROM marks WHERE game = $1", game)).await?;
        rows.iter()
            .map(|row| Ok(Tombstone { player: int(row, "player")?, has_guessed: int(row, "has_guessed")? }))
            .collect()
    }
}
