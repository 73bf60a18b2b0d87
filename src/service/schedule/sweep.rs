//! The scheduler's sweep, which ends and deletes expired games in batches.

use crate::game::{EventId, Time};
use crate::service::expiry::{self, KEEP_GAMES};
use crate::service::state::State;
use crate::store::{StoreError, Write, retry_conflicts};

/// The number of games in one commit. It is small enough that the moves queued behind the commit hardly wait.
const BATCH: usize = 100;

/// Ends every overdue daily, since others have seen its code by now. A daily with at least one guess counts
/// as a loss on its own day.
pub async fn close_overdue_dailies(state: &State, now: Time) -> Result<(), StoreError> {
    let calendar = state.calendar();
    let close_a_batch = || async {
        let dailies = state.store.overdue_dailies(calendar.first_open_day(now), BATCH).await?;
        let writes = Vec::from_iter(dailies.iter().flat_map(|daily| expiry::end(daily, calendar, now)));
        state.commit(&writes).await.map(|()| dailies.len())
    };
    while retry_conflicts(close_a_batch).await? == BATCH {}
    Ok(())
}

/// Deletes the attempt records of past dailies, the tombstones of ended games, and one batch of old games.
/// Returns whether there may be more.
pub async fn delete_old_games(state: &State, now: Time) -> Result<bool, StoreError> {
    state
        .commit(&[Write::DeleteDailiesBefore(state.calendar().day(now), now), Write::DeleteTombstones(now)])
        .await?;
    retry_conflicts(|| async {
        let games = state.store.untouched_games(EventId::first_at(now.minus(KEEP_GAMES)), BATCH).await?;
        let mut writes = Vec::new();
        for (race, community) in Vec::from_iter(expiry::open_races(&games)) {
            writes.extend(expiry::race_win(
                race,
                community,
                &games,
                &state.store.removed_players(community).await?,
            ));
        }
        writes.extend(expiry::delete(&games, state.calendar()));
        state.commit(&writes).await.map(|()| games.len() >= BATCH)
    })
    .await
}
