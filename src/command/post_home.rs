//! The home channel of a server's automatic daily post. The bot chooses the channel, and stores it among the
//! server's settings.

use crate::game::{ChannelId, Day};

/// The one channel that the automatic daily post goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostHome {
    pub channel: ChannelId,
    /// The day of the first daily post in this channel. That post also explains how to move or stop the daily
    /// post. `None` until the bot starts to send it.
    pub first_post: Option<Day>,
}

impl PostHome {
    /// The key of the stored setting. No command can set it.
    pub const KEY: &str = "post-home";

    /// The value to store: the channel's id and then the day, if there is one. It is empty for no home.
    pub fn to_stored(home: Option<Self>) -> String {
        match home {
            Some(Self { channel, first_post: Some(day) }) => format!("{channel} {}", day.0),
            Some(Self { channel, first_post: None }) => channel.to_string(),
            None => String::new(),
        }
    }

    /// Parses what `to_stored` writes.
    pub fn from_stored(stored: &str) -> Option<Self> {
        let mut numbers = stored.split(' ').map_while(|number| number.parse().ok());
        Some(Self { channel: ChannelId(numbers.next()?), first_post: numbers.next().map(Day) })
    }
}
