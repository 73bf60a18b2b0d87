//! All that a guesser knows: the rules and the clues so far.

use super::{Code, Rules, Score};

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// How it was answered.
    pub score: Score,
}

impl Clue {
    /// Whether `code` could be the secret, as far as this clue tells.
    pub fn allows(&self, code: &Code) -> bool {
        code.score(&self.guess) == self.score
    }
}

/// Rules and clues, and never the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    clues: Vec<Clue>,
}

impl Board {
    /// A board with no clue yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new() }
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its clues, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Adds a clue, whose guess must have been made under this board's rules.
    pub fn push(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    /// Takes back the newest clue.
    pub fn pop(&mut self) -> Option<Clue> {
        self.clues.pop()
    }

    /// How many more guesses the rules allow.
    pub fn rounds_left(&self) -> usize {
        usize::from(self.rules.rounds()).saturating_sub(self.clues.len())
    }

    /// The index of the first clue that rules out `code` as the secret.
    pub fn first_broken_clue(&self, code: &Code) -> Option<usize> {
        self.clues.iter().position(|clue| !clue.allows(code))
    }
}
