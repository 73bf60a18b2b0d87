//! The automatic daily post, which a server gets unless a manager has scheduled the post or turned it off. It
//! goes to the server's home channel, after the day's first finished daily.

use crate::command::{DailyPostSetting, PostHome};
use crate::game::{Action, Change, GuildId};
use crate::service::situation::Situation;
use crate::store::{PostWrite, Write};

/// The writes that `change` causes for the automatic post. Public play makes this channel the home if the
/// server needs one, and a finished daily of today makes today's post due.
pub fn automatic_post_writes(situation: &Situation, change: &Change) -> Vec<Write> {
    let request = situation.request;
    let Some(guild) = request.place.guild().filter(|_| situation.settings.daily == DailyPostSetting::Auto)
    else {
        return Vec::new();
    };
    let game = &change.game;
    let make_due = |home: PostHome| {
        let day = situation.today();
        let due =
            PostWrite::MakeDue { guild, day, channel: home.channel, player: request.who, at: request.at() };
        (game.day() == Some(day)).then_some(Write::Post(due))
    };
    if request.can_become_post_home && is_public_play(change) {
        let home = PostHome { channel: request.place.channel, first_post: None };
        // Delete the record of any failed post, so that today's post can still go to the new home.
        let clear_failed_post = Write::Post(PostWrite::Reschedule(guild, None));
        return [set_home(guild, Some(home)), clear_failed_post].into_iter().chain(make_due(home)).collect();
    }
    Vec::from_iter(situation.settings.post_home.filter(|_| game.has_just_settled()).and_then(make_due))
}

/// Whether `change` starts a game that the channel sees, or shares a daily there.
fn is_public_play(change: &Change) -> bool {
    change.is_new() && !change.game.mode().is_private()
        || change.new_moves().any(|(_, made)| matches!(made.action, Action::Share(_)))
}

/// The write that sets or clears the home of a server's automatic post.
pub fn set_home(guild: GuildId, home: Option<PostHome>) -> Write {
    Write::Setting(guild.into(), PostHome::KEY, PostHome::to_stored(home))
}
