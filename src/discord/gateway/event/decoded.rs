//! The fast path for messages and interactions: copies the bot's fields straight from serenity's models.
//! Nearly all events are of these two kinds, and a detour through JSON would add about two thirds to the CPU
//! time of a chat message.

use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all as model;

use super::fields::{
    Argument, Channel, Component, Data, Event, Interaction, Member, Message, Owners, PermissionBits, Pressed,
    RepliedTo, Resolved, Sender, User,
};

/// Converts a message or an interaction. Returns `None` for any other kind of event.
pub fn convert(event: &model::Event) -> Option<Event<'_>> {
    match event {
        model::Event::MessageCreate(it) => Some(Event::Message(message(&it.message))),
        model::Event::InteractionCreate(it) => interaction(&it.interaction).map(Event::Interaction),
        _ => None,
    }
}

fn user(user: &model::User) -> User<'_> {
    User {
        id: user.id,
        bot: Some(user.bot),
        system: Some(user.system),
        username: Some(&user.name),
        global_name: user.global_name.as_deref(),
    }
}

fn message(message: &model::Message) -> Message<'_> {
    Message {
        id: message.id,
        channel_id: message.channel_id,
        guild_id: message.guild_id,
        author: user(&message.author),
        member: message
            .member
            .as_ref()
            .map(|member| Sender { nick: member.nick.as_deref(), roles: (&member.roles).into() }),
        webhook_id: message.webhook_id,
        kind: u8::from(message.kind).into(),
        content: &message.content,
        nonce: match &message.nonce {
            Some(model::Nonce::String(nonce)) => Some(nonce),
            _ => None,
        },
        mentions: message.mentions.iter().map(user).collect(),
        mention_roles: (&message.mention_roles).into(),
        referenced_message: message.referenced_message.as_ref().map(|earlier| RepliedTo {
            id: Some(earlier.id),
            author: Some(user(&earlier.author)),
            components: Some(rows(&earlier.components)),
        }),
        components: Some(rows(&message.components)),
    }
}

/// Builds an `Interaction` from the fields that serenity's three interaction types share. It is a macro
/// because they have no common trait.
macro_rules! common_fields {
    ($it:ident, $kind:expr) => {
        Interaction {
            id: $it.id,
            kind: $kind,
            token: &$it.token,
            channel_id: Some($it.channel_id),
            channel: $it.channel.as_ref().map(|channel| Channel {
                id: channel.id,
                guild_id: $it.guild_id,
                parent_id: channel.parent_id,
                thread_metadata: channel.thread_metadata.map(|_| IgnoredAny),
                kind: Some(u8::from(channel.kind).into()),
            }),
            guild_id: $it.guild_id,
            member: $it.member.as_ref().map(|it| Member {
                nick: it.nick.as_deref(),
                user: None,
                permissions: it.permissions.map(PermissionBits),
            }),
            user: Some(user(&$it.user)),
            message: None,
            context: None,
            locale: Some(&$it.locale),
            app_permissions: $it.app_permissions.map(PermissionBits),
            authorizing_integration_owners: None,
            data: Data::default(),
        }
    };
}

/// Converts the message whose button was pressed.
fn pressed(message: &model::Message) -> Pressed<'_> {
    Pressed {
        id: message.id,
        flags: message.flags.map(|it| it.bits()),
        content: Some(&message.content),
        components: Some(rows(&message.components)),
    }
}

fn interaction(interaction: &model::Interaction) -> Option<Interaction<'_>> {
    Some(match interaction {
        model::Interaction::Command(it) => Interaction {
            context: it.context.map(u8::from),
            authorizing_integration_owners: Some(owners(&it.authorizing_integration_owners)),
            data: Data {
                name: Some(&it.data.name),
                resolved: Some(Resolved {
                    users: it.data.resolved.users.values().map(|it| (it.id, user(it))).collect(),
                }),
                options: Some(it.data.options.iter().map(argument).collect()),
                ..Data::default()
            },
            ..common_fields!(it, Interaction::COMMAND)
        },
        model::Interaction::Component(it) => Interaction {
            message: Some(pressed(&it.message)),
            context: it.context.map(u8::from),
            authorizing_integration_owners: Some(owners(&it.authorizing_integration_owners)),
            data: Data { custom_id: Some(&it.data.custom_id), ..Data::default() },
            ..common_fields!(it, Interaction::BUTTON)
        },
        model::Interaction::Modal(it) => Interaction {
            message: it.message.as_deref().map(pressed),
            data: Data {
                custom_id: Some(&it.data.custom_id),
                components: Some(rows(&it.data.components)),
                ..Data::default()
            },
            ..common_fields!(it, Interaction::FORM)
        },
        _ => return None,
    })
}

fn owners(owners: &model::AuthorizingIntegrationOwners) -> Owners {
    let is_server = |owner: &_| matches!(owner, model::AuthorizingIntegrationOwner::GuildInstall(_));
    Owners { server: owners.0.iter().any(is_server).then_some(IgnoredAny) }
}

/// Converts an option of a slash command.
fn argument(option: &model::CommandDataOption) -> Argument<'_> {
    use model::CommandDataOptionValue as Given;
    let value = match &option.value {
        Given::Boolean(on) => (*on).into(),
        Given::Integer(number) => (*number).into(),
        Given::String(text) => text.as_str().into(),
        Given::User(user) => user.to_string().into(),
        _ => Value::Null,
    };
    Argument { name: &option.name, value }
}

/// Converts rows of buttons or form fields.
fn rows(rows: &[model::ActionRow]) -> Vec<Component<'_>> {
    let each = rows.iter().map(|row| row.components.iter().map(field).collect());
    each.map(|fields| Component { custom_id: None, value: None, components: Some(fields) }).collect()
}

fn field(component: &model::ActionRowComponent) -> Component<'_> {
    use model::{ActionRowComponent as Model, Button, ButtonKind};
    let (custom_id, value) = match component {
        Model::InputText(input) => (None, input.value.as_deref()),
        Model::Button(Button { data: ButtonKind::NonLink { custom_id, .. }, .. }) => {
            (Some(custom_id.as_str()), None)
        }
        _ => (None, None),
    };
    Component { custom_id, value, components: None }
}
