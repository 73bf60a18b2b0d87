//! Sends the morning posts, with the requests that answers leave over.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route, StatusCode};
use tokio::sync::Semaphore;

use super::fallback::Fallback;
use crate::discord::context::BotContext;
use crate::discord::gateway::Health;
use crate::discord::render::emoji::NO_EMOJIS;
use crate::discord::rest::response::RestError;
use crate::discord::rest::{Permit, Rest};
use crate::game::{GuildId, PostState};
use crate::request::{Place, Venue, Via};
use crate::service::schedule::morning_posts;
use crate::service::schedule::morning_posts::MorningPost;
use crate::store::StoreError;
use crate::tasks::Tasks;
use crate::view;

const ROUND: Duration = Duration::from_secs(2);
const ROUND_WHILE_HELD_UP: Duration = Duration::from_secs(20);

/// Enough to use Discord's whole rate limit when a request takes a third of a second.
const AT_ONCE: usize = 16;

pub struct MorningPostSender {
    bot: Arc<BotContext>,
    rest: Arc<Rest>,
    /// By an outage of the database, which is logged once and not for each server.
    is_held_up: AtomicBool,
}

impl MorningPostSender {
    pub fn new(bot: Arc<BotContext>, rest: Arc<Rest>) -> Arc<Self> {
        Arc::new(Self { bot, rest, is_held_up: AtomicBool::new(false) })
    }

    pub async fn run(self: Arc<Self>, health: &Health, deliveries: &Tasks) -> ! {
        let service = &self.bot.service;
        let send_slots = Arc::new(Semaphore::new(AT_ONCE));
        loop {
            let is_held_up = self.is_held_up.load(Ordering::Relaxed);
            tokio::time::sleep(if is_held_up { ROUND_WHILE_HELD_UP } else { ROUND }).await;
            // A post that is claimed while Discord is away would be lost, and one that waits is made up.
            let Some(now) = service.state.clock.now().filter(|_| health.connected() > 0) else { continue };
            let due =
                morning_posts::take_due(&service.state, now, |guild| self.bot.guilds.has(guild.0.into()));
            if !due.is_empty() {
                // After downtime, yesterday's abandoned dailies are not losses yet.
                service.sweeper.sweep_if_due(now).await;
            }
            for guild in due {
                let send_slot = Arc::clone(&send_slots).acquire_owned().await;
                let this = Arc::clone(&self);
                deliveries.spawn(async move {
                    this.serve(guild).await;
                    drop(send_slot);
                });
            }
        }
    }

    async fn serve(&self, guild: GuildId) {
        let Err(error) = self.deliver(guild).await else {
            return self.is_held_up.store(false, Ordering::Relaxed);
        };
        self.bot.service.state.handled_posts.reopen(guild);
        if !matches!(error, StoreError::Conflict) && !self.is_held_up.swap(true, Ordering::Relaxed) {
            tracing::warn!("Morning posts wait for the database: {error}");
        }
    }

    async fn deliver(&self, guild: GuildId) -> Result<(), StoreError> {
        let state = &self.bot.service.state;
        let Some(now) = state.clock.now() else { return Ok(()) };
        let Some(morning) = MorningPost::draft(state, guild, now).await? else { return Ok(()) };
        let channel = morning.channel;
        let is_own = self.check_channel(&morning).await;
        if is_own.as_ref().is_err_and(|error| !error.is_final()) {
            state.handled_posts.reopen(guild);
            return Ok(());
        }
        // The wait comes before the claim, so that a kill cuts off only what is on the wire.
        let permit = self.rest.spare_permit().await;
        if !morning.claim(&state.store, state.clock.now().unwrap_or(now)).await? {
            return Ok(());
        }
        let sent = match is_own {
            Ok(true) => self.send(&morning, permit).await.map(|()| PostState::Sent),
            Ok(false) => {
                tracing::warn!(
                    "Server {guild} gets no morning post today: channel {channel} is not one of its own"
                );
                Ok(PostState::Gone)
            }
            Err(error) => Err(error),
        };
        let outcome = sent.unwrap_or_else(|error| {
            tracing::warn!("The morning post of server {guild} failed in channel {channel}. {error}");
            outcome_of(&error)
        });
        if outcome == PostState::Sending {
            state.handled_posts.reopen(guild);
        }
        // To take it up again for this would be to knock again.
        if let Err(error) = morning.finish(&state.store, outcome).await {
            tracing::warn!("How the morning post of server {guild} went could not be stored: {error}");
        }
        Ok(())
    }

    /// Whether it is the server's own. A manager can type the mention of any channel at all.
    async fn check_channel(&self, morning: &MorningPost) -> Result<bool, RestError> {
        #[derive(Deserialize)]
        struct Channel {
            guild_id: Option<serenity::all::GuildId>,
        }
        if morning.knows_channel {
            return Ok(true);
        }
        let request = Request::new(Route::Channel { channel_id: morning.channel.0.into() }, LightMethod::Get);
        let response = self.rest.call(request, self.rest.spare_permit().await).await?;
        Ok(response.json::<Channel>().is_ok_and(|it| it.guild_id == Some(morning.guild.0.into())))
    }

    async fn send(&self, morning: &MorningPost, permit: Permit) -> Result<(), RestError> {
        let bot = &self.bot;
        let &MorningPost { guild, channel, .. } = morning;
        let context = bot.render_context(Place::new(channel, Venue::Server(guild)), Via::Text, None);
        let screen = view::morning_post(&morning.view, context);
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let mut permit = Some(permit);
        let send = |payload: crate::discord::render::payload::Payload| {
            let permit = permit.take();
            let payload = payload.once_for(format!("{guild}-{}", morning.view.day.0));
            async move {
                let permit = match permit {
                    Some(permit) => permit,
                    None => self.rest.spare_permit().await,
                };
                self.rest.call(payload.request(route, LightMethod::Post), permit).await
            }
        };
        Fallback::new(&screen, &NO_EMOJIS, false).send(&bot.emojis, send).await.map(drop)
    }
}

fn outcome_of(error: &RestError) -> PostState {
    if !error.is_final() {
        PostState::Sending
    } else if error.has_status(StatusCode::NOT_FOUND) {
        PostState::Gone
    } else if error.has_status(StatusCode::FORBIDDEN) && !error.is_blocked_content() {
        PostState::Forbidden
    } else {
        PostState::Refused
    }
}
