//! The `settings` command.

use super::schedule::morning_post;
use super::state::State;
use crate::command::{Mistake, Setting};
use crate::reply::{Refusal, Reply};
use crate::request::{Request, Restriction};
use crate::store::{StoreError, Write};

/// Applies `changes`, if any, and replies with the server's settings. `Settings::daily` is the schedule of
/// the morning post, which is refused if the bot is known to be unable to send it.
pub async fn configure(state: &State, request: &Request, changes: &[Setting]) -> Result<Reply, StoreError> {
    let Some(guild) = request.place.guild() else { return Ok(Reply::Refused(Refusal::NeedsServer)) };
    let changed = !changes.is_empty();
    if changed && !request.is_manager {
        return Ok(Reply::Refused(Refusal::NeedsManager));
    }
    let old = state.settings.of(guild).daily;
    let mut new = old;
    let mut writes = Vec::new();
    for change in changes {
        match change {
            Setting::Daily(Some(typed)) => {
                let schedule = typed.typed_in(request.place.channel);
                match request.place.restriction {
                    _ if !typed.is_in_zone(state.calendar().zone_name()) => {
                        return Ok(Reply::Refused(Mistake::OtherTimeZone.into()));
                    }
                    Some(Restriction::CommandsOnly) => return Ok(Reply::Refused(Refusal::PostNeedsBot)),
                    Some(Restriction::HiddenChannel) if schedule.channel == request.place.channel => {
                        return Ok(Reply::Refused(Refusal::PostNeedsView));
                    }
                    _ => new = Some(schedule),
                }
            }
            Setting::Daily(None) | Setting::Reset => new = None,
            _ => {}
        }
        writes.push(match change.stored_form(request.place.channel) {
            Some((key, value)) => Write::Setting(guild, key, value),
            None => Write::ResetSettings(guild),
        });
    }
    writes.extend((new != old).then(|| morning_post::reschedule(state, guild, new, request.at())));
    let last_post = match new {
        Some(_) if new == old => morning_post::last_outcome(&state.store, guild, request.at()).await?,
        _ => None,
    };
    state.store.commit(writes.clone()).await?;
    for write in writes {
        match write {
            Write::Setting(_, key, value) => state.settings.set(guild, key, &value),
            Write::ResetSettings(_) => state.settings.remove(guild),
            _ => {}
        }
    }
    Ok(Reply::Settings { settings: state.settings.of(guild), changed, last_post })
}
