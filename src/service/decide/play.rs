//! Starting, guessing and giving up.

use super::{Decision, IDLE, Next, Ruling, Table};
use crate::command::{Entry, Mistake};
use crate::game::{Action, Code, Game, Guesser, Kind, Mode, Options, Rules, Scope, Secret};
use crate::reply::{News, Refusal, Reply};
use crate::service::Venue;

impl Table<'_> {
    pub(super) fn start(&self, options: Options) -> Ruling {
        let rules = self.rules(options)?;
        let scope = options.or(self.facts.defaults).scope;
        let guesser = match (self.request.place.venue, scope) {
            (Venue::Server(_), None) | (Venue::Server(_) | Venue::Guest(_), Some(Scope::Shared)) => {
                Guesser::Channel
            }
            _ => Guesser::Owner,
        };
        self.begin(Kind::Guessing((self.dealer)(&rules), guesser), rules)
    }

    /// Never replaces an open game.
    pub(super) fn begin(&self, kind: Kind, rules: Rules) -> Ruling {
        let mode = kind.mode();
        if mode.is_shared() {
            self.check_no_shared_game()?;
        }
        if let Some(own) = self.room.solo(self.request.who).filter(|_| !mode.is_shared()) {
            // The refusal points to `giveup`, which must then reach this game and not a daily.
            return match self.turn_to(own) {
                changes if changes.is_empty() => Err(Refusal::SoloGameOpen),
                changes => Ok(Decision { changes, next: Next::Reply(Reply::Refused(Refusal::SoloGameOpen)) }),
            };
        }
        Ok(self.show(News::Started, self.new_game(kind, rules)))
    }

    fn check_no_shared_game(&self) -> Ruling<()> {
        let open =
            |game: &Game| Err(Refusal::SharedGameOpen { anyone_may_end_at: game.last_guess_at().plus(IDLE) });
        self.room.shared().map_or(Ok(()), open)
    }

    pub(super) fn invite_to_set_code(&self) -> Ruling {
        self.check_company()?;
        self.check_no_shared_game()?;
        Ok(Reply::SetCodeInvitation.into())
    }

    pub(super) fn hide(&self, entry: &Entry) -> Ruling {
        self.check_company()?;
        let sized = Options {
            digits: Some(entry.length()),
            rounds: self.facts.defaults.rounds,
            ..Options::default()
        };
        let rules = sized.rules()?;
        let code = entry.code(&rules).map_err(|mistake| match mistake {
            Mistake::Length { .. } => Refusal::CodeLength,
            other => other.into(),
        })?;
        self.begin(Kind::Guessing(Secret::new(code), Guesser::Others), rules)
    }

    pub(super) fn check_company(&self) -> Ruling<()> {
        if self.is_alone() { Err(Refusal::NeedsCompany) } else { Ok(()) }
    }

    pub(super) fn guess(&self, entry: &Entry) -> Ruling {
        let game = self.current()?;
        // Alone with the bot, a bare `1 2` answers its guess.
        if game.mode() == Mode::Crack
            && self.is_alone()
            && let Ok(score) = entry.score()
        {
            return self.score(score);
        }
        self.check_sender_guesses(game)?;
        let guess = entry.code(game.rules())?;
        if let Some(index) = self.repeat_to_refuse(game, &guess) {
            return Err(Refusal::AlreadyGuessed(index));
        }
        if let Some(index) = game.board().first_broken_clue(&guess).filter(|_| game.rules().hard()) {
            return Err(Refusal::BreaksClue(index, game.board().clues()[index]));
        }
        Ok(self.show(News::Scored, self.make(Action::Guess(guess), game)))
    }

    pub(super) fn check_sender_guesses(&self, game: &Game) -> Ruling<()> {
        match game.mode() {
            Mode::Crack => Err(Refusal::BotIsGuessing),
            Mode::Friend if self.owns(game) => Err(Refusal::SetterCannotPlay),
            _ => Ok(()),
        }
    }

    /// A repeat is free in a shared game. On one's own board it costs a round, unless it is one form sent twice.
    fn repeat_to_refuse(&self, game: &Game, guess: &Code) -> Option<usize> {
        let since = if game.mode().is_shared() { 0 } else { usize::from(self.request.target?.turn?) };
        game.board().clues().iter().rposition(|clue| clue.guess == *guess).filter(|&index| index >= since)
    }

    pub(super) fn board(&self, page: u8) -> Ruling {
        let game = if self.request.target.is_some() { self.targeted_board()? } else { self.current()? };
        Ok(Decision { changes: Vec::new(), next: self.look(News::Shown(page), game) })
    }

    pub(super) fn give_up(&self) -> Ruling {
        let game = self.current()?;
        let anyone_may_end_at = game.last_guess_at().plus(IDLE);
        if !(self.owns(game) || self.request.is_manager || self.request.at() >= anyone_may_end_at) {
            return Err(Refusal::NotTheStarter { anyone_may_end_at });
        }
        Ok(self.show(News::Ended, self.make(Action::GiveUp, game)))
    }
}
