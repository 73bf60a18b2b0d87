//! Typed ids, and the timestamp that a Discord id contains.

use std::fmt;
use std::time::Duration;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A person on Discord.
    UserId;
    /// A channel, thread, DM or group chat.
    ChannelId;
    /// A server.
    GuildId;
    /// A server or a group chat: the people who share a leaderboard.
    CommunityId;
    /// The owner of a set of settings: a server, or a player for their DM.
    SettingsOwner;
    /// A message that the bot posted.
    MessageId;
    /// The message or interaction that carried a command.
    EventId;
}

impl From<GuildId> for CommunityId {
    fn from(guild: GuildId) -> Self {
        Self(guild.0)
    }
}

impl From<GuildId> for SettingsOwner {
    fn from(guild: GuildId) -> Self {
        Self(guild.0)
    }
}

impl From<UserId> for SettingsOwner {
    fn from(player: UserId) -> Self {
        Self(player.0)
    }
}

/// A game's id is the id of the event that started the game.
pub type GameId = EventId;

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
const TIMESTAMP_SHIFT: u32 = 22;

impl EventId {
    /// When the event happened. Discord encodes that in every id.
    pub fn time(self) -> Time {
        Time((self.0 >> TIMESTAMP_SHIFT) + DISCORD_EPOCH_MS)
    }

    /// The lowest id that an event at `time` can have.
    pub fn first_at(time: Time) -> Self {
        Self(time.0.saturating_sub(DISCORD_EPOCH_MS) << TIMESTAMP_SHIFT)
    }
}

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub u64);

impl Time {
    pub fn plus(self, span: Duration) -> Self {
        Self(self.0 + span.as_millis() as u64)
    }

    pub fn minus(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(span.as_millis() as u64))
    }

    /// The time since `earlier`, or zero if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}
