//! Tombstones: records that a forgotten player set an open game's code, or had a board in an open race.
//! Without one, they could come back and guess a code that they know. A tombstone is deleted when its game
//! ends. The SQL table is named `marks`.

use super::statement::{Statement, int, sql};
use super::{Result, Store};
use crate::game::{GameId, Time, Tombstone, UserId};

/// Adds the tombstones of a player who is about to be forgotten.
pub fn add(player: UserId) -> Statement {
    sql!(
        "INSERT INTO marks (game, player) SELECT COALESCE(race, id), owner FROM games \
         WHERE owner = $1 AND mode IN ('friend', 'racer') AND settled IS NULL ON CONFLICT DO NOTHING",
        player
    )
}

/// Records on each of a player's race tombstones whether the player had guessed in that race. It must run
/// before the player's boards are deleted.
pub fn record_guesses(player: UserId) -> Statement {
    sql!(
        "UPDATE marks SET has_guessed = 0 WHERE player = $1 AND game IN (SELECT race FROM games g WHERE owner = $1 \
         AND NOT EXISTS (SELECT 1 FROM moves WHERE game = g.id AND action LIKE 'guess %'))",
        player
    )
}

/// Deletes the tombstones of the games that have ended. They are the last trace of their players, so this
/// also requests a scrub.
pub fn delete_for_ended_games(now: Time) -> Vec<Statement> {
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
    /// The tombstones of an open game.
    pub(super) async fn tombstones(&self, game: GameId) -> Result<Vec<Tombstone>> {
        let rows = self.rows(sql!("SELECT player, has_guessed FROM marks WHERE game = $1", game)).await?;
        rows.iter()
            .map(|row| Ok(Tombstone { player: int(row, "player")?, has_guessed: int(row, "has_guessed")? }))
            .collect()
    }
}
