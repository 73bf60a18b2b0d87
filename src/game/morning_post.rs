//! The record of a server's morning post.

use super::{ChannelId, Day, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PostRecord {
    pub day: Day,
    pub channel: ChannelId,
    /// When the record was made.
    pub claimed: Time,
    pub state: PostState,
}

/// Its name is stored, so a released one never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PostState {
    /// Its time was set after that time had passed.
    Skipped,
    /// Discord may or may not have it.
    Sending,
    Sent,
    /// The channel is not, or no longer, one of this server's.
    Gone,
    Forbidden,
    /// Discord would not take it, for another reason.
    Refused,
}
