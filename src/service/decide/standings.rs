//! Who is in a race, and how far each has got.

use crate::game::{Game, Outcome, Person, UserId};
use crate::reply::{Progress, RaceView, Racer};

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
            Some(_) => Progress::Failed,
        };
        racers.extend(board.owner.map(|id| Racer { player: Person { id, name: None }, progress }));
        card = card.or(board.card());
    }
    for id in named_racers(race).unwrap_or_default() {
        if racers.iter().all(|racer| racer.player.id != id) {
            racers.push(Racer { player: Person { id, name: None }, progress: Progress::Absent });
        }
    }
    // Racers who are still playing keep their order, so that the lines of the race's message do not jump
    // about.
    racers.sort_by_key(|racer| match racer.progress {
        Progress::Playing { .. } => Progress::Playing { guesses: 0 },
        other => other,
    });
    let invited = race.invited().flatten().collect();
    RaceView {
        id: race.id,
        host: race.owner,
        rules: *race.rules(),
        invited,
        racers,
        has_lost_a_racer: !race.marked.is_empty(),
        card,
        code: race.disclosed_code(),
    }
}
