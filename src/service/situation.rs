//! The input of every handler, with the checks and helpers that handlers share.

use super::daily_post;
use super::decision::{Decision, IDLE, Then};
use super::reply::{ComparisonView, Refusal};
use super::request::Request;
use super::solver_job::Solved;
use crate::command::{Mistake, Settings};
use crate::game::{
    Action, Calendar, Change, CommunityId, Day, EventId, Game, Kind, Mode, Move, Options, Person, PostRecord,
    Room, Rules, Secret, Time, UserId,
};
use crate::store::Write;

/// A function that generates a secret code for the given rules.
pub type SecretSource = dyn Fn(&Rules) -> Secret + Send + Sync;

/// What was loaded for a request besides its room. Whatever its command does not need is left empty.
#[derive(Default)]
pub struct Facts {
    /// The sender's open dailies and race boards, in any channel.
    pub private_boards: Vec<Game>,
    /// The game that a button names, the finished games to review, or, for `stats`, the player's open ranked
    /// games.
    pub other_games: Vec<Game>,
    /// Set for a `daily` command whose answer can be shown to the sender alone.
    pub daily: Option<DailyToOpen>,
    /// Set for a `Compare` command from someone who may see the comparison.
    pub comparison: Option<ComparisonView>,
    /// The players whom a manager has removed from the leaderboards here.
    pub removed: Vec<UserId>,
    /// The member named in `top remove` or `top restore`.
    pub member: Option<Person>,
    /// The server's most recent daily post. Set for a `settings` command.
    pub last_post: Option<PostRecord>,
}

/// The daily that a `daily` command is for.
pub struct DailyToOpen {
    pub day: Day,
    /// The sender's attempt, open or not.
    pub attempt: Option<Game>,
    /// Also true if the attempt was deleted with the sender's data.
    pub has_attempted: bool,
    /// `None` until someone has opened that day's daily.
    pub code: Option<Secret>,
}

/// Everything that a handler may read. A handler is a pure function from this to a `Decision`.
pub struct Situation<'a> {
    pub request: &'a Request,
    pub room: &'a Room,
    pub facts: &'a Facts,
    /// The server's settings, or the defaults.
    pub settings: &'a Settings,
    /// What the solver has found, if an earlier decision about this request asked for it.
    pub solved: Option<&'a Solved>,
    pub secret_source: &'a SecretSource,
    pub calendar: &'a Calendar,
}

impl Situation<'_> {
    /// The game that the button names, if it belongs in this channel.
    pub fn targeted(&self) -> Result<&Game, Refusal> {
        let id = self.request.target.ok_or(Mistake::UnknownButton)?.game;
        let mut loaded =
            self.room.games().iter().chain(&self.facts.private_boards).chain(&self.facts.other_games);
        loaded.find(|game| game.id == id && self.can_be_played_here(game)).ok_or(Refusal::GameGone)
    }

    /// Whether the game belongs to the request's channel. A daily can be played anywhere.
    pub fn can_be_played_here(&self, game: &Game) -> bool {
        game.origin.is_none_or(|origin| origin.channel == self.request.place.channel)
    }

    /// The game that the button names, if the sender may see its board.
    pub fn targeted_board(&self) -> Result<&Game, Refusal> {
        let game = self.targeted()?;
        if game.mode() == Mode::Race {
            return Err(Mistake::UnknownButton.into());
        }
        if game.mode().is_private() && !self.owns(game) {
            return Err(Refusal::NotYourGame(*game.rules()));
        }
        if game.mode().is_private() && !self.request.can_be_private() {
            return Err(Refusal::private_board(game));
        }
        Ok(game)
    }

    /// Whether `event` came less than `IDLE` before this request.
    pub fn is_recent(&self, event: EventId) -> bool {
        self.request.at() < event.time().plus(IDLE)
    }

    pub fn today(&self) -> Day {
        self.calendar.day(self.request.at())
    }

    /// Whether the sender has started the game.
    pub fn owns(&self, game: &Game) -> bool {
        game.owner == Some(self.request.who)
    }

    /// Whether the sender is alone with the bot, in a DM or the terminal.
    pub fn is_alone(&self) -> bool {
        self.request.place.community().is_none()
    }

    /// The rules for `options`, with the server's defaults for any option that is not given.
    pub fn rules(&self, options: Options) -> Result<Rules, Refusal> {
        Ok(options.or(self.settings.defaults).rules()?)
    }

    /// A new game that the sender starts in this channel.
    pub fn new_game(&self, kind: Kind, rules: Rules) -> Change {
        let rules = rules.with_turns(rules.turns() && kind.mode().is_shared());
        let origin = (kind.mode() != Mode::Daily).then(|| self.request.place.origin());
        Change { game: Game::new(self.request.id, kind, origin, Some(self.request.who), rules), stored: None }
    }

    /// A copy of `game` with `action` played as the sender's move. Refuses if the move is illegal.
    pub fn play_as_sender(&self, action: Action, game: &Game) -> Result<Change, Refusal> {
        let mut change = Change::of(game);
        let next = Move { event: self.request.id, player: Some(self.request.who), action };
        change.game.play(next).map_err(|cause| Refusal::illegal(cause, game))?;
        Ok(change)
    }

    /// Adds a move that the request causes but no player makes, such as the bot's guess or the end of a race.
    pub fn play_as_bot(&self, action: Action, change: &mut Change) {
        change.game.play_unchecked(Move { event: self.request.id, player: None, action });
    }

    /// The time from which the sender may give up `game`, or `None` if they may do so now. Anyone but the
    /// game's owner or a server manager must wait until nobody has guessed for `IDLE`.
    pub fn must_wait_until(&self, game: &Game) -> Option<Time> {
        let idle_at = game.last_guess_at().plus(IDLE);
        let may_now = self.owns(game) || self.request.is_manager || self.request.at() >= idle_at;
        (!may_now).then_some(idle_at)
    }

    /// The server or group chat. Refuses if the sender is alone with the bot.
    pub fn community(&self) -> Result<CommunityId, Refusal> {
        self.request.place.community().ok_or(Refusal::NeedsCommunity)
    }

    /// The write that puts the sender on the leaderboards of this server or group chat, if it is one.
    pub fn membership(&self) -> Option<Write> {
        Some(Write::Member(self.request.place.community()?, self.request.sender(), self.today()))
    }

    /// The decision to store `changes`, together with the writes that they imply: the sender's membership,
    /// the games' results, and the state of the automatic daily post.
    pub fn decision_to_store(&self, changes: Vec<Change>, then: Then) -> Decision {
        self.decision_to_store_with_skill(changes, None, then)
    }

    /// Like `decision_to_store`, for a cracked daily, whose result includes its `skill`.
    pub fn decision_to_store_with_skill(
        &self,
        changes: Vec<Change>,
        skill: Option<u64>,
        then: Then,
    ) -> Decision {
        let mut writes = Vec::new();
        // The membership comes first, since a daily's result counts for the servers that list its player.
        if changes.iter().any(|change| makes_member(change, self.request.who)) {
            writes.extend(self.membership());
        }
        for change in changes {
            let post_writes = daily_post::automatic_post_writes(self, &change);
            writes.extend(Write::game_with_results(change, self.calendar, skill).chain(post_writes));
        }
        Decision { writes, then }
    }

    /// Refuses if the sender cannot guess in `game`, because the bot guesses or the sender set the code.
    pub fn check_sender_guesses(&self, game: &Game) -> Result<(), Refusal> {
        game.check_may_guess(self.request.who).map_err(|cause| Refusal::illegal(cause, game))
    }
}

/// Whether this change makes `player` a member here. Starting a game does, and so does their first guess or
/// hint in a shared game that someone else started. So does any move in a daily, which can be continued
/// anywhere.
fn makes_member(Change { game, stored }: &Change, player: UserId) -> bool {
    let earlier = &game.moves()[..stored.unwrap_or(0)];
    let has_played =
        |moves: &[Move]| moves.iter().any(|it| it.player == Some(player) && it.action != Action::Resume);
    let is_guest = game.mode().is_shared() && game.owner != Some(player);
    stored.is_none()
        || game.mode() == Mode::Daily
        || is_guest && !has_played(earlier) && has_played(game.moves())
}
