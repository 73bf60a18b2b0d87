//! The marks of forgotten players: that someone set an open game's code, or has had a board in an open race. Without
//! one, being forgotten would let them guess a code that they know. A mark goes when its game ends.

use super::statement::{Statement, int, sql};
use super::{Result, Store};
use crate::game::{GameId, Time, UserId};

/// Leaves the marks of a player who is about to be forgotten.
pub fn leave(player: UserId) -> Statement {
    sql!(
        "INSERT INTO marks (game, player) SELECT COALESCE(race, id), owner FROM games \
         WHERE owner = $1 AND mode IN ('friend', 'racer') AND settled IS NULL ON CONFLICT DO NOTHING",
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
    pub(super) async fn marked_players(&self, game: GameId) -> Result<Vec<UserId>> {
        let rows = self.rows(sql!("SELECT player FROM marks WHERE game = $1", game)).await?;
        rows.iter().map(|row| int(row, "player")).collect()
    }
}
