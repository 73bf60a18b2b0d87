//! The guess that cracks a daily. Its result is stored together with its skill, which only the solver can
//! compute. So the request takes three steps:
//!
//! 1. The first decision stores nothing, and asks the solver for the skill (`Then::ComputeSkill`).
//! 2. The worker decides the request again with that skill. This time the guess and its result are committed.
//! 3. After the commit, `earned::board` reads the player's streak and rank, which depend on the new result.

use crate::game::{Change, Day};
use crate::service::decision::{Decision, Lookup, Then};
use crate::service::reply::BoardEvent;
use crate::service::situation::Situation;
use crate::service::solver_job::Solved;

/// Decides step 1 or step 2. `change` is the daily of `day`, with the winning guess played.
pub fn decide(situation: &Situation, change: Change, day: Day) -> Decision {
    let board = change.game.board();
    match situation.solved {
        // The board is compared because another process may have added a guess since step 1.
        Some(&Solved::Skill(ref graded, skill)) if graded == board => {
            let lookup =
                Lookup::Earned { event: BoardEvent::Scored, game: (&change.game).into(), day, skill };
            situation.decision_to_store_with_skill(vec![change], skill, Then::Read(lookup))
        }
        _ => Then::ComputeSkill(board.clone()).into(),
    }
}
