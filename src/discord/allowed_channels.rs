//! Enforces a server's setting of which channels allow play.

use crate::command::{Command, Mistake, Settings, Topic};
use crate::discord::gateway::guilds::Guilds;
use crate::game::{ChannelId, GuildId};
use crate::service::reply::Audience;
use crate::service::request::{Place, Via};

/// The server's allowed channels that still exist. If there are none, the bot plays in every channel.
pub fn allowed(guilds: &Guilds, guild: GuildId, settings: &Settings) -> Vec<ChannelId> {
    let exists = |channel: &ChannelId| !guilds.is_channel_unlisted(guild.0.into(), channel.0.into());
    settings.channels.iter().copied().filter(exists).collect()
}

/// Returns `None` if `command` is allowed at `place`, and otherwise the allowed channels, to point the user
/// to. `parent` is the channel's category or the thread's channel, if the event names it.
///
/// The `settings` command works in every channel, even when mistyped, so that a server cannot lock itself
/// out.
pub fn redirect_channels(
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

/// Whether a button press is exempt from the allowed channels because it is in the channel of a scheduled
/// daily post. There, the button that opens the daily always works. So do buttons on private messages, such
/// as the daily's board. The Share and Puzzle buttons are not exempt, because their answers are public.
pub fn is_daily_post_press(
    settings: Option<&Settings>,
    channel: ChannelId,
    via: Via,
    command: &Result<Command, Mistake>,
) -> bool {
    let stays_private = match (via, command) {
        (Via::Text | Via::Slash, _) | (_, Ok(Command::Share | Command::Puzzle(_))) => false,
        (Via::Press { audience, .. }, _) => audience == Audience::Sender || command == &Ok(Command::Daily),
    };
    stays_private && has_scheduled_post(settings, channel)
}

/// Whether `place` is the channel of a scheduled daily post, and is not among the allowed channels.
pub fn allows_only_the_daily(guilds: &Guilds, settings: Option<&Settings>, place: Place) -> bool {
    has_scheduled_post(settings, place.channel)
        && redirect_channels(guilds, settings, place, None, &Ok(Command::Share)).is_some()
}

fn has_scheduled_post(settings: Option<&Settings>, channel: ChannelId) -> bool {
    settings.and_then(|settings| settings.daily.schedule()).is_some_and(|post| post.channel == channel)
}
