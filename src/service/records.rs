//! The commands that concern a player or a server, and no channel's games.

use super::{Request, Service, Venue};
use crate::command::Command;
use crate::game::Setting;
use crate::reply::{Refusal, Reply};
use crate::store::{StoreError, Write};

impl Service {
    /// `None` if the command is one for the room.
    pub(super) async fn answer_without_a_room(
        &self,
        request: &Request,
        command: &Command,
    ) -> Result<Option<Reply>, StoreError> {
        let (who, today) = (request.who, request.at().day());
        Ok(Some(match command {
            Command::Help(topic) => Reply::Help(*topic),
            _ if request.place.venue == Venue::Terminal && !command.works_offline() => {
                Reply::Refused(Refusal::NeedsDiscord)
            }
            Command::Stats(player) => {
                let player = player.unwrap_or(who);
                Reply::Stats(player, self.state.store.results.stats(player, today).await?)
            }
            Command::Top => match request.place.community() {
                Some(community) => Reply::Top(self.state.store.results.leaderboard(community, today).await?),
                None => Reply::Refused(Refusal::NeedsCompany),
            },
            Command::Forget => Reply::ConfirmForget(who),
            Command::ConfirmForget => {
                self.state.store.commit([Write::Forget(who, today)]).await?;
                self.state.rooms.discard(|game| game.involves(who));
                self.state.store.scrub().await;
                Reply::Forgotten
            }
            Command::Settings(changes) => self.change_settings(request, changes).await?,
            _ => return Ok(None),
        }))
    }

    async fn change_settings(&self, request: &Request, changes: &[Setting]) -> Result<Reply, StoreError> {
        let Some(guild) = request.place.guild() else { return Ok(Reply::Refused(Refusal::NeedsServer)) };
        let changed = !changes.is_empty();
        if changed && !request.is_manager {
            return Ok(Reply::Refused(Refusal::NeedsManager));
        }
        Ok(Reply::Settings {
            settings: self.state.settings.change(&self.state.store, guild, changes).await?,
            changed,
        })
    }
}
