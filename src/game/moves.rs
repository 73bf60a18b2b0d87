//! The things that happen in a game. A game is stored as these, and rebuilt by playing them again.

use super::{ChannelId, Code, EventId, Score, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub event: EventId,
    /// `None` for the bot's own moves, and for those of a player who asked to be forgotten.
    pub player: Option<UserId>,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Guess(Code),
    Hint,
    GiveUp,
    /// The player turns back to this game from another.
    Resume,
    /// The move's player is named in a race.
    Invite,
    /// A racer who has made a guess is forgotten. They could come back unrecognised, so nobody more may join.
    Seal,
    /// Ends a race, and each racer's board with it.
    Close,
    Expire,
    /// A finished daily's marks are posted in this channel.
    Share(ChannelId),

    // When the bot is the one guessing:
    Propose {
        guess: Code,
        possible: u64,
    },
    Score(Score),
    Undo,
    /// No code fits the player's answers.
    Stump,
    /// The bot has run out of rounds.
    Concede,
    Reveal(Code),
}
