//! The daily: one code for everyone, and one private attempt each.

use super::{Decision, Ruling, Table};
use crate::command::Mistake;
use crate::game::{Guesser, Kind, Mode, Rules};
use crate::reply::{News, Refusal, Reply};
use crate::service::Via;

impl Table<'_> {
    pub(super) fn daily(&self) -> Ruling {
        if self.request.via == Via::Text && !self.is_alone() {
            return Ok(Reply::DailyInvitation.into());
        }
        let today = self.request.at().day();
        if let Some(attempt) = self.facts.dailies.iter().find(|daily| daily.id.time().day() == today) {
            return Ok(Decision { changes: self.turn_to(attempt), next: self.look(News::Shown(1), attempt) });
        }
        let code = self.facts.daily_code.ok_or(Refusal::DailyTaken { next: today.next().start() })?;
        Ok(self.show(News::Started, self.new_game(Kind::Guessing(code, Guesser::Daily), Rules::STANDARD)))
    }

    pub(super) fn share(&self) -> Ruling {
        let daily = self.targeted_board()?;
        if daily.mode() != Mode::Daily || daily.is_open() {
            return Err(Mistake::UnknownButton.into());
        }
        let scores = daily.board().clues().iter().map(|clue| clue.score).collect();
        let (player, day) = (self.request.who, daily.id.time().day());
        Ok(Reply::Share { player, day, scores, streak: self.facts.streak }.into())
    }
}
