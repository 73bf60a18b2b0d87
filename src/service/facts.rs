//! Loads the `Facts` for a decision: the data that it needs besides the room, which is the channel's games
//! that can still change. A guess in a channel's game needs no database read, unless it is a slash command
//! or is typed in a DM.

use super::decide::{DailyToOpen, Facts, SecretSource};
use super::schedule::expiry;
use super::state::State;
use crate::game::{Game, Mode, Room, Rules};
use crate::request::{Request, Venue, Via};
use crate::store::{StoreError, Write};

/// What must be loaded for a command, besides its room and the game that its button names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// The sender's dailies, if the room has no game for the sender. A refusal can then point to the daily.
    OpenGame,
    /// Like `OpenGame`, but a slash command always loads the dailies, since it may go to one of them.
    GameUsedLast,
    /// The sender's dailies, since the sender may be switching from one of them to the button's game.
    Dailies,
    /// Like `OpenGame`. If the room does have a game for the sender, also their open dailies and race boards,
    /// and when they last looked at each board.
    BoardsInUse,
    /// The sender's open dailies and race boards.
    PrivateBoards,
    /// The sender's most recently finished game, to review.
    LastGame,
    /// The sender's attempt at today's daily, or else the code for a new attempt.
    TodaysDaily,
    /// The skill of the button's daily, and the sender's streak as of its day.
    DailyResult,
}

/// Loads what `needs` asks for. It may also write: it closes overdue dailies, and creates the day's code.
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
    facts.outside_room = match (request.target, needs) {
        (Some(target), _) if room.game(target.game).is_none() => store.game(target.game).await?,
        (None, Needs::LastGame) => last_game(state, request).await?,
        _ => None,
    };
    close_if_overdue(state, facts.outside_room.as_slice(), request).await?;
    let has_game_here = room.solo(who).is_some() || room.shared().is_some();
    let finds_no_game =
        matches!(needs, Needs::OpenGame | Needs::GameUsedLast | Needs::BoardsInUse) && !has_game_here;
    let may_choose_daily =
        (needs == Needs::GameUsedLast && request.via == Via::Slash) || needs == Needs::Dailies;
    // In a DM, any command may go to a daily.
    let may_mean_daily = request.target.is_none() && (request.place.venue == Venue::Direct || finds_no_game);
    if needs == Needs::TodaysDaily && request.can_be_private() {
        let (dailies, daily) = daily_to_open(state, secret_source, request).await?;
        facts.dailies = dailies;
        facts.daily_to_open = Some(daily);
    } else if may_choose_daily || may_mean_daily {
        facts.dailies = store.dailies(who, calendar.day(request.at())).await?;
        close_if_overdue(state, &facts.dailies, request).await?;
    }
    let bot_is_guessing = room.solo(who).is_some_and(|game| game.mode() == Mode::Crack);
    if needs == Needs::PrivateBoards || bot_is_guessing || needs == Needs::BoardsInUse && has_game_here {
        facts.private_boards = store.open_private_boards(who).await?;
        let boards = facts.private_boards.iter().chain(room.solo(who)).chain(room.shared());
        let mut viewed = state.viewed.lock();
        facts.viewed = boards.filter_map(|game| Some((game.id, *viewed.get(&(who, game.id))?))).collect();
    }
    if let Some(community) = request.place.community()
        && room.games().iter().any(|game| game.mode() == Mode::Race)
    {
        facts.removed = store.removed_players(community).await?;
    }
    if needs == Needs::DailyResult
        && let Some(daily) = &facts.outside_room
        && let Some(day) = daily.day()
    {
        facts.skill = store.skill(daily.id).await?;
        facts.streak = store.player_streak(who, day, calendar).await?.current;
    }
    Ok(facts)
}

/// Closes the overdue dailies among `games`. If there were any, it returns `Conflict`, so that the caller
/// retries with fresh data.
async fn close_if_overdue(state: &State, games: &[Game], request: &Request) -> Result<(), StoreError> {
    let dailies: Vec<_> = games.iter().filter(|game| game.day().is_some()).cloned().collect();
    if expiry::end_expired(state, &dailies, request.at()).await? { Err(StoreError::Conflict) } else { Ok(()) }
}

/// The sender's most recently finished game, of those in this channel and their dailies.
async fn last_game(state: &State, request: &Request) -> Result<Option<Game>, StoreError> {
    let store = &state.store;
    let here = store.last_finished_game(request.place.channel, request.who).await?;
    close_if_overdue(state, &store.open_private_boards(request.who).await?, request).await?;
    let daily = store.last_finished_daily(request.who).await?;
    Ok(here.into_iter().chain(daily).max_by_key(Game::last_event))
}

/// The sender's dailies, and the one that the `daily` command opens. That is the daily of the request's day,
/// or today's if the request's day is past and has no code.
async fn daily_to_open(
    state: &State,
    secret_source: &SecretSource,
    request: &Request,
) -> Result<(Vec<Game>, DailyToOpen), StoreError> {
    let store = &state.store;
    let mut day = state.calendar().day(request.at());
    loop {
        // The order of these reads matters. An attempt that starts elsewhere after `has_attempted` is read
        // shows up as a game, or as a conflict. The code is read last, because forgetting a player deletes a
        // past day's code together with their attempt.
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
            // If two players create the day's code at once, only one code is stored, and both read that on
            // the next iteration.
            store.commit([Write::DailyCode(day, secret_source(&Rules::STANDARD))]).await?;
        }
    }
}
