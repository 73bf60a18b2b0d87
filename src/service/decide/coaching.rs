//! Hints and reviews, and the work that they leave for the solver.

use super::{Decision, Next, Ruling, Table};
use crate::game::{Action, Board, Cracker, Game, GameId, Mode};
use crate::reply::{GameView, News, Refusal, Reply};
use crate::solver::{self, Advice};

/// Work for the solver. It holds no open secret.
pub enum Puzzle {
    Hint(GameView),
    Review(GameView, u8),
    NextGuess(Board, Proposal),
}

/// The bot's own next guess, for a game as it stood after `moves` moves.
#[derive(Clone, Copy)]
pub struct Proposal {
    pub game: GameId,
    pub moves: usize,
    pub news: News,
    /// `None` if no code fits.
    pub advice: Option<Advice>,
}

pub enum Solved {
    Reply(Box<Reply>),
    Proposal(Proposal),
}

impl Puzzle {
    pub(super) fn owed_by(game: &Game, news: News) -> Option<Self> {
        let proposal = Proposal { game: game.id, moves: game.moves().len(), news, advice: None };
        (game.cracker() == Some(Cracker::Thinking)).then(|| Self::NextGuess(game.board().clone(), proposal))
    }

    /// Keeps a core busy for as long as it takes.
    pub fn solve(self) -> Solved {
        match self {
            Self::Hint(game) => Solved::Reply(Box::new(match solver::advise(&game.board) {
                Some(advice) => Reply::Board { news: News::Hint(advice), game, race: None },
                None => Reply::Fault,
            })),
            Self::Review(game, page) => {
                Solved::Reply(Reply::Review { review: solver::review(&game.board), game, page }.into())
            }
            Self::NextGuess(board, proposal) => {
                Solved::Proposal(Proposal { advice: solver::advise(&board), ..proposal })
            }
        }
    }
}

impl Table<'_> {
    pub(super) fn hint(&self) -> Ruling {
        let game = self.current().map_err(|refusal| match refusal {
            Refusal::RaceIsPlayedByForm => Refusal::NoHints,
            other => other,
        })?;
        self.check_sender_guesses(game)?;
        if game.mode.is_private() {
            return Err(Refusal::NoHints);
        }
        let marked = (!game.is_assisted()).then(|| self.make(Action::Hint, game));
        let view = marked.as_ref().map_or(game, |change| &change.game).into();
        Ok(Decision { changes: marked.into_iter().collect(), next: Next::Solve(Puzzle::Hint(view)) })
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
        match game.mode {
            Mode::Racer { .. } if !game.is_settled() => Err(Refusal::NotWhileRacing),
            mode if mode == Mode::Crack || game.is_open() => Err(Refusal::NothingToReview),
            _ => Ok(Decision { changes: Vec::new(), next: Next::Solve(Puzzle::Review(game.into(), page)) }),
        }
    }
}
