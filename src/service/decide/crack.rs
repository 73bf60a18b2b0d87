//! The game in which the player thinks of a code and the bot guesses.

use super::{Change, Decision, MAX_MOVES, Ruling, Table};
use crate::command::Entry;
use crate::game::{Action, Clue, Cracker, Game, Kind, Mode, Options, Score};
use crate::reply::{News, Refusal};
use crate::solver::Advice;

impl Table<'_> {
    pub(super) fn crack(&self, options: Options) -> Ruling {
        self.begin(Kind::Cracking(Cracker::Thinking), self.rules(options)?)
    }

    pub(super) fn score(&self, score: Score) -> Ruling {
        let game = self.crack_game()?;
        let Some(Cracker::Asking { guess, .. }) = game.cracker() else { return Err(Refusal::BotHasNotAsked) };
        let clue = Clue { guess, score };
        if !clue.is_possible(game.rules()) {
            return Err(Refusal::ImpossibleScore(clue));
        }
        Ok(self.show(News::Scored, self.make(Action::Score(score), game)))
    }

    pub(super) fn undo(&self) -> Ruling {
        match self.crack_game()? {
            game if game.board().clues().is_empty() => Err(Refusal::NothingToUndo),
            game if game.moves().len() >= MAX_MOVES => Err(Refusal::TooManyUndos),
            game => Ok(self.show(News::Undone, self.make(Action::Undo, game))),
        }
    }

    pub(super) fn reveal(&self, entry: &Entry) -> Ruling {
        let game = self.crack_game()?;
        Ok(self.show(News::Ended, self.make(Action::Reveal(entry.code(game.rules())?), game)))
    }

    /// Plays the solver's guess as the bot's own.
    pub(super) fn propose(&self, game: &Game, advice: Option<Advice>, news: News) -> Decision {
        let action = match advice {
            None => Action::Stump,
            Some(_) if game.board().rounds_left() == 0 => Action::Concede,
            Some(advice) => Action::Propose { guess: advice.guess, possible: advice.possible },
        };
        let mut change = Change::of(game);
        self.follow_with(action, &mut change);
        self.show(news, change)
    }

    fn crack_game(&self) -> Ruling<&Game> {
        let game = match self.request.target {
            Some(_) => Some(self.current()?),
            None => self.room.solo(self.request.who),
        };
        let game = game.filter(|game| game.mode() == Mode::Crack).ok_or(Refusal::BotIsNotGuessing)?;
        // A double click must not answer, or take back, a second guess.
        match self.request.target.and_then(|target| target.turn) {
            Some(turn) if usize::from(turn) != game.board().clues().len() => Err(Refusal::OutOfTurn),
            _ => Ok(game),
        }
    }
}
