//! The hidden `picture` command, which draws the README's comparison.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::art::{self, Badge, Card};
use crate::command::{Entry, Mistake};
use crate::game::{Board, Clue, Code, Rules};
use crate::solver;

#[derive(clap::Args)]
pub struct Options {
    /// The PNG to write
    file: PathBuf,
    /// Each player's guesses, separated by commas. The first player's last guess is the code
    #[arg(required = true, num_args = 1..=5)]
    games: Vec<String>,
}

impl Options {
    /// The boards to compare: the first player's, the bot's, and then the other players'.
    pub fn boards(&self) -> Result<Vec<Board>, Mistake> {
        let parse = |game: &String| -> Result<Vec<Code>, Mistake> {
            let guesses = game.split(',').take(Rules::STANDARD.rounds().into());
            guesses.map(|guess| Entry::new(guess).code(&Rules::STANDARD)).collect()
        };
        let games = self.games.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let Some(secret) = games.first().and_then(|guesses| guesses.last()) else { return Ok(Vec::new()) };
        let play = |guesses: &Vec<Code>| {
            let mut board = Board::new(Rules::STANDARD);
            guesses.iter().for_each(|&guess| board.push(Clue { guess, score: secret.score(&guess) }));
            board
        };
        let mut boards = Vec::from_iter(games.iter().map(play));
        boards.insert(1, solver::play_game(Rules::STANDARD, |guess| secret.score(guess)));
        Ok(boards)
    }

    /// Draws `boards`, and writes the picture to the file.
    pub fn save(&self, boards: &[Board]) -> Result<()> {
        let badges = [Badge::You, Badge::Bot].into_iter().chain(('A'..).map(Badge::Letter));
        let cards = boards.iter().zip(badges).map(|(board, badge)| Card {
            badge,
            board,
            skill: solver::review(board).skill_percent(),
        });
        let png = art::comparison_png(&Vec::from_iter(cards)).context("There is nothing to draw")?;
        std::fs::write(&self.file, png).with_context(|| format!("Failed to write {}", self.file.display()))
    }
}
