//! The ways to play, and who may guess and look in each.

use strum::VariantArray;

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
