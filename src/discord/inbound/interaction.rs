//! Turns interactions (slash commands, button presses and submitted forms) into requests.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::ApplicationId;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::slash;
use crate::command::{Command, Form, Mistake, Press, Prompt, Target};
use crate::discord::admission::Queue;
use crate::discord::allowed_channels::{is_daily_post_press, redirect_channels};
use crate::discord::context::BotContext;
use crate::discord::gateway::event::{Component, Data, Interaction};
use crate::discord::plan;
use crate::discord::render::custom_id;
use crate::discord::rest::Rest;
use crate::discord::send::interaction_token::InteractionToken;
use crate::discord::send::outbox::Outgoing;
use crate::discord::send::responder::{DEFER_AFTER, Responder};
use crate::game::{ChannelId, EventId, GuildId, MessageId, UserId};
use crate::language::Language;
use crate::service::expected_audience;
use crate::service::reply::{Audience, Refusal, Reply};
use crate::service::request::{Place, Preceding, Request, Restriction, Venue, Via};
use crate::tasks::Tasks;

/// What an interaction asks for.
enum Parsed {
    /// Open a form (a Discord modal).
    Open(Prompt),
    /// Run a command or report a mistake, with the game that the button or form belongs to.
    Run(Result<Command, Mistake>, Option<Target>),
}

/// The handler of interactions.
pub struct Interactions {
    pub bot: Arc<BotContext>,
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    /// The tasks that send answers. Shutdown waits for them.
    pub deliveries: Tasks,
}

impl Interactions {
    /// Parses an interaction, works out where it comes from, and dispatches it.
    pub fn receive(&self, interaction: &Interaction) {
        let (Some(who), Some(channel)) = (interaction.sender(), interaction.channel_id()) else { return };
        let id = EventId(interaction.id.get());
        let who = UserId(who.id.get());
        let data = &interaction.data;
        let custom_id = data.custom_id.unwrap_or_default();
        let is_user_install = match interaction.kind {
            Interaction::FORM => custom_id.ends_with(custom_id::USER_INSTALL),
            _ => interaction.is_user_install(),
        };
        let venue = match (interaction.guild_id.map(|guild| GuildId(guild.get())), is_user_install) {
            (guild, true) => Venue::UserInstall(guild),
            (Some(guild), false) => Venue::Server(guild),
            (None, false) => Venue::Direct,
        };
        let restriction = self.restriction(interaction, venue);
        // A press is read-only if its sender may not send messages in the channel. That does not matter where
        // Discord makes every answer private, since the press cannot post in public there.
        let could_post = interaction.message.is_some() && restriction != Some(Restriction::PrivateAnswers);
        let is_read_only = could_post && !interaction.sender_may_send();
        let place = Place { channel: ChannelId(channel.get()), venue, restriction, is_read_only };
        let parsed = match interaction.kind {
            Interaction::COMMAND => match slash::parse(data) {
                Ok(Command::SetCode(options)) if place.community().is_some() => {
                    Parsed::Open(Form::SetCode(options).into())
                }
                command => Parsed::Run(command, None),
            },
            Interaction::BUTTON => match custom_id::parse_button(custom_id).map(|button| button.press(who)) {
                Ok(Press::Open(prompt)) => Parsed::Open(prompt),
                Ok(Press::Run(command, target)) => Parsed::Run(Ok(command), target),
                Err(mistake) => Parsed::Run(Err(mistake), None),
            },
            Interaction::FORM => submitted(custom_id, data),
            _ => return,
        };
        // While Discord bans the host's address, no answer can arrive in time, and a guess would use up a
        // round with no visible result.
        if !self.rest.is_banned() && self.bot.is_new(id) {
            self.dispatch(interaction, who, place, parsed);
        }
    }

    /// How Discord limits the bot in the interaction's channel, if it does.
    fn restriction(&self, interaction: &Interaction, venue: Venue) -> Option<Restriction> {
        match venue {
            Venue::Server(_) if interaction.app_permissions?.0.view_channel() => None,
            Venue::Server(guild) if self.bot.guilds.is_available(guild.0.into()) => {
                Some(Restriction::HiddenChannel)
            }
            Venue::Server(_) => Some(Restriction::CommandsOnly),
            Venue::UserInstall(Some(_)) if interaction.is_forced_private() => {
                Some(Restriction::PrivateAnswers)
            }
            Venue::UserInstall(_) | Venue::Direct | Venue::Terminal => None,
        }
    }

    /// Checks the allowed channels and the limit on commands in progress, submits any request to the service,
    /// and spawns the task that responds.
    fn dispatch(&self, interaction: &Interaction, who: UserId, place: Place, parsed: Parsed) {
        let id = EventId(interaction.id.get());
        let message = interaction.message.as_ref();
        let via = message.map_or(Via::Slash, |message| Via::Press {
            message: MessageId(message.id.get()),
            audience: if message.is_private() { Audience::Sender } else { Audience::Channel },
        });
        if let (Parsed::Run(Ok(Command::ConfirmGuess(_, asked)), _), Via::Press { message, .. }) =
            (&parsed, via)
            && *asked == who
        {
            self.bot.outbox.questions.keep(place.channel, who, message);
        }
        let expected_audience = match &parsed {
            Parsed::Run(Ok(command), _) => expected_audience(command),
            _ => Audience::Sender,
        };
        let target = match parsed {
            Parsed::Run(_, target) if message.is_some_and(|message| message.has_buttons()) => target,
            _ => None,
        };
        let own_language = interaction.locale.and_then(Language::of_locale);
        let age = self.bot.service.state.clock.now().map_or(Duration::ZERO, |now| now.since(id.time()));
        let token = InteractionToken {
            rest: Arc::clone(&self.rest),
            emojis: Arc::clone(&self.bot.emojis),
            application: self.application,
            id,
            secret: interaction.token.into(),
            may_attach_later: interaction.app_permissions.is_some_and(|rights| rights.0.attach_files()),
            arrived: Instant::now(),
            first_responses: 0.into(),
        };
        let mut responder = Responder {
            bot: Arc::clone(&self.bot),
            token,
            place,
            sender: who,
            via,
            own_language,
            target,
            merged_text: message
                .filter(|message| message.is_merged())
                .and_then(|it| it.content)
                .map(str::to_owned),
            expected_audience,
            on_failure: None,
        };
        let refuse = |responder: Responder, refusal| {
            self.deliveries.spawn(responder.answer(async { Some(Reply::Refused(refusal)) }, None))
        };

        let settings = self.bot.service.state.settings.get(place.settings_owner(Some(who)));
        let parent = interaction.channel.and_then(|channel| channel.parent_id);
        let command =
            if let Parsed::Run(command, _) = &parsed { command } else { &Ok(Command::BoardForForm) };
        if let Some(allowed) =
            redirect_channels(&self.bot.guilds, settings.as_deref(), place, parent, command)
            && !is_daily_post_press(settings.as_deref(), place.channel, via, command)
        {
            return refuse(responder, Refusal::WrongChannel(allowed));
        }
        let member = interaction.member.as_ref();
        let request = |command, target| Request {
            id,
            who,
            name: interaction.sender().and_then(|user| user.name(member.and_then(|member| member.nick))),
            is_manager: member
                .and_then(|member| member.permissions)
                .is_some_and(|rights| rights.may_manage()),
            post_home_category: self.bot.post_home_category(place),
            can_become_post_home: self.bot.can_become_post_home(place)
                && interaction.app_may_send()
                && !interaction.is_in_thread(),
            place,
            via,
            command,
            target,
            preceding: Preceding::default(),
        };
        let permit = self.bot.admission.admit(Queue::Interactions(place.channel), who);
        let (answer, answered) = oneshot::channel();
        let is_late = age >= DEFER_AFTER;
        match (parsed, permit) {
            (Parsed::Open(prompt), permit) => {
                // Ask for the game's board, to show it in the form. If the interaction is late or the bot is
                // busy, the form opens without the board.
                if let (Some(target), Ok(permit), false) = (prompt.form.target(), permit, is_late) {
                    let board_request = request(Ok(Command::BoardForForm), Some(target));
                    self.bot.service.submit(board_request, move |reply| drop((answer.send(reply), permit)));
                }
                self.deliveries.spawn(responder.open(prompt, async { answered.await.ok() }));
            }
            (Parsed::Run(..), Err(busy)) => refuse(responder, busy.refusal),
            (Parsed::Run(command, target), Ok(permit)) => {
                if target.is_some() && matches!(command, Ok(Command::Share | Command::Review(_))) {
                    responder.on_failure = Some(request(Ok(Command::AnswerNotPosted), target).into());
                }
                let named = interaction.data.resolved.iter().flat_map(|it| it.users.values().copied());
                let request = self.bot.validated(request(command, target), &Vec::from_iter(named));
                let bot = Arc::clone(&self.bot);
                let submit = move || submit(bot, request, own_language, answer);
                let reply = async { answered.await.ok() };
                if is_late {
                    self.deliveries.spawn(responder.answer_late(submit, reply, permit));
                } else {
                    submit();
                    self.deliveries.spawn(responder.answer(reply, Some(permit)));
                }
            }
        }
    }
}

/// Passes a request to the service, which sends its reply to `answer`.
fn submit(
    bot: Arc<BotContext>,
    request: Request,
    own_language: Option<Language>,
    answer: oneshot::Sender<Reply>,
) {
    let Request { place, who, via, .. } = request;
    Arc::clone(&bot.service).submit(request, move |reply| {
        // Queue the edit of the race's card here, where a channel's replies arrive in order, so that an older
        // state never overwrites a newer one.
        if place.is_reachable() {
            let context = bot.render_context(place, Some(who), via, own_language);
            let newest_card = |race| bot.activity.newest_card(place.channel, race);
            for (card, screen) in plan::card_edits(&reply, context, newest_card) {
                bot.outbox.send(place.channel, screen, Outgoing::Edit(card));
            }
        }
        let _ = answer.send(reply);
    });
}

/// Parses a submitted form, whose custom id is `id`.
fn submitted(id: &str, data: &Data) -> Parsed {
    let value = Component::first_value(&data.components);
    match custom_id::parse_form(id) {
        Ok(form) => Parsed::Run(form.submit(value.unwrap_or_default()), form.target()),
        Err(mistake) => Parsed::Run(Err(mistake), None),
    }
}
