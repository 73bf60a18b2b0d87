//! Events in the shape of Discord's JSON, with only the fields that the bot reads.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{ChannelId, GuildId, InteractionId, MessageId, Permissions, RoleId, UserId, WebhookId};

use crate::discord::render::custom_id;
use crate::game::Name;

/// A gateway event that the bot uses.
pub enum Event<'a> {
    Ready(Ready<'a>),
    Message(Message<'a>),
    Interaction(Interaction<'a>),
    GuildCreate(Guild<'a>),
    GuildUpdate(Guild<'a>),
    GuildDelete(Guild<'a>),
    /// A role is new or has changed.
    Role(RoleChange),
    RoleDelete(RoleDeletion),
    /// A channel, a category or a thread is new or has changed.
    Channel(Channel),
    ChannelDelete(Channel),
    /// Discord has listed a server's active threads (THREAD_LIST_SYNC).
    Threads(Threads),
}

#[derive(Deserialize)]
pub struct Ready<'a> {
    #[serde(borrow)]
    pub user: User<'a>,
    #[serde(borrow)]
    pub guilds: Vec<Guild<'a>>,
    pub resume_gateway_url: Option<&'a str>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct User<'a> {
    pub id: UserId,
    pub bot: Option<bool>,
    pub system: Option<bool>,
    #[serde(default, deserialize_with = "text_if_any")]
    pub username: Option<&'a str>,
    #[serde(default, deserialize_with = "text_if_any")]
    pub global_name: Option<&'a str>,
}

impl User<'_> {
    /// The user's name as Discord displays it. `nick` is their nickname in the server, if they have one.
    pub fn name(&self, nick: Option<&str>) -> Option<Name> {
        [nick, self.global_name, self.username].into_iter().flatten().find_map(Name::new)
    }
}

/// Deserialises a string, and any other value as `None`. A malformed name or locale must not make the bot
/// drop a command.
fn text_if_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<&'de str>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Given<'a> {
        Text(&'a str),
        Other(IgnoredAny),
    }
    Ok(match Given::deserialize(deserializer)? {
        Given::Text(text) => Some(text),
        Given::Other(_) => None,
    })
}

#[derive(Deserialize)]
pub struct Message<'a> {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    #[serde(borrow)]
    pub author: User<'a>,
    #[serde(borrow)]
    pub member: Option<Sender<'a>>,
    pub webhook_id: Option<WebhookId>,
    #[serde(rename = "type")]
    pub kind: u32,
    pub content: &'a str,
    /// The nonce that the message was sent with, if that was text.
    #[serde(default, deserialize_with = "text_if_any")]
    pub nonce: Option<&'a str>,
    #[serde(default, borrow)]
    pub mentions: Vec<User<'a>>,
    #[serde(default)]
    pub mention_roles: Cow<'a, [RoleId]>,
    #[serde(borrow)]
    pub referenced_message: Option<RepliedTo<'a>>,
    #[serde(borrow)]
    pub components: Option<Vec<Component<'a>>>,
}

/// The message that a reply refers to.
#[derive(Deserialize)]
pub struct RepliedTo<'a> {
    pub id: Option<MessageId>,
    #[serde(borrow)]
    pub author: Option<User<'a>>,
    #[serde(borrow)]
    pub components: Option<Vec<Component<'a>>>,
}

impl Message<'_> {
    const PLAIN: u32 = 0;
    const REPLY: u32 = 19;

    /// Whether this message replies to anyone but `user`, or to a message that has been deleted.
    pub fn replies_to_other_than(&self, user: UserId) -> bool {
        let author = self.referenced_message.as_ref().and_then(|earlier| earlier.author);
        self.kind == Self::REPLY && author.is_none_or(|author| author.id != user)
    }

    /// Whether this is a plain message or a reply from a human. System messages have content too: that of a
    /// "thread created" message is the thread's name.
    pub fn is_typed_by_a_person(&self) -> bool {
        let is_automatic = self.author.bot == Some(true) || self.author.system == Some(true);
        !is_automatic && self.webhook_id.is_none() && [Self::PLAIN, Self::REPLY].contains(&self.kind)
    }
}

/// A message's author, as a member of its server.
#[derive(Deserialize)]
pub struct Sender<'a> {
    #[serde(default, deserialize_with = "text_if_any")]
    pub nick: Option<&'a str>,
    pub roles: Cow<'a, [RoleId]>,
}

/// A slash command, a button press or a submitted form (modal).
#[derive(Deserialize)]
pub struct Interaction<'a> {
    pub id: InteractionId,
    #[serde(rename = "type")]
    pub kind: u8,
    pub token: &'a str,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub guild_id: Option<GuildId>,
    #[serde(borrow)]
    pub member: Option<Member<'a>>,
    #[serde(borrow)]
    pub user: Option<User<'a>>,
    #[serde(borrow)]
    pub message: Option<Pressed<'a>>,
    /// Where the interaction happened: 0 in a server, 1 in a DM with the bot, 2 in any other private chat.
    pub context: Option<u8>,
    #[serde(default, deserialize_with = "text_if_any")]
    pub locale: Option<&'a str>,
    pub app_permissions: Option<PermissionBits>,
    pub authorizing_integration_owners: Option<Owners>,
    #[serde(borrow)]
    pub data: Data<'a>,
}

impl Interaction<'_> {
    pub const COMMAND: u8 = 2;
    pub const BUTTON: u8 = 3;
    pub const FORM: u8 = 5;

    pub fn sender(&self) -> Option<User<'_>> {
        self.user.or_else(|| self.member.as_ref()?.user)
    }

    pub fn channel_id(&self) -> Option<ChannelId> {
        self.channel_id.or(self.channel.map(|channel| channel.id))
    }

    pub fn is_in_thread(&self) -> bool {
        self.channel.is_some_and(|channel| channel.thread_metadata.is_some())
    }

    /// The permission that is needed to send a message in the interaction's channel.
    fn permission_to_send(&self) -> Permissions {
        if self.is_in_thread() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
    }

    pub fn app_may_send(&self) -> bool {
        self.app_permissions.is_some_and(|rights| rights.allow(self.permission_to_send()))
    }

    /// Whether the sender may send messages in the channel. A member who may not can still press a button.
    pub fn sender_may_send(&self) -> bool {
        self.is_sender_allowed(self.permission_to_send())
    }

    /// Whether the sender has the `wanted` permissions in the channel. Always true outside a server.
    fn is_sender_allowed(&self, wanted: Permissions) -> bool {
        self.member.as_ref().and_then(|member| member.permissions).is_none_or(|rights| rights.allow(wanted))
    }

    /// Whether the sender lacks the permissions for public answers from a user-installed app. A server that
    /// has not added the app then shows the answers to the sender alone.
    pub fn is_forced_private(&self) -> bool {
        !self.is_sender_allowed(self.permission_to_send() | Permissions::USE_EXTERNAL_APPS)
    }

    /// Whether the app is here only through a user's install: this is neither a server that has added it nor
    /// a DM with the bot.
    pub fn is_user_install(&self) -> bool {
        const DM_WITH_THE_BOT: u8 = 1;
        let is_installed_here =
            self.authorizing_integration_owners.as_ref().is_some_and(|it| it.server.is_some());
        self.context != Some(DM_WITH_THE_BOT) && !is_installed_here
    }
}

/// An interaction's sender, as a member of its server.
#[derive(Deserialize)]
pub struct Member<'a> {
    #[serde(default, deserialize_with = "text_if_any")]
    pub nick: Option<&'a str>,
    #[serde(borrow)]
    pub user: Option<User<'a>>,
    pub permissions: Option<PermissionBits>,
}

/// The installs of the app that authorise an interaction.
#[derive(Deserialize)]
pub struct Owners {
    /// Present if the app is installed in the server.
    #[serde(rename = "0")]
    pub server: Option<IgnoredAny>,
}

/// The message whose button was pressed.
#[derive(Deserialize)]
pub struct Pressed<'a> {
    pub id: MessageId,
    pub flags: Option<u64>,
    pub content: Option<&'a str>,
    #[serde(borrow)]
    pub components: Option<Vec<Component<'a>>>,
}

impl Pressed<'_> {
    /// Whether the message holds several answers merged into one, as a suffix on its buttons' ids shows.
    pub fn is_merged(&self) -> bool {
        Component::button_ids(&self.components).any(|id| id.ends_with(custom_id::MERGED))
    }

    /// Whether the message still has buttons. An edit can remove them while a form that they opened is still
    /// open.
    pub fn has_buttons(&self) -> bool {
        self.components.as_ref().is_some_and(|rows| !rows.is_empty())
    }

    pub fn is_private(&self) -> bool {
        self.flags.unwrap_or(0) & serenity::all::MessageFlags::EPHEMERAL.bits() != 0
    }
}

/// The `data` of an interaction. Which fields are set depends on the kind of interaction.
#[derive(Default, Deserialize)]
pub struct Data<'a> {
    /// A slash command's name.
    pub name: Option<&'a str>,
    #[serde(borrow)]
    pub options: Option<Vec<Argument<'a>>>,
    #[serde(borrow)]
    pub resolved: Option<Resolved<'a>>,
    /// A button's or a form's id.
    pub custom_id: Option<&'a str>,
    #[serde(borrow)]
    pub components: Option<Vec<Component<'a>>>,
}

/// The users that a slash command's options mention.
#[derive(Deserialize)]
pub struct Resolved<'a> {
    #[serde(default, borrow)]
    pub users: BTreeMap<UserId, User<'a>>,
}

/// An option that was given to a slash command.
#[derive(Deserialize)]
pub struct Argument<'a> {
    pub name: &'a str,
    #[serde(default)]
    pub value: Value,
}

/// A component: a form's field, a button, or a row of either.
#[derive(Deserialize)]
pub struct Component<'a> {
    pub custom_id: Option<&'a str>,
    pub value: Option<&'a str>,
    #[serde(borrow)]
    pub components: Option<Vec<Component<'a>>>,
}

impl<'a> Component<'a> {
    pub fn button_ids(rows: &Option<Vec<Self>>) -> impl Iterator<Item = &str> {
        rows.iter().flatten().flat_map(|row| row.components.iter().flatten()).filter_map(|it| it.custom_id)
    }

    /// The text typed into a submitted form's first field.
    pub fn first_value(fields: &Option<Vec<Self>>) -> Option<&'a str> {
        fields.iter().flatten().find_map(|field| field.value.or_else(|| Self::first_value(&field.components)))
    }
}

/// A server. One that is unavailable, or only listed in READY, has little but its id.
#[derive(Deserialize)]
pub struct Guild<'a> {
    pub id: GuildId,
    pub unavailable: Option<bool>,
    pub owner_id: Option<UserId>,
    pub roles: Option<Vec<Role>>,
    pub channels: Option<Vec<Channel>>,
    pub threads: Option<Vec<Channel>>,
    #[serde(borrow, default, deserialize_with = "text_if_any")]
    pub preferred_locale: Option<&'a str>,
    pub features: Option<Cow<'a, [String]>>,
}

impl Guild<'_> {
    /// The server's locale, if the server chose it. Only a Community server can choose. Discord reports
    /// `en-US` for all others.
    pub fn chosen_locale(&self) -> Option<&str> {
        let is_community =
            self.features.iter().flat_map(|it| it.iter()).any(|feature| feature == "COMMUNITY");
        self.preferred_locale.filter(|&locale| is_community || locale != "en-US")
    }
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub permissions: PermissionBits,
    pub tags: Option<RoleTags>,
}

#[derive(Deserialize)]
pub struct RoleTags {
    /// The bot that the role was made for.
    pub bot_id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct RoleChange {
    pub guild_id: GuildId,
    pub role: Role,
}

#[derive(Deserialize)]
pub struct RoleDeletion {
    pub guild_id: GuildId,
    pub role_id: RoleId,
}

/// A channel, a category or a thread.
#[derive(Clone, Copy, Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    pub guild_id: Option<GuildId>,
    /// A thread's channel, or a channel's category.
    pub parent_id: Option<ChannelId>,
    /// Present only for a thread.
    pub thread_metadata: Option<IgnoredAny>,
    #[serde(rename = "type")]
    pub kind: Option<u64>,
}

impl Channel {
    /// Whether it is a category, a directory, a forum or a media channel. Those hold channels or threads, and
    /// no messages.
    pub fn holds_only_channels(&self) -> bool {
        matches!(self.kind, Some(4 | 14 | 15 | 16))
    }
}

/// A list of a server's active threads.
#[derive(Deserialize)]
pub struct Threads {
    pub guild_id: GuildId,
    pub threads: Vec<Channel>,
}

/// Permissions, which Discord sends as a decimal string of any length. Only the low 64 bits are kept.
#[derive(Clone, Copy)]
pub struct PermissionBits(pub Permissions);

impl PermissionBits {
    fn allow(self, wanted: Permissions) -> bool {
        self.0.contains(wanted) || self.0.administrator()
    }

    /// Whether the permissions allow managing the server.
    pub fn may_manage(self) -> bool {
        self.0.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR)
    }
}

impl<'de> Deserialize<'de> for PermissionBits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let low_bits = <&str>::deserialize(deserializer)?
            .chars()
            .try_fold(0u64, |bits, c| Some(bits.wrapping_mul(10).wrapping_add(c.to_digit(10)?.into())));
        let bits = low_bits.ok_or_else(|| serde::de::Error::custom("not a number"))?;
        Ok(Self(Permissions::from_bits_truncate(bits)))
    }
}
