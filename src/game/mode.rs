//! Who sets the code, who guesses, and who may look.

use super::{GameId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Solo,
    Shared,
    /// Shared, with a code that its owner set.
    Friend,
    /// The owner has the code in their head, and the bot guesses.
    Crack,
    Daily,
    /// Holds a race's code and its invitations. The guesses are on the racers' boards.
    Race,
    /// One racer's board. `card` is the race's public message, where the bot can edit it.
    Racer {
        race: GameId,
        card: Option<MessageId>,
    },
}

impl Mode {
    /// Whether the whole channel guesses on one board.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Shared | Self::Friend)
    }

    /// Whether others are guessing the same code on boards of their own, and so must not see this one.
    pub fn is_private(self) -> bool {
        matches!(self, Self::Daily | Self::Racer { .. })
    }

    /// The race that a racer's board is part of.
    pub fn race(self) -> Option<GameId> {
        match self {
            Self::Racer { race, .. } => Some(race),
            _ => None,
        }
    }

    pub fn card(self) -> Option<MessageId> {
        match self {
            Self::Racer { card, .. } => card,
            _ => None,
        }
    }
}
