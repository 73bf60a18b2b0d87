//! Reads the `Facts` that a decision needs besides its room. It writes nothing.

use super::request::Request;
use super::situation::Facts;
use super::state::State;
use super::{compare, daily};
use crate::command::Command;
use crate::game::{Mode, Room};
use crate::store::StoreError;

/// Whether the command concerns the channel's games. The others need no room, so help works without a database.
pub fn needs_the_room(command: &Command) -> bool {
    use Command::{ConfirmForget, Forget, Greet, Help, Remove, Restore, Settings, Stats, Top};
    !matches!(
        command,
        Stats(_) | Top(_) | Remove(_) | Restore(_) | Forget | ConfirmForget | Settings(_) | Help(_) | Greet
    )
}

pub async fn facts(
    state: &State,
    request: &Request,
    command: &Command,
    room: &Room,
) -> Result<Facts, StoreError> {
    let store = &state.store;
    let mut facts = Facts::default();
    if may_mean_a_private_board(request, command, room) {
        facts.private_boards = store.open_private_boards(request.who).await?;
    }
    if let Some(target) = request.target
        && room.games().iter().chain(&facts.private_boards).all(|game| game.id != target.game)
    {
        facts.other_games.extend(store.game(target.game).await?);
    }
    if let Some(community) = request.place.community() {
        if let Command::Remove(player) | Command::Restore(player) = *command {
            facts.member = store.member(community, player).await?.map(|member| member.person);
        }
        if matches!(command, Command::Restore(_)) || room.games().iter().any(|game| game.mode() == Mode::Race)
        {
            facts.removed = store.removed_players(community).await?;
        }
    }
    match command {
        Command::Review(_) if request.target.is_none() => {
            facts.other_games.extend(store.last_finished_game(request.place.channel, request.who).await?);
            facts.other_games.extend(store.last_finished_daily(request.who).await?);
        }
        Command::Daily if request.can_be_private() => facts.daily = Some(daily::load(state, request).await?),
        Command::Compare(page) => {
            if let Some(target) = facts.other_games.first() {
                facts.comparison = compare::load(state, request, target, *page).await?;
            }
        }
        // An expired ranked game counts as a loss, even if the scheduler has not ended it yet.
        Command::Stats(player) => {
            facts.other_games = store.open_ranked_games(player.unwrap_or(request.who)).await?
        }
        Command::Settings(_) => {
            if let Some(guild) = request.place.guild() {
                facts.last_post = store.last_post(guild).await?;
            }
        }
        _ => {}
    }
    Ok(facts)
}

/// The commonest message needs no read: a guess that is typed in public goes to the channel's game, if there is one.
fn may_mean_a_private_board(request: &Request, command: &Command, room: &Room) -> bool {
    match command {
        Command::Guess(_) if !request.can_be_private() => room.public_games(request.who).next().is_none(),
        _ => needs_the_room(command),
    }
}
