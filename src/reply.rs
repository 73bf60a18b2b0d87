//! The service's replies, as data for a front end to render. No value here holds a code that its reader may
//! not know yet.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::command::{Mistake, NewGame, Settings, Tapped, Topic};
use crate::game::{
    Action, Board, BotTurn, ChannelId, Clue, Code, Day, Game, GameId, Leaderboard, Level, MessageId, Mode,
    Options, Outcome, Period, Person, PostState, Reason, Rules, RulesError, Score, Standing, Stats, Time,
    UserId,
};
use crate::solver::{Advice, Review, Step};

/// The service's answer to one request.
#[derive(Debug)]
pub enum Reply {
    /// A game's board, and why it is shown. `race` is set if it is a racer's board.
    Board {
        news: News,
        game: GameView,
        race: Option<RaceView>,
    },
    /// A shared game was given up to start another. `next` is the reply to starting the new one.
    Restarted {
        ended: Box<GameView>,
        next: Box<Reply>,
    },
    /// A hint in a shared game (one board for the whole channel), repeated for the asker alone.
    PrivateHint(Hint, Board),
    Review(ReviewView),
    /// A finished puzzle's worked solution.
    Solution {
        game: GameView,
        steps: Vec<Step>,
        audience: Audience,
    },
    /// A race's card (its public message, with the standings), or its result if it is over.
    Race(RaceView),
    /// The button that opens the daily in private.
    DailyInvitation,
    /// The button that opens this daily's review in private.
    ReviewInvitation(GameId),
    /// Asks whether to give up a daily or a race board, in a place where that board cannot be shown.
    ConfirmGiveUp(GameId, Mode),
    /// A finished daily's scores, without its guesses.
    Share {
        player: Person,
        day: Day,
        scores: Vec<Score>,
        earned: Earned,
    },
    /// The button that opens the form in which a player sets a code for the others.
    SetCodeInvitation(Options),
    Stats(Person, Stats),
    /// The leaderboards: one period in full, or several in brief.
    Top(Vec<LeaderboardView>),
    /// A manager has taken this player off the tables.
    Removed(Person),
    /// A manager has put this player back on them.
    Restored(Person),
    /// Asks this player to confirm that their data should be deleted.
    ConfirmForget(UserId),
    Forgotten,
    /// A server's settings. `last_post` is the outcome of its last morning post, which announces the daily.
    Settings {
        settings: Settings,
        changed: bool,
        last_post: Option<PostState>,
    },
    Help(Option<Topic>),
    Greeting,
    Refused(Refusal),
    /// An internal error.
    Fault(Counted),
}

/// Whether a command that ended in a fault has taken effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Yes,
    No,
    Unknown,
}

impl Reply {
    pub fn race(&self) -> Option<&RaceView> {
        match self {
            Self::Board { race: Some(race), .. } | Self::Race(race) => Some(race),
            _ => None,
        }
    }

    pub fn shows_a_finished_daily(&self) -> bool {
        matches!(self, Self::Board { game: GameView { mode: Mode::Daily, outcome: Some(_), .. }, .. })
    }

    /// The race in this reply, if it is over.
    pub fn finished_race(&mut self) -> Option<&mut RaceView> {
        match self {
            Self::Board { race: Some(race), .. } | Self::Race(race) if race.code.is_some() => Some(race),
            _ => None,
        }
    }
}

/// Who sees an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Channel,
    Sender,
}

/// Why a board is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Started,
    /// A player asked for this page of the board.
    Shown(u8),
    /// A guess has just been scored.
    Scored,
    /// The player took back their last score for one of the bot's guesses.
    Undone,
    Ended,
    /// A key of the board's keypad was pressed. This is the keypad's new state.
    Tapped(Tapped),
    /// A player asked to give up, and must confirm. This is the keypad's state, to keep if they cancel.
    AskedToGiveUp(Tapped),
    Hint {
        hint: Hint,
        asker: UserId,
    },
}

/// The solver's help with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub advice: Advice,
    pub reason: Option<Reason>,
    /// How many rows the board had. Someone may have guessed while the solver ran.
    pub rows: usize,
}

/// A snapshot of a game, without its secret.
#[derive(Clone, Debug)]
pub struct GameView {
    pub id: GameId,
    /// The number of moves of every kind, not only guesses.
    pub moves: usize,
    pub last_move: Time,
    pub mode: Mode,
    /// A daily's date.
    pub day: Option<Day>,
    pub owner: Option<UserId>,
    pub board: Board,
    /// The level, if the game is a puzzle.
    pub puzzle: Option<Level>,
    /// How many of the board's first rows a puzzle has given.
    pub given: usize,
    /// See [`Game::ordinary_rules`].
    pub ordinary_rules: Rules,
    /// In a shared game, who made each guess. The rows that a puzzle has given have no entry.
    pub guessers: Vec<Option<UserId>>,
    /// Whether a hint was used.
    pub assisted: bool,
    /// The bot's state, if this is an open game where the bot guesses.
    pub bot_turn: Option<BotTurn>,
    pub outcome: Option<Outcome>,
    /// The code, once the game's players may know it.
    pub code: Option<Code>,
    pub points: u64,
    /// Set for a finished daily, unless it could not be read.
    pub earned: Option<Earned>,
}

/// What a finished daily has earned, besides its points.
#[derive(Clone, Copy, Debug)]
pub struct Earned {
    /// In percent.
    pub skill: Option<u64>,
    /// The player's run of consecutive daily wins.
    pub streak: u64,
    /// `None` for a loss, for a removed player, and outside a server or group chat.
    pub place: Option<Placing>,
}

/// A player's rank among those here who have finished the day's daily.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub rank: usize,
    pub players: usize,
}

impl GameView {
    /// The rows that were played, and not given by a puzzle.
    pub fn played(&self) -> &[Clue] {
        &self.board.clues()[self.given..]
    }

    pub fn audience(&self) -> Audience {
        if self.mode.is_private() { Audience::Sender } else { Audience::Channel }
    }
}

impl From<&Game> for GameView {
    fn from(game: &Game) -> Self {
        let guessers = if game.mode().is_shared() {
            game.guesses().map(|guess| guess.player).collect()
        } else {
            Vec::new()
        };
        Self {
            id: game.id,
            moves: game.moves().len(),
            last_move: game.last_event().time(),
            mode: game.mode(),
            day: game.day(),
            owner: game.owner,
            board: game.board().clone(),
            puzzle: game.puzzle(),
            given: game.moves().iter().filter(|made| matches!(made.action, Action::Given(_))).count(),
            ordinary_rules: game.ordinary_rules(),
            guessers,
            assisted: game.is_assisted(),
            bot_turn: game.bot_turn(),
            outcome: game.outcome(),
            code: game.disclosed_code(),
            points: game.points(),
            earned: None,
        }
    }
}

/// The solver's review of a finished game, and the page of it to show.
#[derive(Debug)]
pub struct ReviewView {
    pub game: GameView,
    pub review: Review,
    pub page: Page,
    /// A picture of that page, if one was drawn.
    pub png: Option<Arc<[u8]>>,
    pub audience: Audience,
}

impl ReviewView {
    pub const TURNS_ON_A_PAGE: usize = 10;
}

/// A race's standings.
#[derive(Clone, Debug)]
pub struct RaceView {
    pub id: GameId,
    pub host: Option<UserId>,
    pub rules: Rules,
    /// The invited players. Empty if anyone may join.
    pub invited: Vec<UserId>,
    /// Best first.
    pub racers: Vec<Racer>,
    /// Whether someone else joined, who has since had their data deleted and so is missing from `racers`.
    pub has_lost_a_racer: bool,
    /// The race's public message, to keep up to date. `None` if it is unknown, or the bot cannot edit it.
    pub card: Option<MessageId>,
    /// The race's code, set once the race is over.
    pub code: Option<Code>,
}

impl RaceView {
    pub const MAX_RACERS: usize = 25;

    /// Whether the race is still on, although all who have joined it have finished.
    pub fn waits_only_for_end(&self) -> bool {
        let has_finished =
            |racer: &Racer| matches!(racer.progress, Progress::Cracked { .. } | Progress::Failed);
        self.code.is_none() && !self.racers.is_empty() && self.racers.iter().all(has_finished)
    }

    /// The best racer who is not `removed`, if they cracked the code. Nobody wins a race that they ran alone.
    pub fn winner(&self, removed: &[UserId]) -> Option<UserId> {
        let mut racers = self.racers.iter().filter(|racer| !removed.contains(&racer.player.id));
        let best = racers.next()?;
        let had_a_rival = self.has_lost_a_racer || racers.any(|other| other.progress != Progress::Absent);
        (had_a_rival && matches!(best.progress, Progress::Cracked { .. })).then_some(best.player.id)
    }
}

#[derive(Clone, Debug)]
pub struct Racer {
    /// The name is filled in only once the race is over.
    pub player: Person,
    pub progress: Progress,
}

/// How far a racer has got, ordered best first. `Absent` is a host or invited player who has not joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Cracked { guesses: usize, time: Duration },
    Playing { guesses: usize },
    Failed,
    Absent,
}

/// The leaderboards of a server or group chat for one period.
#[derive(Debug)]
pub struct LeaderboardView {
    pub period: Period,
    /// The top players by points from dailies, and the player who asked.
    pub points: Vec<Standing>,
    /// How many members have played a daily in the period.
    pub players: usize,
    /// How many of them share first place.
    pub tied_for_first: usize,
    /// The player with the best average skill. Only a week has one.
    pub sharpest: Option<Standing>,
    pub race_wins: Vec<Standing>,
}

impl LeaderboardView {
    /// The top `lines` rows of `points` and the asker's row, with no names and no race wins yet.
    pub fn of(period: Period, points: &Leaderboard, lines: usize, asker: Option<UserId>) -> Self {
        Self {
            period,
            points: points.excerpt(lines, asker),
            players: points.players(),
            tied_for_first: points.tied_for_first(),
            sharpest: if period == Period::Week { points.sharpest() } else { None },
            race_wins: Vec::new(),
        }
    }

    /// Everyone who is shown, so that their names can be filled in.
    pub fn people(&mut self) -> impl Iterator<Item = &mut Person> {
        self.points.iter_mut().chain(&mut self.sharpest).chain(&mut self.race_wins).map(|row| &mut row.player)
    }
}

/// The content of a morning post: the scheduled message that announces the daily of `day`.
#[derive(Debug)]
pub struct MorningPostView {
    pub day: Day,
    pub today: LeaderboardView,
    /// How many members have begun today's daily, and not finished it.
    pub still_playing: usize,
    pub yesterday: LeaderboardView,
    /// Whether yesterday's daily can still be finished.
    pub may_change: bool,
    /// The number of consecutive days, up to yesterday, on which some member won the daily.
    pub streak: u64,
    /// This week, or last week if `day` begins a week. `None` if nobody played yesterday.
    pub week: Option<LeaderboardView>,
}

/// Why a request is refused. A refusal is an expected answer, not an error, and changes no board. A variant's
/// `GameId` or `Rules` lets the answer offer a button, such as one that shows that game or starts a game with
/// those rules.
#[derive(Debug)]
pub enum Refusal {
    /// The command could not be parsed, or has an invalid argument.
    Mistake(Mistake),
    NoGame,
    /// The sender's only game here is a race, whose board is private.
    RaceIsPrivate(GameId),
    /// The sender is in the middle of a race in this other channel, which may be what they want to stop.
    RaceIsElsewhere(ChannelId),
    /// The sender's only game is a daily, whose board cannot be shown in public.
    DailyIsPrivate,
    /// The sender already has this one-player game open in the channel.
    SoloGameOpen(GameId),
    /// The channel already has a shared game open.
    SharedGameOpen {
        game: GameId,
        /// What the sender tried to start.
        wanted: NewGame,
        /// The rules that a solo game with the same options would have.
        own_rules: Rules,
        /// `None` if the sender may end the open game now.
        may_end_at: Option<Time>,
    },
    /// Only the player who started the game, or a manager, may give it up before it is idle.
    NotTheStarter {
        anyone_may_end_at: Time,
        rules: Rules,
    },
    /// The game has ended. It is included if a button named it.
    GameOver(Option<Box<GameView>>),
    /// The button's game no longer exists, or cannot be shown here.
    GameGone,
    NotYourGame(Rules),
    /// The same guess is already on the board.
    AlreadyGuessed(Code),
    /// In hard mode, the guess does not fit this clue.
    BreaksClue(Clue),
    /// With `--turns`, the sender made the last guess, and must wait for another player or until `next`.
    NotYourTurn {
        next: Time,
    },
    /// The sender set this game's code.
    SetterCannotPlay(Rules),
    /// The code that a player set is empty or too long, and no option gave its length.
    CodeLength,
    /// Dailies and races have no hints.
    NoHints,
    /// The sender has an open daily or race board of the size that the bot is to crack.
    NoCracking,
    SolverBusy,
    NothingToReview,
    /// A racer's board cannot be reviewed until the race ends.
    NotWhileRacing,
    BotIsGuessing(GameId),
    BotIsNotGuessing,
    /// The bot has no guess that is waiting for a score.
    BotHasNotAsked(GameId),
    /// The button or form is from an earlier round.
    OutOfTurn(GameId),
    /// No code at all could give the bot's guess this score.
    ImpossibleScore(Clue),
    NothingToUndo,
    TooManyUndos(GameId),
    /// The sender has used today's attempt, whose game was deleted with their data. A new daily begins at
    /// `next`.
    DailyTaken {
        next: Time,
    },
    /// The daily's result has already been posted in this channel, or the daily has reached the limit on
    /// moves.
    AlreadyShared,
    /// The command works only in a server or a group chat.
    NeedsCommunity,
    /// The command does not work in the terminal.
    NeedsDiscord,
    /// The command works only in a server that has added the app.
    NeedsServer,
    NeedsManager,
    /// The player to take off the tables has never played here.
    NotAMember,
    /// The player to restore is not removed.
    NotRemoved,
    /// A morning post is asked for in a server that has added the app's slash commands, but not its bot user.
    PostNeedsBot,
    /// A morning post is asked for in a channel that the bot cannot view.
    PostNeedsView,
    AlreadyHosting(GameId),
    TooManyRacers,
    NotInvited(Rules),
    /// The sender has had a board in this race, which was deleted with their data.
    RaceTaken(Rules),
    RaceOver,
    /// The host may not end the race yet, because it began recently and others are still playing.
    RaceIsYoung {
        host_may_end_at: Time,
    },
    /// The sender is not the host, and the race has not been idle for long enough.
    RaceNotIdle {
        anyone_may_end_at: Time,
    },
    /// The server allows play only in these channels.
    WrongChannel(Vec<ChannelId>),
    /// Too many commands are waiting for an answer.
    ChannelBusy,
    /// The sender has used up their share of the channel's queue.
    TooManyCommands,
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Self {
        Self::Mistake(error.into())
    }
}

/// One page of a long game's rows.
#[derive(Clone, Debug)]
pub struct Page {
    /// The page's number, counted from 1.
    pub number: usize,
    /// The number of pages.
    pub count: usize,
    /// The indices of this page's rows, counted from whichever end of the game page 1 starts at.
    pub rows: Range<usize>,
}

impl Page {
    /// Page `wanted` of a list of `rows` rows. A number past the end gives the last page.
    pub fn new(rows: usize, per_page: usize, wanted: u8) -> Self {
        let count = rows.div_ceil(per_page).max(1);
        let number = usize::from(wanted).clamp(1, count);
        Self { number, count, rows: (number - 1) * per_page..rows.min(number * per_page) }
    }

    pub fn next(&self) -> Option<usize> {
        (self.number < self.count).then_some(self.number + 1)
    }
}
