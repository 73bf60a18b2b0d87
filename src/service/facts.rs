//! Reads what a decision needs from outside the room. A guess in a channel's game needs nothing.

use super::decide::Facts;
use super::{Request, Service, Venue, Via};
use crate::command::Command;
use crate::game::{Game, Room, Rules, Secret};
use crate::store::{StoreError, Write};

impl Service {
    pub(super) async fn gather(
        &self,
        request: &Request,
        command: &Command,
        room: &Room,
    ) -> Result<Facts, StoreError> {
        let (store, who, today) = (&self.state.store, request.who, request.at().day());
        let defaults = self.state.settings.get(request.place.guild()).map(|settings| settings.defaults);
        let mut facts = Facts { defaults: defaults.unwrap_or_default(), ..Facts::default() };
        facts.other = match (request.target, command) {
            (Some(target), _) if room.game(target.game).is_none() => store.games.get(target.game).await?,
            (None, Command::Review(_)) => self.game_to_review(request).await?,
            _ => None,
        };
        // The mark is read before the games: an attempt that starts elsewhere meanwhile then shows as a game or
        // as a conflict.
        let opens_daily = *command == Command::Daily && can_be_private(request);
        if opens_daily && !store.games.has_attempted(today, who).await? {
            facts.daily_code = Some(self.daily_code(request).await?);
        }
        if opens_daily || may_mean_a_daily(request, command, room) {
            facts.dailies = store.games.dailies(who, today).await?;
        }
        if let (Command::Share, Some(daily)) = (command, &facts.other) {
            facts.streak = store.results.streak(who, daily.id.time().day()).await?.current;
        }
        Ok(facts)
    }

    /// A daily has no channel. It is reviewed in a DM, or in private where there is nothing else.
    async fn game_to_review(&self, request: &Request) -> Result<Option<Game>, StoreError> {
        let here = self.state.store.games.last_finished(request.place.channel, request.who).await?;
        let may_be_daily =
            request.place.venue == Venue::Direct || (here.is_none() && can_be_private(request));
        let daily =
            if may_be_daily { self.state.store.games.last_finished_daily(request.who).await? } else { None };
        Ok(here.into_iter().chain(daily).max_by_key(Game::last_event))
    }

    async fn daily_code(&self, request: &Request) -> Result<Secret, StoreError> {
        let today = request.at().day();
        if let Some(code) = self.state.store.games.daily_code(today).await? {
            return Ok(code);
        }
        // Of two first players, one's draw is stored, and both read that.
        self.state.store.commit([Write::DailyCode(today, (self.dealer)(&Rules::STANDARD))]).await?;
        self.state.store.games.daily_code(today).await?.ok_or(StoreError::Conflict)
    }
}

fn can_be_private(request: &Request) -> bool {
    request.place.venue == Venue::Direct || request.via != Via::Text
}

/// In a DM, a command may go to a daily. Elsewhere one that finds no game is pointed to it.
fn may_mean_a_daily(request: &Request, command: &Command, room: &Room) -> bool {
    let wants_a_game =
        matches!(command, Command::Guess(_) | Command::Board(_) | Command::GiveUp | Command::Hint);
    let finds_none = wants_a_game && room.solo(request.who).or(room.shared()).is_none();
    request.target.is_none() && (request.place.venue == Venue::Direct || finds_none)
}
