//! Hints and reviews, and the work that they leave for the solver.

use super::{Decision, Next, Ruling, Table};
use crate::game::{Action, Board, Cracker, Game, GameId, Mode};
use crate::reply::{GameView, News, Refusal, Reply};
use crate::solver::{self, Advice};

/// Work for the solver. It holds no open secret.
pub enum Puzzle {
    Advise(Board, Advised),
    Review(GameView, u8),
}

/// The solver's guess for a game as it stood when it was asked. It goes back through the room's queue, since the
/// game may have moved on.
#[derive(Clone, Copy)]
pub struct Advised {
    pub game: GameId,
    pub purpose: Purpose,
    /// `None` if no code fits.
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Hint {
        rows: usize,
    },
    /// The bot's own next guess, to be shown with `news`.
    NextGuess {
        moves: usize,
        news: News,
    },
}

pub enum Solved {
    Reply(Box<Reply>),
    Advised(Advised),
}

impl Puzzle {
    fn advise(game: &Game, purpose: Purpose) -> Self {
        Self::Advise(game.board().clone(), Advised { game: game.id, purpose, advice: None })
    }

    pub(super) fn owed_by(game: &Game, news: News) -> Option<Self> {
        let purpose = Purpose::NextGuess { moves: game.moves().len(), news };
        (game.cracker() == Some(Cracker::Thinking)).then(|| Self::advise(game, purpose))
    }

    /// Keeps a core busy for as long as it takes.
    pub fn solve(self) -> Solved {
        match self {
            Self::Advise(board, asked) => {
                Solved::Advised(Advised { advice: solver::advise(&board), ..asked })
            }
            Self::Review(game, page) => {
                Solved::Reply(Reply::Review { review: solver::review(&game.board), game, page }.into())
            }
        }
    }
}

impl Table<'_> {
    pub(super) fn hint(&self) -> Ruling {
        let game = self.current().map_err(|refusal| match refusal {
            Refusal::RaceIsPlayedByForm | Refusal::DailyIsPlayedByForm => Refusal::NoHints,
            other => other,
        })?;
        self.check_sender_guesses(game)?;
        if game.mode().is_private() {
            return Err(Refusal::NoHints);
        }
        let marked = (!game.is_assisted()).then(|| self.make(Action::Hint, game));
        let puzzle = Puzzle::advise(game, Purpose::Hint { rows: game.board().clues().len() });
        Ok(Decision { changes: marked.into_iter().collect(), next: Next::Solve(puzzle) })
    }

    pub fn take_advice(&self, advised: Advised) -> Ruling {
        let game = self.room.game(advised.game).ok_or(Refusal::GameOver)?;
        let news = match (advised.purpose, advised.advice) {
            (Purpose::NextGuess { moves, news }, advice) if moves == game.moves().len() => {
                return Ok(self.propose(game, advice, news));
            }
            (Purpose::Hint { rows }, Some(advice)) => News::Hint { advice, rows },
            _ => News::Shown(1),
        };
        Ok(Reply::Board { news, game: game.into(), race: None }.into())
    }

    pub(super) fn review(&self, page: u8) -> Ruling {
        let game = match self.request.target {
            Some(_) => self.targeted_board()?,
            None => {
                let raced = self.room.racing_boards(self.request.who).filter(|board| !board.is_open());
                raced
                    .chain(&self.facts.other)
                    .max_by_key(|game| game.last_event())
                    .ok_or(Refusal::NothingToReview)?
            }
        };
        match game.mode() {
            Mode::Racer if !game.is_settled() => Err(Refusal::NotWhileRacing),
            mode if !mode.is_guessed_by_people() || game.is_open() => Err(Refusal::NothingToReview),
            _ => Ok(Decision { changes: Vec::new(), next: Next::Solve(Puzzle::Review(game.into(), page)) }),
        }
    }
}
