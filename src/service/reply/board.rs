//! The data that a reply needs to show a game or its review.

use std::ops::Range;
use std::sync::Arc;

use crate::command::KeypadState;
use crate::game::{
    Board, BotTurn, Clue, Code, Day, Game, GameId, Level, Mode, Outcome, Reason, Rules, Time, UserId,
};
use crate::service::request::Audience;
use crate::solver::{self, Advice, Review, Step};

/// What has just happened to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Started,
    /// A player asked for this page of the board.
    Shown(u8),
    /// A guess has just been scored.
    Scored,
    /// The player took back their last score for one of the bot's guesses.
    Undone,
    Ended,
    /// A key of the board's keypad was pressed. This is the keypad's new state.
    Tapped(KeypadState),
    /// A player asked to give up, and must confirm. This is the keypad's state, to keep if they cancel.
    AskedToGiveUp(KeypadState),
    Hint {
        hint: Hint,
        asker: UserId,
    },
    /// A player asked for a hint in a puzzle. The hint is the newest of the game's `steps`.
    Step {
        asker: UserId,
    },
}

/// The steps of a puzzle's worked solution that hints have given so far. They are deduced only from the rows
/// that the puzzle began with.
#[derive(Clone, Debug)]
pub struct HintedSteps {
    pub earlier: Vec<Step>,
    pub newest: Step,
    /// How many steps the whole solution has.
    pub count: usize,
}

impl HintedSteps {
    /// Solves the puzzle, and keeps one step for each hint. `None` unless the puzzle is open and has had a
    /// hint this round.
    fn solve(game: &Game) -> Option<Self> {
        let level = game.puzzle().filter(|_| game.is_open() && game.has_hint_this_round())?;
        let mut steps = solver::solve(*game.rules(), game.given_rows(), level)?;
        let count = steps.len();
        steps.truncate(game.hints());
        Some(Self { newest: steps.pop()?, earlier: steps, count })
    }

    /// The number of the newest step, counted from 1.
    pub fn number(&self) -> usize {
        self.earlier.len() + 1
    }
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
    /// How many rows the board began with. It is 0 unless the game is a puzzle.
    pub given: usize,
    /// In an open puzzle, the steps so far, if there has been a hint this round. See `with_hinted_steps`.
    pub steps: Option<Box<HintedSteps>>,
    /// See [`Game::ordinary_rules`].
    pub ordinary_rules: Rules,
    /// In a shared game, who made each guess. The rows that a puzzle began with have no entry.
    pub guessers: Vec<Option<UserId>>,
    /// Whether a hint was used.
    pub assisted: bool,
    /// The bot's state, if this is an open game where the bot guesses.
    pub bot_turn: Option<BotTurn>,
    pub outcome: Option<Outcome>,
    /// See [`Game::is_settled`].
    pub is_settled: bool,
    /// The code, once the game's players may know it.
    pub code: Option<Code>,
    pub points: u64,
    /// Set for a finished daily, unless the database read failed.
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
    /// Like `from`, and also solves an open puzzle to fill in `steps`. That is quick enough to need no solver
    /// job.
    pub fn with_hinted_steps(game: &Game) -> Self {
        Self { steps: HintedSteps::solve(game).map(Box::new), ..game.into() }
    }

    /// The rows that were played, without those that a puzzle began with.
    pub fn played(&self) -> &[Clue] {
        &self.board.clues()[self.given..]
    }

    /// Who may see the game's board.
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
            given: game.given_rows().len(),
            steps: None,
            ordinary_rules: game.ordinary_rules(),
            guessers,
            assisted: game.is_assisted(),
            bot_turn: game.bot_turn(),
            outcome: game.outcome(),
            is_settled: game.is_settled(),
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

    /// The number of the next page, if there is one.
    pub fn next(&self) -> Option<usize> {
        (self.number < self.count).then_some(self.number + 1)
    }
}
