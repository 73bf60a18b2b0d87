//! All that a decision may look at, and the questions that every mode asks of it.

use super::decision::{Change, MAX_MOVES, Ruling};
use crate::command::Mistake;
use crate::game::{Action, Game, Kind, Mode, Move, Options, Room, Rules, Secret};
use crate::reply::Refusal;
use crate::request::Request;

/// Where secrets come from.
pub type Dealer = dyn Fn(&Rules) -> Secret + Send + Sync;

/// What is known from outside the room.
#[derive(Default)]
pub struct Facts {
    pub defaults: Options,
    /// The game that a button names, or the one to review.
    pub other: Option<Game>,
    /// The sender's open dailies and today's. Commands go to them only in a DM.
    pub dailies: Vec<Game>,
    /// Today's code, if the sender has made no attempt at it.
    pub daily_code: Option<Secret>,
    pub streak: u64,
}

pub struct Situation<'a> {
    pub room: &'a Room,
    pub facts: &'a Facts,
    pub request: &'a Request,
    pub dealer: &'a Dealer,
}

impl Situation<'_> {
    /// The game that the button names, if it belongs in this channel.
    pub fn targeted(&self) -> Ruling<&Game> {
        let id = self.request.target.ok_or(Mistake::UnknownButton)?.game;
        let is_here = |game: &&Game| game.home.is_none_or(|home| home.channel == self.request.place.channel);
        self.room.game(id).or(self.facts.other.as_ref()).filter(is_here).ok_or(Refusal::GameGone)
    }

    /// The game that the button names, if the sender may see its board.
    pub fn targeted_board(&self) -> Ruling<&Game> {
        match self.targeted()? {
            game if game.mode() == Mode::Race => Err(Mistake::UnknownButton.into()),
            game if game.mode().is_private() && !self.owns(game) => Err(Refusal::NotYourGame(*game.rules())),
            game if game.mode().is_private() && !self.request.can_be_private() => Err(Refusal::GameGone),
            game => Ok(game),
        }
    }

    /// The open game that the command is for: the button's, or else the sender's own, or else the shared one.
    pub fn current(&self) -> Ruling<&Game> {
        if self.request.target.is_some() {
            return match self.targeted_board()? {
                game if !game.mode().is_shared() && !self.owns(game) => {
                    Err(Refusal::NotYourGame(*game.rules()))
                }
                game if !game.is_open() => Err(Refusal::GameOver(Some(Box::new(game.into())))),
                game => Ok(game),
            };
        }
        self.last_used().or(self.room.shared()).ok_or_else(|| {
            if self.room.racing_boards(self.request.who).any(Game::is_open) {
                Refusal::RaceIsPlayedByForm
            } else if self.facts.dailies.iter().any(Game::is_open) {
                Refusal::DailyIsPlayedByForm
            } else {
                Refusal::NoGame
            }
        })
    }

    /// Of the sender's own open games, the one that they touched last. Only in a DM can there be several.
    fn last_used(&self) -> Option<&Game> {
        let dailies = self.facts.dailies.iter().filter(|daily| daily.is_open() && self.is_alone());
        dailies.chain(self.room.solo(self.request.who)).max_by_key(|game| game.last_event())
    }

    /// Makes `game` the one that commands in a DM go to, if it is not.
    pub fn turn_to(&self, game: &Game) -> Vec<Change> {
        let is_behind = game.is_open() && self.last_used().is_some_and(|last| last.id != game.id);
        let turns = is_behind && self.is_alone() && game.moves().len() < MAX_MOVES;
        turns.then(|| self.make(Action::Resume, game)).into_iter().collect()
    }

    pub fn owns(&self, game: &Game) -> bool {
        game.owner == Some(self.request.who)
    }

    pub fn is_alone(&self) -> bool {
        self.request.place.community().is_none()
    }

    pub fn rules(&self, options: Options) -> Ruling<Rules> {
        Ok(options.or(self.facts.defaults).rules()?)
    }

    pub fn new_game(&self, kind: Kind, rules: Rules) -> Change {
        let home = (kind.mode() != Mode::Daily).then(|| self.request.place.home());
        Change { game: Game::new(self.request.id, kind, home, Some(self.request.who), rules), stored: None }
    }

    /// The sender's move.
    pub fn make(&self, action: Action, game: &Game) -> Change {
        let mut change = Change::of(game);
        change.game.play(Move { event: self.request.id, player: Some(self.request.who), action });
        change
    }

    /// A move that follows from the request, and is not the sender's own.
    pub fn follow_with(&self, action: Action, change: &mut Change) {
        change.game.play(Move { event: self.request.id, player: None, action });
    }

    pub fn check_company(&self) -> Ruling<()> {
        if self.is_alone() { Err(Refusal::NeedsCompany) } else { Ok(()) }
    }

    pub fn check_sender_guesses(&self, game: &Game) -> Ruling<()> {
        match game.mode() {
            Mode::Crack => Err(Refusal::BotIsGuessing),
            Mode::Friend if self.owns(game) => Err(Refusal::SetterCannotPlay),
            _ => Ok(()),
        }
    }
}
