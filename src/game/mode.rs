//! The game modes: who may guess in each, who may see the board, and the state specific to each.

use strum::VariantArray;

use super::{Code, Day, GameId, MessageId, Secret};

/// A way to play. [`Kind`] adds the state that each mode needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mode {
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

    /// Whether the board must be hidden, because others are guessing the same code on their own boards.
    pub fn is_private(self) -> bool {
        match self {
            Self::Daily | Self::Racer => true,
            Self::Solo | Self::Shared | Self::Friend | Self::Crack | Self::Race => false,
        }
    }

    /// Whether the game belongs to its owner alone, and so is deleted when the owner asks to be forgotten.
    pub fn is_personal(self) -> bool {
        match self {
            Self::Solo | Self::Crack | Self::Daily | Self::Racer => true,
            Self::Shared | Self::Friend | Self::Race => false,
        }
    }

    /// Whether an open game keeps a tombstone for a forgotten player, who could otherwise come back knowing
    /// its code.
    pub fn keeps_tombstones(self) -> bool {
        match self {
            Self::Friend | Self::Race => true,
            Self::Solo | Self::Shared | Self::Crack | Self::Daily | Self::Racer => false,
        }
    }

    /// Whether people make the guesses, so that the game can be won, lost and reviewed.
    pub fn is_guessed_by_people(self) -> bool {
        match self {
            Self::Solo | Self::Shared | Self::Friend | Self::Daily | Self::Racer => true,
            Self::Crack | Self::Race => false,
        }
    }
}

/// A game's [`Mode`], with the state specific to that mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// People guess the secret.
    Guessing(Secret, Guesser),
    /// The bot guesses a code that it does not know.
    Cracking(BotTurn),
    /// Holds a race's code and its invitations. The guesses are on the racers' boards.
    Lobby(Secret),
}

/// Who makes the guesses in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    Owner,
    Channel,
    /// Everyone but the owner, who set the secret.
    Others,
    /// The owner, in their one attempt of the day.
    Daily(Day),
    /// The owner, in a race. `card` is the race's public message, if the bot can edit it.
    Racer {
        race: GameId,
        card: Option<MessageId>,
    },
}

/// The bot's state in a game where the bot guesses. `Asking` waits for the player to score `guess`, with
/// `possible` codes left. `Stumped` means that no code fits the player's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotTurn {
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
