//! What a game is, with all that only that kind of game has.

use super::{Code, Day, GameId, MessageId, Mode, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// People guess the secret.
    Guessing(Secret, Guesser),
    /// The bot guesses a code that it does not know.
    Cracking(Cracker),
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
pub(crate) enum Cracker {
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
