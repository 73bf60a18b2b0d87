//! The reasons for which a request is refused.

use super::GameView;
use crate::command::{Mistake, NewGame};
use crate::game::{ChannelId, Clue, Code, Game, GameId, IllegalMove, Rules, RulesError, Time};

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
    /// The sender is in the middle of a race in this other channel, and may have meant to give up that race.
    RaceIsElsewhere(ChannelId),
    /// The sender's only game is a daily, whose board cannot be shown in public.
    DailyIsPrivate,
    /// The sender's own open game in this channel blocks the new one.
    SoloGameOpen(GameId, NewGame),
    /// The channel already has a shared game open.
    SharedGameOpen {
        game: GameId,
        /// What the sender tried to start.
        wanted: NewGame,
        /// The rules that a solo game with the same options would have.
        own_rules: Rules,
        /// `None` if the sender may end the open game now.
        must_wait_until: Option<Time>,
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
    /// The button confirms a code that someone else typed.
    NotYourGuess,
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
    /// The sender has an open daily or race board with the same code length and number of colors as the code
    /// that the bot is asked to crack.
    CrackBlockedByPrivateBoard,
    SolverBusy,
    NothingToReview,
    /// A racer's board cannot be reviewed until the race ends.
    NotWhileRacing,
    /// The sender has not finished a game on the code that they ask to compare.
    NothingToCompare,
    BotIsGuessing(GameId),
    BotIsNotGuessing,
    /// The bot has no guess that is waiting for a score.
    BotHasNotAsked(GameId),
    /// The button or form is from an earlier round.
    StaleButton(GameId),
    /// No code at all could give the bot's guess this score.
    ImpossibleScore(Clue),
    NothingToUndo,
    TooManyUndos(GameId),
    /// The sender has already attempted today's daily, and that game was deleted with their data. A new daily
    /// begins at `next`.
    DailyAlreadyPlayed {
        next: Time,
    },
    /// The daily's result has already been posted in this channel, or the daily has reached the limit on
    /// moves.
    AlreadyShared,
    /// The button would post in a channel where the sender may not send messages.
    ReadOnly,
    /// The command works only in a server or a group chat.
    NeedsCommunity,
    /// The command does not work in the terminal.
    NeedsDiscord,
    /// The command works only in a server that has added the app.
    NeedsServer,
    /// A setting that only a server has was given in a DM.
    ServerSetting,
    NeedsManager,
    /// The player to take off the leaderboards has never played here.
    NotAMember,
    /// The player to restore is not removed.
    NotRemoved,
    /// A daily post is asked for in a server that has added the app's slash commands, but not its bot user.
    PostNeedsBot,
    /// A daily post is asked for in a channel that the bot cannot view.
    PostNeedsView,
    TooManyRacers,
    NotInvited(Rules),
    /// The sender has already played in this race, and their board was deleted with their data.
    RaceAlreadyPlayed(Rules),
    RaceOver(Rules),
    /// The host may not end the race yet, because it began recently and others are still playing.
    TooEarlyToEndRace {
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

impl Refusal {
    /// The refusal of an illegal move in `game`.
    pub fn illegal(cause: IllegalMove, game: &Game) -> Self {
        match cause {
            IllegalMove::GameOver => Self::GameOver(Some(Box::new(game.into()))),
            IllegalMove::BotIsGuessing => Self::BotIsGuessing(game.id),
            IllegalMove::SetterCannotPlay => Self::SetterCannotPlay(*game.rules()),
            IllegalMove::AlreadyGuessed(guess) => Self::AlreadyGuessed(guess),
            IllegalMove::NotYourTurn { next } => Self::NotYourTurn { next },
            IllegalMove::BreaksClue(clue) => Self::BreaksClue(clue),
            IllegalMove::NoHints => Self::NoHints,
            IllegalMove::BotHasNotAsked => Self::BotHasNotAsked(game.id),
            IllegalMove::ImpossibleScore(clue) => Self::ImpossibleScore(clue),
            IllegalMove::NothingToUndo => Self::NothingToUndo,
        }
    }

    /// The refusal for a command that was typed in public, and can only mean this daily or race board.
    pub fn private_board(board: &Game) -> Self {
        board.race().map_or(Self::DailyIsPrivate, Self::RaceIsPrivate)
    }
}
