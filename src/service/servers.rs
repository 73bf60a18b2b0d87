//! The `settings` command.

use super::schedule::morning_post;
use super::state::State;
use crate::command::{Settings, settings};
use crate::game::Setting;
use crate::reply::{Refusal, Reply};
use crate::request::{Request, Restriction};
use crate::store::StoreError;

/// Applies `changes`, if any, and replies with the server's settings. `Settings::daily` is the schedule of
/// the morning post, which is refused if the bot is known to be unable to send it.
pub async fn configure(state: &State, request: &Request, changes: &[Setting]) -> Result<Reply, StoreError> {
    let Some(guild) = request.place.guild() else { return Ok(Reply::Refused(Refusal::NeedsServer)) };
    let changed = !changes.is_empty();
    if changed && !request.is_manager {
        return Ok(Reply::Refused(Refusal::NeedsManager));
    }
    let complete = |change| settings::complete(change, request.place.channel, state.calendar().zone_name());
    let changes = &match changes.iter().map(complete).collect::<Result<Vec<_>, _>>() {
        Ok(changes) => changes,
        Err(mistake) => return Ok(Reply::Refused(mistake.into())),
    };
    match (Settings::default().after(changes).daily, request.place.restriction) {
        (Some(_), Some(Restriction::CommandsOnly)) => return Ok(Reply::Refused(Refusal::PostNeedsBot)),
        (Some(post), Some(Restriction::HiddenChannel)) if post.channel == request.place.channel => {
            return Ok(Reply::Refused(Refusal::PostNeedsView));
        }
        _ => {}
    }
    let before = state.settings.of(guild);
    let old = before.daily;
    let new = before.after(changes).daily;
    let moved = (new != old).then(|| morning_post::reschedule(state, guild, new, request.at()));
    let last_post = match new {
        Some(_) if new == old => morning_post::last_outcome(&state.store, guild, request.at()).await?,
        _ => None,
    };
    let settings = state.settings.change(&state.store, guild, changes, moved).await?;
    Ok(Reply::Settings { settings, changed, last_post })
}
