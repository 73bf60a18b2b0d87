//! Every way in which the database changes, as SQL.

mod scrub;
pub mod writer;

use std::sync::LazyLock;

use super::encoding::{action_text, category_name, mode_name, modes_where};
use super::statement::{Statement, sql};
use crate::game::{
    Action, Calendar, Category, CommunityId, Day, Game, GameId, GuildId, Mode, Name, Outcome, Person,
    PostRecord, PostState, Secret, Time, UserId, ZoneChange,
};

pub const INSERT_MOVE: &str =
    "INSERT INTO moves (game, number, event, player, action) VALUES ($1, $2, $3, $4, $5)";

static DELETE_PERSONAL_GAMES: LazyLock<String> = LazyLock::new(|| {
    format!("DELETE FROM games WHERE owner = $1 AND mode IN ({})", modes_where(Mode::is_personal))
});

#[derive(Clone, Copy)]
pub enum Write<'a> {
    /// A game, and how many of its moves are stored already: `None` if it is new.
    Game(&'a Game, Option<usize>),
    /// A player has played in this server or group chat.
    Member(CommunityId, &'a Person),
    /// Does nothing unless they are a member.
    Rename(CommunityId, &'a Person),
    RaceWin {
        race: GameId,
        community: CommunityId,
        winner: UserId,
    },
    /// Does nothing if the day has a code.
    DailyCode(Day, Secret),
    /// A key, and its value.
    Setting(GuildId, &'a str, &'a str),
    ResetSettings(GuildId),
    /// Conflicts if the server has a record of that day. Earlier ones go.
    ClaimPost(GuildId, PostRecord),
    FinishPost(GuildId, Day, PostState),
    /// The post has a new place or time. Of the records, only one of a post that went out still holds. The one given is
    /// added unless that is of the same day.
    MovePost(GuildId, Option<PostRecord>),
    /// Deletes a player's data, all but the mark that blocks a second attempt at today's daily.
    Forget {
        player: UserId,
        today: Day,
        now: Time,
    },
    /// Takes a race's boards with it.
    Delete(GameId),
    /// Deletes the marks of attempts before this day, at this time.
    DropDailiesBefore(Day, Time),
    /// A server that has added the bot, and since when it is missing, if it is.
    Server(GuildId, Option<Time>),
    LeaveGuild(GuildId),
    /// The host has chosen the zone of this name. The change counts only if people were playing the daily.
    Zone(&'a str, &'a ZoneChange),
    /// Writes as much as a move does, and leaves nothing behind.
    Probe,
}

impl Write<'_> {
    pub(super) fn to_sql(self, out: &mut Vec<Statement>) {
        match self {
            Self::Game(game, stored) => store_game(game, stored, out),
            Self::Member(community, player) => out.push(sql!(
                "INSERT INTO members (community, player, name) VALUES ($1, $2, $3) ON CONFLICT (community, player) \
                 DO UPDATE SET name = $3 WHERE COALESCE(members.name, '') <> $3",
                community,
                player.id,
                player.name.as_ref().map(Name::to_string)
            )),
            Self::Rename(community, player) => out.push(sql!(
                "UPDATE members SET name = $3 WHERE community = $1 AND player = $2",
                community,
                player.id,
                player.name.as_ref().map(Name::to_string)
            )),
            // The board is gone if its player has been forgotten meanwhile.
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
            Self::ClaimPost(guild, PostRecord { day, channel, claimed, state }) => out.extend([
                sql!("DELETE FROM posts WHERE guild = $1 AND day < $2", guild, day),
                sql!(
                    "INSERT INTO posts (guild, day, channel, claimed, state) VALUES ($1, $2, $3, $4, $5)",
                    guild,
                    day,
                    channel,
                    claimed,
                    <&str>::from(state)
                ),
            ]),
            Self::FinishPost(guild, day, state) => out.push(sql!(
                "UPDATE posts SET state = $3 WHERE guild = $1 AND day = $2",
                guild,
                day,
                <&str>::from(state)
            )),
            Self::MovePost(guild, record) => {
                out.push(sql!("DELETE FROM posts WHERE guild = $1 AND state NOT IN ('sending', 'sent')", guild));
                out.extend(record.map(|PostRecord { day, channel, claimed, state }| {
                    sql!(
                        "INSERT INTO posts (guild, day, channel, claimed, state) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
                        guild,
                        day,
                        channel,
                        claimed,
                        <&str>::from(state)
                    )
                }));
            }
            Self::Forget { player, today, now } => forget(player, today, now, out),
            Self::Delete(game) => out.push(sql!("DELETE FROM games WHERE id = $1", game)),
            Self::DropDailiesBefore(day, now) => out.extend([
                // A mark with no game is the last trace of someone who was forgotten.
                sql!(
                    "INSERT INTO scrubs (owed) SELECT $2 WHERE NOT EXISTS (SELECT 1 FROM scrubs) \
                     AND EXISTS (SELECT 1 FROM daily_attempts a WHERE day < $1 \
                     AND NOT EXISTS (SELECT 1 FROM games WHERE owner = a.player AND mode = 'daily')) ON CONFLICT DO NOTHING",
                    day,
                    now
                ),
                // Its day's code goes with it, or a late command could get them that code again.
                sql!(
                    "DELETE FROM daily_codes WHERE day IN (SELECT day FROM daily_attempts a WHERE day < $1 \
                     AND NOT EXISTS (SELECT 1 FROM games WHERE owner = a.player AND mode = 'daily' AND day + 0 = a.day))",
                    day
                ),
                sql!("DELETE FROM daily_attempts WHERE day < $1", day),
                // Otherwise yesterday's code stays, for a command from before midnight that arrives after it.
                sql!("DELETE FROM daily_codes WHERE day < $1 - 1", day),
            ]),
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
                sql!("DELETE FROM race_wins WHERE community = $1", guild),
            ]),
            // It must sort last, even if it comes in the same second as the one before.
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

/// The games go before the results. That waits for any other process that is finishing one of them, so the
/// statements after it see what it wrote.
fn forget(player: UserId, today: Day, now: Time, out: &mut Vec<Statement>) {
    out.extend([
        // A scrub is owed only if something is deleted.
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
        // This takes the number of each open race board's next move. A guess that another process is storing there
        // has that number too, so one of the two conflicts, and the next statement misses no guess.
        sql!(
            "INSERT INTO moves (game, number, event, action) \
             SELECT id, (SELECT COUNT(*) FROM moves WHERE game = g.id), id, 'resume' FROM games g \
             WHERE owner = $1 AND mode = 'racer' AND settled IS NULL",
            player
        ),
        // Each of those races records that it has lost a racer.
        sql!(
            "INSERT INTO moves (game, number, event, action) \
             SELECT race, (SELECT COUNT(*) FROM moves WHERE game = g.race), race, \
             CASE WHEN EXISTS (SELECT 1 FROM moves WHERE game = g.id AND action <> 'resume') THEN $2 ELSE $3 END \
             FROM games g WHERE owner = $1 AND mode = 'racer' AND settled IS NULL",
            player,
            Some(action_text(Action::Seal)),
            Some(action_text(Action::Leave))
        ),
        // A past day's code goes with the last trace of their attempt, or a late command could get them that code again.
        sql!(
            "DELETE FROM daily_codes WHERE day IN (SELECT day FROM games WHERE owner = $1 AND mode = 'daily' \
             UNION SELECT day FROM daily_attempts WHERE player = $1) AND NOT EXISTS \
             (SELECT 1 FROM daily_attempts a WHERE a.day = daily_codes.day AND a.player = $1 AND a.day >= $2)",
            player,
            today
        ),
        sql!(&DELETE_PERSONAL_GAMES, player),
        sql!(
            "UPDATE games SET owner = NULLIF(owner, $1) WHERE id IN \
             (SELECT game FROM moves WHERE player = $1 UNION SELECT id FROM games WHERE owner = $1)",
            player
        ),
        sql!("UPDATE moves SET player = NULL WHERE player = $1", player),
        sql!("DELETE FROM results WHERE player = $1", player),
        sql!("DELETE FROM race_wins WHERE player = $1", player),
        sql!("DELETE FROM members WHERE player = $1", player),
        sql!("DELETE FROM daily_attempts WHERE day < $2 AND player = $1", player, today),
    ]);
}

fn store_game(game: &Game, stored: Option<usize>, out: &mut Vec<Statement>) {
    if stored.is_none() {
        insert_game(game, out);
    }
    let fresh = game.moves().iter().enumerate().skip(stored.unwrap_or(0));
    out.extend(fresh.map(|(number, made)| {
        sql!(INSERT_MOVE, game.id, number, made.event, made.player, Some(action_text(made.action)))
    }));
    // A racer's board is left open in its room until the race ends, and only then counts.
    let has_counted = matches!(game.moves().last().map(|last| last.action), Some(Action::Share(_)));
    if game.is_settled() && !has_counted {
        out.push(sql!("UPDATE games SET settled = $2 WHERE id = $1", game.id, game.last_event()));
        out.extend(game.category().map(|category| insert_results(game, category)));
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

/// The players come from the database and not from `game`, which may predate their being forgotten.
fn insert_results(game: &Game, category: Category) -> Statement {
    let sql = if game.mode().is_shared() {
        "INSERT INTO results (game, player, category, day, won, guesses) SELECT DISTINCT game, player, $2, $3, $4, $5 \
         FROM moves WHERE game = $1 AND player IS NOT NULL AND action LIKE 'guess %'"
    } else {
        "INSERT INTO results (game, player, category, day, won, guesses) SELECT id, owner, $2, $3, $4, $5 \
         FROM games WHERE id = $1"
    };
    let day = game.day().unwrap_or_else(|| Calendar::UTC.day(game.last_event().time()));
    let won = game.outcome() == Some(Outcome::Cracked);
    sql!(sql, game.id, category_name(category), day, won, game.board().clues().len())
}
