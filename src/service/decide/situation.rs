//! All that a decision may look at, and the questions that every mode asks of it.

use std::collections::HashMap;

use super::decision::{Change, IDLE, MAX_MOVES, Ruling};
use crate::command::Mistake;
use crate::game::{
    Action, Calendar, Day, EventId, Game, GameId, Kind, Mode, Move, Options, Room, Rules, Secret, Time,
};
use crate::reply::Refusal;
use crate::request::Request;

/// Where secrets come from.
pub type SecretSource = dyn Fn(&Rules) -> Secret + Send + Sync;

/// What is known from outside the room.
#[derive(Default)]
pub struct Facts {
    pub defaults: Options,
    /// The game that a button names, or the one to review.
    pub other: Option<Game>,
    /// The sender's open dailies and today's. Commands go to them only in a DM.
    pub dailies: Vec<Game>,
    /// Set for a `daily` command whose answer can be private.
    pub daily_to_open: Option<DailyToOpen>,
    pub streak: u64,
    /// The sender's open dailies and race boards, in any channel.
    pub private_boards: Vec<Game>,
    /// When the sender last looked at or tapped on each of those boards, and on their games here.
    pub viewed: HashMap<GameId, EventId>,
}

/// The daily that a `daily` command is for.
#[derive(Clone, Copy)]
pub struct DailyToOpen {
    pub day: Day,
    /// `None` if the sender has had their attempt.
    pub code: Option<Secret>,
}

pub struct Situation<'a> {
    pub room: &'a Room,
    pub facts: &'a Facts,
    pub request: &'a Request,
    pub secret_source: &'a SecretSource,
    pub calendar: &'a Calendar,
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
        self.own_game().or(self.room.shared()).ok_or_else(|| {
            match self.open_private_board().map(Game::race) {
                Some(Some(race)) => Refusal::RaceIsPrivate(race),
                Some(None) => Refusal::DailyIsPrivate,
                None => Refusal::NoGame,
            }
        })
    }

    /// The sender's open board in a race here, or else their open daily.
    pub fn open_private_board(&self) -> Option<&Game> {
        self.room.racing_boards(self.request.who).chain(&self.facts.dailies).find(|game| game.is_open())
    }

    /// Of the sender's own open games that text can reach, the one that they touched last. Only in a DM can there be
    /// several.
    fn own_game(&self) -> Option<&Game> {
        if self.is_alone() { self.used_last() } else { self.room.solo(self.request.who) }
    }

    /// Of all the open games that the sender has here, private ones too, the one that they touched last.
    pub fn used_last(&self) -> Option<&Game> {
        let who = self.request.who;
        let shared = self.room.shared().filter(|game| self.check_sender_guesses(game).is_ok());
        let games = self
            .facts
            .dailies
            .iter()
            .chain(self.room.racing_boards(who))
            .chain(self.room.solo(who))
            .chain(shared);
        let touched =
            games.filter(|game| game.is_open()).filter_map(|game| Some((game.last_event_of(who)?, game)));
        touched.max_by_key(|&(event, _)| event).map(|(_, game)| game)
    }

    /// The daily or race that the sender is in the middle of: one that they have used lately, and after `other`.
    pub fn private_board_used_since(&self, other: &Game) -> Option<&Game> {
        let last_use =
            |game: &Game| game.last_event_of(self.request.who).max(self.facts.viewed.get(&game.id).copied());
        let board = self.facts.private_boards.iter().max_by_key(|board| last_use(board))?;
        let used = last_use(board)?;
        (self.is_recent(used) && Some(used) > last_use(other)).then_some(board)
    }

    pub fn is_recent(&self, event: EventId) -> bool {
        self.request.at() < event.time().plus(IDLE)
    }

    /// Makes `game` the one used last, if it is not.
    pub fn turn_to(&self, game: &Game) -> Vec<Change> {
        let is_behind = game.is_open() && self.used_last().is_some_and(|last| last.id != game.id);
        let turns = is_behind && game.moves().len() < MAX_MOVES;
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
        let rules = rules.with_turns(rules.turns() && kind.mode().is_shared());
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

    /// When the sender may give up `game`, if nobody guesses. `None` if they may now.
    pub fn may_end_at(&self, game: &Game) -> Option<Time> {
        let idle_at = game.last_guess_at().plus(IDLE);
        let may_now = self.owns(game) || self.request.is_manager || self.request.at() >= idle_at;
        (!may_now).then_some(idle_at)
    }

    pub fn check_company(&self) -> Ruling<()> {
        if self.is_alone() { Err(Refusal::NeedsCompany) } else { Ok(()) }
    }

    pub fn check_sender_guesses(&self, game: &Game) -> Ruling<()> {
        match game.mode() {
            Mode::Crack => Err(Refusal::BotIsGuessing(game.id)),
            Mode::Friend if self.owns(game) => Err(Refusal::SetterCannotPlay(*game.rules())),
            _ => Ok(()),
        }
    }
}
