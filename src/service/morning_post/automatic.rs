//! The post of a server that has set no schedule, which the day's first finished daily calls for.

use crate::command::DailyPost;
use crate::game::Game;
use crate::service::situation::Situation;
use crate::store::{PostWrite, Write};

/// The write that makes today's post due in this channel, if the sender's move has just finished today's daily.
pub fn call_for(situation: &Situation, game: &Game) -> Option<Write> {
    let request = situation.request;
    let guild = request.place.guild()?;
    let day = game.day().filter(|&day| day == situation.today() && game.has_just_settled())?;
    let due = PostWrite::MakeDue {
        guild,
        day,
        channel: request.place.channel,
        player: request.who,
        at: request.at(),
    };
    (situation.settings.daily == DailyPost::Auto && request.bot_may_post).then_some(Write::Post(due))
}
