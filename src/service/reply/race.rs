//! The data that a reply needs to show a race.

use std::time::Duration;

use crate::game::{Code, GameId, MessageId, Person, Rules, UserId};

/// A race's standings.
#[derive(Clone, Debug)]
pub struct RaceView {
    pub id: GameId,
    pub host: Option<UserId>,
    pub rules: Rules,
    /// The invited players. Empty if anyone may join.
    pub invited: Vec<UserId>,
    /// Best first.
    pub racers: Vec<Racer>,
    /// Whether a racer who made a guess has since had their data deleted. Such a racer is missing from
    /// `racers`, but still counts as a rival.
    pub has_forgotten_rival: bool,
    /// The race's public message, to keep up to date. `None` if it is unknown, or the bot cannot edit it.
    pub race_message: Option<MessageId>,
    /// The race's code, set once the race is over.
    pub code: Option<Code>,
}

impl RaceView {
    pub const MAX_RACERS: usize = 25;

    /// Whether the race is still on, although its host and everyone else who has joined it have finished.
    pub fn is_ready_to_end(&self) -> bool {
        let has_finished =
            |racer: &Racer| matches!(racer.progress, Progress::Cracked { .. } | Progress::Failed { .. });
        let has_host_played =
            self.racers.iter().any(|racer| self.host.is_none_or(|host| host == racer.player.id));
        self.code.is_none() && has_host_played && self.racers.iter().all(has_finished)
    }

    /// The best racer who is not `removed`, if they cracked the code. A win needs a rival who made a guess.
    pub fn winner(&self, removed: &[UserId]) -> Option<UserId> {
        let mut racers = self.racers.iter().filter(|racer| !removed.contains(&racer.player.id));
        let best = racers.next()?;
        let had_a_rival = self.has_forgotten_rival || racers.any(|other| other.progress.guesses() > 0);
        (had_a_rival && matches!(best.progress, Progress::Cracked { .. })).then_some(best.player.id)
    }
}

#[derive(Clone, Debug)]
pub struct Racer {
    /// The name is filled in only once the race is over.
    pub player: Person,
    pub progress: Progress,
}

/// How far a racer has got, ordered best first. `Absent` is a host or invited player who has not joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Cracked { guesses: usize, time: Duration },
    Playing { guesses: usize },
    Failed { guesses: usize },
    Absent,
}

impl Progress {
    fn guesses(self) -> usize {
        match self {
            Self::Cracked { guesses, .. } | Self::Playing { guesses } | Self::Failed { guesses } => guesses,
            Self::Absent => 0,
        }
    }
}
