//! Games and their moves. A game is rebuilt by replaying its moves.

use std::sync::LazyLock;

use sqlx::any::AnyRow;

use super::encoding::{action_text, mode_name, modes_where, parse_action, parse_kind};
use super::statement::{Statement, int, optional_int, sql, text};
use super::{Result, Store, StoreError};
use crate::game::{
    Change, ChannelId, Code, Day, EventId, Game, GameId, Mode, Move, Origin, Room, Rules, Secret, UserId,
};

/// Builds a query for the games that match a condition, with their moves. It is one statement, and so reads
/// one snapshot. In a condition, `+ 0` stops the planner from choosing a bad index on that column.
macro_rules! games_where {
    ($($condition:literal)+) => {
        concat!(
            "SELECT g.*, m.event, m.player, m.action FROM games g LEFT JOIN moves m ON m.game = g.id WHERE ",
            $($condition, " ",)+
            "ORDER BY g.id, m.number"
        )
    };
    ($($condition:literal)+ $(, $value:expr)+) => {
        sql!(games_where!($($condition)+) $(, $value)+)
    };
}

/// Inserts the game if it is new, adds its new moves, and records it as settled if the last move settled it.
pub fn store(change: &Change) -> Vec<Statement> {
    let game = &change.game;
    let mut statements = Vec::from_iter(change.is_new().then(|| insert(game)));
    for (number, &Move { event, player, action }) in change.new_moves() {
        let row =
            vec![game.id.into(), number.into(), event.into(), player.into(), action_text(action).into()];
        statements.push(Statement::AddMove(row));
    }
    if game.has_just_settled() {
        statements.push(sql!("UPDATE games SET settled = $2 WHERE id = $1", game.id, game.last_event()));
    }
    statements
}

/// Inserts a new game, without its moves.
fn insert(game: &Game) -> Statement {
    let rules = game.rules();
    sql!(
        "INSERT INTO games (id, mode, channel, guild, owner, digits, colors, rounds, repeats, hard, secret, race, card, turns, day) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
        game.id,
        mode_name(game.mode()),
        game.origin.map(|origin| origin.channel),
        game.origin.and_then(|origin| origin.guild),
        game.owner,
        rules.length(),
        rules.colors(),
        rules.rounds(),
        rules.repeats(),
        rules.hard(),
        game.secret().map(|secret| secret.expose().compact()),
        game.race(),
        game.card(),
        rules.turns(),
        game.day(),
    )
}

pub fn delete(game: GameId) -> Statement {
    sql!("DELETE FROM games WHERE id = $1", game)
}

/// Deletes a player's personal games, and removes the player's id from all other games and their moves.
pub fn forget(player: UserId) -> Vec<Statement> {
    static DELETE_PERSONAL: LazyLock<String> = LazyLock::new(|| {
        format!("DELETE FROM games WHERE owner = $1 AND mode IN ({})", modes_where(Mode::is_personal))
    });
    vec![
        sql!(&DELETE_PERSONAL, player),
        // This also updates the games that the player only moved in. Taking their row locks makes it wait for
        // any process that is finishing one of them.
        sql!(
            "UPDATE games SET owner = NULLIF(owner, $1) WHERE id IN \
             (SELECT game FROM moves WHERE player = $1 UNION SELECT id FROM games WHERE owner = $1)",
            player
        ),
        sql!("UPDATE moves SET player = NULL WHERE player = $1", player),
    ]
}

/// A test write for health checks, which leaves nothing behind.
pub fn probe() -> Vec<Statement> {
    vec![
        sql!(
            "INSERT INTO games (id, mode, digits, colors, rounds, repeats, hard) VALUES (0, '', 0, 0, 0, 0, 0)"
        ),
        sql!("INSERT INTO moves (game, number, event, action) VALUES (0, 0, 0, '')"),
        delete(EventId(0)),
    ]
}

impl Store {
    /// A channel's room: all of its unsettled games.
    pub async fn room(&self, channel: ChannelId) -> Result<Room> {
        self.replay(games_where!("g.channel = $1 AND g.settled IS NULL", channel)).await.map(Room::new)
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        Ok(self.replay(games_where!("g.id = $1", id)).await?.pop())
    }

    /// The boards of a race, in the order of joining.
    pub async fn racers(&self, race: GameId) -> Result<Vec<Game>> {
        self.replay(games_where!("g.race = $1", race)).await
    }

    /// A player's attempt at the daily of `day`, open or not.
    pub async fn daily(&self, player: UserId, day: Day) -> Result<Option<Game>> {
        Ok(self
            .replay(games_where!("g.owner = $1 AND g.mode = 'daily' AND g.day + 0 = $2", player, day))
            .await?
            .pop())
    }

    /// A player's dailies and race boards that they can still guess in.
    pub async fn open_private_boards(&self, player: UserId) -> Result<Vec<Game>> {
        static QUERY: LazyLock<String> = LazyLock::new(|| {
            format!(
                games_where!("g.owner = $1 AND g.mode IN ({}) AND g.settled IS NULL"),
                modes_where(Mode::is_private)
            )
        });
        let mut boards = self.replay(sql!(&QUERY, player)).await?;
        boards.retain(Game::is_open);
        Ok(boards)
    }

    /// A player's open games in the modes that can be ranked.
    pub async fn open_rankable_games(&self, player: UserId) -> Result<Vec<Game>> {
        self.replay(games_where!(
            "g.owner = $1 AND g.mode IN ('daily', 'solo') AND g.settled IS NULL",
            player
        ))
        .await
    }

    /// The most recently settled game in `channel` that `player` owns or moved in. Only the modes in which
    /// people make the guesses count.
    pub async fn last_finished_game(&self, channel: ChannelId, player: UserId) -> Result<Option<Game>> {
        static QUERY: LazyLock<String> = LazyLock::new(|| {
            format!(
                games_where!(
                    "g.id = (SELECT id FROM games f WHERE channel = $1 AND settled IS NOT NULL AND mode IN ({})"
                    "AND (owner = $2 OR EXISTS (SELECT 1 FROM moves WHERE game = f.id AND player + 0 = $2))"
                    "ORDER BY settled DESC LIMIT 1)"
                ),
                modes_where(Mode::is_guessed_by_people)
            )
        });
        Ok(self.replay(sql!(&QUERY, channel, player)).await?.pop())
    }

    pub async fn last_finished_daily(&self, player: UserId) -> Result<Option<Game>> {
        let query = games_where!(
            "g.id = (SELECT id FROM games WHERE owner = $1 AND mode = 'daily' AND settled IS NOT NULL"
            "ORDER BY settled DESC LIMIT 1)",
            player
        );
        Ok(self.replay(query).await?.pop())
    }

    /// At most `limit` games with no activity since `cutoff`, plus the racers' boards of the races among
    /// them. Activity on a racer's board counts for its race.
    pub async fn untouched_games(&self, cutoff: EventId, limit: usize) -> Result<Vec<Game>> {
        let query = games_where!(
            "g.id IN (WITH due AS (SELECT id FROM games d WHERE id < $1 AND race + 0 IS NULL"
            "AND NOT EXISTS (SELECT 1 FROM moves WHERE game = d.id AND event >= $1)"
            "AND NOT EXISTS (SELECT 1 FROM games r LEFT JOIN moves ON game = r.id"
            "WHERE r.race = d.id AND (r.id >= $1 OR event >= $1)) ORDER BY id LIMIT $2)"
            "SELECT id FROM due UNION ALL SELECT games.id FROM due JOIN games ON race = due.id)",
            cutoff,
            limit
        );
        self.replay(query).await
    }

    /// At most `limit` dailies from before `day` that are still open.
    pub async fn overdue_dailies(&self, day: Day, limit: usize) -> Result<Vec<Game>> {
        let query = games_where!(
            "g.id IN (SELECT id FROM games WHERE day < $1 AND settled IS NULL LIMIT $2)",
            day,
            limit
        );
        self.replay(query).await
    }

    /// Whether this event is already stored, as the start of a game or as a move by `player`.
    pub async fn is_event_stored(&self, event: EventId, player: UserId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM games WHERE id = $1 UNION ALL SELECT 1 FROM moves WHERE player = $2 AND event = $1",
            event,
            player
        );
        Ok(!self.rows(query).await?.is_empty())
    }

    /// Runs a `games_where!` query, and rebuilds each game from its rows.
    async fn replay(&self, query: Statement) -> Result<Vec<Game>> {
        let mut games: Vec<Game> = Vec::new();
        for row in self.rows(query).await? {
            if games.last().map(|game| game.id) != Some(int(&row, "id")?) {
                games.push(new_game(&row)?);
            }
            if let (Some(game), Some(action)) = (games.last_mut(), text(&row, "action")?) {
                let action = parse_action(&action, game.rules()).ok_or(StoreError::Unreadable("a move"))?;
                game.play_unchecked(Move {
                    event: int(&row, "event")?,
                    player: optional_int(&row, "player")?,
                    action,
                });
            }
        }
        // Tombstones are read last, since one is added in the same commit that removes its player from the
        // game. In the other order, a concurrent `forget` could hide both the player and the tombstone.
        for game in games.iter_mut().filter(|game| game.is_open() && game.mode().keeps_tombstones()) {
            game.tombstones = self.tombstones(game.id).await?;
        }
        Ok(games)
    }
}

/// Builds a game with no moves from its row in `games`.
fn new_game(row: &AnyRow) -> Result<Game> {
    let repeats = int(row, "repeats")?;
    let hard = int(row, "hard")?;
    let turns = int(row, "turns")?;
    let rules = Rules::new(int(row, "digits")?, int(row, "colors")?, int(row, "rounds")?)
        .and_then(|rules| rules.with_hard(hard).with_turns(turns).with_repeats(repeats))
        .map_err(|_| StoreError::Unreadable("a game's rules"))?;
    let kind = parse_kind(
        &text(row, "mode")?.unwrap_or_default(),
        secret(row, &rules)?,
        optional_int(row, "race")?,
        optional_int(row, "card")?,
        optional_int(row, "day")?,
    )
    .ok_or(StoreError::Unreadable("a game's mode"))?;
    let guild = optional_int(row, "guild")?;
    let origin = optional_int(row, "channel")?.map(|channel| Origin { channel, guild });
    Ok(Game::new(int(row, "id")?, kind, origin, optional_int(row, "owner")?, rules))
}

/// Parses a row's `secret` column.
pub fn secret(row: &AnyRow, rules: &Rules) -> Result<Option<Secret>> {
    let parse = |digits: String| Code::from_compact(&digits, rules).ok_or(StoreError::Unreadable("a secret"));
    text(row, "secret")?.map(|digits| parse(digits).map(Secret::new)).transpose()
}
