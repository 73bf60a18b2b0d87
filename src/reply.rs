//! What the service answers, as data. No value here holds a code that its reader may not know yet.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::command::{Mistake, NewGame, Settings, Tapped, Topic};
use crate::game::{
    Board, BotTurn, ChannelId, Clue, Code, Day, Game, GameId, MessageId, Mode, Options, Outcome, Period,
    Person, PostState, Rules, RulesError, Score, Standing, Stats, Time, UserId,
};
use crate::solver::{Advice, Review};

#[derive(Debug)]
pub enum Reply {
    /// `race` is there for a racer's board.
    Board {
        news: News,
        game: GameView,
        race: Option<RaceView>,
    },
    /// A shared game has `ended` to make way for what is `next`.
    Restarted {
        ended: Box<GameView>,
        next: Box<Reply>,
    },
    /// A shared game's hint once more. `missed` is the first guess that was made while the solver worked.
    PrivateHint {
        advice: Advice,
        missed: Option<Code>,
    },
    Review(ReviewView),
    /// A race's card, or its result if it is over.
    Race(RaceView),
    /// The button that opens the daily in private.
    DailyInvitation,
    /// Asks whether to give up a private game, where its board cannot be shown.
    ConfirmGiveUp(GameId, Mode),
    /// A daily's marks, without its guesses.
    Share {
        player: Person,
        day: Day,
        scores: Vec<Score>,
        streak: u64,
    },
    /// The button that opens the form for a code.
    SetCodeInvitation(Options),
    Stats(Person, Stats),
    /// One period in full, or several in brief.
    Top(Vec<LeaderboardView>),
    ConfirmForget(UserId),
    Forgotten,
    Settings {
        settings: Settings,
        changed: bool,
        last_post: Option<PostState>,
    },
    Help(Option<Topic>),
    Greeting,
    Refused(Refusal),
    /// The bot failed, and unless the move `counted`, nothing changed.
    Fault {
        counted: bool,
    },
}

impl Reply {
    pub fn race(&self) -> Option<&RaceView> {
        match self {
            Self::Board { race: Some(race), .. } | Self::Race(race) => Some(race),
            _ => None,
        }
    }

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
    /// It was asked for, at this page.
    Shown(u8),
    /// Its newest clue has just been added.
    Scored,
    Undone,
    Ended,
    /// A key of its pad was pressed.
    Tapped(Tapped),
    AskedToGiveUp(Tapped),
    /// Advice for the board as it was with this many rows.
    Hint {
        advice: Advice,
        rows: usize,
        asker: UserId,
    },
}

#[derive(Clone, Debug)]
pub struct GameView {
    pub id: GameId,
    pub moves: usize,
    pub last_move: Time,
    pub mode: Mode,
    /// A daily's date.
    pub day: Option<Day>,
    pub owner: Option<UserId>,
    pub board: Board,
    /// In a shared game, who made each guess.
    pub guessers: Vec<Option<UserId>>,
    pub assisted: bool,
    pub bot_turn: Option<BotTurn>,
    pub outcome: Option<Outcome>,
    pub code: Option<Code>,
}

impl GameView {
    pub fn audience(&self) -> Audience {
        if self.mode.is_private() { Audience::Sender } else { Audience::Channel }
    }
}

impl From<&Game> for GameView {
    fn from(game: &Game) -> Self {
        Self {
            id: game.id,
            moves: game.moves().len(),
            last_move: game.last_event().time(),
            mode: game.mode(),
            day: game.day(),
            owner: game.owner,
            board: game.board().clone(),
            guessers: game.guesses().filter(|_| game.mode().is_shared()).map(|guess| guess.player).collect(),
            assisted: game.is_assisted(),
            bot_turn: game.bot_turn(),
            outcome: game.outcome(),
            code: game.disclosed_code(),
        }
    }
}

#[derive(Debug)]
pub struct ReviewView {
    pub game: GameView,
    pub review: Review,
    pub page: Page,
    /// That page, drawn.
    pub png: Option<Arc<[u8]>>,
}

impl ReviewView {
    pub const TURNS_ON_A_PAGE: usize = 10;
}

#[derive(Clone, Debug)]
pub struct RaceView {
    pub id: GameId,
    pub host: Option<UserId>,
    pub rules: Rules,
    /// Empty if anyone may join.
    pub invited: Vec<UserId>,
    /// Best first.
    pub racers: Vec<Racer>,
    /// Whether one more has raced, and has since been forgotten.
    pub has_lost_a_racer: bool,
    /// The message to keep up to date, where the bot can edit it.
    pub card: Option<MessageId>,
    /// Set once the race is over.
    pub code: Option<Code>,
}

impl RaceView {
    pub const MAX_RACERS: usize = 25;

    /// Nobody wins a race that they ran alone.
    pub fn winner(&self) -> Option<UserId> {
        let (best, others) = self.racers.split_first()?;
        let had_a_rival =
            self.has_lost_a_racer || others.iter().any(|other| other.progress != Progress::Absent);
        (had_a_rival && matches!(best.progress, Progress::Cracked { .. })).then_some(best.player.id)
    }
}

#[derive(Clone, Debug)]
pub struct Racer {
    /// Named once the race is over.
    pub player: Person,
    pub progress: Progress,
}

/// In the order of ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Cracked { guesses: usize, time: Duration },
    Playing { guesses: usize },
    Failed,
    Absent,
}

#[derive(Debug)]
pub struct LeaderboardView {
    pub period: Period,
    /// The best, and the asker.
    pub points: Vec<Standing>,
    /// How many have played.
    pub players: usize,
    pub race_wins: Vec<Standing>,
}

/// What the post of `day` tells.
#[derive(Debug)]
pub struct MorningPostView {
    pub day: Day,
    /// The best of the `players`.
    pub yesterday: Vec<Standing>,
    pub players: usize,
    /// Whether yesterday's daily can still be finished.
    pub may_change: bool,
    pub streak: u64,
    /// The best of this week, or of the last one if this has just begun.
    pub week: Vec<Standing>,
    /// How many share that week's first place.
    pub in_the_lead: usize,
}

/// An ordinary "no". It changes nothing.
#[derive(Debug)]
pub enum Refusal {
    Mistake(Mistake),
    NoGame,
    /// The sender's only game here is a race, whose board is private.
    RaceIsPrivate(GameId),
    /// The sender is in the middle of a race in this other channel, which may be what they want to stop.
    RaceIsElsewhere(ChannelId),
    /// Their only game is a daily, and they are not in private.
    DailyIsPrivate,
    SoloGameOpen(GameId),
    SharedGameOpen {
        game: GameId,
        /// What the sender tried to start.
        wanted: NewGame,
        /// Those of a game of their own, with the same options.
        own_rules: Rules,
        /// `None` if the sender may end the open game now.
        may_end_at: Option<Time>,
    },
    NotTheStarter {
        anyone_may_end_at: Time,
        rules: Rules,
    },
    /// With the game, if a button named it.
    GameOver(Option<Box<GameView>>),
    GameGone,
    NotYourGame(Rules),
    /// The same guess is on the board.
    AlreadyGuessed(Code),
    /// In hard mode, the guess does not fit this clue.
    BreaksClue(Clue),
    NotYourTurn {
        next: Time,
    },
    SetterCannotPlay(Rules),
    /// A code that sets its own length is empty or too long.
    CodeLength,
    NoHints,
    SolverBusy,
    NothingToReview,
    NotWhileRacing,
    BotIsGuessing(GameId),
    BotIsNotGuessing,
    BotHasNotAsked(GameId),
    /// A button or form of an earlier round.
    OutOfTurn(GameId),
    ImpossibleScore(Clue),
    NothingToUndo,
    TooManyUndos(GameId),
    DailyTaken {
        next: Time,
    },
    AlreadyShared,
    NeedsCompany,
    NeedsDiscord,
    NeedsServer,
    NeedsManager,
    /// A morning post is asked for in a server that has only the app's commands.
    PostNeedsBot,
    /// A morning post is asked for in a channel that the bot cannot view.
    PostNeedsView,
    AlreadyHosting(GameId),
    TooManyRacers,
    NotInvited(Rules),
    RaceSealed(Rules),
    RaceOver,
    RaceIsYoung {
        host_may_end_at: Time,
    },
    RaceNotIdle {
        anyone_may_end_at: Time,
    },
    WrongChannel(Vec<ChannelId>),
    ChannelBusy,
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
    /// From 1.
    pub number: usize,
    pub count: usize,
    /// Counted from the end at which the first page starts.
    pub rows: Range<usize>,
}

impl Page {
    /// A page past the end is the last.
    pub fn new(rows: usize, per_page: usize, wanted: u8) -> Self {
        let count = rows.div_ceil(per_page).max(1);
        let number = usize::from(wanted).clamp(1, count);
        Self { number, count, rows: (number - 1) * per_page..rows.min(number * per_page) }
    }

    pub fn next(&self) -> Option<usize> {
        (self.number < self.count).then_some(self.number + 1)
    }
}
