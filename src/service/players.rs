//! The commands that concern one player, wherever they have played.

use super::state::State;
use crate::game::UserId;
use crate::reply::Reply;
use crate::request::Request;
use crate::store::{StoreError, Write};

pub async fn stats(state: &State, request: &Request, player: Option<UserId>) -> Result<Reply, StoreError> {
    let player = player.unwrap_or(request.who);
    Ok(Reply::Stats(player, state.store.results.stats(player, request.at().day()).await?))
}

pub async fn forget(state: &State, request: &Request) -> Result<Reply, StoreError> {
    state.store.commit([Write::Forget(request.who, request.at().day())]).await?;
    state.rooms.discard(|game| game.involves(request.who));
    state.store.scrub().await;
    Ok(Reply::Forgotten)
}
