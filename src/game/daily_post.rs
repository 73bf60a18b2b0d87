//! The stored state of a server's daily post.

use super::{ChannelId, Day, GuildId, MessageId, Time};

/// One day's daily post in one server, and whether it was delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostRecord {
    pub day: Day,
    pub channel: ChannelId,
    /// When a process claimed the post for sending, or else when the record was made.
    pub claimed: Time,
    pub state: PostState,
    /// A random number that every attempt to send the post shares, so that Discord shows it once. It is 0
    /// until the post is claimed.
    pub nonce: u64,
}

/// A daily post that has been sent, and is kept up to date by edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LivePost {
    pub guild: GuildId,
    pub day: Day,
    pub channel: ChannelId,
    pub message: MessageId,
    /// A hash of the text that the post shows, so that an edit is sent only if the text has changed. `None`
    /// if unknown.
    pub fingerprint: Option<u64>,
}

/// How sending a daily post went. Variants are stored by name, so never rename a released one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PostState {
    /// A finished daily has made the automatic post due, and no process has claimed it yet.
    Due,
    /// Not sent, because the post was scheduled for a time that had already passed that day. An attempt to
    /// send also ends this way if no post is due, or if it cannot be claimed.
    Skipped,
    /// Sending has begun, and Discord may or may not have received the post.
    Sending,
    Sent,
    /// The channel is not, or no longer, one of this server's.
    Gone,
    /// The bot lacks permission to post in the channel.
    Forbidden,
    /// Discord rejected the post for any other reason.
    Refused,
}
