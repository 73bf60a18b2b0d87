//! The `stats` and `forget` commands, which concern one player across all channels.

use super::members;
use super::schedule::expiry;
use super::state::State;
use crate::game::{Person, UserId};
use crate::reply::Reply;
use crate::request::Request;
use crate::store::{StoreError, Write, retry_conflicts};

pub async fn stats(state: &State, request: &Request, player: Option<UserId>) -> Result<Reply, StoreError> {
    let id = player.unwrap_or(request.who);
    let calendar = state.calendar();
    members::renew(state, request).await?;
    let player = match request.place.community() {
        _ if id == request.who => Some(request.sender()),
        Some(community) => state.store.member(community, id).await?.map(|member| member.person),
        None => None,
    };
    // An expired ranked game counts as a loss, even if the scheduler has not ended it yet.
    retry_conflicts(|| async {
        expiry::end_expired(state, &state.store.open_ranked_games(id).await?, request.at()).await
    })
    .await?;
    let stats = state.store.stats(id, calendar.day(request.at()), calendar).await?;
    Ok(Reply::Stats(player.unwrap_or(Person { id, name: None }), stats))
}

/// Deletes the sender's data from the database and the caches.
pub async fn forget(state: &State, request: &Request) -> Result<Reply, StoreError> {
    let today = state.calendar().day(request.at());
    // The ledger comes first, so that no kill leaves a deletion that a restore would undo.
    if let Some(ledger) = state.store.ledger() {
        ledger.note_forgotten(request.who, today, request.id).await;
    }
    let forget = || Write::Forget { player: request.who, today, now: request.at() };
    retry_conflicts(|| state.store.commit([forget()])).await?;
    state.rooms.invalidate(|game| game.involves(request.who));
    state.leaderboards.clear();
    // Wake the scheduler: a SQLite file may now need a scrub, the rewrite that erases deleted data.
    state.has_timed_work.notify_one();
    Ok(Reply::Forgotten)
}
