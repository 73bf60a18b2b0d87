//! The changes that a restore makes to its copy of a backup, which may have any schema version. A restore
//! must not bring back a forgotten player, and must not let anybody play a code that they already know.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use sqlx::{AnyConnection, Connection};

use super::folder::Folder;
use super::snapshot::Snapshot;
use super::{Backups, deletion_file};
use crate::game::{Action, Code, EventId, Rules, UserId};
use crate::store::admin::location::{Access, Location};
use crate::store::admin::open::connect;
use crate::store::admin::problem::Problem;
use crate::store::deletion;
use crate::store::deletion_list::DeletionList;
use crate::store::encoding::parse_action;
use crate::store::schema::{has_table, table_names};
use crate::store::statement::{Statement, sql};

/// Selects each player in a database, with their last event there. The `settings` table also adds the ids of
/// servers, which is harmless because they match no hash on the deletion list.
pub const PLAYERS: &str = "SELECT player, MAX(event) AS last_event FROM (SELECT player, event FROM moves \
    UNION ALL SELECT owner, id FROM games UNION ALL SELECT player, game FROM results \
    UNION ALL SELECT player, 0 FROM members UNION ALL SELECT player, 0 FROM daily_attempts \
    UNION ALL SELECT guild, 0 FROM settings) AS traces \
    WHERE player IS NOT NULL GROUP BY player";

const OPEN_DAILIES: &str = "SELECT g.id, g.secret, COALESCE(m.action, '') FROM games g \
    LEFT JOIN moves m ON m.game = g.id WHERE g.mode = 'daily' AND g.settled IS NULL";

/// Merges every deletion list that can be found: those in the live database, in the bot's backups and
/// deletion files, and in `backup` and the files beside it.
pub async fn reachable_deletions(backups: &Backups, backup: &Location) -> Result<DeletionList, Problem> {
    let mut list = DeletionList::default();
    let mut databases = Vec::from_iter(backups.copies().into_iter().map(|(path, _)| path));
    for folder in
        backups.folders().into_iter().chain(backup.file().into_iter().flat_map(Folder::candidates_for))
    {
        list.merge(deletion_file::read(&folder.deletion_file()).map_err(Problem::DeletionFileUnreadable)?);
        databases.extend(folder.named_backups().map(|backup| backup.path));
    }
    databases.sort();
    databases.dedup();
    for database in
        databases.into_iter().map(Location::File).chain([&backups.database, backup].map(Clone::clone))
    {
        // Skip a database that is missing, damaged, or of a schema without the `deletion_list` table.
        if let Ok(mut connection) = connect(&database, Access::Read).await {
            list.merge(list_in(&mut connection).await.unwrap_or_default());
            let _ = connection.close().await;
        }
    }
    Ok(list)
}

/// Reads the deletion list of a database.
async fn list_in(connection: &mut AnyConnection) -> Result<DeletionList, Problem> {
    table_names(connection).await?;
    let rows = DeletionList::query().query().fetch_all(connection).await?;
    DeletionList::from_rows(&rows).map_err(|error| Problem::Damaged(error.to_string()))
}

/// The statements that delete the players on `list` from a copy of `backup`, and the number of those players.
pub async fn deletion_statements(
    backup: &mut Snapshot<'_>,
    list: &DeletionList,
) -> Result<(Vec<Statement>, u64), Problem> {
    let has_list = has_table(backup.version, "deletion_list");
    let applied = if has_list { list_in(&mut backup.connection).await? } else { DeletionList::default() };
    let pending = list.missing_from(&applied);
    let mut statements = if has_list { pending.statements() } else { Vec::new() };
    let mut left_out = 0;
    if pending.is_empty() {
        return Ok((statements, left_out));
    }
    for (player, last_event) in
        sqlx::query_as::<_, (i64, i64)>(PLAYERS).fetch_all(&mut backup.connection).await?
    {
        let player = UserId(player.cast_unsigned());
        if let Some(deletion) = pending.applying_to(player, EventId(last_event.cast_unsigned())) {
            statements.extend(deletion::delete_player_records(player, backup.version));
            // As in `forget` itself, the attempt of that day stays until the day is over.
            statements.push(sql!(
                "DELETE FROM daily_attempts WHERE player = $1 AND day < $2",
                player,
                deletion.day
            ));
            left_out += 1;
        }
    }
    Ok((statements, left_out))
}

/// The statements that replace the daily's code, which players may have learned since the backup. The next
/// player to start gets a new one. An open daily gets another code that fits its clues, so that its board
/// does not change.
pub async fn replace_daily_codes(backup: &mut AnyConnection) -> Result<Vec<Statement>, Problem> {
    const RULES: Rules = Rules::STANDARD;
    let mut guesses: BTreeMap<(i64, String), Vec<Code>> = BTreeMap::new();
    for (game, secret, action) in
        sqlx::query_as::<_, (i64, String, String)>(OPEN_DAILIES).fetch_all(backup).await?
    {
        let guesses = guesses.entry((game, secret)).or_default();
        if let Some(Action::Guess(guess)) = parse_action(&action, &RULES) {
            guesses.push(guess);
        }
    }
    let mut statements = vec![sql!("DELETE FROM daily_codes")];
    for ((game, secret), guesses) in guesses {
        let Some(old) = Code::from_compact(&secret, &RULES) else { continue };
        let fits =
            |code: &Code| *code != old && guesses.iter().all(|guess| code.score(guess) == old.score(guess));
        if let Some(new) = Vec::from_iter(RULES.codes().filter(fits)).choose(&mut rand::rng()) {
            statements.push(sql!(
                "UPDATE games SET secret = $2 WHERE id = $1",
                game.cast_unsigned(),
                new.compact()
            ));
        }
    }
    Ok(statements)
}
