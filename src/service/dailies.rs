//! What a finished daily earns: its skill, which is stored with it, and its streak and place, which are looked up.

use std::time::Duration;

use tokio::time::timeout;

use super::state::State;
use crate::game::{Change, CommunityId, Day};
use crate::reply::{Earned, GameView, Placing};
use crate::request::Request;
use crate::store::{StoreError, Write};

/// How long a finished board waits for its place. A very large server's table can take longer.
const WAIT_FOR_PLACE: Duration = Duration::from_secs(1);

/// The writes that store `changes`, with the results of the games that they settle.
pub async fn with_results(state: &State, changes: &[Change]) -> Vec<Write> {
    let mut writes = Vec::new();
    for change in changes {
        let game = &change.game;
        let earns_a_skill = game.is_a_cracked_daily() && game.has_just_settled();
        let skill = if earns_a_skill { state.solver.skill(game.board()).await } else { None };
        writes.push(Write::Game(change.clone()));
        writes.extend(game.results(state.calendar(), skill).into_iter().map(Write::Result));
    }
    writes
}

/// What the sender's finished `daily` of `day` has earned.
pub async fn earned(
    state: &State,
    request: &Request,
    daily: &GameView,
    day: Day,
) -> Result<Earned, StoreError> {
    let skill = state.store.skill(daily.id).await?;
    let streak = state.store.player_streak(request.who, day, state.calendar()).await?.current;
    let mut earned = Earned { skill, streak, place: None };
    let points = daily.points;
    if points > 0
        && let Some(community) = request.place.community()
    {
        let place = place(state, request, community, day, points);
        earned.place = timeout(WAIT_FOR_PLACE, place).await.unwrap_or(Ok(None))?;
    }
    Ok(earned)
}

async fn place(
    state: &State,
    request: &Request,
    community: CommunityId,
    day: Day,
    points: u64,
) -> Result<Option<Placing>, StoreError> {
    let as_of = state.calendar().as_of(request.at());
    let table = state.leaderboards.of(community).await.points(&state.store, day..=day, as_of).await?;
    let is_missing = !table.lists(request.who);
    if is_missing && state.store.removed_players(community).await?.contains(&request.who) {
        return Ok(None);
    }
    // A large server's table is cached, and may not have this result yet.
    Ok(Some(Placing { rank: table.rank_of(points), players: table.players() + usize::from(is_missing) }))
}
