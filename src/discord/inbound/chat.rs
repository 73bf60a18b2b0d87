//! Turns chat messages into requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::command::{BareGuesses, Button, ChatParser, Command, Form, Mistake, RepliesTo, Settings, Target};
use crate::discord::activity::MessageKind;
use crate::discord::admission::{Busy, Queue};
use crate::discord::allowed_channels::redirect_channels;
use crate::discord::context::BotContext;
use crate::discord::gateway::event::{Component, Message};
use crate::discord::render::custom_id;
use crate::discord::send::outbox::Outgoing;
use crate::discord::{nonce, plan};
use crate::game::{ChannelId, EventId, GuildId, MessageId, UserId};
use crate::service::reply::{Refusal, Reply, WasSaved};
use crate::service::request::{Place, Request, Venue, Via};
use crate::view::{Invocation, RenderContext};

/// The handler of chat messages.
pub struct Chat {
    pub bot: Arc<BotContext>,
    /// Whether Discord has granted the Message Content intent, which lets the bot read server messages that
    /// do not mention it.
    pub has_message_content_intent: Arc<AtomicBool>,
}

impl Chat {
    /// Records the message as channel activity and, if it is a command, submits it to the service.
    pub fn receive(self: &Arc<Self>, message: &Message) {
        let BotContext { service, outbox, admission, guilds, activity, .. } = &*self.bot;
        let venue = message.guild_id.map_or(Venue::Direct, |guild| Venue::Server(GuildId(guild.get())));
        let place = Place::new(ChannelId(message.channel_id.get()), venue);
        let who = UserId(message.author.id.get());
        let settings = service.state.settings.get(place.settings_owner(Some(who)));
        let parsed = self.parse(message, settings.as_deref());
        let id = EventId(message.id.get());
        let is_own = self.bot.me.get() == Some(&who);
        if is_own && message.nonce.is_some_and(nonce::is_from_another_process) {
            nonce::warn_of_another_process();
        }
        let kind = match &parsed {
            Some((Ok(Command::Guess(_) | Command::BareGuess(_)), _)) => MessageKind::Guess,
            _ if is_own => kind_of_own(message),
            _ => MessageKind::Talk,
        };
        let preceding = activity.record(place.channel, id, kind);
        let Some((command, target)) = parsed else { return };

        let is_allowed = redirect_channels(guilds, settings.as_deref(), place, None, &command).is_none();
        // Ignore a muted channel, where the bot may not post: a guess would use up a round with no visible
        // result.
        if !is_allowed || outbox.is_muted(place.channel, id.time()) || !self.bot.is_new(id) {
            return;
        }
        let roles = message.member.as_ref().map_or(&[][..], |member| &member.roles);
        let is_manager =
            message.guild_id.is_some_and(|guild| guilds.is_manager(guild, message.author.id, roles));
        let chat = Arc::clone(self);
        let may_be_chat = matches!(command, Ok(Command::BareGuess(_)));
        let answer = move |reply: Reply, outgoing| match reply {
            // `BareGuess` is a code typed with no command. That may be mere chat, so it gets no error message
            // when the bot is busy, or fails without storing the guess.
            Reply::Fault(WasSaved::No) | Reply::Refused(Refusal::ChannelBusy | Refusal::TooManyCommands)
                if may_be_chat => {}
            _ => chat.answer(&reply, place, who, outgoing),
        };
        match admission.admit(Queue::Messages(place.channel), who) {
            Ok(permit) => {
                let request = Request {
                    id,
                    who,
                    name: message.author.name(message.member.as_ref().and_then(|member| member.nick)),
                    is_manager,
                    post_home_category: self.bot.post_home_category(place),
                    can_become_post_home: self.bot.can_become_post_home(place),
                    place,
                    via: Via::Text,
                    command,
                    target,
                    preceding,
                };
                service.submit(self.bot.validated(request, &message.mentions), move |reply| {
                    answer(reply, Outgoing::Answer { to: id, asker: who, permit })
                });
            }
            Err(Busy { refusal, is_first: true }) => {
                answer(Reply::Refused(refusal), Outgoing::Rejected { to: id, asker: who })
            }
            Err(Busy { is_first: false, .. }) => {}
        }
    }

    /// Parses a message as a command, with the game that it targets if it replies to a board. Returns `None`
    /// if the message is not meant for the bot.
    fn parse(
        &self,
        message: &Message,
        settings: Option<&Settings>,
    ) -> Option<(Result<Command, Mistake>, Option<Target>)> {
        if !message.is_typed_by_a_person() {
            return None;
        }
        let me = *self.bot.me.get()?;
        let own_role = message.guild_id.and_then(|guild| self.bot.guilds.own_role(guild));
        // Without the Message Content intent, Discord reports a mention of the bot's role but withholds the
        // text.
        if message.content.is_empty() && own_role.is_some_and(|role| message.mention_roles.contains(&role)) {
            return Some((Ok(Command::Greet), None));
        }
        let parser = ChatParser::new(self.prefix(settings)).or_mention(me);
        let parser = match message.guild_id {
            Some(_) => parser.or_role(own_role.map(u64::from)),
            None => parser.one_to_one(),
        };
        let parser = parser
            .with_bare_codes(settings.is_none_or(|settings| settings.bare_guesses == BareGuesses::On))
            .replying_to(self.replies_to(message, me));
        Some((parser.parse(message.content)?, parser.target()))
    }

    /// What the message is a reply to: a person, one of the bot's boards, or another of its messages.
    fn replies_to(&self, message: &Message, me: UserId) -> RepliesTo {
        if message.replies_to_other_than(me.0.into()) {
            return RepliesTo::Person;
        }
        let Some(earlier) = &message.referenced_message else { return RepliesTo::Nothing };
        // A collapsed board has no buttons left to name its game.
        let remembered = || self.bot.outbox.boards.game_of(MessageId(earlier.id?.get()));
        let Some(game) = buttons(&earlier.components).find_map(Button::board).or_else(remembered) else {
            return RepliesTo::OtherBotMessage;
        };
        let is_score = |button| matches!(button, Button::Enter { form: Form::Score(..), .. });
        RepliesTo::Board { game, asks_for_score: buttons(&earlier.components).any(is_score) }
    }

    /// Renders `reply` and queues it in the outbox.
    fn answer(&self, reply: &Reply, place: Place, asker: UserId, outgoing: Outgoing) {
        // Read the settings again, since the command may have changed them.
        let settings = self.bot.service.state.settings.get(place.settings_owner(Some(asker)));
        // Without the Message Content intent, prefix commands work only in DMs.
        let can_use_prefix =
            self.has_message_content_intent.load(Ordering::Relaxed) || place.venue == Venue::Direct;
        let invocation = if can_use_prefix {
            Invocation::Prefix(self.prefix(settings.as_deref()))
        } else {
            Invocation::Slash
        };
        let context =
            RenderContext { invocation, ..self.bot.render_context(place, Some(asker), Via::Text, None) };
        self.bot.outbox.send(place.channel, plan::chat_answer(reply, context), outgoing);
    }

    /// The server's command prefix, or else the bot's default.
    fn prefix<'a>(&'a self, settings: Option<&'a Settings>) -> &'a str {
        settings.and_then(|settings| settings.prefix.as_deref()).unwrap_or(&self.bot.default_prefix)
    }
}

/// Classifies one of the bot's own messages. An open board is recognised by its button for a guess or a score,
/// and the board is shared if that button has no owner.
fn kind_of_own(message: &Message) -> MessageKind {
    let kind = buttons(&message.components).find_map(|button| match button {
        Button::Enter { form: Form::Guess(game, _) | Form::Score(game, _), owner, .. } => {
            Some(MessageKind::Board { game, is_shared: owner.is_none() })
        }
        Button::EndRace(race) => Some(MessageKind::RaceCard(race)),
        _ => None,
    });
    kind.unwrap_or(MessageKind::Answer)
}

/// The bot's buttons on a message.
fn buttons(rows: &Option<Vec<Component>>) -> impl Iterator<Item = Button> {
    Component::button_ids(rows).filter_map(|id| custom_id::parse_button(id).ok())
}
