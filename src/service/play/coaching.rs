//! Hints and reviews.

use super::crack;
use super::show::{show_without_move, store_and_show};
use crate::game::{Action, Change, Game, Mode};
use crate::service::decision::{Decision, MAX_MOVES, Then};
use crate::service::focus;
use crate::service::reply::{Audience, BoardEvent, GameView, Hint, Refusal, Reply};
use crate::service::request::{Venue, Via};
use crate::service::situation::Situation;
use crate::service::solver_job::{Advised, Purpose, SolverJob};

/// Records the hint and asks the solver for advice. In a puzzle, shows the solution's next step instead.
pub fn hint(situation: &Situation) -> Result<Decision, Refusal> {
    let game = focus::game(situation).map_err(|refusal| match refusal {
        Refusal::RaceIsPrivate(_) | Refusal::DailyIsPrivate => Refusal::NoHints,
        other => other,
    })?;
    let hinted = situation.play_as_sender(Action::Hint, game)?;
    if game.puzzle().is_some() {
        return Ok(next_step(situation, game, hinted));
    }
    // A game records at most one hint in each round. From those records, the solver knows what earlier hints
    // have said. On a shared board, a further press of Hint in the same round is answered in private.
    let is_recorded = game.has_hint_this_round();
    let is_private =
        game.mode().is_shared() && is_recorded && matches!(situation.request.via, Via::Press { .. });
    let change = if is_recorded { focus::record_look(situation, game) } else { Some(hinted) };
    let job = SolverJob::Hint { game: game.into(), hinted_at: game.earlier_hints(), is_private };
    Ok(situation.decision_to_store(Vec::from_iter(change), Then::Solve(job)))
}

/// Shows a puzzle's next step. `hinted` is the puzzle with the hint recorded. Once the last step has been
/// given, further hints show that step again and are not recorded.
fn next_step(situation: &Situation, puzzle: &Game, hinted: Change) -> Decision {
    let event = BoardEvent::Step { asker: situation.request.who };
    match GameView::with_hinted_steps(puzzle).steps {
        Some(shown) if shown.number() == shown.count => show_without_move(situation, event, puzzle),
        _ => store_and_show(situation, event, hinted),
    }
}

/// Turns the solver's result into a hint or the bot's next guess. If the game has changed meanwhile, the
/// bot's guess is discarded, and a hint says which row it was for.
pub fn apply_advice(situation: &Situation, advised: &Advised) -> Result<Decision, Refusal> {
    let game = situation.room.game(advised.game).ok_or(Refusal::GameOver(None))?;
    let event = match (&advised.purpose, advised.advice) {
        (&Purpose::NextGuess { moves, event, ref ended }, advice) if moves == game.moves().len() => {
            let mut decision = crack::propose(situation, game, advice, event);
            if let Some(ended) = ended {
                decision.then = decision.then.after_giving_up(ended.clone());
            }
            return Ok(decision);
        }
        (&Purpose::Hint { rows, is_private, reason }, Some(advice)) => {
            let hint = Hint { advice, reason, rows };
            if is_private {
                return Ok(Reply::PrivateHint(hint, game.board().clone()).into());
            }
            BoardEvent::Hint { hint, asker: situation.request.who }
        }
        _ => BoardEvent::Shown(1),
    };
    Ok(Reply::Board { event, game: game.into(), race: None }.into())
}

/// Handles `review`, for the button's game or else for the sender's last finished game.
pub fn review(situation: &Situation, page: u8) -> Result<Decision, Refusal> {
    let game = match situation.request.target {
        Some(_) => situation.targeted_board()?,
        None => {
            let raced = situation.room.racer_games_of(situation.request.who).filter(|board| !board.is_open());
            raced
                .chain(&situation.facts.other_games)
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
    if game.mode() == Mode::Daily && !situation.request.can_be_private() {
        return Ok(Reply::ReviewInvitation(game.id).into());
    }
    let mut changes = Vec::new();
    let is_private = game.mode().is_private() || situation.request.place.is_read_only;
    let mut audience = if is_private { Audience::Sender } else { Audience::Channel };
    // The button posts only the first page in public, and only once. Otherwise every press would fill the
    // channel again.
    if audience == Audience::Channel && matches!(situation.request.via, Via::Press { .. }) {
        if page > 1 || game.has_posted(Action::PostReview) || game.moves().len() >= MAX_MOVES {
            audience = Audience::Sender;
        } else {
            let mut change = Change::of(game);
            situation.play_as_bot(Action::PostReview, &mut change);
            changes.push(change);
        }
    }
    let wants_picture = situation.request.place.venue != Venue::Terminal;
    let job = match game.puzzle() {
        Some(level) => SolverJob::Solution { game: game.into(), level, audience },
        None => SolverJob::Review { game: game.into(), page, audience, wants_picture },
    };
    Ok(situation.decision_to_store(changes, Then::Solve(job)))
}
