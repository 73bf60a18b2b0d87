//! Requests: the input of the service. Every front end converts its events to these.

use crate::command::{Command, Mistake, Target};
use crate::game::{
    ChannelId, CommunityId, EventId, GameId, GuildId, MessageId, Name, Origin, Person, SettingsOwner, Time,
    UserId,
};

/// One command, with who sent it, where and how.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: EventId,
    pub who: UserId,
    /// The sender's display name in this place.
    pub name: Option<Name>,
    /// Whether the sender may manage the server.
    pub is_manager: bool,
    /// Whether this channel could become the home of the server's automatic daily post, which is the channel
    /// that the post goes to. That requires that the server has no home (or a deleted one), that this channel
    /// is not a thread, and that the bot can post here as far as is known.
    pub can_become_post_home: bool,
    /// The category that the server's current home is in, if any.
    pub post_home_category: Option<ChannelId>,
    pub place: Place,
    pub via: Via,
    /// The command, or why it could not be parsed. A mistake is queued like a command, so that answers keep
    /// their order.
    pub command: Result<Command, Mistake>,
    /// The game that the request names, if it comes from a button, a form or a reply to a board.
    pub target: Option<Target>,
    /// What came before this request in its channel. Only a bare guess (digits typed without a command)
    /// depends on that.
    pub preceding: Preceding,
}

/// What came before a message in its channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preceding {
    pub since_shared_board: SinceSharedBoard,
    /// The game of the channel's newest board, if people have typed nothing but codes since.
    pub newest_board: Option<GameId>,
    /// The newest message by a person that was not a code.
    pub newest_talk: Option<EventId>,
}

/// What people have said in a channel since the newest board of a shared game was posted there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SinceSharedBoard {
    Nothing,
    /// Only codes. The id is that of the last such message. If that message counted as a guess, the board
    /// that answers it has not been posted yet.
    Guess(EventId),
    /// Any other chat, or it is not known.
    #[default]
    Talk,
}

impl Request {
    /// When the request was sent. This is the timestamp in the event's id, so every process agrees on it.
    pub fn at(&self) -> Time {
        self.id.time()
    }

    pub fn sender(&self) -> Person {
        Person { id: self.who, name: self.name.clone() }
    }

    /// Whose settings apply to the request: its server's, or those of the sender's DM.
    pub fn settings_owner(&self) -> Option<SettingsOwner> {
        self.place.settings_owner(Some(self.who))
    }

    /// Whether the answer can be shown to the sender alone: in a DM, or as the response to an interaction.
    pub fn can_be_private(&self) -> bool {
        self.place.venue == Venue::Direct || self.via != Via::Text
    }
}

/// Who sees an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Channel,
    Sender,
}

/// How a request was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// A typed message. The answer is a message that the whole channel sees.
    Text,
    /// A slash command, or its form.
    Slash,
    /// A button or its form. `message` has the button, and `audience` is who sees that message.
    Press { message: MessageId, audience: Audience },
}

/// Where a request was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub channel: ChannelId,
    pub venue: Venue,
    pub restriction: Option<Restriction>,
    /// Whether the sender pressed a button in a channel where they may not send messages. Nothing is then
    /// posted in public for them.
    pub is_read_only: bool,
}

/// A limit that Discord puts on the bot in one place, beyond what is usual for the `Venue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    /// The server has added the app's commands, and not its bot user.
    CommandsOnly,
    /// The bot is in the server, and cannot view this channel.
    HiddenChannel,
    /// The server has not added the app, and shows the app's answers only to the sender.
    PrivateAnswers,
}

/// The kind of place that a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A server that has added the bot.
    Server(GuildId),
    /// A group chat, or a server that has not added the bot. The bot is there only as an app that a user
    /// installed.
    UserInstall(Option<GuildId>),
    /// A DM with the bot.
    Direct,
    Terminal,
}

impl Place {
    pub const fn new(channel: ChannelId, venue: Venue) -> Self {
        Self { channel, venue, restriction: None, is_read_only: false }
    }

    /// Whether the bot receives the channel's messages, and can post and edit there without an interaction.
    pub fn is_reachable(&self) -> bool {
        !matches!(self.venue, Venue::UserInstall(_)) && self.restriction.is_none()
    }

    /// The server, if it has added the bot.
    pub fn guild(&self) -> Option<GuildId> {
        match self.venue {
            Venue::Server(guild) => Some(guild),
            _ => None,
        }
    }

    /// Whose settings apply here, if `sender` is the one who sent the request.
    pub fn settings_owner(&self, sender: Option<UserId>) -> Option<SettingsOwner> {
        match self.venue {
            Venue::Server(guild) => Some(guild.into()),
            Venue::Direct => sender.map(Into::into),
            Venue::UserInstall(_) | Venue::Terminal => None,
        }
    }

    /// The location to store with a game that is started here.
    pub fn origin(&self) -> Origin {
        Origin { channel: self.channel, guild: self.guild() }
    }

    /// The id of the server or group chat. `None` where the player is alone with the bot.
    pub fn community(&self) -> Option<CommunityId> {
        match self.venue {
            Venue::Server(guild) | Venue::UserInstall(Some(guild)) => Some(guild.into()),
            Venue::UserInstall(None) => Some(CommunityId(self.channel.0)),
            Venue::Direct | Venue::Terminal => None,
        }
    }
}
