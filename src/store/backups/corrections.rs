//! Turns the ledger into the statements that a restore runs on its copy. They suit a backup of any schema version.

use std::collections::HashMap;

use sqlx::AnyConnection;

use super::ledger::{Entry, Fact, PlayerHash};
use crate::game::UserId;
use crate::store::deletion;
use crate::store::schema::Version;
use crate::store::statement::{Statement, sql};

/// Each player in a database, with their last event there.
const PLAYERS: &str = "SELECT player, MAX(event) FROM (SELECT player, event FROM moves \
    UNION ALL SELECT owner, id FROM games UNION ALL SELECT player, game FROM results \
    UNION ALL SELECT player, 0 FROM members UNION ALL SELECT player, 0 FROM daily_attempts) AS traces \
    WHERE player IS NOT NULL GROUP BY player";

/// The statements that keep the newest code of `ledger`, and erase the players whom `backup` holds from before they
/// were forgotten.
pub async fn for_backup(
    backup: &mut AnyConnection,
    version: Version,
    ledger: Vec<Entry>,
) -> sqlx::Result<Vec<Statement>> {
    let mut forgotten = HashMap::new();
    let mut newest_code = None;
    for Entry { day, fact } in ledger {
        match fact {
            Fact::Code(code) => newest_code = newest_code.max(Some((day, code))),
            Fact::Forgotten { player, event } => {
                let last = forgotten.entry(player).or_insert(event);
                *last = event.max(*last);
            }
        }
    }
    let keep_code = |(day, code): (u64, String)| {
        sql!("INSERT INTO daily_codes (day, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING", day, &*code)
    };
    let mut statements = Vec::from_iter(newest_code.map(keep_code));
    if forgotten.is_empty() {
        return Ok(statements);
    }
    for (player, last_event) in sqlx::query_as::<_, (i64, i64)>(PLAYERS).fetch_all(backup).await? {
        let player = UserId(player.cast_unsigned());
        // A later event shows that the backup is from after the deletion, and the player has come back.
        if forgotten.get(&PlayerHash::of(player)).is_some_and(|&event| last_event.cast_unsigned() < event) {
            statements.extend(deletion::of_play(player, version));
            statements.push(sql!("DELETE FROM daily_attempts WHERE player = $1", player));
        }
    }
    Ok(statements)
}
