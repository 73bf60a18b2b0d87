//! The commands that concern one player, wherever they have played.

use super::state::State;
use crate::game::UserId;
use crate::reply::Reply;
use crate::request::Request;
use crate::store::{StoreError, Write};

pub async fn stats(state: &State, request: &Request, player: Option<UserId>) -> Result<Reply, StoreError> {
    let (player, calendar) = (player.unwrap_or(request.who), state.calendar());
    Ok(Reply::Stats(player, state.store.results.stats(player, calendar.day(request.at()), calendar).await?))
}

pub async fn forget(state: &State, request: &Request) -> Result<Reply, StoreError> {
    state.store.commit([Write::Forget(request.who, state.calendar().day(request.at()))]).await?;
    state.rooms.discard(|game| game.involves(request.who));
    state.store.scrub().await;
    Ok(Reply::Forgotten)
}
