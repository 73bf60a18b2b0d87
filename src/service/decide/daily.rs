//! The daily: one code for everyone, and one private attempt each.

use super::decision::{Decision, MAX_MOVES, Next, Ruling};
use super::show::{show, show_unchanged};
use super::situation::{DailyToOpen, Situation};
use crate::command::Mistake;
use crate::game::{Action, Guesser, Kind, Rules};
use crate::reply::{Earned, News, Refusal, Reply};

/// Shows or starts the sender's attempt at today's daily. If the reply cannot be private, offers a button
/// that opens the daily instead.
pub fn open(here: &Situation) -> Ruling {
    let Some(DailyToOpen { day: today, code }) = here.facts.daily_to_open else {
        return Ok(Reply::DailyInvitation.into());
    };
    if let Some(attempt) = here.facts.dailies.iter().find(|daily| daily.day() == Some(today)) {
        // Always record a `Resume`, so that the next `/guess` goes to the daily. The sender may have used
        // another game since, in a channel that is not loaded here. Half of the moves are left for sharing.
        let resumes = attempt.is_open() && attempt.moves().len() < MAX_MOVES / 2;
        let changes = if resumes { vec![here.play_as_sender(Action::Resume, attempt)] } else { Vec::new() };
        return Ok(Decision { changes, next: show_unchanged(here, News::Shown(1), attempt) });
    }
    let code = code.ok_or(Refusal::DailyTaken { next: here.calendar.start(today.next()) })?;
    Ok(show(here, News::Started, here.new_game(Kind::Guessing(code, Guesser::Daily(today)), Rules::STANDARD)))
}

/// Posts a finished daily's scores without its guesses, at most once in each channel.
pub fn share(here: &Situation) -> Ruling {
    let daily = here.targeted_board()?;
    let day = daily.day().filter(|_| !daily.is_open()).ok_or(Mistake::UnknownButton)?;
    let share = Action::Share(here.request.place.channel);
    if daily.has(|action| action == share) || daily.moves().len() >= MAX_MOVES {
        return Err(Refusal::AlreadyShared);
    }
    let scores = daily.board().clues().iter().map(|clue| clue.score).collect();
    let earned = Earned { skill: here.facts.skill, streak: here.facts.streak, place: None };
    let next = Next::Reply(Reply::Share { player: here.request.sender(), day, scores, earned });
    Ok(Decision { changes: vec![here.play_as_sender(share, daily)], next })
}
