//! Where a server lets people play.

use crate::command::{Command, Mistake, Settings, Topic};
use crate::game::ChannelId;
use crate::reply::Audience;
use crate::request::Via;

/// `settings` works in every channel, even when it is mistyped, so that a server cannot lock itself out.
pub fn is_allowed(
    settings: Option<&Settings>,
    channel: ChannelId,
    parent: Option<serenity::all::ChannelId>,
    command: &Result<Command, Mistake>,
) -> bool {
    let is_about_settings = matches!(
        command,
        Ok(Command::Settings(_) | Command::Help(Some(Topic::Settings))) | Err(Mistake::InSettings(_))
    );
    is_about_settings
        || settings.is_none_or(|settings| settings.allows(channel, parent.map(|id| ChannelId(id.get()))))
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
