//! What a finished daily has earned: its skill, its player's streak, and their place here.

use std::time::Duration;

use tokio::time::timeout;

use crate::game::{CommunityId, Day};
use crate::service::reply::{BoardEvent, Earned, GameView, Placing, Reply};
use crate::service::request::Request;
use crate::service::state::State;
use crate::store::StoreError;

/// How long a finished board waits for its place. A very large server's table can take longer.
const WAIT_FOR_PLACE: Duration = Duration::from_secs(1);

/// The board of the sender's finished daily. Its last move is stored by now, so it is shown even if a read fails.
pub async fn board(
    state: &State,
    request: &Request,
    event: BoardEvent,
    mut game: GameView,
    day: Day,
    known_skill: Option<u64>,
) -> Reply {
    let read = async {
        let mut earned = skill_and_streak(state, request, &game, day, known_skill).await?;
        if let Some(community) = request.place.community().filter(|_| game.points > 0) {
            let place = place(state, request, community, day, game.points);
            earned.place = timeout(WAIT_FOR_PLACE, place).await.unwrap_or(Ok(None))?;
        }
        Ok::<_, StoreError>(earned)
    };
    match read.await {
        Ok(earned) => game.earned = Some(earned),
        Err(error) => tracing::warn!("What a daily has earned could not be read: {error}"),
    }
    Reply::Board { event, game, race: None }
}

pub async fn share(
    state: &State,
    request: &Request,
    daily: &GameView,
    day: Day,
) -> Result<Reply, StoreError> {
    let guesses = daily.board.is_cracked().then_some(daily.board.clues().len());
    let earned = skill_and_streak(state, request, daily, day, None).await?;
    Ok(Reply::Share { player: request.sender(), day, guesses, earned })
}

async fn skill_and_streak(
    state: &State,
    request: &Request,
    daily: &GameView,
    day: Day,
    known_skill: Option<u64>,
) -> Result<Earned, StoreError> {
    let skill = if known_skill.is_some() { known_skill } else { state.store.skill(daily.id).await? };
    let streak = state.store.player_streak(request.who, day, state.calendar()).await?.current;
    Ok(Earned { skill, streak, place: None })
}

async fn place(
    state: &State,
    request: &Request,
    community: CommunityId,
    day: Day,
    points: u64,
) -> Result<Option<Placing>, StoreError> {
    let as_of = state.calendar().as_of(request.at());
    let table = state.leaderboards.of(community).await.points(&state.store, day..=day, as_of).await?;
    let is_missing = !table.lists(request.who);
    if is_missing && state.store.removed_players(community).await?.contains(&request.who) {
        return Ok(None);
    }
    // A large server's table is cached, and may not have this result yet.
    Ok(Some(Placing { rank: table.rank_of(points), players: table.players() + usize::from(is_missing) }))
}
