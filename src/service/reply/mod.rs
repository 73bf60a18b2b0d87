//! The service's replies, as data for a front end to render. No value here holds a code that its reader may
//! not know yet.

mod board;
mod comparison;
mod leaderboards;
mod race;
mod refusal;

pub use super::request::Audience;
use crate::command::{Settings, Topic};
use crate::game::{Board, Code, Day, GameId, Mode, Options, Person, PostState, Stats, UserId};
use crate::solver::Step;
pub use board::{BoardEvent, Earned, GameView, Hint, HintedSteps, Page, Placing, ReviewView};
pub use comparison::{ComparedGame, ComparisonView, Contender};
pub use leaderboards::{DailyPostView, LeaderboardView};
pub use race::{Progress, RaceView, Racer};
pub use refusal::Refusal;

/// The service's answer to one request.
#[derive(Debug)]
pub enum Reply {
    /// A game's board, and why it is shown. `race` is set if it is a racer's board.
    Board {
        event: BoardEvent,
        game: GameView,
        race: Option<RaceView>,
    },
    /// A game was given up to start another. `next` is the reply to starting the new one.
    Restarted {
        ended: Box<GameView>,
        next: Box<Reply>,
    },
    /// A hint in a shared game, repeated for the asker alone.
    PrivateHint(Hint, Board),
    Review(ReviewView),
    Comparison(ComparisonView),
    /// A finished puzzle's worked solution.
    Solution {
        game: GameView,
        steps: Vec<Step>,
        audience: Audience,
    },
    /// A race's card (its public message), or its result if the race is over.
    Race(RaceView),
    /// An open race's card, posted again. `blocks_new_race` says that its host has tried to start another.
    RaceCard {
        race: RaceView,
        blocks_new_race: bool,
    },
    /// The button that opens the daily in private.
    DailyInvitation,
    /// The button that opens this daily's review in private.
    ReviewInvitation(GameId),
    /// Asks whether the digits that `player` typed were a guess.
    ConfirmGuess {
        game: GameId,
        guess: Code,
        player: UserId,
    },
    /// Tells someone who typed a code in public to play it on their private board: their board in `race`, or
    /// their daily if that is `None`.
    PlayInPrivate {
        race: Option<GameId>,
    },
    /// Asks whether to give up a daily or a race board, in a place where that board cannot be shown.
    ConfirmGiveUp(GameId, Mode),
    /// A finished daily's result. It omits the scores, since the score of a well-known opening guess would be
    /// a clue to the code.
    Share {
        player: Person,
        day: Day,
        /// `None` if the code was not cracked.
        guesses: Option<usize>,
        earned: Earned,
    },
    /// The button that opens the form in which a player sets a code for the others.
    SetCodeInvitation(Options),
    Stats(Person, Stats),
    /// The leaderboards: one period in full, or several in brief.
    Top(Vec<LeaderboardView>),
    /// A manager has taken this player off the leaderboards.
    Removed(Person),
    /// A manager has put this player back on the leaderboards.
    Restored(Person),
    /// Asks this player to confirm that their data should be deleted.
    ConfirmForget(UserId),
    Forgotten,
    /// A server's settings. `last_post` is the outcome of its last daily post.
    Settings {
        settings: Settings,
        changed: bool,
        last_post: Option<PostState>,
    },
    Help(Option<Topic>),
    Greeting,
    Refused(Refusal),
    /// An internal error.
    Fault(WasSaved),
}

/// Whether a command that ended in an internal error was saved anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WasSaved {
    Yes,
    No,
    Unknown,
}

impl Reply {
    /// The race that the reply shows, either by itself or under a racer's board. `None` for a `RaceCard`.
    pub fn race(&self) -> Option<&RaceView> {
        match self {
            Self::Board { race: Some(race), .. } | Self::Race(race) => Some(race),
            _ => None,
        }
    }
}
