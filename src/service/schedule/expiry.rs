//! Ends expired games: overdue dailies, whose day has passed, and games with no move for a month.
//!
//! The scheduler does this for all games. A command also does it for the few games that it reads, so no
//! command depends on the scheduler having run.

use std::time::Duration;

use crate::game::{Action, Change, EventId, Game, Move, Time};
use crate::service::state::State;
use crate::store::{StoreError, Write, retry_conflicts};

/// How long a game is kept after its last move.
const KEEP_GAMES: Duration = Duration::from_secs(30 * 24 * 3600);

/// The number of games in one commit. It is small enough that the moves queued behind the commit hardly wait.
const BATCH: usize = 100;

/// Records every overdue daily as a loss of its day, since others have seen its code by now.
pub(super) async fn close_overdue_dailies(state: &State, now: Time) -> Result<(), StoreError> {
    let first_open_day = state.calendar().first_open_day(now);
    let close_a_batch = || async {
        let dailies = state.store.overdue_dailies(first_open_day, BATCH).await?;
        let count = dailies.len();
        close(state, dailies, now).await.map(|()| count)
    };
    while retry_conflicts(close_a_batch).await? == BATCH {}
    Ok(())
}

/// Deletes the marks of past dailies and ended games, and one batch of old games. Returns whether there may
/// be more.
pub(super) async fn delete_old_games(state: &State, now: Time) -> Result<bool, StoreError> {
    state
        .store
        .commit([Write::DropDailiesBefore(state.calendar().day(now), now), Write::DropMarks(now)])
        .await?;
    retry_conflicts(|| async {
        let games = state.store.untouched_games(EventId::first_at(now.minus(KEEP_GAMES)), BATCH).await?;
        let has_more = games.len() >= BATCH;
        delete(state, games).await.map(|()| has_more)
    })
    .await
}

/// Ends those of `games` that have expired by `now`, and returns whether there were any. If `games` has a
/// race, it must also have all of that race's boards.
pub async fn end_expired(state: &State, games: &[Game], now: Time) -> Result<bool, StoreError> {
    let is_overdue = |game: &&Game| game.is_overdue(state.calendar().first_open_day(now));
    let is_untouched = |game: &Game| game.last_event().time().plus(KEEP_GAMES) < now;
    // A race and its boards expire together.
    let group = |game: &Game| game.race().unwrap_or(game.id);
    let is_abandoned = |game: &&Game| {
        let mut others = games.iter().filter(|other| group(other) == group(game));
        game.day().is_none() && is_untouched(game) && others.all(is_untouched)
    };
    let overdue: Vec<_> = games.iter().filter(is_overdue).cloned().collect();
    let abandoned: Vec<_> = games.iter().filter(is_abandoned).cloned().collect();
    if overdue.is_empty() && abandoned.is_empty() {
        return Ok(false);
    }
    // Boxed, since this path is rare and would otherwise enlarge the future of every channel's worker.
    Box::pin(async { close(state, overdue, now).await.and(delete(state, abandoned).await) }).await?;
    Ok(true)
}

async fn close(state: &State, overdue: Vec<Game>, now: Time) -> Result<(), StoreError> {
    let writes = Vec::from_iter(overdue.iter().flat_map(|daily| expire(state, daily, now)));
    state.store.commit(writes).await
}

/// Deletes `games`. One that is not settled yet is first ended, so that its result stays in the statistics.
async fn delete(state: &State, mut games: Vec<Game>) -> Result<(), StoreError> {
    let deletions: Vec<_> = games.iter().map(|game| Write::Delete(game.id)).collect();
    games.retain(|game| !game.is_settled());
    let mut writes = Vec::new();
    for game in &games {
        writes.extend(expire(state, game, game.last_event().time().plus(KEEP_GAMES)));
    }
    writes.extend(deletions);
    state.store.commit(writes).await?;
    if !games.is_empty() {
        state.rooms.invalidate(|cached| games.iter().any(|game| game.id == cached.id));
    }
    Ok(())
}

/// The writes that end `game` at the time `at`, and store its results.
fn expire(state: &State, game: &Game, at: Time) -> Vec<Write> {
    let mut change = Change::of(game);
    change.game.play(Move { event: EventId::first_at(at), player: None, action: Action::Expire });
    let results = change.game.results(state.calendar(), None);
    [Write::Game(change)].into_iter().chain(results.into_iter().map(Write::Result)).collect()
}
