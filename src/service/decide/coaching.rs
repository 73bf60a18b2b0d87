//! Hints and reviews.

use super::crack;
use super::decision::{Decision, Next, Ruling};
use super::situation::Situation;
use super::solver_job::{Advised, Purpose, SolverJob};
use crate::game::{Action, Change, Mode};
use crate::reply::{Audience, Hint, News, Refusal, Reply};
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
    // A game records one hint each round. That tells what earlier hints have said, and lets a second press on a
    // shared board be answered in private.
    let is_recorded = game.has_hint_this_round();
    let is_private = game.mode().is_shared() && is_recorded && matches!(here.request.via, Via::Press { .. });
    let changes = if is_recorded { Vec::new() } else { vec![here.play_as_sender(Action::Hint, game)] };
    let job = SolverJob::Hint { game: game.into(), hinted_at: game.earlier_hints(), is_private };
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
        (Purpose::Hint { rows, is_private, reason }, Some(advice)) => {
            let hint = Hint { advice, reason, rows };
            if is_private {
                return Ok(Reply::PrivateHint(hint, game.board().clone()).into());
            }
            News::Hint { hint, asker: here.request.who }
        }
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
    if game.mode() == Mode::Racer && !game.is_settled() {
        return Err(Refusal::NotWhileRacing);
    }
    if !game.mode().is_guessed_by_people() || game.is_open() {
        return Err(Refusal::NothingToReview);
    }
    if game.mode() == Mode::Daily && !here.request.can_be_private() {
        return Ok(Reply::ReviewInvitation(game.id).into());
    }
    let mut changes = Vec::new();
    let mut audience = if game.mode().is_private() { Audience::Sender } else { Audience::Channel };
    // A button posts only the first page, and only once. Each press would otherwise be another screenful.
    if audience == Audience::Channel && matches!(here.request.via, Via::Press { .. }) {
        if page > 1 || game.has(|action| action == Action::PostReview) {
            audience = Audience::Sender;
        } else {
            let mut change = Change::of(game);
            here.play_as_bot(Action::PostReview, &mut change);
            changes.push(change);
        }
    }
    let is_drawn = here.request.place.venue != Venue::Terminal;
    let job = match game.puzzle() {
        Some(level) => SolverJob::Solution { game: game.into(), level, audience },
        None => SolverJob::Review { game: game.into(), page, audience, is_drawn },
    };
    Ok(Decision { changes, next: Next::Solve(job) })
}
