//! Ends expired games: overdue dailies, whose day has passed, and games with no move for a month.
//!
//! The scheduler does this for all games. A command also does it for the few games that it reads, so no
//! command depends on the scheduler having run.

use std::time::Duration;

use super::race::standings;
use super::situation::Situation;
use crate::game::{Action, Calendar, Change, CommunityId, EventId, Game, Mode, Move, Time, UserId};
use crate::store::Write;

/// How long a game is kept after its last move.
pub const KEEP_GAMES: Duration = Duration::from_secs(30 * 24 * 3600);

/// The writes that end those of a request's games that have expired.
pub fn expire_loaded_games(situation: &Situation) -> Vec<Write> {
    let now = situation.request.at();
    let first_open_day = situation.calendar.first_open_day(now);
    // A race and its boards expire together, and only their own channel's room has them all. So of the games
    // outside the room, only dailies and solo games are considered.
    let elsewhere = situation.facts.private_boards.iter().chain(&situation.facts.other_games);
    let elsewhere =
        elsewhere.filter(|game| game.is_open() && matches!(game.mode(), Mode::Daily | Mode::Solo));
    let games = || situation.room.games().iter().chain(elsewhere.clone());
    let group = |game: &Game| game.race().unwrap_or(game.id);
    let is_untouched = |game: &Game| game.last_event().time().plus(KEEP_GAMES) < now;
    let is_abandoned = |game: &&Game| {
        let mut others = games().filter(|other| group(other) == group(game));
        game.day().is_none() && is_untouched(game) && others.all(is_untouched)
    };
    let abandoned = Vec::from_iter(games().filter(is_abandoned).cloned());
    let win = |(race, community)| race_win(race, community, &abandoned, &situation.facts.removed);
    let mut writes = Vec::from_iter(open_races(&abandoned).filter_map(win));
    writes.extend(delete(&abandoned, situation.calendar));
    for daily in games().filter(|game| game.is_overdue(first_open_day)) {
        writes.extend(end(daily, situation.calendar, now));
    }
    writes
}

/// The races among `games` that nobody has ended, each with its server or group chat.
pub fn open_races(games: &[Game]) -> impl Iterator<Item = (&Game, CommunityId)> {
    let races = games.iter().filter(|game| game.mode() == Mode::Race && game.is_open());
    races.filter_map(|race| {
        race.origin.map(|origin| (race, origin.guild.map_or(CommunityId(origin.channel.0), Into::into)))
    })
}

/// The write that records the winner of an expired race, whose boards are among `games`. It must come before
/// the writes that delete those games.
pub fn race_win(race: &Game, community: CommunityId, games: &[Game], removed: &[UserId]) -> Option<Write> {
    let boards = games.iter().filter(|game| game.race() == Some(race.id));
    standings::win(&standings::view(race, boards), community, removed)
}

/// The writes that delete `games`. A game that is not settled yet is ended first, so that its result is
/// recorded.
pub fn delete(games: &[Game], calendar: &Calendar) -> Vec<Write> {
    let unsettled = games.iter().filter(|game| !game.is_settled());
    let endings = unsettled.flat_map(|game| end(game, calendar, game.last_event().time().plus(KEEP_GAMES)));
    endings.chain(games.iter().map(|game| Write::DeleteGame(game.id))).collect()
}

/// The writes that end `game` as expired at the time `at`, and record its results.
pub fn end(game: &Game, calendar: &Calendar, at: Time) -> Vec<Write> {
    let mut change = Change::of(game);
    change.game.play_unchecked(Move { event: EventId::first_at(at), player: None, action: Action::Expire });
    Write::game_with_results(change, calendar, None).collect()
}
