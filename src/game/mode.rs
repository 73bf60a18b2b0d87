//! The ways to play, who may guess and look in each, and what only a game of that kind has.

use strum::VariantArray;

use super::{Code, Day, GameId, MessageId, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Mode {
    Solo,
    Shared,
    /// Shared, with a code that its owner set.
    Friend,
    /// The owner has the code in their head, and the bot guesses.
    Crack,
    Daily,
    /// A race's lobby.
    Race,
    /// One racer's board.
    Racer,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// Whether the whole channel guesses on one board.
    pub fn is_shared(self) -> bool {
        match self {
            Self::Shared | Self::Friend => true,
            Self::Solo | Self::Crack | Self::Daily | Self::Race | Self::Racer => false,
        }
    }

    /// Whether others are guessing the same code on boards of their own, and so must not see this one.
    pub fn is_private(self) -> bool {
        match self {
            Self::Daily | Self::Racer => true,
            Self::Solo | Self::Shared | Self::Friend | Self::Crack | Self::Race => false,
        }
    }

    /// Whether it is its owner's alone, and so is deleted when they ask to be forgotten.
    pub fn is_personal(self) -> bool {
        match self {
            Self::Solo | Self::Crack | Self::Daily | Self::Racer => true,
            Self::Shared | Self::Friend | Self::Race => false,
        }
    }

    /// Whether people guess in it, so that it can be won, lost and reviewed.
    pub fn is_guessed_by_people(self) -> bool {
        match self {
            Self::Solo | Self::Shared | Self::Friend | Self::Daily | Self::Racer => true,
            Self::Crack | Self::Race => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// People guess the secret.
    Guessing(Secret, Guesser),
    /// The bot guesses a code that it does not know.
    Cracking(BotTurn),
    /// Holds a race's code and its invitations. The guesses are on the racers' boards.
    Lobby(Secret),
}

/// Who guesses a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guesser {
    Owner,
    Channel,
    /// All but the owner, who set it.
    Others,
    /// The owner, in their one attempt of the day.
    Daily(Day),
    /// The owner, in a race. `card` is its public message, where the bot can edit it.
    Racer {
        race: GameId,
        card: Option<MessageId>,
    },
}

/// Where the bot stands when it is the one guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BotTurn {
    Thinking,
    Asking { guess: Code, possible: u64 },
    Stumped,
}

impl Kind {
    pub fn mode(self) -> Mode {
        match self {
            Self::Guessing(_, Guesser::Owner) => Mode::Solo,
            Self::Guessing(_, Guesser::Channel) => Mode::Shared,
            Self::Guessing(_, Guesser::Others) => Mode::Friend,
            Self::Guessing(_, Guesser::Daily(_)) => Mode::Daily,
            Self::Guessing(_, Guesser::Racer { .. }) => Mode::Racer,
            Self::Cracking(_) => Mode::Crack,
            Self::Lobby(_) => Mode::Race,
        }
    }
}
