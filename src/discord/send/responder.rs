//! Answers one interaction (a slash command, a button press or a submitted form) with the interaction's own
//! token. Discord requires a first response within three seconds, so a slow answer is deferred: acknowledged
//! first, and sent later.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::http::StatusCode;
use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout_at;

use super::boards::{EditWith, SentMessage};
use super::interaction_token::{Callback, InteractionToken, Sent};
use super::outbox::Outgoing;
use crate::command::{Draft, Prompt, Target};
use crate::discord::admission::AdmissionPermit;
use crate::discord::context::BotContext;
use crate::discord::plan::{BoardStatus, Collapse, Content, Effect, PressedMessage, plan};
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::render::{custom_id, forms};
use crate::discord::rest::response::RestError;
use crate::game::{MessageId, UserId};
use crate::language::Language;
use crate::service::reply::{Audience, Reply};
use crate::service::request::{Place, Request, Venue, Via};
use crate::view::{self, RenderContext, Screen};

/// How long to wait for the service before deferring. It leaves half of the three seconds for the network and
/// a retry.
pub const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long a form (modal) waits for the board that it shows. The wait is short, since a form cannot be
/// deferred and may need two round trips.
const WAIT_FOR_BOARD: Duration = Duration::from_millis(400);

/// A reply, with the lock on the message that it updates, if it needs one.
type LockedReply = (Reply, Option<OwnedMutexGuard<()>>);

/// All that is needed to answer one interaction.
pub struct Responder {
    pub bot: Arc<BotContext>,
    pub token: InteractionToken,
    pub place: Place,
    pub sender: UserId,
    /// How the interaction was sent: as a slash command, or by a button on some message.
    pub via: Via,
    /// The language of the user's Discord client, if the bot supports that language.
    pub own_language: Option<Language>,
    /// The pressed button's game, and how many rows its board had when the button was drawn. `None` if there
    /// is no such button, or the pressed message has since lost its buttons.
    pub target: Option<Target>,
    /// The text of the pressed message, if it holds several answers.
    pub merged_text: Option<String>,
    /// Who is expected to see the answer. Deferring a slash command commits to this audience before the
    /// answer is known.
    pub expected_audience: Audience,
    /// The request to submit if the answer cannot be sent.
    pub on_failure: Option<Box<Request>>,
}

impl Responder {
    /// Opens a form. The form shows the game's rows so far, if `board` resolves in time and Discord accepts
    /// text in the form.
    pub async fn open(self, mut prompt: Prompt, board: impl Future<Output = Option<Reply>>) {
        let context = self.context().read_by(Audience::Sender);
        let mut rows = Vec::new();
        if let Ok(Some(Reply::Board { game, .. })) =
            timeout_at(self.token.arrived + WAIT_FOR_BOARD, board).await
        {
            rows = view::rows_for_form(&game, context);
            // Digits entered on an old board's keypad were meant for an earlier round, so discard them.
            if prompt.form.target().and_then(|it| it.turn).map(usize::from) != Some(game.board.clues().len())
            {
                prompt.draft = Draft::default();
            }
        }
        let id =
            custom_id::of_form(prompt.form, matches!(self.place.venue, Venue::UserInstall(_)), self.token.id);
        let send = async |board: Option<&str>| {
            self.token
                .plain_callback(Callback::Modal, &forms::body(prompt, &id, board, context.language))
                .await
        };
        let board_in_forms = &self.bot.board_in_forms;
        if rows.is_empty() || !board_in_forms.is_worth_trying(self.token.id.time()) {
            self.ok_or_log(send(None).await);
            return;
        }
        let board = Style::with(&self.bot.emojis.usable()).render_lines(&rows);
        match send(Some(&board)).await {
            Err(error) if error.has_status(StatusCode::BAD_REQUEST) => {
                // Assume that the board was the cause. The retry below cannot confirm that, since a refusal
                // may invalidate the interaction.
                board_in_forms.record_refusal(self.token.id.time());
                tracing::info!("Forms leave out the board for a while. {error}");
                self.ok_or_log(send(None).await);
            }
            outcome => drop(self.ok_or_log(outcome)),
        }
    }

    /// Awaits the service's reply and shows it, deferring first if the reply is slow. `reply` yields `None`
    /// for an event that has been answered before. `_permit` counts the command as in progress until this
    /// returns.
    pub async fn answer(self, reply: impl Future<Output = Option<Reply>>, _permit: Option<AdmissionPermit>) {
        let mut reply = pin!(self.with_message_lock(reply));
        let (reply, deferral) = match timeout_at(self.token.arrived + DEFER_AFTER, &mut reply).await {
            Ok(reply) => (reply, None),
            Err(_) => {
                let (deferral, reply) = tokio::join!(self.defer(), reply);
                (reply, Some(deferral))
            }
        };
        self.show(reply, deferral).await;
    }

    /// Like `answer`, for an interaction that has arrived late, as after a gateway outage. If Discord has
    /// already told the player that the interaction failed, the command must not run. So `submit` is called
    /// only once Discord has accepted a deferral. That is a more reliable test than the bot's clock.
    pub async fn answer_late(
        self,
        submit: impl FnOnce(),
        reply: impl Future<Output = Option<Reply>>,
        _permit: AdmissionPermit,
    ) {
        match self.defer().await {
            Ok(deferral) => {
                submit();
                self.show(self.with_message_lock(reply).await, Some(Ok(deferral))).await;
            }
            Err(error) => {
                tracing::info!(
                    "Skipped an interaction in channel {} that arrived too late. {error}",
                    self.place.channel
                )
            }
        }
    }

    /// Awaits the reply. If it updates a shared board, also waits for that message's earlier updates.
    async fn with_message_lock(&self, reply: impl Future<Output = Option<Reply>>) -> Option<LockedReply> {
        let reply = reply.await?;
        let message_lock = match (self.via, &reply) {
            (Via::Press { message, .. }, Reply::Board { game, .. }) if game.mode.is_shared() => {
                Some(self.bot.outbox.boards.lock(message).await)
            }
            _ => None,
        };
        Some((reply, message_lock))
    }

    /// Plans the delivery of a reply, and carries it out.
    async fn show(&self, reply: Option<LockedReply>, deferral: Option<Sent>) {
        let Some((reply, _message_lock)) = reply else { return };
        self.apply_effects(plan(&reply, self.context(), self.pressed().as_ref()), deferral).await;
    }

    fn context(&self) -> RenderContext<'_> {
        self.bot.render_context(self.place, Some(self.sender), self.via, self.own_language)
    }

    /// What is known now of the message whose button was pressed.
    fn pressed(&self) -> Option<PressedMessage> {
        let Via::Press { message, audience } = self.via else { return None };
        let status = |target: Target| self.bot.outbox.boards.status(target.game, message);
        Some(PressedMessage {
            audience,
            target: self.target,
            merged_text: self.merged_text.clone(),
            is_newest: self.bot.activity.is_newest(self.place.channel, message),
            needs_token: !matches!(self.edit_with(audience, true), EditWith::BotToken),
            board: self.target.map_or(BoardStatus::Unknown, status),
        })
    }

    /// Carries out the planned effects in order. `deferral` is the result of a deferral that has already been
    /// sent.
    async fn apply_effects(&self, effects: Vec<Effect>, mut deferral: Option<Sent>) {
        let mut is_answered = false;
        for effect in effects {
            match effect {
                Effect::Defer if deferral.is_none() => deferral = Some(self.defer().await),
                Effect::Defer => {}
                Effect::Send { screen, collapse } => {
                    let sent = self.send_new(&screen, collapse, deferral.take()).await;
                    if let Some(request) = self.on_failure.as_deref().filter(|_| sent.is_err()) {
                        self.bot.service.submit(request.clone(), drop);
                    }
                    is_answered = self.ok_or_log(sent).is_some();
                }
                Effect::Update(screen) => {
                    is_answered = self.ok_or_log(self.update(&screen, deferral.take()).await).is_some()
                }
                Effect::EndBoard(game, ending) => {
                    self.bot.outbox.boards.end(game, &ending, &self.edit_with(Audience::Channel, true))
                }
                Effect::Announce { is_in_the_answer: true, .. } if is_answered => {}
                Effect::Announce { result, .. } => self.announce(result, is_answered).await,
            }
        }
    }

    /// Sends `screen` as a new message, and then collapses the pressed message if that is asked for.
    async fn send_new(
        &self,
        screen: &Screen,
        collapse: Option<Collapse>,
        deferral: Option<Sent>,
    ) -> Result<(), RestError> {
        let (new_message, is_original) = match deferral.transpose()? {
            None => (self.token.respond(Callback::Message, screen).await?, true),
            Some(_) if self.via != Via::Slash => (self.token.follow_up(screen).await?, false),
            Some(_) if self.expected_audience == screen.audience => {
                (self.token.edit_original(screen).await?, true)
            }
            // The deferral posted a placeholder, whose audience cannot change.
            Some(_) => {
                self.token.delete_original().await?;
                (self.token.follow_up(screen).await?, false)
            }
        };
        if let Some(collapse) = collapse {
            self.collapse_pressed(collapse);
        }
        if let (Some(message), Some(panel)) = (new_message, &screen.panel) {
            self.bot.outbox.boards.record(self.sent_board(message, screen.audience, is_original), panel);
        }
        Ok(())
    }

    /// Replaces the pressed message with `screen`.
    async fn update(&self, screen: &Screen, deferral: Option<Sent>) -> Result<(), RestError> {
        let (Via::Press { message, audience }, Some(panel)) = (self.via, &screen.panel) else {
            return Ok(());
        };
        let boards = &self.bot.outbox.boards;
        // Record the board before sending, so that the second press of a double tap finds it live.
        boards.record(self.sent_board(message, audience, true), panel);
        match deferral.transpose()? {
            None => self.token.respond(Callback::Update, screen).await?,
            Some(_) => self.token.edit_original(screen).await?,
        };
        // If a newer board was sent meanwhile, this edit may have overwritten the collapse of this message,
        // so collapse it again.
        if audience == Audience::Channel && boards.status(panel.game, message) == BoardStatus::Outdated {
            let content = Content::Markdown(Style::TEXT.render_lines(&panel.collapsed));
            self.collapse_pressed(Collapse { game: panel.game, content });
        }
        Ok(())
    }

    fn collapse_pressed(&self, Collapse { game, content }: Collapse) {
        let Via::Press { message, audience } = self.via else { return };
        let payload = match content {
            Content::Screen(screen) => Payload::new(&screen, Style::with(&self.bot.emojis.usable())),
            Content::Markdown(text) => Payload::text(text),
        };
        let edit_with = self.edit_with(audience, true);
        self.bot.outbox.boards.collapse(
            game,
            SentMessage { channel: self.place.channel, message, edit_with },
            payload,
        );
    }

    /// Posts a race's `result` as a follow-up, which is possible only if the interaction `is_answered`.
    /// Failing that, posts it with the bot's token if the bot can reach the channel.
    async fn announce(&self, result: Screen, is_answered: bool) {
        let is_posted = is_answered && self.ok_or_log(self.token.follow_up(&result).await).is_some();
        if !is_posted && self.place.is_reachable() {
            let notice = Outgoing::Notice { nonce: self.token.id.0, at: self.token.id.time() };
            self.bot.outbox.send(self.place.channel, result, notice);
        }
    }

    /// Describes a message that shows a board, for a later collapse. `is_original` says that it is the
    /// message of the first response, and not a follow-up. A private board does not clutter the channel, so
    /// no token is kept to collapse it.
    fn sent_board(&self, message: MessageId, audience: Audience, is_original: bool) -> SentMessage {
        let edit_with = match audience {
            Audience::Channel => self.edit_with(audience, is_original),
            Audience::Sender => EditWith::Nothing,
        };
        SentMessage { channel: self.place.channel, message, edit_with }
    }

    /// How a message can be edited later: with the bot's token if it is public and in a channel that the bot
    /// can reach, and otherwise with this interaction's token.
    fn edit_with(&self, audience: Audience, is_original: bool) -> EditWith {
        if audience == Audience::Channel && self.place.is_reachable() {
            return EditWith::BotToken;
        }
        EditWith::Interaction {
            token: Arc::clone(&self.token.secret),
            issued: self.token.id.time(),
            is_original,
        }
    }

    /// Acknowledges the interaction, so that the answer may come after Discord's three seconds.
    async fn defer(&self) -> Sent {
        match self.via {
            Via::Slash => self.token.defer_message(self.expected_audience).await,
            _ => self.token.defer_update().await,
        }
    }

    /// Converts `outcome` to an `Option`, and logs any error.
    fn ok_or_log<T>(&self, outcome: Result<T, RestError>) -> Option<T> {
        outcome
            .inspect_err(|error| {
                tracing::warn!("Failed to answer an interaction in channel {}. {error}", self.place.channel)
            })
            .ok()
    }
}
