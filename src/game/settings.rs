//! What a server's managers can change.

use super::{ChannelId, Options};

/// One change to a server's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// What text commands start with.
    Prefix(String),
    /// The options of a game that names none.
    Defaults(Options),
    /// The channels to play in. An empty list allows all.
    Channels(Vec<ChannelId>),
    /// Back to the bot's own defaults.
    Reset,
    /// Any other.
    Other(OtherSetting),
}

/// A change to a setting that has no variant of its own, in its stored form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherSetting {
    pub(crate) key: &'static str,
    pub(crate) value: String,
}
