//! Where a server lets people play.

use crate::command::{Command, Mistake, Settings, Topic};
use crate::discord::gateway::guilds::Guilds;
use crate::game::{ChannelId, GuildId};
use crate::reply::Audience;
use crate::request::{Place, Via};

/// Those of the allowed channels that still exist. With none, the bot plays everywhere.
pub fn allowed(guilds: &Guilds, guild: GuildId, settings: &Settings) -> Vec<ChannelId> {
    let exists = |channel: &ChannelId| !guilds.lacks(guild.0.into(), channel.0.into());
    settings.channels.iter().copied().filter(exists).collect()
}

/// The channels to play in, if `command` is not taken at this `place`. `parent` is the channel's, where the event
/// names it.
///
/// `settings` works in every channel, even when it is mistyped, so that a server cannot lock itself out.
pub fn play_elsewhere(
    guilds: &Guilds,
    settings: Option<&Settings>,
    place: Place,
    parent: Option<serenity::all::ChannelId>,
    command: &Result<Command, Mistake>,
) -> Option<Vec<ChannelId>> {
    let is_about_settings = matches!(
        command,
        Ok(Command::Settings(_) | Command::Help(Some(Topic::Settings))) | Err(Mistake::InSettings(_))
    );
    let guild = place.guild()?;
    let allowed = allowed(guilds, guild, settings?);
    if is_about_settings || allowed.is_empty() {
        return None;
    }
    let parent_of = |channel| guilds.parent(guild.0.into(), channel);
    let parent = parent.or_else(|| parent_of(place.channel.0.into()));
    let outer = [parent, parent.and_then(parent_of)].into_iter().flatten().map(|id| ChannelId(id.get()));
    let is_inside = outer.chain([place.channel]).any(|channel| allowed.contains(&channel));
    (!is_inside).then_some(allowed)
}

/// The morning post's button works, as does the private board that it opens, in a channel that is not for play too.
pub fn plays_from_the_post(
    settings: Option<&Settings>,
    channel: ChannelId,
    via: Via,
    command: &Result<Command, Mistake>,
) -> bool {
    let stays_private = match (via, command) {
        (Via::Text | Via::Slash, _) | (_, Ok(Command::Share)) => false,
        (Via::Press { audience, .. }, _) => audience == Audience::Sender || command == &Ok(Command::Daily),
    };
    stays_private && settings.and_then(|settings| settings.daily).is_some_and(|post| post.channel == channel)
}
