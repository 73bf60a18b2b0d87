//! The commands that concern one player, wherever they have played.

use super::schedule::expiry;
use super::state::State;
use crate::game::{Person, UserId};
use crate::reply::Reply;
use crate::request::Request;
use crate::store::{StoreError, Write, retry_conflicts};

pub async fn stats(state: &State, request: &Request, player: Option<UserId>) -> Result<Reply, StoreError> {
    let id = player.unwrap_or(request.who);
    let calendar = state.calendar();
    note_name(state, request).await?;
    let player = match request.place.community() {
        _ if id == request.who => Some(request.sender()),
        Some(community) => state.store.member(community, id).await?,
        None => None,
    };
    // A ranked game whose time has run out is a loss, whether or not the scheduler has come to it.
    retry_conflicts(|| async {
        expiry::end_expired(state, &state.store.open_ranked_games(id).await?, request.at()).await
    })
    .await?;
    let stats = state.store.stats(id, calendar.day(request.at()), calendar).await?;
    Ok(Reply::Stats(player.unwrap_or(Person { id, name: None }), stats))
}

/// Brings a member's name up to date. A game does so as it begins.
pub async fn note_name(state: &State, request: &Request) -> Result<(), StoreError> {
    let (Some(community), sender @ Person { name: Some(_), .. }) =
        (request.place.community(), request.sender())
    else {
        return Ok(());
    };
    if state.store.member(community, sender.id).await?.is_some_and(|stored| stored != sender) {
        state.store.commit([Write::Rename(community, &sender)]).await?;
    }
    Ok(())
}

pub async fn forget(state: &State, request: &Request) -> Result<Reply, StoreError> {
    let forget =
        Write::Forget { player: request.who, today: state.calendar().day(request.at()), now: request.at() };
    retry_conflicts(|| state.store.commit([forget])).await?;
    state.rooms.discard(|game| game.involves(request.who));
    state.leaderboards.clear();
    // The file may now be owed a scrub.
    state.has_timed_work.notify_one();
    Ok(Reply::Forgotten)
}
