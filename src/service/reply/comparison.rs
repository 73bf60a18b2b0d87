//! A comparison: several finished games on one code, side by side.

use std::sync::Arc;

use super::{GameView, Page};
use crate::art::Badge;
use crate::game::{Board, Person};

/// One page of a comparison.
#[derive(Clone, Debug)]
pub struct ComparisonView {
    /// The game of the player who asked for the comparison.
    pub game: GameView,
    /// The games on this page. The first page begins with that player's and the bot's. The others follow,
    /// best first.
    pub games: Vec<ComparedGame>,
    pub page: Page,
    /// A picture of those games, if one was drawn.
    pub png: Option<Arc<[u8]>>,
}

#[derive(Clone, Debug)]
pub struct ComparedGame {
    pub player: Contender,
    pub board: Board,
    /// In percent. Only a game that cracked the code has one.
    pub skill: Option<u64>,
}

/// Who played a compared game.
#[derive(Clone, Debug)]
pub enum Contender {
    You,
    Bot,
    Other(Person),
}

impl ComparisonView {
    /// Each game with its badge, which matches the game's card in the picture to its line in the text.
    pub fn games_with_badges(&self) -> impl Iterator<Item = (&ComparedGame, Badge)> {
        let mut letters = 'A'..;
        self.games.iter().map(move |game| {
            let badge = match game.player {
                Contender::You => Badge::You,
                Contender::Bot => Badge::Bot,
                Contender::Other(_) => Badge::Letter(letters.next().unwrap_or_default()),
            };
            (game, badge)
        })
    }
}
