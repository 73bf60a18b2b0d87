//! The requests that an interaction's token can make, with their retries and fallbacks.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use serenity::all::{ApplicationId, MessageFlags};
use serenity::http::{LightMethod, Request, Route, StatusCode};
use tokio::time::{Instant, sleep};

use super::emoji_uploader::EmojiUploader;
use super::fallback::Fallback;
use crate::discord::nonce;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::RestError;
use crate::discord::rest::{Rest, json_body};
use crate::game::{EventId, MessageId};
use crate::service::reply::Audience;
use crate::view::Screen;

/// How long a first response may be in flight before a duplicate is sent in parallel.
const SECOND_TRY_AFTER: Duration = Duration::from_secs(1);
/// No retry of a first response starts later than this after the interaction arrived.
const LAST_TRY: Duration = Duration::from_millis(2700);

/// The result of a response, with the id of its message if Discord returned one.
pub type Sent = Result<Option<MessageId>, RestError>;

/// The kinds of first response, with Discord's numbers for them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callback {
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

/// One interaction's token, with what its requests need.
pub struct InteractionToken {
    pub rest: Arc<Rest>,
    pub emojis: Arc<EmojiUploader>,
    pub application: ApplicationId,
    pub id: EventId,
    pub secret: Arc<str>,
    /// Whether follow-ups and edits may attach a file, which depends on the bot's permissions. A first
    /// response always may.
    pub may_attach_later: bool,
    pub arrived: Instant,
    /// How many attempts at a first response this process has started. The HTTP client's retries within an
    /// attempt are not counted.
    pub first_responses: AtomicUsize,
}

impl InteractionToken {
    /// The route of the message that the first response created or updated.
    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &self.secret }
    }

    /// Acknowledges a press, and shows nothing.
    pub async fn defer_update(&self) -> Sent {
        self.plain_callback(Callback::DeferUpdate, &json!({})).await
    }

    /// Acknowledges a slash command with a placeholder that `audience` sees.
    pub async fn defer_message(&self, audience: Audience) -> Sent {
        let flags =
            if audience == Audience::Sender { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
        self.plain_callback(Callback::DeferMessage, &json!({ "flags": flags })).await
    }

    /// Sends the screen as the first response. If another process with the same bot token was quicker, the
    /// screen is sent as a follow-up, so that the player sees that two bots are answering.
    pub async fn respond(&self, kind: Callback, screen: &Screen) -> Sent {
        let sent = self.send_with_fallback(screen, kind == Callback::Message, true, |payload| async move {
            self.callback(payload.upload_with(&kind.with(&payload), self.callback_request(kind))).await
        });
        match sent.await {
            Err(RestError::AnsweredElsewhere) => Box::pin(self.follow_up(screen)).await.map(|_| None),
            outcome => outcome,
        }
    }

    /// Edits the message that the first response created or updated.
    pub async fn edit_original(&self, screen: &Screen) -> Sent {
        self.send(self.original(), LightMethod::Patch, screen).await
    }

    /// Deletes the message of the first response. Returns an error unless the message is known to be gone,
    /// since a follow-up would otherwise replace that placeholder and be shown to the placeholder's audience.
    pub async fn delete_original(&self) -> Result<(), RestError> {
        match self
            .rest
            .call_with_interaction_token(Request::new(self.original(), LightMethod::Delete), None)
            .await
        {
            Err(error) if !error.has_status(StatusCode::NOT_FOUND) => Err(error),
            _ => Ok(()),
        }
    }

    /// Sends another message after the first response.
    pub async fn follow_up(&self, screen: &Screen) -> Sent {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &self.secret };
        self.send(route, LightMethod::Post, screen).await
    }

    async fn send(&self, route: Route<'_>, method: LightMethod, screen: &Screen) -> Sent {
        self.send_with_fallback(screen, method == LightMethod::Post, self.may_attach_later, |payload| {
            self.rest.call_with_interaction_token(payload.request(route, method), None)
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
        let emojis = self.emojis.usable();
        let send = |payload: Payload| send(if is_new { payload.shown_to(screen.audience) } else { payload });
        Ok(Fallback::new(screen, &emojis, may_attach).send(&self.emojis, send).await?.response)
    }

    /// The request for a first response, without its body. For a new message, it asks Discord to return the
    /// message's id.
    fn callback_request(&self, kind: Callback) -> Request<'_> {
        let route = Route::InteractionResponse { interaction_id: self.id.0.into(), token: &self.secret };
        Request::new(route, LightMethod::Post)
            .params((kind == Callback::Message).then(|| vec![("with_response", "true".into())]))
    }

    /// Sends a first response that is only JSON, with no file and no fallback.
    pub async fn plain_callback(&self, kind: Callback, data: &impl Serialize) -> Sent {
        self.callback(self.callback_request(kind).body(json_body(&kind.with(data)))).await
    }

    /// Sends a first response, and retries it while Discord's three seconds allow.
    async fn callback(&self, request: Request<'_>) -> Sent {
        let attempt = async || {
            self.first_responses.fetch_add(1, Ordering::Relaxed);
            let retry_window = LAST_TRY.saturating_sub(self.arrived.elapsed());
            match self.rest.call_with_interaction_token(request.clone(), Some(retry_window)).await {
                Err(RestError::AnsweredElsewhere) if self.first_responses.load(Ordering::Relaxed) == 1 => {
                    nonce::warn_of_another_process();
                    Err(RestError::AnsweredElsewhere)
                }
                // Another attempt of this process succeeded, and only its response was lost.
                Err(RestError::AnsweredElsewhere) => Ok(None),
                Err(error) if error.is_already_acknowledged() => Ok(None),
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
}
