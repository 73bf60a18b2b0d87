//! Every kind of write to the database, and the tables that each touches. The SQL itself is in the file for
//! each kind of data.

use std::borrow::Borrow;

use super::posts::{self, PostWrite};
use super::statement::Statement;
use super::{Result, Store};
use super::{dailies, deletion, games, members, results, servers, streaks, tombstones, uptime, zones};
use crate::game::{
    Calendar, Change, CommunityId, Day, EventId, GameId, GameResult, GuildId, Person, Secret, SettingsOwner,
    Time, UserId, ZoneChange,
};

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
    /// Takes a player off the community's leaderboards on this day, until `Restore`.
    RemoveMember(CommunityId, UserId, Day),
    /// Undoes `Remove`, on this day and at this time.
    RestoreMember(CommunityId, UserId, Day, Time),
    RaceWin {
        race: GameId,
        community: CommunityId,
        winner: UserId,
    },
    /// Stores the code of a day's daily, unless that day already has one.
    DailyCode(Day, Secret),
    /// Stores one setting of a server or a DM, as a key and a value.
    Setting(SettingsOwner, &'static str, String),
    ResetSettings(SettingsOwner),
    /// Changes the record of a daily post.
    Post(PostWrite),
    /// Forgets a player: deletes their data, except their attempt at today's daily and their tombstones in
    /// open games.
    Forget {
        player: UserId,
        today: Day,
        /// The event that asked for it.
        event: EventId,
    },
    /// Deletes a game and its moves. Deleting a race also deletes its racers' boards.
    DeleteGame(GameId),
    /// Deletes the attempts from before this day, and the daily codes that are no longer needed. The time is
    /// the current time.
    DeleteDailiesBefore(Day, Time),
    /// Deletes the tombstones that outlived their game, because another process added them while the game was
    /// ending. The time is the current time.
    DeleteTombstones(Time),
    /// Records a server that has added the bot. The time is when it went missing from the bot's list of
    /// servers, or `None` if it is present.
    Server(GuildId, Option<Time>),
    /// Deletes a server, and all that is kept for it. The time is the current time.
    LeaveGuild(GuildId, Time),
    /// Records the host's switch to the named time zone. The range of days that the switch may have shortened
    /// or skipped is stored only if someone has started a daily on the day before that range, or later.
    Zone(String, ZoneChange),
    /// Records that the bot has run on this day.
    Uptime(Day),
    /// A test write for health checks. It inserts a game and a move, and deletes both.
    Probe,
}

impl Write {
    /// The writes that store `change` and, if it settles the game, the game's results. `skill` is the
    /// solver's rating of the player's guesses in a cracked daily.
    pub fn game_with_results(
        change: Change,
        calendar: &Calendar,
        skill: Option<u64>,
    ) -> impl Iterator<Item = Self> + use<> {
        let results = change.game.results(calendar, skill);
        [Self::Game(change)].into_iter().chain(results.into_iter().map(Self::Result))
    }

    /// The SQL statements that carry out this write, in order.
    pub(super) fn statements(&self) -> Vec<Statement> {
        match *self {
            Self::Game(ref change) => store_game(change),
            Self::Result(result) => {
                let mut statements = results::add(result);
                statements.extend((result.points > 0).then(|| streaks::credit(result.player, result.day)));
                statements
            }
            Self::Member(community, ref player, today) => vec![
                posts::set_dirty_if_new_or_renamed(community, player, today),
                members::add(community, player, today),
                streaks::credit(player.id, today),
            ],
            Self::RenewMember(community, ref player, today) => vec![
                posts::set_dirty_if_new_or_renamed(community, player, today),
                members::renew(community, player, today),
                streaks::credit(player.id, today),
            ],
            Self::RemoveMember(community, player, today) => vec![
                posts::set_dirty_for_player(player, today.minus(1)),
                members::remove(community, player),
                streaks::revoke(community, player, today),
            ],
            Self::RestoreMember(community, player, today, now) => vec![
                posts::set_dirty_for_player(player, today.minus(1)),
                members::request_scrub_if_last_trace(community, Some(player), now),
                members::restore(community, player),
                streaks::credit(player, today),
            ],
            Self::RaceWin { race, community, winner } => vec![results::add_race_win(race, community, winner)],
            Self::DailyCode(day, secret) => vec![dailies::add_code(day, secret)],
            Self::Setting(owner, key, ref value) => vec![servers::set(owner, key, value)],
            Self::ResetSettings(owner) => vec![servers::reset_settings(owner)],
            Self::Post(write) => write.statements(),
            Self::Forget { player, today, event } => deletion::delete_player(player, today, event),
            Self::DeleteGame(game) => vec![games::delete(game)],
            Self::DeleteDailiesBefore(day, now) => dailies::delete_before(day, now),
            Self::DeleteTombstones(now) => tombstones::delete_for_ended_games(now),
            Self::Server(guild, missing_since) => vec![servers::record(guild, missing_since)],
            Self::LeaveGuild(guild, now) => deletion::delete_server(guild, now),
            Self::Zone(ref name, ref change) => vec![zones::add(name, change)],
            Self::Uptime(today) => uptime::record(today),
            Self::Probe => games::probe(),
        }
    }
}

/// The statements of `Write::Game`: those that store the game, and those that update other tables when it
/// starts or ends.
fn store_game(change: &Change) -> Vec<Statement> {
    let game = &change.game;
    let mut statements = games::store(change);
    if let Some((day, player)) = game.day().zip(game.owner) {
        if change.is_new() {
            statements.push(dailies::add_attempt(day, player));
        }
        if change.is_new() || game.has_just_settled() {
            statements.push(posts::set_dirty_for_player(player, day));
        }
    }
    if game.has_just_settled() && game.mode().keeps_tombstones() {
        statements.extend(tombstones::delete_for_ended_games(game.last_event().time()));
    }
    statements
}

impl Store {
    /// Commits `writes` atomically: all of them become durable, or none.
    pub fn commit(
        &self,
        writes: impl IntoIterator<Item = impl Borrow<Write>>,
    ) -> impl Future<Output = Result<()>> + '_ {
        self.writer.commit(writes.into_iter().flat_map(|write| write.borrow().statements()).collect())
    }
}
