//! Reads what a decision needs from outside the room. A guess in a channel's game needs nothing.

use super::decide::{DailyToOpen, Facts, SecretSource};
use super::schedule::expiry;
use super::state::State;
use crate::game::{Game, Room, Rules};
use crate::request::{Request, Venue, Via};
use crate::store::{StoreError, Write};

/// What a command may look for beyond its room, and the game that its button names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// If the room has none for the sender, they are pointed to their daily.
    OpenGame,
    /// The same, and the daily is one of those that a slash command chooses from.
    GameUsedLast,
    /// The sender's dailies, from which they may be turning to the button's game.
    Dailies,
    /// The sender's private boards, and when they last looked at each board.
    BoardsInUse,
    LastGame,
    TodaysDaily,
    /// The sender's, on the day of the button's game.
    Streak,
}

pub async fn gather(
    state: &State,
    secret_source: &SecretSource,
    request: &Request,
    needs: Needs,
    room: &Room,
) -> Result<Facts, StoreError> {
    let store = &state.store;
    let calendar = state.calendar();
    let who = request.who;
    let defaults = state.settings.get(request.place.guild()).map(|settings| settings.defaults);
    let mut facts = Facts { defaults: defaults.unwrap_or_default(), ..Facts::default() };
    facts.other = match (request.target, needs) {
        (Some(target), _) if room.game(target.game).is_none() => store.game(target.game).await?,
        (None, Needs::LastGame) => last_game(state, request).await?,
        _ => None,
    };
    close_if_overdue(state, facts.other.as_slice(), request).await?;
    let finds_no_game = matches!(needs, Needs::OpenGame | Needs::GameUsedLast | Needs::BoardsInUse)
        && room.solo(who).or(room.shared()).is_none();
    let may_choose_daily =
        needs == Needs::GameUsedLast && request.via == Via::Slash || needs == Needs::Dailies;
    // In a DM, any command may go to a daily.
    if needs == Needs::TodaysDaily && request.can_be_private() {
        let (dailies, daily) = daily_to_open(state, secret_source, request).await?;
        facts.dailies = dailies;
        facts.daily_to_open = Some(daily);
    } else if may_choose_daily
        || request.target.is_none() && (request.place.venue == Venue::Direct || finds_no_game)
    {
        facts.dailies = store.dailies(who, calendar.day(request.at())).await?;
        close_if_overdue(state, &facts.dailies, request).await?;
    }
    if needs == Needs::BoardsInUse && room.solo(who).or(room.shared()).is_some() {
        facts.private_boards = store.open_private_boards(who).await?;
        let boards = facts.private_boards.iter().chain(room.solo(who)).chain(room.shared());
        let mut viewed = state.viewed.lock();
        facts.viewed = boards.filter_map(|game| Some((game.id, *viewed.get(&(who, game.id))?))).collect();
    }
    if let (Needs::Streak, Some(day)) = (needs, facts.other.as_ref().and_then(Game::day)) {
        facts.streak = store.player_streak(who, day, calendar).await?.current;
    }
    Ok(facts)
}

/// Closes the overdue dailies among `games`. If there were any it fails with a conflict, so that all is read again.
async fn close_if_overdue(state: &State, games: &[Game], request: &Request) -> Result<(), StoreError> {
    let dailies: Vec<_> = games.iter().filter(|game| game.day().is_some()).cloned().collect();
    if expiry::end_expired(state, &dailies, request.at()).await? { Err(StoreError::Conflict) } else { Ok(()) }
}

/// A daily has no channel. It is reviewed in a DM, or in private where there is nothing else.
async fn last_game(state: &State, request: &Request) -> Result<Option<Game>, StoreError> {
    let store = &state.store;
    let here = store.last_finished_game(request.place.channel, request.who).await?;
    let may_be_daily = request.place.venue == Venue::Direct || (here.is_none() && request.can_be_private());
    if !may_be_daily {
        return Ok(here);
    }
    close_if_overdue(state, &store.open_private_boards(request.who).await?, request).await?;
    let daily = store.last_finished_daily(request.who).await?;
    Ok(here.into_iter().chain(daily).max_by_key(Game::last_event))
}

/// The sender's dailies, and the one that `daily` opens: that of the request's day, unless its code is gone.
async fn daily_to_open(
    state: &State,
    secret_source: &SecretSource,
    request: &Request,
) -> Result<(Vec<Game>, DailyToOpen), StoreError> {
    let store = &state.store;
    let mut day = state.calendar().day(request.at());
    loop {
        // The order matters. An attempt that starts elsewhere after the mark is read shows as a game, or as a conflict.
        // And a past day's code is deleted with the last trace of a forgotten attempt, so it is read last.
        let has_attempted = store.has_attempted(day, request.who).await?;
        let dailies = store.dailies(request.who, day).await?;
        close_if_overdue(state, &dailies, request).await?;
        if has_attempted || dailies.iter().any(|daily| daily.day() == Some(day)) {
            return Ok((dailies, DailyToOpen { day, code: None }));
        }
        if let code @ Some(_) = store.daily_code(day).await? {
            return Ok((dailies, DailyToOpen { day, code }));
        }
        let today = state.calendar().day(state.clock.now().unwrap_or(request.at()));
        if day < today {
            day = today;
        } else {
            // Of two first players, one's draw is stored, and both read that.
            store.commit([Write::DailyCode(day, secret_source(&Rules::STANDARD))]).await?;
        }
    }
}
