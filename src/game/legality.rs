//! Which moves a player may make in a game.

use std::time::Duration;

use super::{Action, BotTurn, Clue, Code, Game, Mode, Move, Time, UserId};

/// With `--turns`, how long a player must wait to guess again, unless someone else guesses first.
const TURN: Duration = Duration::from_secs(30);

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    /// The bot makes the guesses in this game.
    BotIsGuessing,
    /// The player set this game's code.
    SetterCannotPlay,
    /// The guess is already on the board. Only a solo game allows that.
    AlreadyGuessed(Code),
    /// With `--turns`, the player made the last guess, and must wait for another player or until `next`.
    NotYourTurn {
        next: Time,
    },
    /// In hard mode, the guess does not fit this clue.
    BreaksClue(Clue),
    /// Dailies and races have no hints.
    NoHints,
    /// The bot has no guess that is waiting for a score.
    BotHasNotAsked,
    /// No code at all could give the bot's guess this score.
    ImpossibleScore(Clue),
    NothingToUndo,
}

impl Game {
    /// Plays a move if it is legal. Otherwise the game does not change.
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.check_move(next)?;
        self.play_unchecked(next);
        Ok(())
    }

    /// Checks a move against the rules, without playing it.
    pub fn check_move(&self, next: Move) -> Result<(), IllegalMove> {
        if !self.is_open() && !next.action.is_post_game() {
            return Err(IllegalMove::GameOver);
        }
        if let (Action::Guess(_) | Action::Hint, Some(player)) = (next.action, next.player) {
            self.check_may_guess(player)?;
        }
        match next.action {
            Action::Guess(guess) => self.check_guess(guess, next),
            Action::Hint if self.mode().is_private() => Err(IllegalMove::NoHints),
            Action::Score(score) => {
                let Some(BotTurn::Asking { guess, .. }) = self.bot_turn() else {
                    return Err(IllegalMove::BotHasNotAsked);
                };
                let clue = Clue { guess, score };
                if clue.is_possible(self.rules()) { Ok(()) } else { Err(IllegalMove::ImpossibleScore(clue)) }
            }
            Action::Undo if self.board().clues().is_empty() => Err(IllegalMove::NothingToUndo),
            _ => Ok(()),
        }
    }

    /// Fails if `player` can make no guess in this game, because the bot guesses or because they set its
    /// code.
    pub fn check_may_guess(&self, player: UserId) -> Result<(), IllegalMove> {
        match self.mode() {
            Mode::Crack => Err(IllegalMove::BotIsGuessing),
            Mode::Friend if self.owner == Some(player) || self.has_tombstone_of(player) => {
                Err(IllegalMove::SetterCannotPlay)
            }
            _ => Ok(()),
        }
    }

    /// Checks the rules on repeated guesses, turns and hard mode. `made` is the move that makes `guess`.
    fn check_guess(&self, guess: Code, made: Move) -> Result<(), IllegalMove> {
        let clues = self.board().clues();
        if self.mode() != Mode::Solo && clues.iter().any(|clue| clue.guess == guess) {
            return Err(IllegalMove::AlreadyGuessed(guess));
        }
        let own_last_guess = self.guesses().next_back().filter(|last| last.player == made.player);
        if let Some(next) = own_last_guess.map(|last| last.event.time().plus(TURN))
            && self.rules().turns()
            && made.event.time() < next
        {
            return Err(IllegalMove::NotYourTurn { next });
        }
        match self.board().first_broken_clue(&guess) {
            Some(index) if self.rules().hard() => Err(IllegalMove::BreaksClue(clues[index])),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{code, kind};
    use crate::game::{EventId, Rules};

    #[test]
    fn an_illegal_move_is_refused_and_changes_nothing() {
        let rules = Rules::STANDARD.with_hard(true).with_turns(true);
        let mut game = Game::new(EventId(1), kind(Mode::Friend, EventId(0)), None, Some(UserId(1)), rules);
        let guess = |player, digits| Move {
            event: EventId(2),
            player: Some(UserId(player)),
            action: Action::Guess(code(digits)),
        };
        game.play(guess(2, "1234")).unwrap();
        let before = game.clone();
        for (attempt, cause) in [
            (guess(1, "1225"), IllegalMove::SetterCannotPlay),
            (guess(3, "1234"), IllegalMove::AlreadyGuessed(code("1234"))),
            (guess(2, "1225"), IllegalMove::NotYourTurn { next: EventId(2).time().plus(TURN) }),
            (guess(3, "9999"), IllegalMove::BreaksClue(before.board().clues()[0])),
        ] {
            assert_eq!((game.play(attempt), &game), (Err(cause), &before));
        }
        game.play(guess(3, "1225")).unwrap();
        assert_eq!(game.play(guess(4, "1226")), Err(IllegalMove::GameOver));
    }
}
