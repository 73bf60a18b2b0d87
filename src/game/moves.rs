//! Moves. A game is stored as the list of its moves.

use super::{ChannelId, Code, EventId, Level, Score, UserId};

/// One thing that happens in a game. A game is stored as its moves, and rebuilt by playing them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub event: EventId,
    /// `None` for the bot's own moves, and for those of a player who asked to be forgotten.
    pub player: Option<UserId>,
    pub action: Action,
}

/// What a [`Move`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(Code),
    /// Makes the game a puzzle of this level. It is the first move, and the given rows follow it.
    StartPuzzle(Level),
    /// One of the rows that a puzzle begins with.
    Given(Code),
    Hint,
    GiveUp,
    /// The player switches back to this game from another.
    Resume,
    /// Records that the bot asked whether a typed code was a guess. The bot never makes this move, but an
    /// existing database may contain it. It has no player and no effect.
    UnusedQuestion,
    /// The move's player is invited to a race.
    Invite,
    /// Ends a race, and each racer's board with it.
    Close,
    /// Ends a game that has been left open for too long.
    Expire,
    /// A finished daily's result is posted in this channel.
    Share(ChannelId),
    /// The Review button has posted a finished game's review in its channel.
    PostReview,
    /// Discord did not post the `Share` or `PostReview` that has the same event as this move.
    AnswerNotPosted,

    // When the bot is the one guessing:
    /// The bot makes a guess, when `possible` codes still fit the player's answers.
    Propose {
        guess: Code,
        possible: u64,
    },
    /// The player gives the bot's guess this score.
    Score(Score),
    /// The player takes back their last answer.
    Undo,
    /// No code fits the player's answers.
    Stump,
    /// The bot has run out of rounds.
    Concede,
    /// The player tells the bot the code.
    Reveal(Code),
}

impl Action {
    /// Whether this move is made after the game is over, as sharing its result is.
    pub(super) fn is_post_game(self) -> bool {
        matches!(self, Self::Share(_) | Self::PostReview | Self::AnswerNotPosted)
    }
}
