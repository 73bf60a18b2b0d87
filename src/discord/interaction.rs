//! Turns slash commands, buttons and forms into requests.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, Interaction,
    InteractionContext, Member, Message, MessageFlags, ModalInteraction, PartialChannel,
};
use tokio::sync::oneshot;

use super::admission::Line;
use super::responder::{Origin, Responder};
use super::{Bot, guilds, intake, payload, slash};
use crate::command::{Button, Command, Form, Mistake, Press, Target};
use crate::game::{ChannelId, EventId, GuildId, MessageId, UserId};
use crate::reply::{Refusal, Reply};
use crate::service::{Place, Request, Venue, Via};
use crate::view;

/// serenity drops the fields of a form's submit that tell whether the bot is in the chat, so its id carries that.
const AS_A_GUEST: &str = "/guest";

/// What the three kinds of interaction have in common.
struct Envelope<'a> {
    id: EventId,
    token: &'a str,
    who: UserId,
    member: Option<&'a Member>,
    channel: Option<&'a PartialChannel>,
    place: Place,
    message: Option<&'a Message>,
}

macro_rules! envelope {
    ($interaction:expr, is_guest: $is_guest:expr, member: $member:expr, message: $message:expr) => {{
        let venue = match ($interaction.guild_id.map(|guild| GuildId(guild.get())), $is_guest) {
            (guild, true) => Venue::Guest(guild),
            (Some(guild), false) => Venue::Server(guild),
            (None, false) => Venue::Direct,
        };
        Envelope {
            id: EventId($interaction.id.get()),
            token: &$interaction.token,
            who: UserId($interaction.user.id.get()),
            member: $member,
            channel: $interaction.channel.as_ref(),
            place: Place { channel: ChannelId($interaction.channel_id.get()), venue },
            message: $message,
        }
    }};
}

enum Intent {
    Open(Form),
    Run(Result<Command, Mistake>, Option<Target>),
}

impl Bot {
    pub(super) fn interact(self: &Arc<Self>, interaction: &Interaction) {
        let (envelope, intent) = match interaction {
            Interaction::Command(it) => {
                let is_guest = is_guest(it.context, &it.authorizing_integration_owners);
                let envelope = envelope!(it, is_guest: is_guest, member: it.member.as_deref(), message: None);
                let intent = match slash::parse(&it.data) {
                    Ok(Command::SetCode) if envelope.place.community().is_some() => {
                        Intent::Open(Form::SetCode)
                    }
                    command => Intent::Run(self.without_me(command), None),
                };
                (envelope, intent)
            }
            Interaction::Component(it) => {
                let intent = match Button::parse(&it.data.custom_id)
                    .map(|button| button.press(UserId(it.user.id.get())))
                {
                    Ok(Press::Open(form)) => Intent::Open(form),
                    Ok(Press::Run(command, target)) => Intent::Run(Ok(command), target),
                    Err(mistake) => Intent::Run(Err(mistake), None),
                };
                let is_guest = is_guest(it.context, &it.authorizing_integration_owners);
                (
                    envelope!(it, is_guest: is_guest, member: it.member.as_ref(), message: Some(&it.message)),
                    intent,
                )
            }
            Interaction::Modal(it) => {
                let is_guest = it.data.custom_id.ends_with(AS_A_GUEST);
                (
                    envelope!(it, is_guest: is_guest, member: it.member.as_ref(), message: it.message.as_deref()),
                    submitted(it),
                )
            }
            _ => return,
        };
        // Under a ban no answer can be in time, and a guess would cost a round unseen.
        if !self.rest.is_banned() && self.seen.is_new(envelope.id) {
            self.dispatch(&envelope, intent);
        }
    }

    fn dispatch(self: &Arc<Self>, envelope: &Envelope, intent: Intent) {
        let Envelope { id, who, place, message, .. } = *envelope;
        let origin = match (message, &intent) {
            (Some(message), _) => Origin::Message { private: is_private(message) },
            (None, Intent::Run(Ok(command), _)) => {
                Origin::Command { private: command.is_answered_in_private() }
            }
            (None, _) => Origin::Command { private: true },
        };
        let responder = Responder::new(Arc::clone(self), id, who, envelope.token, place, origin);
        let refuse = |responder: Responder, refusal| {
            self.deliver(responder.answer(async { Some(Reply::Refused(refusal)) }, None))
        };

        let settings = self.service.settings(place.guild());
        let parent = envelope
            .channel
            .filter(|channel| channel.thread_metadata.is_some())
            .and_then(|thread| thread.parent_id);
        let command = if let Intent::Run(command, _) = &intent { command } else { &Ok(Command::SetCode) };
        if !intake::is_allowed(settings.as_deref(), place.channel, parent, command) {
            return refuse(
                responder,
                Refusal::WrongChannel(settings.map(|it| it.channels.clone()).unwrap_or_default()),
            );
        }
        match intent {
            Intent::Open(form) => {
                let suffix = if matches!(place.venue, Venue::Guest(_)) { AS_A_GUEST } else { "" };
                self.deliver(responder.open(payload::modal(form, format!("{}{suffix}", Button::Open(form)))));
            }
            Intent::Run(command, target) => {
                let Ok(pass) = self.admission.admit(Line::Interactions(place.channel)) else {
                    return refuse(responder, Refusal::ChannelBusy);
                };
                let permissions = envelope.member.and_then(|member| member.permissions);
                let request = Request {
                    id,
                    who,
                    is_manager: permissions.is_some_and(guilds::may_manage),
                    place,
                    via: Via::Interaction {
                        message: message.filter(|it| !is_private(it)).map(|it| MessageId(it.id.get())),
                    },
                    command,
                    target,
                };
                let (answer, answered) = oneshot::channel();
                let bot = Arc::clone(self);
                self.service.submit(request, move |reply| {
                    // Queued here, in the room's order, so that an older state never overwrites a newer.
                    if let Some((card, screen)) = view::card(&reply) {
                        bot.edit_card(place.channel, card, screen);
                    }
                    let _ = answer.send(reply);
                });
                self.deliver(responder.answer(async { answered.await.ok() }, Some(pass)));
            }
        }
    }
}

fn is_private(message: &Message) -> bool {
    message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

fn is_guest(context: Option<InteractionContext>, owners: &AuthorizingIntegrationOwners) -> bool {
    let is_in_the_server = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
    context != Some(InteractionContext::BotDm) && !owners.0.iter().any(is_in_the_server)
}

fn submitted(submit: &ModalInteraction) -> Intent {
    let id = &submit.data.custom_id;
    let value =
        submit.data.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
            ActionRowComponent::InputText(field) => field.value.as_deref(),
            _ => None,
        });
    match Button::parse(id.strip_suffix(AS_A_GUEST).unwrap_or(id)) {
        Ok(Button::Open(form)) => Intent::Run(form.submit(value.unwrap_or_default()), form.target()),
        _ => Intent::Run(Err(Mistake::UnknownButton), None),
    }
}
