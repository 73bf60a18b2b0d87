//! Keeps track of who is listed on a community's leaderboards: those who still use the bot there, unless a
//! manager has removed them.

use crate::command::Command;
use crate::game::{CommunityId, LISTED_FOR_DAYS, Person, UserId};
use crate::service::decision::{Decision, Then};
use crate::service::reply::{Refusal, Reply};
use crate::service::request::Request;
use crate::service::situation::Situation;
use crate::service::state::State;
use crate::store::{StoreError, Write};

/// The community in which this request must renew its sender's membership, if any. A player's first command
/// of the day there renews it. So do `top` and `stats`, which may show the player's name and so need it to be
/// current.
pub fn community_to_renew(state: &State, request: &Request) -> Option<CommunityId> {
    let community = request.place.community()?;
    let is_due = match request.command {
        // Digits alone may be ordinary chat.
        Ok(Command::BareGuess(_)) => false,
        Ok(Command::Top(_) | Command::Stats(_)) => true,
        _ => !state.renewals.contains(community, request.who, state.calendar().day(request.at())),
    };
    is_due.then_some(community)
}

/// Reads the sender's membership, and returns the write that keeps them listed and updates their name. `None`
/// if they are not a member, or if nothing would change.
pub async fn renewal(
    state: &State,
    request: &Request,
    community: CommunityId,
) -> Result<Option<Write>, StoreError> {
    let Some(member) = state.store.member(community, request.who).await? else { return Ok(None) };
    let sender = request.sender();
    let today = state.calendar().day(request.at());
    let is_renamed = sender.name.is_some() && sender != member.person;
    let changes_anything = is_renamed || member.listed_until < today.plus(LISTED_FOR_DAYS);
    Ok(changes_anything.then_some(Write::RenewMember(community, sender, today)))
}

/// Handles `top remove`, which takes a player off the leaderboards here.
pub fn remove(situation: &Situation, player: UserId) -> Result<Decision, Refusal> {
    let writes = vec![Write::RemoveMember(managed_community(situation)?, player, situation.today())];
    let person = situation.facts.member.clone().ok_or(Refusal::NotAMember)?;
    Ok(Decision { writes, then: Then::Reply(Reply::Removed(person)) })
}

/// Handles `top restore`, which undoes `top remove`.
pub fn restore(situation: &Situation, player: UserId) -> Result<Decision, Refusal> {
    let community = managed_community(situation)?;
    let writes = vec![Write::RestoreMember(community, player, situation.today(), situation.request.at())];
    if !situation.facts.removed.contains(&player) {
        return Err(Refusal::NotRemoved);
    }
    let person = situation.facts.member.clone().unwrap_or(Person { id: player, name: None });
    Ok(Decision { writes, then: Then::Reply(Reply::Restored(person)) })
}

/// The request's server or group chat. Refuses unless the sender is a manager there.
fn managed_community(situation: &Situation) -> Result<CommunityId, Refusal> {
    let community = situation.community()?;
    if situation.request.is_manager { Ok(community) } else { Err(Refusal::NeedsManager) }
}
