//! Crack mode: the player thinks of a code, and the bot guesses it.

use super::show::store_and_show;
use crate::command::Entry;
use crate::game::{Action, Change, Game, Rules, Score};
use crate::service::decision::{Decision, MAX_MOVES};
use crate::service::focus;
use crate::service::reply::{BoardEvent, Refusal};
use crate::service::situation::Situation;
use crate::solver::Advice;

/// Handles `score`, the player's answer to the bot's guess.
pub fn score(situation: &Situation, score: Score) -> Result<Decision, Refusal> {
    let game = game_in_current_round(situation)?;
    let scored = situation.play_as_sender(Action::Score(score), game)?;
    reject_if_daily_or_race_open(situation, game.rules())?;
    Ok(store_and_show(situation, BoardEvent::Scored, scored))
}

/// Refuses if the sender has an open daily or race board with the same code length and number of colors as
/// `rules`. By copying guesses and scores between that board and a crack game, they could have the bot solve
/// the board for them.
pub fn reject_if_daily_or_race_open(situation: &Situation, rules: &Rules) -> Result<(), Refusal> {
    let first_open_day = situation.calendar.first_open_day(situation.request.at());
    let size = |rules: &Rules| (rules.length(), rules.colors());
    let mut playable =
        situation.facts.private_boards.iter().filter(|board| !board.is_overdue(first_open_day));
    if playable.any(|board| size(board.rules()) == size(rules)) {
        Err(Refusal::CrackBlockedByPrivateBoard)
    } else {
        Ok(())
    }
}

/// Handles `undo`, which takes back the player's last score.
pub fn undo(situation: &Situation) -> Result<Decision, Refusal> {
    let game = game_in_current_round(situation)?;
    if game.moves().len() >= MAX_MOVES {
        return Err(Refusal::TooManyUndos(game.id));
    }
    Ok(store_and_show(situation, BoardEvent::Undone, situation.play_as_sender(Action::Undo, game)?))
}

/// Handles `reveal`, which ends the game by telling the bot the code.
pub fn reveal(situation: &Situation, entry: &Entry) -> Result<Decision, Refusal> {
    let game = game_in_current_round(situation)?;
    Ok(store_and_show(
        situation,
        BoardEvent::Ended,
        situation.play_as_sender(Action::Reveal(entry.code(game.rules())?), game)?,
    ))
}

/// Plays the solver's guess as the bot's move. If no code fits the scores, the bot says so instead. If no
/// round is left, it concedes.
pub fn propose(situation: &Situation, game: &Game, advice: Option<Advice>, event: BoardEvent) -> Decision {
    let action = match advice {
        None => Action::Stump,
        Some(_) if game.board().rounds_left() == 0 => Action::Concede,
        Some(advice) => Action::Propose { guess: advice.guess, possible: advice.possible },
    };
    let mut change = Change::of(game);
    situation.play_as_bot(action, &mut change);
    store_and_show(situation, event, change)
}

/// The sender's crack game. Refuses if the request comes from a button of an earlier round.
fn game_in_current_round<'a>(situation: &'a Situation) -> Result<&'a Game, Refusal> {
    let game = focus::crack_game(situation)?;
    // A double click must not score two guesses, or undo two scores.
    match situation.request.target.and_then(|target| target.turn) {
        Some(turn) if usize::from(turn) != game.board().clues().len() => Err(Refusal::StaleButton(game.id)),
        _ => Ok(game),
    }
}
