//! What a server's managers have chosen.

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
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub prefix: Option<String>,
    pub defaults: Options,
    pub channels: Vec<ChannelId>,
}

impl Settings {
    pub fn apply(&mut self, setting: &Setting) {
        match setting {
            Setting::Prefix(prefix) => self.prefix = Some(prefix.clone()),
            Setting::Defaults(defaults) => self.defaults = *defaults,
            Setting::Channels(channels) => self.channels.clone_from(channels),
            Setting::Reset => *self = Self::default(),
        }
    }

    /// A thread follows its `parent`.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty() || self.channels.iter().any(|&open| open == channel || Some(open) == parent)
    }
}
