//! Hints and reviews.

use super::crack;
use super::decision::{Decision, Next, Ruling};
use super::situation::Situation;
use super::solver_job::{Advised, Purpose, SolverJob};
use crate::game::{Action, Mode};
use crate::reply::{News, Refusal, Reply};
use crate::request::{Venue, Via};

pub fn hint(here: &Situation) -> Ruling {
    let game = here.current().map_err(|refusal| match refusal {
        Refusal::RaceIsPrivate(_) | Refusal::DailyIsPrivate => Refusal::NoHints,
        other => other,
    })?;
    here.check_sender_guesses(game)?;
    if game.mode().is_private() {
        return Err(Refusal::NoHints);
    }
    // A shared game records one hint each round, so that a second press of the button can be recognised and
    // answered in private. Other games record only their first hint.
    let is_shared = game.mode().is_shared();
    let is_recorded = if is_shared { game.has_hint_this_round() } else { game.is_assisted() };
    let is_private = is_shared && is_recorded && matches!(here.request.via, Via::Press { .. });
    let changes = if is_recorded { Vec::new() } else { vec![here.play_as_sender(Action::Hint, game)] };
    let job = SolverJob::advise(game, Purpose::Hint { rows: game.board().clues().len(), is_private });
    Ok(Decision { changes, next: Next::Solve(job) })
}

/// Turns the solver's result into a hint or the bot's next guess. If the game has changed meanwhile, a guess
/// of the bot's is dropped, and a hint says which row it was for.
pub fn take_advice(here: &Situation, advised: Advised) -> Ruling {
    let game = here.room.game(advised.game).ok_or(Refusal::GameOver(None))?;
    let news = match (advised.purpose, advised.advice) {
        (Purpose::NextGuess { moves, news }, advice) if moves == game.moves().len() => {
            return Ok(crack::propose(here, game, advice, news));
        }
        (Purpose::Hint { rows, is_private: true }, Some(advice)) => {
            let missed = game.board().clues().get(rows).map(|clue| clue.guess);
            return Ok(Reply::PrivateHint { advice, missed }.into());
        }
        (Purpose::Hint { rows, .. }, Some(advice)) => News::Hint { advice, rows, asker: here.request.who },
        _ => News::Shown(1),
    };
    Ok(Reply::Board { news, game: game.into(), race: None }.into())
}

pub fn review(here: &Situation, page: u8) -> Ruling {
    let game = match here.request.target {
        Some(_) => here.targeted_board()?,
        None => {
            let raced = here.room.racing_boards(here.request.who).filter(|board| !board.is_open());
            raced
                .chain(&here.facts.outside_room)
                .max_by_key(|game| game.last_event())
                .ok_or(Refusal::NothingToReview)?
        }
    };
    match game.mode() {
        Mode::Racer if !game.is_settled() => Err(Refusal::NotWhileRacing),
        mode if !mode.is_guessed_by_people() || game.is_open() => Err(Refusal::NothingToReview),
        _ => {
            let is_drawn = here.request.place.venue != Venue::Terminal;
            Ok(Decision {
                changes: Vec::new(),
                next: Next::Solve(SolverJob::Review { game: game.into(), page, is_drawn }),
            })
        }
    }
}
