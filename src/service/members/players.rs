//! The `stats` and `forget` commands, which concern one player across all channels.

use crate::game::{Person, UserId};
use crate::service::decision::{Decision, Then};
use crate::service::reply::Reply;
use crate::service::request::Request;
use crate::service::situation::Situation;
use crate::service::state::State;
use crate::store::{StoreError, Write};

/// Reads the statistics of the player `id`.
pub async fn stats(state: &State, request: &Request, id: UserId) -> Result<Reply, StoreError> {
    let player = match request.place.community() {
        _ if id == request.who => Some(request.sender()),
        Some(community) => state.store.member(community, id).await?.map(|member| member.person),
        None => None,
    };
    let stats = state.store.stats(id, state.calendar().day(request.at()), state.calendar()).await?;
    Ok(Reply::Stats(player.unwrap_or(Person { id, name: None }), stats))
}

/// Handles a confirmed `forget`, which deletes the sender's data.
pub fn forget(situation: &Situation) -> Decision {
    let forget = Write::Forget {
        player: situation.request.who,
        today: situation.today(),
        event: situation.request.id,
    };
    Decision { writes: vec![forget], then: Then::Reply(Reply::Forgotten) }
}
