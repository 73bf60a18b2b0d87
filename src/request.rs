//! What every front end makes of its input.

use crate::command::{Command, Mistake, Target};
use crate::game::{ChannelId, CommunityId, EventId, GuildId, Home, MessageId, Name, Person, Time, UserId};
use crate::reply::Audience;

#[derive(Clone, Debug)]
pub struct Request {
    pub id: EventId,
    pub who: UserId,
    /// Their display name here.
    pub name: Option<Name>,
    /// Whether they may manage the server.
    pub is_manager: bool,
    pub place: Place,
    pub via: Via,
    /// A mistake waits its turn like a command, so that answers keep their order.
    pub command: Result<Command, Mistake>,
    /// The game that a button, a form or a reply belongs to.
    pub target: Option<Target>,
    /// What came before it in its channel. Only a bare guess depends on that.
    pub preceding: Preceding,
}

/// The last thing that people said in a channel since its newest shared board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preceding {
    /// Nothing: they have been silent since.
    SharedBoard,
    /// Only codes, of which this was the last. If it was a move, its board is still on the way.
    Guess(EventId),
    /// Anything else, or it is not known.
    Talk,
}

impl Request {
    /// The time inside the event's id, on which every process agrees.
    pub fn at(&self) -> Time {
        self.id.time()
    }

    pub fn sender(&self) -> Person {
        Person { id: self.who, name: self.name.clone() }
    }

    /// Whether its answer can be for the sender's eyes alone.
    pub fn can_be_private(&self) -> bool {
        self.place.venue == Venue::Direct || self.via != Via::Text
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// The answer is a message that the whole channel sees.
    Text,
    /// A slash command, or its form.
    Slash,
    /// A button or its form, and the message that has the button.
    Press { message: MessageId, audience: Audience },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub channel: ChannelId,
    pub venue: Venue,
    pub restriction: Option<Restriction>,
}

/// How Discord gives the bot less than its venue usually has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    /// The server has added the app's commands, and not its bot user.
    CommandsOnly,
    /// The bot is in the server, and cannot view this channel.
    HiddenChannel,
    /// A server that has not added the app shows its answers to the sender alone.
    PrivateAnswers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A server that has added the bot.
    Server(GuildId),
    /// A group chat, or another server, where the bot is only a user's app.
    Guest(Option<GuildId>),
    /// A DM with the bot.
    Direct,
    Terminal,
}

impl Place {
    pub const fn new(channel: ChannelId, venue: Venue) -> Self {
        Self { channel, venue, restriction: None }
    }

    /// Whether the bot hears the channel, and can post and edit there without an interaction.
    pub fn is_reachable(&self) -> bool {
        !matches!(self.venue, Venue::Guest(_)) && self.restriction.is_none()
    }

    pub fn guild(&self) -> Option<GuildId> {
        match self.venue {
            Venue::Server(guild) => Some(guild),
            _ => None,
        }
    }

    pub fn home(&self) -> Home {
        Home { channel: self.channel, guild: self.guild() }
    }

    /// The id of the server or group chat. `None` where the player is alone with the bot.
    pub fn community(&self) -> Option<CommunityId> {
        match self.venue {
            Venue::Server(guild) | Venue::Guest(Some(guild)) => Some(guild.into()),
            Venue::Guest(None) => Some(CommunityId(self.channel.0)),
            Venue::Direct | Venue::Terminal => None,
        }
    }
}
