//! The commands that concern a whole server.

use super::state::State;
use crate::game::Setting;
use crate::reply::{Refusal, Reply};
use crate::request::Request;
use crate::store::StoreError;

pub async fn top(state: &State, request: &Request) -> Result<Reply, StoreError> {
    let Some(community) = request.place.community() else { return Ok(Reply::Refused(Refusal::NeedsCompany)) };
    Ok(Reply::Top(state.store.results.leaderboard(community, state.calendar().day(request.at())).await?))
}

pub async fn configure(state: &State, request: &Request, changes: &[Setting]) -> Result<Reply, StoreError> {
    let Some(guild) = request.place.guild() else { return Ok(Reply::Refused(Refusal::NeedsServer)) };
    let changed = !changes.is_empty();
    if changed && !request.is_manager {
        return Ok(Reply::Refused(Refusal::NeedsManager));
    }
    Ok(Reply::Settings { settings: state.settings.change(&state.store, guild, changes).await?, changed })
}
