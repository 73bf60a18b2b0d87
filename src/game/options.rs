//! The options of a new game.

use super::{Rules, RulesError};

/// Who may guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Only the player who started the game.
    Solo,
    /// Anyone in the channel.
    Shared,
}

/// The options of a new game. `None` leaves the choice to the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `--digits`
    pub digits: Option<u8>,
    /// `--colors`
    pub colors: Option<u8>,
    /// `--rounds`
    pub rounds: Option<u8>,
    /// `--repeats` or `--no-repeats`
    pub repeats: Option<bool>,
    /// `--hard` or `--no-hard`
    pub hard: Option<bool>,
    /// `--solo` or `--shared`
    pub scope: Option<Scope>,
    /// `--turns` or `--no-turns`
    pub turns: Option<bool>,
}

impl Options {
    /// These options, with each missing one taken from `defaults`.
    #[must_use]
    pub fn or(self, defaults: Self) -> Self {
        Self {
            digits: self.digits.or(defaults.digits),
            colors: self.colors.or(defaults.colors),
            rounds: self.rounds.or(defaults.rounds),
            repeats: self.repeats.or(defaults.repeats),
            hard: self.hard.or(defaults.hard),
            scope: self.scope.or(defaults.scope),
            turns: self.turns.or(defaults.turns),
        }
    }

    /// Validates the options as rules. A missing option is taken from [`Rules::STANDARD`].
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let standard = Rules::STANDARD;
        Rules::new(
            self.digits.unwrap_or(standard.length()),
            self.colors.unwrap_or(standard.colors()),
            self.rounds.unwrap_or(standard.rounds()),
        )?
        .with_hard(self.hard.unwrap_or(standard.hard()))
        .with_turns(self.turns.unwrap_or(standard.turns()))
        .with_repeats(self.repeats.unwrap_or(standard.repeats()))
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        Self {
            digits: Some(rules.length()),
            colors: Some(rules.colors()),
            rounds: Some(rules.rounds()),
            repeats: Some(rules.repeats()),
            hard: Some(rules.hard()),
            scope: None,
            turns: Some(rules.turns()),
        }
    }
}
