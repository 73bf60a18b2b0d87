//! Answers one interaction (a slash command, a button press or a submitted form) with the interaction's own
//! token. Discord requires a first response within three seconds, so a slow answer is deferred: acknowledged
//! first, and sent later.
//!
//! A game has one live board, the message with its current state. To "fold" an older board is to edit it down
//! to a short text without buttons.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use serenity::all::{ApplicationId, MessageFlags};
use serenity::http::{LightMethod, Request, Route, StatusCode};
use tokio::time::{Instant, sleep, timeout_at};

use super::boards::{EditWith, SentMessage};
use super::fallback::Fallback;
use super::outbox::Outgoing;
use crate::command::{Draft, Prompt, Target};
use crate::discord::admission::AdmissionPermit;
use crate::discord::context::BotContext;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::render::{custom_id, forms};
use crate::discord::rest::response::RestError;
use crate::discord::rest::{Rest, json_body};
use crate::game::{EventId, MessageId};
use crate::language::Language;
use crate::service::reply::{Audience, Reply};
use crate::service::request::{Place, Venue, Via};
use crate::view::{self, Placement, RenderContext, Screen};

/// How long to wait for the service before deferring. It leaves half of the three seconds for the network and
/// a retry.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long a first response may be in flight before a duplicate is sent in parallel.
const SECOND_TRY_AFTER: Duration = Duration::from_secs(1);
/// No retry of a first response starts later than this after the interaction arrived.
const LAST_TRY: Duration = Duration::from_millis(2700);

/// How long a form (modal) waits for the board that it shows. The wait is short, since a form cannot be
/// deferred and may need two round trips.
const WAIT_FOR_BOARD: Duration = Duration::from_millis(400);

/// Discord's error code for an interaction that already has a first response.
const ALREADY_ACKNOWLEDGED: u32 = 40_060;

/// The result of a response, with the id of its message if Discord returned one.
type Sent = Result<Option<MessageId>, RestError>;

/// The kinds of first response, with Discord's numbers for them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Modal = 9,
}

impl Callback {
    /// The JSON body of a first response of this kind.
    fn with(self, data: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Body<T> {
            r#type: u8,
            data: T,
        }
        Body { r#type: self as u8, data }
    }
}

/// All that is needed to answer one interaction.
pub struct Responder {
    pub bot: Arc<BotContext>,
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    pub id: EventId,
    pub token: Arc<str>,
    pub place: Place,
    /// How the interaction was sent: as a slash command, or by a button on some message.
    pub via: Via,
    /// The language of the user's Discord client, if the bot supports that language.
    pub own_language: Option<Language>,
    /// The pressed button's game, and how many rows its board had when the button was drawn. `None` if there
    /// is no such button, or the pressed message has since lost its buttons.
    pub button: Option<Target>,
    /// The text of the pressed message, if it holds several answers.
    pub merged_text: Option<String>,
    /// Who is expected to see the answer. Deferring a slash command commits to this audience before the
    /// answer is known.
    pub expected_audience: Audience,
    /// Whether follow-ups and edits may attach a file, which depends on the bot's permissions. A first
    /// response always may.
    pub may_attach_later: bool,
    pub arrived: Instant,
}

impl Responder {
    /// Opens a form. The form shows the game's rows so far, if `board` resolves in time and Discord accepts
    /// text in the form.
    pub async fn open(self, mut prompt: Prompt, board: impl Future<Output = Option<Reply>>) {
        let context = self.context().read_by(Audience::Sender);
        let mut rows = Vec::new();
        if let Ok(Some(Reply::Board { game, .. })) = timeout_at(self.arrived + WAIT_FOR_BOARD, board).await {
            rows = view::rows_for_form(&game, context);
            // Digits entered on an old board's keypad were meant for an earlier round, so discard them.
            if prompt.form.target().and_then(|it| it.turn).map(usize::from) != Some(game.board.clues().len())
            {
                prompt.draft = Draft::default();
            }
        }
        let id = custom_id::of_form(prompt.form, matches!(self.place.venue, Venue::UserInstall(_)), self.id);
        let send = async |board: Option<&str>| {
            self.plain_callback(Callback::Modal, &forms::body(prompt, &id, board, context.language)).await
        };
        let text_in_forms = &self.bot.text_in_forms;
        if rows.is_empty() || !text_in_forms.may_work(self.id.time()) {
            self.ok_or_log(send(None).await);
            return;
        }
        let board = Style::with(&self.bot.emojis.usable()).render_lines(&rows);
        match send(Some(&board)).await {
            Err(error) if error.has_status(StatusCode::BAD_REQUEST) => {
                // The interaction may not survive a refusal, so the retry cannot tell whether the board was the cause.
                text_in_forms.note_refusal(self.id.time());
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
        let mut reply = pin!(async {
            let reply = reply.await?;
            let message_lock = match (self.via, &reply) {
                (Via::Press { message, .. }, Reply::Board { game, .. }) if game.mode.is_shared() => {
                    Some(self.bot.outbox.boards.lock(message).await)
                }
                _ => None,
            };
            Some((reply, message_lock))
        });
        let (reply, deferral) = match timeout_at(self.arrived + DEFER_AFTER, &mut reply).await {
            Ok(reply) => (reply, None),
            Err(_) => {
                let (deferral, reply) = tokio::join!(self.defer(), reply);
                (reply, Some(deferral))
            }
        };
        let Some((reply, _message_lock)) = reply else { return };
        let context = self.context();
        let mut screen = view::answer(&reply, context);
        // Never overwrite a message that holds several merged answers. Only a suffix on its buttons' ids
        // marks a message as merged, so a message that has lost its buttons may be merged too.
        let may_be_merged = self.merged_text.is_some() || self.button.is_none();
        if screen.placement == Placement::InPlace && (may_be_merged || self.replaces_an_old_board(&screen)) {
            screen.placement = Placement::New;
        }
        let shown = self.deliver(&screen, self.fold_payload(&reply, &screen, context), deferral).await;
        if let Some((game, ending)) = view::unshown_ending(&reply, context) {
            self.bot.outbox.boards.end(game, &ending, &self.edit_with(Audience::Channel, true));
        }
        let Some(result) = view::race_result(&reply, context) else { return };
        let mut is_public = shown && screen.audience == Audience::Channel;
        if shown && !is_public {
            is_public = self.ok_or_log(self.follow_up(&result).await).is_some();
        }
        // No later answer repeats a race's result. So if it was not shown publicly, post it with the bot's
        // token where that is possible.
        if !is_public && self.place.is_reachable() {
            let notice = Outgoing::Notice { nonce: self.id.0, at: self.id.time() };
            self.bot.outbox.send(self.place.channel, result, notice);
        }
    }

    fn context(&self) -> RenderContext<'_> {
        self.bot.render_context(self.place, self.via, self.own_language)
    }

    /// Whether the pressed board is public and stale. A queued fold could then overwrite our edit, and leave
    /// the game with no board.
    fn replaces_an_old_board(&self, screen: &Screen) -> bool {
        let (Via::Press { message, audience }, Some(panel)) = (self.via, &screen.panel) else { return false };
        audience == Audience::Channel && self.bot.outbox.boards.is_outdated(panel.game, message)
    }

    /// The content that the pressed message should be folded to, or `None` if it stays as it is.
    fn fold_payload(&self, reply: &Reply, answer: &Screen, context: RenderContext) -> Option<Payload> {
        let Via::Press { message, .. } = self.via else { return None };
        let button = self.button?;
        let remainder = view::folded_press(reply, answer, button, context)?;
        // If the pressed message is the live board, use the folded text that was recorded for it. But if the
        // answer has no board, as after a double tap on the last guess, do not fold.
        if let Some(recorded_text) = self.bot.outbox.boards.folded(button.game, message)
            && remainder.panel.is_none()
        {
            return if answer.panel.is_some() { Some(Payload::text(recorded_text)) } else { None };
        }
        // It is no longer known which lines of a merged message answer other people, so keep all its text and
        // remove only the buttons.
        if let Some(text) = &self.merged_text {
            return Some(Payload::text(text.clone()));
        }
        let emojis = self.bot.emojis.usable();
        Some(Payload::new(&remainder, Style::with(&emojis)))
    }

    /// Shows the answer, and only then folds the board that the answer makes stale. `folded` is the pressed
    /// message's new content, and `deferral` is the result of a deferral that was already sent. Returns
    /// whether the answer was shown.
    async fn deliver(&self, screen: &Screen, folded: Option<Payload>, mut deferral: Option<Sent>) -> bool {
        let boards = &self.bot.outbox.boards;
        let pressed = self.pressed();
        // The pressed message and its new board, if the answer overwrites that message.
        let updated = if screen.placement == Placement::InPlace {
            pressed.as_ref().zip(screen.panel.as_ref())
        } else {
            None
        };
        if let Some((pressed, panel)) = updated {
            // Record the board before sending, so that the second press of a double tap finds it live.
            boards.note(self.board_in(pressed.message, screen.audience, true), panel);
        }
        // If only the interaction's token can fold the pressed message, defer first. After a deferral the
        // token's original message is the pressed one. After a direct answer it would be the answer.
        let needs_token = pressed.as_ref().is_some_and(|it| !matches!(it.edit_with, EditWith::BotToken));
        if deferral.is_none() && folded.is_some() && needs_token {
            deferral = Some(self.defer().await);
        }
        let is_original =
            deferral.is_none() || (self.via == Via::Slash && self.expected_audience == screen.audience);
        let sent = match deferral {
            None => self.show(screen).await,
            Some(Ok(_)) => self.show_late(screen).await,
            Some(Err(error)) => Err(error),
        };
        let Some(new_message) = self.ok_or_log(sent) else { return false };
        if let Some((pressed, panel)) = updated {
            if self.replaces_an_old_board(screen) {
                // A newer board was sent meanwhile, and our edit may have undone this board's fold. Fold
                // again.
                boards.fold(
                    panel.game,
                    pressed.clone(),
                    Payload::text(Style::TEXT.render_lines(&panel.folded)),
                );
            }
            return true;
        }
        if let (Some(pressed), Some(button), Some(folded)) = (pressed, self.button, folded) {
            boards.fold(button.game, pressed, folded);
        }
        if let (Some(message), Some(panel)) = (new_message, &screen.panel) {
            boards.note(self.board_in(message, screen.audience, is_original), panel);
        }
        true
    }

    /// The message whose button was pressed, if there is one.
    fn pressed(&self) -> Option<SentMessage> {
        let Via::Press { message, audience } = self.via else { return None };
        Some(SentMessage { channel: self.place.channel, message, edit_with: self.edit_with(audience, true) })
    }

    /// Describes a message that shows a board, for a later fold. `is_original` says that it is the message of
    /// the first response, and not a follow-up. A private board does not clutter the channel, so no token is
    /// kept to fold it.
    fn board_in(&self, message: MessageId, audience: Audience, is_original: bool) -> SentMessage {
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
        EditWith::Interaction { token: Arc::clone(&self.token), issued: self.id.time(), is_original }
    }

    /// The route of the message that the first response created or updated.
    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &self.token }
    }

    async fn defer(&self) -> Sent {
        if self.via != Via::Slash {
            return self.plain_callback(Callback::DeferUpdate, &json!({})).await;
        }
        let flags = if self.expected_audience == Audience::Sender {
            MessageFlags::EPHEMERAL
        } else {
            MessageFlags::empty()
        };
        self.plain_callback(Callback::DeferMessage, &json!({ "flags": flags })).await
    }

    /// Sends the screen as the first response.
    async fn show(&self, screen: &Screen) -> Sent {
        let kind = if screen.placement == Placement::InPlace { Callback::Update } else { Callback::Message };
        self.send_with_fallback(screen, kind == Callback::Message, true, |payload| async move {
            self.callback(payload.upload_with(&kind.with(&payload), self.callback_request(kind))).await
        })
        .await
    }

    /// Sends the screen after a deferral.
    async fn show_late(&self, screen: &Screen) -> Sent {
        match self.via {
            Via::Press { .. } if screen.placement != Placement::InPlace => self.follow_up(screen).await,
            // The deferral posted a placeholder message whose audience cannot change. For another audience,
            // delete the placeholder and send a follow-up.
            Via::Slash if self.expected_audience != screen.audience => {
                match self.rest.answer(Request::new(self.original(), LightMethod::Delete), None).await {
                    // The placeholder may still exist. A follow-up would fill it, and reach the wrong
                    // audience.
                    Err(error) if !error.has_status(StatusCode::NOT_FOUND) => Err(error),
                    _ => self.follow_up(screen).await,
                }
            }
            _ => self.send(self.original(), LightMethod::Patch, screen).await,
        }
    }

    async fn follow_up(&self, screen: &Screen) -> Sent {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &self.token };
        self.send(route, LightMethod::Post, screen).await
    }

    async fn send(&self, route: Route<'_>, method: LightMethod, screen: &Screen) -> Sent {
        self.send_with_fallback(screen, method == LightMethod::Post, self.may_attach_later, |payload| {
            self.rest.answer(payload.request(route, method), None)
        })
        .await
        .map(|response| response.message())
    }

    /// Sends the screen, and retries with plainer versions while that may help. The screen's audience applies
    /// only if `is_new`, since an edit cannot change who sees a message.
    async fn send_with_fallback<T, F>(
        &self,
        screen: &Screen,
        is_new: bool,
        may_attach: bool,
        send: impl Fn(Payload) -> F,
    ) -> Result<T, RestError>
    where
        F: Future<Output = Result<T, RestError>>,
    {
        let emojis = self.bot.emojis.usable();
        let send = |payload: Payload| send(if is_new { payload.shown_to(screen.audience) } else { payload });
        Ok(Fallback::new(screen, &emojis, may_attach).send(&self.bot.emojis, send).await?.response)
    }

    fn callback_request(&self, kind: Callback) -> Request<'_> {
        let route = Route::InteractionResponse { interaction_id: self.id.0.into(), token: &self.token };
        Request::new(route, LightMethod::Post)
            .params((kind == Callback::Message).then(|| vec![("with_response", "true".into())]))
    }

    /// Sends a first response that is only JSON, with no file and no fallback.
    async fn plain_callback(&self, kind: Callback, data: &impl Serialize) -> Sent {
        self.callback(self.callback_request(kind).body(json_body(&kind.with(data)))).await
    }

    /// Sends a first response, and retries it while Discord's three seconds allow.
    async fn callback(&self, request: Request<'_>) -> Sent {
        let attempt = async || {
            match self
                .rest
                .answer(request.clone(), Some(LAST_TRY.saturating_sub(self.arrived.elapsed())))
                .await
            {
                // Another attempt succeeded, and only its response was lost.
                Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) => Ok(None),
                outcome => outcome.map(|response| response.message()),
            }
        };
        // A dead connection would not time out within the three seconds, so a slow attempt gets a second one
        // in parallel.
        let second = async {
            sleep(SECOND_TRY_AFTER).await;
            if self.arrived.elapsed() < LAST_TRY { attempt().await.ok() } else { None }
        };
        tokio::select! {
            outcome = attempt() => outcome,
            Some(new_message) = second => Ok(new_message),
        }
    }

    /// Converts `outcome` to an `Option`, and logs any error.
    fn ok_or_log<T>(&self, outcome: Result<T, RestError>) -> Option<T> {
        outcome
            .inspect_err(|error| {
                tracing::warn!("An answer in channel {} failed. {error}", self.place.channel)
            })
            .ok()
    }
}
