//! Computes a race's standings, and ends the race.

use crate::game::{Action, Change, CommunityId, Game, Outcome, Person, UserId};
use crate::service::decision::{Decision, Lookup, Then};
use crate::service::reply::{BoardEvent, Progress, RaceView, Racer, Reply};
use crate::service::situation::Situation;
use crate::store::Write;

/// The players of an invitation-only race: the host and those invited. `None` if anyone may join.
pub fn named_racers(race: &Game) -> Option<Vec<UserId>> {
    race.invited().next().map(|_| race.owner.into_iter().chain(race.invited().flatten()).collect())
}

/// A race's standings, built from its racers' `boards`.
pub fn view<'a>(race: &Game, boards: impl IntoIterator<Item = &'a Game>) -> RaceView {
    let mut racers = Vec::new();
    let mut card = None;
    for board in boards {
        let guesses = board.board().clues().len();
        let progress = match board.outcome() {
            None => Progress::Playing { guesses },
            Some(Outcome::Cracked) => {
                Progress::Cracked { guesses, time: board.last_guess_at().since(board.id.time()) }
            }
            Some(_) => Progress::Failed { guesses },
        };
        racers.extend(board.owner.map(|id| Racer { player: Person { id, name: None }, progress }));
        // Keep the newest card, since it may have been deleted and posted again.
        card = card.max(board.card());
    }
    for id in named_racers(race).unwrap_or_default() {
        if racers.iter().all(|racer| racer.player.id != id) {
            racers.push(Racer { player: Person { id, name: None }, progress: Progress::Absent });
        }
    }
    // Racers who are still playing or have failed are not sorted by their number of guesses, so that the
    // lines of the race's card do not jump about.
    racers.sort_by_key(|racer| match racer.progress {
        Progress::Playing { .. } => Progress::Playing { guesses: 0 },
        Progress::Failed { .. } => Progress::Failed { guesses: 0 },
        other => other,
    });
    let invited = race.invited().flatten().collect();
    RaceView {
        id: race.id,
        host: race.owner,
        rules: *race.rules(),
        invited,
        racers,
        has_forgotten_rival: race.tombstones.iter().any(|tombstone| tombstone.has_guessed),
        race_message: card,
        code: race.disclosed_code(),
    }
}

/// The write that records the winner of a race with these standings, if it has one.
pub fn win(result: &RaceView, community: CommunityId, removed: &[UserId]) -> Option<Write> {
    result.winner(removed).map(|winner| Write::RaceWin { race: result.id, community, winner })
}

/// Stores and shows a racer's changed board. An invitation-only race ends once all of its players have
/// finished.
pub fn store_racer_move(situation: &Situation, event: BoardEvent, change: Change, race: &Game) -> Decision {
    let others = || situation.room.racers(race.id).filter(|board| board.id != change.game.id);
    let boards = || others().chain([&change.game]);
    let has_finished =
        |&player: &UserId| boards().any(|board| board.owner == Some(player) && !board.is_open());
    if !named_racers(race).is_some_and(|named| named.iter().all(has_finished)) {
        let reply = Reply::Board { event, game: (&change.game).into(), race: Some(view(race, boards())) };
        return situation.decision_to_store(vec![change], Then::Reply(reply));
    }
    let mut closed = Change::of(race);
    situation.play_as_bot(Action::Close, &mut closed);
    let mut boards = Vec::from_iter(others().map(Change::of));
    boards.insert(0, change);
    close(situation, closed, boards, Some(event))
}

/// Closes the `boards` of a `race` that has just been closed, and records its winner. With `event`, the first
/// of the boards is shown too.
pub fn close(
    situation: &Situation,
    race: Change,
    mut boards: Vec<Change>,
    event: Option<BoardEvent>,
) -> Decision {
    for board in &mut boards {
        situation.play_as_bot(Action::Close, board);
    }
    let result = view(&race.game, boards.iter().map(|board| &board.game));
    let win = situation
        .request
        .place
        .community()
        .and_then(|community| win(&result, community, &situation.facts.removed));
    let shown = event.zip(boards.first().map(|board| (&board.game).into()));
    boards.push(race);
    let mut decision = situation.decision_to_store(boards, Then::Read(Lookup::RaceResult(result, shown)));
    decision.writes.extend(win);
    decision
}
