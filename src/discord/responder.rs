//! Answers one interaction through its own token, with a first response inside Discord's three seconds.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use serenity::all::{CreateModal, MessageFlags};
use serenity::http::{LightMethod, Request, Route, StatusCode};
use tokio::time::{Instant, sleep, timeout_at};

use super::Bot;
use super::admission::Pass;
use super::merge::Post;
use super::payload::{self, Payload};
use super::response::RestError;
use crate::game::{EventId, UserId};
use crate::reply::Reply;
use crate::request::{Place, Venue};
use crate::view::{self, Screen};

/// Leaves half of the three seconds for the network, and for a second try.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const SECOND_TRY_AFTER: Duration = Duration::from_secs(1);
const LAST_TRY: Duration = Duration::from_millis(2700);

const ALREADY_ACKNOWLEDGED: u32 = 40_060;

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Modal = 9,
}

#[derive(Clone, Copy)]
pub enum Origin {
    /// A slash command or its form, and whether it succeeds in private.
    Command { private: bool },
    /// A button or its form, and whether the button's message is private.
    Message { private: bool },
}

pub struct Responder {
    bot: Arc<Bot>,
    id: EventId,
    who: UserId,
    token: String,
    place: Place,
    origin: Origin,
    arrived: Instant,
}

impl Responder {
    pub fn new(bot: Arc<Bot>, id: EventId, who: UserId, token: &str, place: Place, origin: Origin) -> Self {
        Self { bot, id, who, token: token.to_owned(), place, origin, arrived: Instant::now() }
    }

    pub async fn open(self, form: CreateModal) {
        self.check(self.callback(Callback::Modal, &form).await);
    }

    /// `reply` yields `None` for an event that has been answered before.
    pub async fn answer(self, reply: impl Future<Output = Option<Reply>>, _pass: Option<Pass>) {
        let mut reply = pin!(reply);
        let (reply, deferral) = match timeout_at(self.arrived + DEFER_AFTER, &mut reply).await {
            Ok(reply) => (reply, None),
            Err(_) => {
                let deferral = self.defer().await;
                (reply.await, Some(deferral))
            }
        };
        let Some(reply) = reply else { return };
        let screen = view::render(&reply, self.bot.voice("/", self.place.venue));
        let shown = self.check(match deferral {
            None => self.show(&screen).await,
            Some(Ok(())) => self.show_late(&screen).await,
            Some(failed) => failed,
        });
        let Some(result) = view::race_result(&reply) else { return };
        let is_public = shown && (!screen.private || self.check(self.follow_up(&result).await));
        // No later answer repeats a race's result, so where the bot can post, it does not let one be lost.
        if !is_public && self.place.guild().is_some() {
            self.bot.post(
                self.place.channel,
                Post { screen: result, answers: self.id, asker: self.who, pass: None },
            );
        }
    }

    /// A private board never replaces a public message, nor the other way round.
    fn updates_in_place(&self, screen: &Screen) -> bool {
        let is_alone = self.place.venue == Venue::Direct;
        screen.updates_board
            && matches!(self.origin, Origin::Message { private } if private == screen.private || is_alone)
    }

    async fn defer(&self) -> Result<(), RestError> {
        match self.origin {
            Origin::Message { .. } => self.callback(Callback::DeferUpdate, &json!({})).await,
            Origin::Command { private } => {
                let flags = if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
                self.callback(Callback::DeferMessage, &json!({ "flags": flags })).await
            }
        }
    }

    async fn show(&self, screen: &Screen) -> Result<(), RestError> {
        let (kind, payload) = match self.updates_in_place(screen) {
            true => (Callback::Update, Payload::new(screen)),
            false => (Callback::Message, Payload::new(screen).ephemeral(screen.private)),
        };
        or_plainer(payload, |payload| async move { self.callback(kind, &payload).await }).await
    }

    async fn show_late(&self, screen: &Screen) -> Result<(), RestError> {
        let original = Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.application.id(),
            token: &self.token,
        };
        match self.origin {
            Origin::Message { .. } if !self.updates_in_place(screen) => self.follow_up(screen).await,
            // The deferral fixed who sees the placeholder, so an answer for other eyes needs a message of its own.
            Origin::Command { private } if private != screen.private => {
                match self.bot.rest.answer(Request::new(original, LightMethod::Delete), None).await {
                    // A follow-up would fill a placeholder that still stands, for the wrong eyes.
                    Err(error) if !error.has_status(StatusCode::NOT_FOUND) => Err(error),
                    _ => self.follow_up(screen).await,
                }
            }
            _ => self.send(original, LightMethod::Patch, Payload::new(screen)).await,
        }
    }

    async fn follow_up(&self, screen: &Screen) -> Result<(), RestError> {
        let route =
            Route::WebhookFollowupMessages { application_id: self.bot.application.id(), token: &self.token };
        self.send(route, LightMethod::Post, Payload::new(screen).ephemeral(screen.private)).await
    }

    async fn send(&self, route: Route<'_>, method: LightMethod, payload: Payload) -> Result<(), RestError> {
        let request = |payload: Payload| Request::new(route, method).body(payload::json(&payload));
        or_plainer(payload, |payload| self.bot.rest.answer(request(payload), None)).await.map(drop)
    }

    async fn callback(&self, kind: Callback, data: &impl Serialize) -> Result<(), RestError> {
        let route = Route::InteractionResponse { interaction_id: self.id.0.into(), token: &self.token };
        let request = Request::new(route, LightMethod::Post)
            .body(payload::json(&json!({ "type": kind as u8, "data": data })));
        let attempt = async || {
            match self
                .bot
                .rest
                .answer(request.clone(), Some(LAST_TRY.saturating_sub(self.arrived.elapsed())))
                .await
            {
                // Another try got through, and only its response was lost.
                Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) => Ok(()),
                outcome => outcome.map(drop),
            }
        };
        // A dead connection would not time out within the three seconds, so a slow try gets a second beside it.
        let second = async {
            sleep(SECOND_TRY_AFTER).await;
            if self.arrived.elapsed() < LAST_TRY { attempt().await.ok() } else { None }
        };
        tokio::select! {
            outcome = attempt() => outcome,
            Some(()) = second => Ok(()),
        }
    }

    /// Logs a failure, and returns whether there was none.
    fn check(&self, outcome: Result<(), RestError>) -> bool {
        outcome
            .inspect_err(|error| {
                tracing::warn!("An answer in channel {} failed. {error}", self.place.channel)
            })
            .is_ok()
    }
}

async fn or_plainer<T, F>(payload: Payload, send: impl Fn(Payload) -> F) -> Result<T, RestError>
where
    F: Future<Output = Result<T, RestError>>,
{
    match send(payload.clone()).await {
        Err(error) if error.is_blocked_content() => send(payload.plainer().ok_or(error)?).await,
        outcome => outcome,
    }
}
