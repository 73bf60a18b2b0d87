//! Decides what a command does. It is pure: games and a request go in, and changes and a reply come out.

mod coaching;
mod crack;
mod daily;
mod play;
mod race;

use std::time::Duration;

use super::{Dealer, Request};
use crate::command::{Command, Mistake};
use crate::game::{Action, Game, Kind, Mode, Move, Options, Room, Rules, Secret};
use crate::reply::{News, Refusal, Reply};
pub use coaching::{Advised, Puzzle, Solved};

/// After this long without a move, anyone may end a shared game or a race.
const IDLE: Duration = Duration::from_secs(10 * 60);

/// Rounds bound a game's guesses. This bounds the moves that cost no round.
const MAX_MOVES: usize = 1000;

type Ruling<T = Decision> = Result<T, Refusal>;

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

pub struct Change {
    pub game: Game,
    /// How many of its moves the database has. `None` for a new game.
    pub stored: Option<usize>,
}

impl Change {
    fn of(game: &Game) -> Self {
        Self { game: game.clone(), stored: Some(game.moves().len()) }
    }
}

pub struct Decision {
    pub changes: Vec<Change>,
    pub next: Next,
}

pub enum Next {
    Reply(Reply),
    Solve(Puzzle),
}

impl From<Reply> for Decision {
    fn from(reply: Reply) -> Self {
        Self { changes: Vec::new(), next: Next::Reply(reply) }
    }
}

pub struct Table<'a> {
    pub room: &'a Room,
    pub facts: &'a Facts,
    pub request: &'a Request,
    pub dealer: &'a Dealer,
}

impl Table<'_> {
    pub fn decide(&self, command: &Command) -> Ruling {
        match command {
            Command::Start(options) => self.start(*options),
            Command::SetCode => self.invite_to_set_code(),
            Command::Hide(entry) => self.hide(entry),
            Command::Guess(entry) => self.guess(entry),
            Command::Board(page) => self.board(*page),
            Command::GiveUp => self.give_up(),
            Command::Hint => self.hint(),
            Command::Review(page) => self.review(*page),
            Command::Crack(options) => self.crack(*options),
            Command::Score(score) => self.score(*score),
            Command::Undo => self.undo(),
            Command::Reveal(entry) => self.reveal(entry),
            Command::Daily => self.daily(),
            Command::Share => self.share(),
            Command::Race(players, options) => self.host(players, *options),
            Command::Join => self.join(),
            Command::End => self.end_race(),
            Command::Stats(_)
            | Command::Top
            | Command::Forget
            | Command::ConfirmForget
            | Command::Settings(_)
            | Command::Help(_) => unreachable!("these are answered without a room"),
        }
    }

    /// The game that the button names, if it belongs in this channel.
    fn targeted(&self) -> Ruling<&Game> {
        let id = self.request.target.ok_or(Mistake::UnknownButton)?.game;
        let is_here = |game: &&Game| game.home.is_none_or(|home| home.channel == self.request.place.channel);
        self.room.game(id).or(self.facts.other.as_ref()).filter(is_here).ok_or(Refusal::GameGone)
    }

    /// The game that the button names, if the sender may see its board.
    fn targeted_board(&self) -> Ruling<&Game> {
        match self.targeted()? {
            game if game.mode() == Mode::Race => Err(Mistake::UnknownButton.into()),
            game if game.mode().is_private() && !self.owns(game) => Err(Refusal::NotYourGame),
            game => Ok(game),
        }
    }

    /// The open game that the command is for: the button's, or else the sender's own, or else the shared one.
    fn current(&self) -> Ruling<&Game> {
        if self.request.target.is_some() {
            return match self.targeted_board()? {
                game if !game.mode().is_shared() && !self.owns(game) => Err(Refusal::NotYourGame),
                game if !game.is_open() => Err(Refusal::GameOver),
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
    fn turn_to(&self, game: &Game) -> Vec<Change> {
        let is_behind = game.is_open() && self.last_used().is_some_and(|last| last.id != game.id);
        let turns = is_behind && self.is_alone() && game.moves().len() < MAX_MOVES;
        turns.then(|| self.make(Action::Resume, game)).into_iter().collect()
    }

    fn owns(&self, game: &Game) -> bool {
        game.owner == Some(self.request.who)
    }

    fn is_alone(&self) -> bool {
        self.request.place.community().is_none()
    }

    fn rules(&self, options: Options) -> Ruling<Rules> {
        Ok(options.or(self.facts.defaults).rules()?)
    }

    fn new_game(&self, kind: Kind, rules: Rules) -> Change {
        let home = (kind.mode() != Mode::Daily).then(|| self.request.place.home());
        Change { game: Game::new(self.request.id, kind, home, Some(self.request.who), rules), stored: None }
    }

    /// The sender's move.
    fn make(&self, action: Action, game: &Game) -> Change {
        let mut change = Change::of(game);
        change.game.play(Move { event: self.request.id, player: Some(self.request.who), action });
        change
    }

    /// A move that follows from the request, and is not the sender's own.
    fn follow_with(&self, action: Action, change: &mut Change) {
        change.game.play(Move { event: self.request.id, player: None, action });
    }

    /// Commits a change and shows its board.
    fn show(&self, news: News, change: Change) -> Decision {
        match change.game.race().and_then(|race| self.room.game(race)) {
            Some(race) => self.show_racer(news, change, race),
            None => Decision { next: self.look(news, &change.game), changes: vec![change] },
        }
    }

    /// Shows a board as it is. If the bot owes it a guess, that comes first.
    fn look(&self, news: News, game: &Game) -> Next {
        Puzzle::owed_by(game, news).map_or_else(
            || {
                let race = game.race().and_then(|race| self.room.game(race));
                let race = race.map(|race| race::view(race, self.room.racers(race.id)));
                Next::Reply(Reply::Board { news, game: game.into(), race })
            },
            Next::Solve,
        )
    }
}
