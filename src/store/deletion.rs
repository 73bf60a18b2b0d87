//! The statements that delete all data about a player or a server.

use super::deletion_list::{self, Deletion, PlayerHash};
use super::schema::{self, Version};
use super::statement::{Statement, sql};
use super::{dailies, games, members, posts, results, servers, tombstones};
use crate::game::{Day, EventId, GuildId, Time, UserId};

/// Deletes a player's data, adds them to the deletion list, and requests a scrub of the file.
pub fn delete_player(player: UserId, today: Day, event: EventId) -> Vec<Statement> {
    let request_scrub_if_player_has_data = sql!(
        "INSERT INTO scrubs (owed) SELECT $3 WHERE NOT EXISTS (SELECT 1 FROM scrubs WHERE owed > 0) AND EXISTS ( \
         SELECT 1 FROM games WHERE owner = $1 UNION ALL SELECT 1 FROM moves WHERE player = $1 \
         UNION ALL SELECT 1 FROM results WHERE player = $1 UNION ALL SELECT 1 FROM race_wins WHERE player = $1 \
         UNION ALL SELECT 1 FROM members WHERE player = $1 UNION ALL SELECT 1 FROM settings WHERE guild = $1 \
         UNION ALL SELECT 1 FROM daily_attempts WHERE day < $2 AND player = $1) ON CONFLICT DO NOTHING",
        player,
        today,
        event.time()
    );
    let mut statements =
        vec![request_scrub_if_player_has_data, posts::set_dirty_for_player(player, today.minus(1))];
    statements.extend(dailies::forget(player, today));
    statements.extend(delete_player_records(player, schema::CURRENT));
    statements.push(deletion_list::add(&PlayerHash::of(player), Deletion { event, day: today }));
    statements
}

/// Deletes a player's games, results, memberships and settings from a database of this schema version. It
/// first adds their tombstones, if that version has the table. Games are deleted before results: deleting a
/// game waits for the row lock of any process that is finishing the game, so the results written by that
/// process are deleted too.
pub fn delete_player_records(player: UserId, version: Version) -> Vec<Statement> {
    let mut statements = Vec::from_iter((version >= 6).then(|| tombstones::add(player)));
    statements.extend((version >= 9).then(|| tombstones::record_guesses(player)));
    statements.extend(games::forget(player));
    statements.extend(results::forget(player, version));
    statements.extend([members::forget(player), servers::reset_settings(player.into())]);
    statements
}

/// Deletes a server with its settings, unsettled games, daily posts, streak, members, removals and race wins.
pub fn delete_server(guild: GuildId, now: Time) -> Vec<Statement> {
    vec![
        members::request_scrub_if_last_trace(guild.into(), None, now),
        sql!("DELETE FROM servers WHERE guild = $1", guild),
        sql!("DELETE FROM games WHERE guild = $1 AND settled IS NULL", guild),
        servers::reset_settings(guild.into()),
        sql!("DELETE FROM posts WHERE guild = $1", guild),
        sql!("DELETE FROM won_days WHERE guild = $1", guild),
        sql!("DELETE FROM members WHERE community = $1", guild),
        sql!("DELETE FROM removals WHERE community = $1", guild),
        sql!("DELETE FROM race_wins WHERE community = $1", guild),
    ]
}
