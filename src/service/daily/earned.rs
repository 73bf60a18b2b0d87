//! Reads what is shown under a finished daily: its skill, the player's streak, and their rank in this server
//! or group chat.

use std::time::Duration;

use tokio::time::timeout;

use crate::game::{CommunityId, Day};
use crate::service::reply::{BoardEvent, Earned, GameView, Placing, Reply};
use crate::service::request::Request;
use crate::service::state::State;
use crate::store::StoreError;

/// How long a finished board waits for the player's rank. A very large server's leaderboard can take longer,
/// and the board is then shown without it.
const RANK_TIMEOUT: Duration = Duration::from_secs(1);

/// Builds the reply for the sender's finished daily. Its last move is already stored, so the board is shown
/// even if a read fails.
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
            let place = rank(state, request, community, day, game.points);
            earned.place = timeout(RANK_TIMEOUT, place).await.unwrap_or(Ok(None))?;
        }
        Ok::<_, StoreError>(earned)
    };
    match read.await {
        Ok(earned) => game.earned = Some(earned),
        Err(error) => {
            tracing::warn!("Failed to read the skill, streak and rank of a finished daily: {error}")
        }
    }
    Reply::Board { event, game, race: None }
}

/// Builds the reply that posts a finished daily's result in the channel.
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

/// Reads the sender's streak, and the daily's skill unless `known_skill` has it. The rank is left unset.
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

/// The sender's rank on the day's leaderboard. `None` if a manager has removed them.
async fn rank(
    state: &State,
    request: &Request,
    community: CommunityId,
    day: Day,
    points: u64,
) -> Result<Option<Placing>, StoreError> {
    let as_of = state.calendar().as_of(request.at());
    let leaderboard = state.leaderboards.lock(community).await.points(&state.store, day..=day, as_of).await?;
    let is_missing = !leaderboard.lists(request.who);
    if is_missing && state.store.removed_players(community).await?.contains(&request.who) {
        return Ok(None);
    }
    // A large server's leaderboard is cached, and may not have this result yet.
    Ok(Some(Placing {
        rank: leaderboard.rank_of(points),
        players: leaderboard.players() + usize::from(is_missing),
    }))
}
