//! The input of a decision, and the lookups and checks that all game modes share.
//!
//! A decision is a pure function from a request to the game changes and the reply. The room is the channel's
//! games that can still change. A daily is a player's one attempt at the code of the day. In a race, each
//! racer guesses the same code on their own board. A private board is a daily or a racer's board, which only
//! its owner may see.

use std::collections::HashMap;

use super::decision::{IDLE, MAX_MOVES, Ruling};
use crate::command::Mistake;
use crate::game::{
    Action, Calendar, Change, Day, EventId, Game, GameId, Kind, Mode, Move, Options, Puzzle, Room, Rules,
    Secret, Time, UserId,
};
use crate::reply::Refusal;
use crate::request::Request;

/// A function that generates a secret code for the given rules.
pub type SecretSource = dyn Fn(&Rules) -> Secret + Send + Sync;

/// The data from outside the room that was loaded for a request. Fields that the command does not need may be
/// left at their defaults.
#[derive(Default)]
pub struct Facts {
    /// The server's default game options.
    pub defaults: Options,
    /// The game that a button names, if it is not in the room, or else the finished game to review.
    pub outside_room: Option<Game>,
    /// The sender's open dailies, and today's even if it is over. Text commands go to a daily only in a DM.
    pub dailies: Vec<Game>,
    /// The puzzle that the solver has made for this request.
    pub puzzle: Option<Puzzle>,
    /// The daily to open. Set only for a `daily` command whose answer can be shown to the sender alone.
    pub daily_to_open: Option<DailyToOpen>,
    /// The sender's streak of daily wins, for sharing a result.
    pub streak: u64,
    /// The skill of the daily to share.
    pub skill: Option<u64>,
    /// The players whom a manager has removed here. It is loaded only while the room has a race.
    pub removed: Vec<UserId>,
    /// The sender's open dailies and race boards, in any channel.
    pub private_boards: Vec<Game>,
    /// The event at which the sender last viewed or tapped a board, by game. It covers `private_boards`, the
    /// sender's solo game in this channel, and the channel's shared game.
    pub viewed: HashMap<GameId, EventId>,
}

/// The daily that a `daily` command is for.
#[derive(Clone, Copy)]
pub struct DailyToOpen {
    pub day: Day,
    /// The day's code. `None` if the sender has already started their attempt.
    pub code: Option<Secret>,
}

/// Everything that a decision may read. Functions take it as the parameter `here`.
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
        self.room.game(id).or(self.facts.outside_room.as_ref()).filter(is_here).ok_or(Refusal::GameGone)
    }

    /// The game that the button names, if the sender may see its board.
    pub fn targeted_board(&self) -> Ruling<&Game> {
        let game = self.targeted()?;
        if game.mode() == Mode::Race {
            return Err(Mistake::UnknownButton.into());
        }
        if game.mode().is_private() && !self.owns(game) {
            return Err(Refusal::NotYourGame(*game.rules()));
        }
        if game.mode().is_private() && !self.request.can_be_private() {
            return Err(Refusal::GameGone);
        }
        Ok(game)
    }

    /// The open game that the command is for: the button's, or else the sender's own, or else the shared one.
    pub fn current(&self) -> Ruling<&Game> {
        if self.request.target.is_some() {
            let game = self.targeted_board()?;
            if !game.mode().is_shared() && !self.owns(game) {
                return Err(Refusal::NotYourGame(game.ordinary_rules()));
            }
            if !game.is_open() {
                return Err(Refusal::GameOver(Some(Box::new(game.into()))));
            }
            return Ok(game);
        }
        self.own_game().or(self.room.shared()).ok_or_else(|| {
            match self.open_private_board().map(Game::race) {
                Some(Some(race)) => Refusal::RaceIsPrivate(race),
                Some(None) => Refusal::DailyIsPrivate,
                None => Refusal::NoGame,
            }
        })
    }

    /// The sender's open board in a race in this channel, or else their open daily.
    pub fn open_private_board(&self) -> Option<&Game> {
        self.room.racing_boards(self.request.who).chain(&self.facts.dailies).find(|game| game.is_open())
    }

    /// The sender's own open game for a text command. In a DM there can be several, and this is the one used
    /// last. Elsewhere it is their solo game.
    fn own_game(&self) -> Option<&Game> {
        if self.is_alone() { self.used_last() } else { self.room.solo(self.request.who) }
    }

    /// The open game in which the sender moved last, out of their dailies and their games in this channel,
    /// private boards included.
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

    /// The private board that the sender is in the middle of: one that they have used recently, and more
    /// recently than `other`.
    pub fn private_board_used_since(&self, other: &Game) -> Option<&Game> {
        let last_use =
            |game: &Game| game.last_event_of(self.request.who).max(self.facts.viewed.get(&game.id).copied());
        let board = self.facts.private_boards.iter().max_by_key(|board| last_use(board))?;
        let used = last_use(board)?;
        (self.is_recent(used) && Some(used) > last_use(other)).then_some(board)
    }

    /// Whether `event` came less than `IDLE` before this request.
    pub fn is_recent(&self, event: EventId) -> bool {
        self.request.at() < event.time().plus(IDLE)
    }

    /// Switches the sender to `game`: returns a `Resume` move if they used another game last, or else no
    /// change.
    pub fn switch_to(&self, game: &Game) -> Vec<Change> {
        let is_behind = game.is_open() && self.used_last().is_some_and(|last| last.id != game.id);
        if is_behind && game.moves().len() < MAX_MOVES {
            vec![self.play_as_sender(Action::Resume, game)]
        } else {
            Vec::new()
        }
    }

    pub fn owns(&self, game: &Game) -> bool {
        game.owner == Some(self.request.who)
    }

    /// Whether the sender is alone with the bot, in a DM or the terminal.
    pub fn is_alone(&self) -> bool {
        self.request.place.community().is_none()
    }

    /// The rules for `options`, with the server's defaults for any option that is not given.
    pub fn rules(&self, options: Options) -> Ruling<Rules> {
        Ok(options.or(self.facts.defaults).rules()?)
    }

    pub fn new_game(&self, kind: Kind, rules: Rules) -> Change {
        let rules = rules.with_turns(rules.turns() && kind.mode().is_shared());
        let home = (kind.mode() != Mode::Daily).then(|| self.request.place.home());
        Change { game: Game::new(self.request.id, kind, home, Some(self.request.who), rules), stored: None }
    }

    /// A copy of `game` with `action` played as the sender's move.
    pub fn play_as_sender(&self, action: Action, game: &Game) -> Change {
        let mut change = Change::of(game);
        change.game.play(Move { event: self.request.id, player: Some(self.request.who), action });
        change
    }

    /// Adds a move that the request causes but no player makes, such as the bot's guess or the end of a race.
    pub fn play_as_bot(&self, action: Action, change: &mut Change) {
        change.game.play(Move { event: self.request.id, player: None, action });
    }

    /// The time from which the sender may give up `game`, or `None` if they may do so now. Anyone but the
    /// game's owner or a server manager must wait until nobody has guessed for `IDLE`.
    pub fn may_end_at(&self, game: &Game) -> Option<Time> {
        let idle_at = game.last_guess_at().plus(IDLE);
        let may_now = self.owns(game) || self.request.is_manager || self.request.at() >= idle_at;
        (!may_now).then_some(idle_at)
    }

    /// Refuses unless the request comes from a server or a group chat.
    pub fn require_community(&self) -> Ruling<()> {
        if self.is_alone() { Err(Refusal::NeedsCommunity) } else { Ok(()) }
    }

    /// Refuses if the sender cannot guess in `game`, because the bot guesses or the sender set the code.
    pub fn check_sender_guesses(&self, game: &Game) -> Ruling<()> {
        match game.mode() {
            Mode::Crack => Err(Refusal::BotIsGuessing(game.id)),
            Mode::Friend if self.owns(game) || game.marked.contains(&self.request.who) => {
                Err(Refusal::SetterCannotPlay(*game.rules()))
            }
            _ => Ok(()),
        }
    }
}
