//! Every kind of write to the database, and its SQL.
//!
//! A community is a server or a group chat, and its members are those who have played there. A game is
//! settled once it can no longer change. A morning post is a server's scheduled message that announces the
//! daily. An attempt marker is a row of `daily_attempts`, which blocks a second attempt at that day's daily.
//! A row in `scrubs` requests a scrub: a rewrite of the SQLite file that removes the remnants of deleted
//! data.

mod scrub;
pub mod writer;

use std::sync::LazyLock;

use super::encoding::{action_text, mode_name, modes_where};
use super::posts::{self, PostWrite};
use super::statement::{Statement, sql};
use super::{marks, members, results, streaks};
use crate::game::{
    Change, CommunityId, Day, Game, GameId, GameResult, GuildId, Mode, Person, Secret, Time, UserId,
    ZoneChange,
};

static DELETE_PERSONAL_GAMES: LazyLock<String> = LazyLock::new(|| {
    format!("DELETE FROM games WHERE owner = $1 AND mode IN ({})", modes_where(Mode::is_personal))
});

/// One change to the database, to pass to `Store::commit`.
#[derive(Clone)]
pub enum Write {
    /// Stores a new game, or a game's new moves.
    Game(Change),
    /// Stores a result. It must follow the write that settles its game.
    Result(GameResult),
    /// Records that a player has played in this community on this day, and updates their name there.
    Member(CommunityId, Person, Day),
    /// Like `Member`, but does nothing if the player is not a member yet.
    RenewMember(CommunityId, Person, Day),
    /// Takes a player off the community's tables on this day, until `Restore`.
    Remove(CommunityId, UserId, Day),
    Restore(CommunityId, UserId, Day),
    RaceWin {
        race: GameId,
        community: CommunityId,
        winner: UserId,
    },
    /// Stores the code of a day's daily, unless that day already has one.
    DailyCode(Day, Secret),
    /// Stores one of a server's settings, as a key and a value.
    Setting(GuildId, &'static str, String),
    ResetSettings(GuildId),
    /// Changes the record of a morning post.
    Post(PostWrite),
    /// Forgets a player: deletes their data, except the attempt marker for today's daily.
    Forget {
        player: UserId,
        today: Day,
        now: Time,
    },
    /// Deletes a game and its moves. Deleting a race also deletes its racers' boards.
    Delete(GameId),
    /// Deletes the attempt markers from before this day, and the daily codes that are no longer needed. The
    /// time is the current time.
    DropDailiesBefore(Day, Time),
    /// Deletes the marks that a game's end has missed, because another process was adding them just then.
    DropMarks(Time),
    /// Records a server that has added the bot. The time is when it went missing from the bot's list of
    /// servers, or `None` if it is present.
    Server(GuildId, Option<Time>),
    /// Deletes a server's settings, unsettled games, post records, members and race wins, and the server
    /// itself.
    LeaveGuild(GuildId),
    /// Records the host's switch to the time zone of this name. The days that the switch may have shortened
    /// or skipped are stored only if a daily exists for the day before them or later.
    Zone(String, ZoneChange),
    /// A test write for health checks. It inserts a game and a move, and deletes both.
    Probe,
}

impl Write {
    pub(super) fn to_sql(self, out: &mut Vec<Statement>) {
        match self {
            Self::Game(change) => store_game(&change, out),
            Self::Result(result) => {
                out.extend(results::add(result));
                out.extend((result.points > 0).then(|| streaks::credit(result.player, result.day)));
            }
            Self::Member(community, player, today) => out.extend([
                posts::mark_if_new_or_renamed(community, &player, today),
                members::add(community, &player, today),
                streaks::credit(player.id, today),
            ]),
            Self::RenewMember(community, player, today) => out.extend([
                posts::mark_if_new_or_renamed(community, &player, today),
                members::renew(community, &player, today),
                streaks::credit(player.id, today),
            ]),
            Self::Remove(community, player, today) => out.extend([
                posts::mark_those_of(player, today.minus(1)),
                members::remove(community, player),
                streaks::take_back(community, player, today),
            ]),
            Self::Restore(community, player, today) => out.extend([
                posts::mark_those_of(player, today.minus(1)),
                members::restore(community, player),
                streaks::credit(player, today),
            ]),
            // Inserts nothing if the winner was forgotten meanwhile, since that deletes their board.
            Self::RaceWin { race, community, winner } => out.push(sql!(
                "INSERT INTO race_wins (race, community, player) SELECT race, $2, owner FROM games WHERE race = $1 AND owner = $3",
                race,
                community,
                winner
            )),
            Self::DailyCode(day, secret) => out.push(sql!(
                "INSERT INTO daily_codes (day, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                day,
                Some(secret.expose().compact())
            )),
            Self::Setting(guild, key, value) => out.push(sql!(
                "INSERT INTO settings (guild, key, value) VALUES ($1, $2, $3) ON CONFLICT (guild, key) DO UPDATE SET value = $3",
                guild,
                key,
                value
            )),
            Self::ResetSettings(guild) => out.push(sql!("DELETE FROM settings WHERE guild = $1", guild)),
            Self::Post(write) => out.extend(write.statements()),
            Self::Forget { player, today, now } => forget(player, today, now, out),
            Self::Delete(game) => out.push(sql!("DELETE FROM games WHERE id = $1", game)),
            Self::DropDailiesBefore(day, now) => out.extend([
                // A marker with no game is the last trace of a forgotten player, so deleting it needs a
                // scrub.
                sql!(
                    "INSERT INTO scrubs (owed) SELECT $2 WHERE NOT EXISTS (SELECT 1 FROM scrubs) \
                     AND EXISTS (SELECT 1 FROM daily_attempts a WHERE day < $1 \
                     AND NOT EXISTS (SELECT 1 FROM games WHERE owner = a.player AND mode = 'daily')) ON CONFLICT DO NOTHING",
                    day,
                    now
                ),
                // Delete the code of such a marker's day too, or a delayed command could give that player a
                // second attempt at the same code.
                sql!(
                    "DELETE FROM daily_codes WHERE day IN (SELECT day FROM daily_attempts a WHERE day < $1 \
                     AND NOT EXISTS (SELECT 1 FROM games WHERE owner = a.player AND mode = 'daily' AND day + 0 = a.day))",
                    day
                ),
                sql!("DELETE FROM daily_attempts WHERE day < $1", day),
                // Otherwise yesterday's code stays, for a command from before midnight that arrives after it.
                sql!("DELETE FROM daily_codes WHERE day < $1 - 1", day),
            ]),
            Self::DropMarks(now) => out.extend(marks::drop_ended(now)),
            Self::Server(guild, missing_since) => out.push(sql!(
                "INSERT INTO servers (guild, missing_since) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET missing_since = $2",
                guild,
                missing_since
            )),
            Self::LeaveGuild(guild) => out.extend([
                sql!("DELETE FROM servers WHERE guild = $1", guild),
                sql!("DELETE FROM games WHERE guild = $1 AND settled IS NULL", guild),
                sql!("DELETE FROM settings WHERE guild = $1", guild),
                sql!("DELETE FROM posts WHERE guild = $1", guild),
                sql!("DELETE FROM members WHERE community = $1", guild),
                sql!("DELETE FROM removals WHERE community = $1", guild),
                sql!("DELETE FROM won_days WHERE guild = $1", guild),
                sql!("DELETE FROM race_wins WHERE community = $1", guild),
            ]),
            // The new row must sort last by `since`, even if it comes in the same second as the previous one.
            Self::Zone(name, change) => out.push(sql!(
                "INSERT INTO zones (since, name, first_day, last_day) \
                 VALUES ((SELECT MAX(since) FROM (SELECT $1 AS since UNION ALL SELECT since + 1 FROM zones) AS times), $2, \
                 (SELECT $3 FROM games WHERE day >= $3 - 1 LIMIT 1), (SELECT $4 FROM games WHERE day >= $3 - 1 LIMIT 1)) \
                 ON CONFLICT DO NOTHING",
                change.since,
                name,
                *change.days.start(),
                *change.days.end()
            )),
            Self::Probe => out.extend([
                sql!("INSERT INTO games (id, mode, digits, colors, rounds, repeats, hard) VALUES (0, '', 0, 0, 0, 0, 0)"),
                sql!("INSERT INTO moves (game, number, event, action) VALUES (0, 0, 0, '')"),
                sql!("DELETE FROM games WHERE id = 0"),
            ]),
        }
    }
}

/// The statements of `Write::Forget`. Games are deleted before results: deleting a game waits for any other
/// process that is finishing it, so the later statements see the results that the process wrote.
fn forget(player: UserId, today: Day, now: Time, out: &mut Vec<Statement>) {
    out.extend([
        // Request a scrub only if there is something to delete.
        sql!(
            "INSERT INTO scrubs (owed) SELECT $3 WHERE NOT EXISTS (SELECT 1 FROM scrubs) AND EXISTS ( \
             SELECT 1 FROM games WHERE owner = $1 UNION ALL SELECT 1 FROM moves WHERE player = $1 \
             UNION ALL SELECT 1 FROM results WHERE player = $1 UNION ALL SELECT 1 FROM race_wins WHERE player = $1 \
             UNION ALL SELECT 1 FROM members WHERE player = $1 \
             UNION ALL SELECT 1 FROM daily_attempts WHERE day < $2 AND player = $1) ON CONFLICT DO NOTHING",
            player,
            today,
            now
        ),
    ]);
    out.extend(marks::leave(player));
    out.extend([
        // Delete the code of each past day that the player attempted. With the attempt gone, a delayed
        // command could otherwise give them the same code again.
        sql!(
            "DELETE FROM daily_codes WHERE day IN (SELECT day FROM games WHERE owner = $1 AND mode = 'daily' \
             UNION SELECT day FROM daily_attempts WHERE player = $1) AND NOT EXISTS \
             (SELECT 1 FROM daily_attempts a WHERE a.day = daily_codes.day AND a.player = $1 AND a.day >= $2)",
            player,
            today
        ),
        sql!(&DELETE_PERSONAL_GAMES, player),
        // This also touches the games that the player only moved in, to wait for a process that is finishing one.
        sql!(
            "UPDATE games SET owner = NULLIF(owner, $1) WHERE id IN \
             (SELECT game FROM moves WHERE player = $1 UNION SELECT id FROM games WHERE owner = $1)",
            player
        ),
        sql!("UPDATE moves SET player = NULL WHERE player = $1", player),
        sql!("DELETE FROM results WHERE player = $1", player),
        sql!("DELETE FROM lifetime_points WHERE player = $1", player),
        sql!("DELETE FROM race_wins WHERE player = $1", player),
        posts::mark_those_of(player, today.minus(1)),
        sql!("DELETE FROM members WHERE player = $1", player),
        sql!("DELETE FROM daily_attempts WHERE day < $2 AND player = $1", player, today),
    ]);
}

fn store_game(change: &Change, out: &mut Vec<Statement>) {
    let game = &change.game;
    if change.is_new() {
        insert_game(game, out);
    }
    out.extend(change.new_moves().map(|(number, made)| {
        let action = action_text(made.action);
        Statement::AddMove(vec![
            game.id.into(),
            number.into(),
            made.event.into(),
            made.player.into(),
            action.into(),
        ])
    }));
    if let Some(day) = game.day()
        && (change.is_new() || game.has_just_settled())
    {
        out.extend(game.owner.map(|player| posts::mark_those_of(player, day)));
    }
    if game.has_just_settled() {
        out.push(sql!("UPDATE games SET settled = $2 WHERE id = $1", game.id, game.last_event()));
        if game.mode().keeps_marks() {
            out.extend(marks::drop_ended(game.last_event().time()));
        }
    }
}

fn insert_game(game: &Game, out: &mut Vec<Statement>) {
    if let Some(day) = game.day() {
        out.push(sql!("INSERT INTO daily_attempts (day, player) VALUES ($1, $2)", day, game.owner));
    }
    let rules = game.rules();
    out.push(sql!(
        "INSERT INTO games (id, mode, channel, guild, owner, digits, colors, rounds, repeats, hard, secret, race, card, turns, day) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
        game.id,
        mode_name(game.mode()),
        game.home.map(|home| home.channel),
        game.home.and_then(|home| home.guild),
        game.owner,
        rules.digits(),
        rules.colors(),
        rules.rounds(),
        rules.repeats(),
        rules.hard(),
        game.secret().map(|secret| secret.expose().compact()),
        game.race(),
        game.card(),
        rules.turns(),
        game.day(),
    ));
}
