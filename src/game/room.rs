//! A room: the games in one channel that can still change. The service caches it between requests.

use super::{Game, GameId, Mode, UserId};

/// One channel's unsettled games: the open ones, and the finished boards of races that are still on.
#[derive(Clone, Debug, Default)]
pub struct Room {
    games: Vec<Game>,
}

impl Room {
    pub fn new(games: Vec<Game>) -> Self {
        Self { games }
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    /// The channel's shared game. There is at most one.
    pub fn shared(&self) -> Option<&Game> {
        self.games.iter().find(|game| game.mode().is_shared())
    }

    /// A player's one-person game in this channel, whether the player or the bot guesses.
    pub fn solo(&self, player: UserId) -> Option<&Game> {
        self.owned_by(player).find(|game| matches!(game.mode(), Mode::Solo | Mode::Crack))
    }

    /// The games that a player can play in public: their solo game and then the shared game, if these exist.
    pub fn public_games(&self, player: UserId) -> impl Iterator<Item = &Game> {
        self.solo(player).into_iter().chain(self.shared())
    }

    pub fn race_hosted_by(&self, player: UserId) -> Option<&Game> {
        self.owned_by(player).find(|game| game.mode() == Mode::Race)
    }

    /// A player's boards in the races that are still on.
    pub fn racer_games_of(&self, player: UserId) -> impl Iterator<Item = &Game> {
        self.owned_by(player).filter(|game| game.race().is_some())
    }

    /// A race's boards, in the order of joining.
    pub fn racers(&self, race: GameId) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |game| game.race() == Some(race))
    }

    fn owned_by(&self, player: UserId) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |game| game.owner == Some(player))
    }

    /// Stores a game's new state. A settled game is removed, and a daily, which has no channel, is never
    /// added.
    pub fn update(&mut self, game: Game) {
        let stays = game.origin.is_some() && !game.is_settled();
        match self.games.iter().position(|known| known.id == game.id) {
            Some(at) if stays => self.games[at] = game,
            Some(at) => drop(self.games.remove(at)),
            None if stays => {
                // Most rooms hold one game, and thousands are cached, so avoid spare capacity.
                self.games.reserve_exact(1);
                self.games.push(game);
            }
            None => {}
        }
    }
}
