//! The daily: one code a day for everyone, with one private attempt for each player.

pub mod earned;
pub mod winning_guess;

use super::decision::{Decision, Lookup, MAX_MOVES, Then};
use super::focus;
use super::play::show::{board_step, store_and_show};
use super::reply::{BoardEvent, Refusal, Reply};
use super::request::Request;
use super::situation::{DailyToOpen, Situation};
use super::state::State;
use crate::command::Mistake;
use crate::game::{Action, Guesser, Kind, Rules};
use crate::store::{StoreError, Write};

/// Reads the state of the daily that the request is for. That is the daily of the request's own day, or
/// today's if the request arrived late and its day has no code any more.
pub async fn load(state: &State, request: &Request) -> Result<DailyToOpen, StoreError> {
    // The order of these reads matters. An attempt that starts elsewhere after `has_attempted` is read shows
    // up as a game, or as a conflict. The code is read last, since forgetting a player deletes a past day's
    // code with their attempt.
    let read = async |day| -> Result<_, StoreError> {
        let has_attempted = state.store.has_attempted(day, request.who).await?;
        let attempt = state.store.daily(request.who, day).await?;
        Ok(DailyToOpen { day, has_attempted, attempt, code: state.store.daily_code(day).await? })
    };
    let daily = read(state.calendar().day(request.at())).await?;
    let today = state.calendar().day(state.clock.now().unwrap_or(request.at()));
    let is_gone =
        daily.day < today && !daily.has_attempted && daily.attempt.is_none() && daily.code.is_none();
    if is_gone { read(today).await } else { Ok(daily) }
}

/// Shows or starts the sender's attempt. If the reply cannot be private, offers a button that opens the daily
/// instead.
pub fn open(situation: &Situation) -> Result<Decision, Refusal> {
    let Some(DailyToOpen { day, ref attempt, has_attempted, code }) = situation.facts.daily else {
        return Ok(Reply::DailyInvitation.into());
    };
    if let Some(attempt) = attempt {
        // Record a `Resume` move even if the daily seems to have the focus already, since the sender may have
        // used a game in another channel, whose games are not loaded.
        return Ok(match focus::resume(situation, attempt) {
            Some(resumed) => store_and_show(situation, BoardEvent::Shown(1), resumed),
            // A daily that was finished elsewhere now counts on the leaderboards here too.
            None => Decision {
                writes: Vec::from_iter(situation.membership()),
                then: board_step(situation, BoardEvent::Shown(1), attempt),
            },
        });
    }
    if has_attempted {
        return Err(Refusal::DailyAlreadyPlayed { next: situation.calendar.start(day.next()) });
    }
    let Some(code) = code else {
        // If two requests generate the day's code at once, only one code is stored, and both then read it
        // back.
        let code = (situation.secret_source)(&Rules::STANDARD);
        return Ok(Decision { writes: vec![Write::DailyCode(day, code)], then: Then::DecideAgain });
    };
    Ok(store_and_show(
        situation,
        BoardEvent::Started,
        situation.new_game(Kind::Guessing(code, Guesser::Daily(day)), Rules::STANDARD),
    ))
}

/// Posts a finished daily's result, at most once in each channel.
pub fn share(situation: &Situation) -> Result<Decision, Refusal> {
    let daily = situation.targeted_board()?;
    let day = daily.day().filter(|_| !daily.is_open()).ok_or(Mistake::UnknownButton)?;
    let share = Action::Share(situation.request.place.channel);
    if daily.has_posted(share) || daily.moves().len() >= MAX_MOVES {
        return Err(Refusal::AlreadyShared);
    }
    Ok(situation.decision_to_store(
        vec![situation.play_as_sender(share, daily)?],
        Then::Read(Lookup::Share(daily.into(), day)),
    ))
}
