//! Whom a community's tables list: those who still use the bot there, unless a manager has removed them.

use crate::command::Command;
use crate::game::{CommunityId, LISTED_FOR_DAYS, Person, UserId};
use crate::service::decision::{Decision, Then};
use crate::service::reply::{Refusal, Reply};
use crate::service::request::Request;
use crate::service::situation::Situation;
use crate::service::state::State;
use crate::store::{StoreError, Write};

/// Keeps a member on the tables, and their name up to date, at their first command of a day and at any that may show
/// them. It is apart from the command's own decision, which may be a refusal or need no database.
pub async fn note_use(state: &State, request: &Request) {
    let Some(community) = request.place.community() else { return };
    let is_first_today = || state.renewals.note(community, request.who, state.calendar().day(request.at()));
    let is_due = match request.command {
        // Digits alone may be mere chat.
        Ok(Command::BareGuess(_)) => false,
        Ok(Command::Top(_) | Command::Stats(_)) => true,
        _ => is_first_today(),
    };
    if is_due && let Err(error) = renew(state, request, community).await {
        tracing::warn!(
            "A player's use of the bot in channel {} could not be stored: {error}",
            request.place.channel
        );
    }
}

async fn renew(state: &State, request: &Request, community: CommunityId) -> Result<(), StoreError> {
    let Some(member) = state.store.member(community, request.who).await? else { return Ok(()) };
    let sender = request.sender();
    let today = state.calendar().day(request.at());
    let is_renamed = sender.name.is_some() && sender != member.person;
    if is_renamed || member.listed_until < today.plus(LISTED_FOR_DAYS) {
        state.store.commit([Write::RenewMember(community, sender, today)]).await?;
    }
    Ok(())
}

pub fn remove(situation: &Situation, player: UserId) -> Result<Decision, Refusal> {
    let writes = vec![Write::Remove(managed_community(situation)?, player, situation.today())];
    let person = situation.facts.member.clone().ok_or(Refusal::NotAMember)?;
    Ok(Decision { writes, then: Then::Reply(Reply::Removed(person)) })
}

pub fn restore(situation: &Situation, player: UserId) -> Result<Decision, Refusal> {
    let community = managed_community(situation)?;
    let writes = vec![Write::Restore(community, player, situation.today(), situation.request.at())];
    if !situation.facts.removed.contains(&player) {
        return Err(Refusal::NotRemoved);
    }
    let person = situation.facts.member.clone().unwrap_or(Person { id: player, name: None });
    Ok(Decision { writes, then: Then::Reply(Reply::Restored(person)) })
}

fn managed_community(situation: &Situation) -> Result<CommunityId, Refusal> {
    let community = situation.community()?;
    if situation.request.is_manager { Ok(community) } else { Err(Refusal::NeedsManager) }
}
