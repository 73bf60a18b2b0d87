//! Draws the README's picture.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::command::{Entry, Mistake};
use crate::game::{Board, Clue, Code, Rules};
use crate::{art, solver};

#[derive(clap::Args)]
pub struct Options {
    /// The PNG to write
    file: PathBuf,
    /// The guesses, of which the last is the code
    #[arg(required = true, num_args = 1..=10)]
    guesses: Vec<String>,
}

impl Options {
    pub fn game(&self) -> Result<Board, Mistake> {
        let mut board = Board::new(Rules::STANDARD);
        let guesses = self.guesses.iter().map(|typed| Entry::new(typed).code(&Rules::STANDARD));
        let guesses = guesses.collect::<Result<Vec<Code>, _>>()?;
        if let Some(secret) = guesses.last() {
            guesses.iter().for_each(|&guess| board.push(Clue { guess, score: secret.score(&guess) }));
        }
        Ok(board)
    }

    pub fn save(&self, game: &Board) -> Result<()> {
        let png = art::review_png(&solver::review(game), 0..game.clues().len())
            .context("There is nothing to draw")?;
        std::fs::write(&self.file, png).with_context(|| format!("{} cannot be written", self.file.display()))
    }
}
