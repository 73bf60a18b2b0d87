//! Says which commands need their channel's room, and reads all the other `Facts` that a handler needs.

use super::request::Request;
use super::situation::Facts;
use super::state::State;
use super::{compare, daily, focus};
use crate::command::Command;
use crate::game::{Mode, Room};
use crate::store::StoreError;

/// Whether the command concerns the channel's games. The others need no room, so help works without a
/// database.
pub fn needs_room(command: &Command) -> bool {
    use Command::*;
    match command {
        Start(_) | Puzzle(_) | Crack(_) | SetCode(_) | SubmitCode(..) | StartAnew(_) => true,
        Guess(_)
        | BareGuess(_)
        | ConfirmGuess(..)
        | Tap(..)
        | BoardForForm
        | Board(_)
        | Hint
        | Review(_)
        | GiveUp
        | AskToGiveUp(_)
        | GiveUpOrAsk { .. } => true,
        Score(_) | Undo | Reveal(_) => true,
        Daily | Share | Compare(_) | AnswerNotPosted => true,
        Race(..) | Join | EndRace => true,
        Stats(_) | Top(_) | Remove(_) | Restore(_) | Forget | ConfirmForget => false,
        Settings(_) | Help(_) | Greet => false,
    }
}

/// Reads from the database what the handler of `command` needs besides `room`.
pub async fn facts(
    state: &State,
    request: &Request,
    command: &Command,
    room: &Room,
) -> Result<Facts, StoreError> {
    let store = &state.store;
    let mut facts = Facts::default();
    if needs_room(command) && focus::may_be_a_private_board(request, room) {
        facts.private_boards = store.open_private_boards(request.who).await?;
    }
    if let Some(target) = request.target
        && room.games().iter().chain(&facts.private_boards).all(|game| game.id != target.game)
    {
        facts.other_games.extend(store.game(target.game).await?);
    }
    let community = request.place.community();
    if let Some(community) = community.filter(|_| room.games().iter().any(|game| game.mode() == Mode::Race)) {
        facts.removed = store.removed_players(community).await?;
    }

    use Command::*;
    match *command {
        Review(_) if request.target.is_none() => {
            facts.other_games.extend(store.last_finished_game(request.place.channel, request.who).await?);
            facts.other_games.extend(store.last_finished_daily(request.who).await?);
        }
        Daily if request.can_be_private() => facts.daily = Some(daily::load(state, request).await?),
        Compare(page) => {
            if let Some(target) = facts.other_games.first() {
                facts.comparison = compare::load(state, request, target, page).await?;
            }
        }
        // An expired ranked game counts as a loss, even if the scheduler has not ended it yet.
        Stats(player) => facts.other_games = store.open_rankable_games(player.unwrap_or(request.who)).await?,
        Remove(player) | Restore(player) => {
            if let Some(community) = community {
                facts.member = store.member(community, player).await?.map(|member| member.person);
                facts.removed = store.removed_players(community).await?;
            }
        }
        Settings(_) => {
            if let Some(guild) = request.place.guild() {
                facts.last_post = store.last_post(guild).await?;
            }
        }
        Start(_) | Puzzle(_) | Crack(_) | SetCode(_) | SubmitCode(..) | StartAnew(_) => {}
        Guess(_)
        | BareGuess(_)
        | ConfirmGuess(..)
        | Tap(..)
        | BoardForForm
        | Board(_)
        | Hint
        | Review(_)
        | GiveUp
        | AskToGiveUp(_)
        | GiveUpOrAsk { .. } => {}
        Score(_) | Undo | Reveal(_) => {}
        Daily | Share | AnswerNotPosted => {}
        Race(..) | Join | EndRace => {}
        Top(_) | Forget | ConfirmForget => {}
        Help(_) | Greet => {}
    }
    Ok(facts)
}
