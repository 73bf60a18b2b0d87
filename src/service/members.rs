//! Keeps track of who still uses the bot in a community (a server or a group chat), since its tables list only
//! those. Also has `top remove` and `top restore`, by which a manager takes someone off the tables and back.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::state::State;
use crate::command::Command;
use crate::game::{CommunityId, Day, LISTED_FOR_DAYS, Person, UserId};
use crate::reply::{Refusal, Reply};
use crate::request::Request;
use crate::store::{StoreError, Write};

/// The most entries in `Renewals`. It is emptied when full, which costs each player one more read.
const RENEWALS_REMEMBERED: usize = 14_000;

/// The day on which each recent player's membership was last renewed, so that most commands need no read for it.
#[derive(Default)]
pub struct Renewals(Mutex<HashMap<(CommunityId, UserId), Day>>);

impl Renewals {
    /// Records a renewal, and returns whether it is the player's first of that day.
    fn note(&self, community: CommunityId, player: UserId, today: Day) -> bool {
        let mut days = self.0.lock();
        if days.len() >= RENEWALS_REMEMBERED {
            days.clear();
        }
        days.insert((community, player), today) != Some(today)
    }
}

/// Renews the sender's membership, if this is their first use of the bot in its community today. A failure is only
/// logged, since the command may not need the database.
pub async fn note_use(state: &State, request: &Request) {
    // Digits alone may be mere chat.
    if matches!(request.command, Ok(Command::BareGuess(_))) {
        return;
    }
    let Some(community) = request.place.community() else { return };
    let is_first_today = state.renewals.note(community, request.who, state.calendar().day(request.at()));
    if is_first_today && let Err(error) = renew(state, request).await {
        tracing::warn!(
            "A player's use of the bot in channel {} could not be stored: {error}",
            request.place.channel
        );
    }
}

/// If the sender has played in this community, keeps them on its tables and updates their name there.
pub async fn renew(state: &State, request: &Request) -> Result<(), StoreError> {
    let Some(community) = request.place.community() else { return Ok(()) };
    let Some(member) = state.store.member(community, request.who).await? else { return Ok(()) };
    let sender = request.sender();
    let today = state.calendar().day(request.at());
    let is_renamed = sender.name.is_some() && sender != member.person;
    if is_renamed || member.listed_until < today.plus(LISTED_FOR_DAYS) {
        state.store.commit([Write::RenewMember(community, sender, today)]).await?;
    }
    Ok(())
}

/// Answers `top remove`.
pub async fn remove(state: &State, request: &Request, player: UserId) -> Result<Reply, StoreError> {
    let community = match managed_community(request) {
        Ok(community) => community,
        Err(refusal) => return Ok(Reply::Refused(refusal)),
    };
    let Some(member) = state.store.member(community, player).await? else {
        return Ok(Reply::Refused(Refusal::NotAMember));
    };
    state.store.commit([Write::Remove(community, player, state.calendar().day(request.at()))]).await?;
    state.leaderboards.discard(community);
    Ok(Reply::Removed(member.person))
}

/// Answers `top restore`.
pub async fn restore(state: &State, request: &Request, player: UserId) -> Result<Reply, StoreError> {
    let community = match managed_community(request) {
        Ok(community) => community,
        Err(refusal) => return Ok(Reply::Refused(refusal)),
    };
    if !state.store.removed_players(community).await?.contains(&player) {
        return Ok(Reply::Refused(Refusal::NotRemoved));
    }
    let mut person = Person { id: player, name: None };
    state.store.fill_in_names(community, vec![&mut person]).await?;
    state.store.commit([Write::Restore(community, player, state.calendar().day(request.at()))]).await?;
    state.leaderboards.discard(community);
    Ok(Reply::Restored(person))
}

/// The community in which `request` was sent, if its sender manages that.
fn managed_community(request: &Request) -> Result<CommunityId, Refusal> {
    let community = request.place.community().ok_or(Refusal::NeedsCommunity)?;
    if request.is_manager { Ok(community) } else { Err(Refusal::NeedsManager) }
}
