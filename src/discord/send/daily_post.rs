//! Sends and edits each server's daily post. The requests have low priority, so they do not delay answers.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route, StatusCode};

use super::fallback::Fallback;
use crate::discord::context::BotContext;
use crate::discord::gateway::Health;
use crate::discord::nonce;
use crate::discord::render::emoji::NO_EMOJIS;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::RestError;
use crate::discord::rest::{Permit, Rest};
use crate::game::{ChannelId, GuildId, LivePost, MessageId, PostState};
use crate::service::daily_post::{DuePost, EditError, PostSender};
use crate::service::reply::DailyPostView;
use crate::service::request::{Place, Venue, Via};
use crate::view::{self, Screen};

/// Sends the posts that the service's scheduler finds due.
pub struct DailyPostSender {
    pub bot: Arc<BotContext>,
    pub rest: Arc<Rest>,
    pub health: Arc<Health>,
}

impl PostSender for DailyPostSender {
    type Permit = Permit;

    fn is_connected(&self) -> bool {
        self.health.connected() > 0
    }

    /// Whether the server is on this process's shards, and a shard is connected. A post that is claimed
    /// (marked as being sent) during a Discord outage would be lost, while an unclaimed post is sent late.
    fn serves(&self, guild: GuildId) -> bool {
        self.is_connected() && self.bot.guilds.is_available(guild.0.into())
    }

    async fn prepare(&self, post: &DuePost) -> Result<Permit, PostState> {
        let DuePost { guild, channel, .. } = post;
        match self.is_servers_own_channel(post).await {
            Ok(true) => Ok(self.rest.low_priority_permit().await),
            Ok(false) => {
                tracing::warn!(
                    "Failed to send the daily post of server {guild}: channel {channel} belongs to another server"
                );
                Err(PostState::Gone)
            }
            Err(error) => Err(log_failure(post, &error)),
        }
    }

    async fn send(
        &self,
        post: &DuePost,
        view: &DailyPostView,
        permit: Permit,
    ) -> Result<Option<MessageId>, PostState> {
        let screen = self.screen(post.guild, post.channel, view);
        let route = Route::ChannelMessages { channel_id: post.channel.0.into() };
        let mut permit = Some(permit);
        let send = |payload: Payload| {
            let permit = permit.take();
            let payload = payload.with_nonce(nonce::for_daily_post(post.nonce));
            let payload = if post.is_automatic { payload.silent() } else { payload };
            async move {
                let permit = match permit {
                    Some(permit) => permit,
                    None => self.rest.low_priority_permit().await,
                };
                self.rest.call(payload.request(route, LightMethod::Post), permit).await
            }
        };
        match Fallback::new(&screen, &NO_EMOJIS, false).send(&self.bot.emojis, send).await {
            Ok(delivery) => Ok(delivery.response.message()),
            Err(error) => Err(log_failure(post, &error)),
        }
    }

    fn fingerprint(&self, guild: GuildId, channel: ChannelId, view: &DailyPostView) -> u64 {
        let text = Style::TEXT.render(&self.screen(guild, channel, view));
        // Keep 63 bits, since the hash is stored in a signed column.
        BuildHasherDefault::<DefaultHasher>::default().hash_one(text) >> 1
    }

    async fn edit(&self, post: &LivePost, view: &DailyPostView) -> Result<(), EditError> {
        let screen = self.screen(post.guild, post.channel, view);
        let route =
            Route::ChannelMessage { channel_id: post.channel.0.into(), message_id: post.message.0.into() };
        let send = |payload: Payload| async move {
            self.rest.call_once_at_low_priority(payload.request(route, LightMethod::Patch)).await
        };
        let Err(error) = Fallback::new(&screen, &NO_EMOJIS, false).send(&self.bot.emojis, send).await else {
            return Ok(());
        };
        match error {
            RestError::RateLimited(wait) => Err(EditError::RetryAfter(wait)),
            _ if error.is_gone() => Err(EditError::Gone),
            _ if error.is_final() => {
                tracing::info!("Failed to edit the daily post of server {}, will retry. {error}", post.guild);
                Err(EditError::Refused)
            }
            _ => Err(EditError::RetryAfter(Duration::ZERO)),
        }
    }
}

impl DailyPostSender {
    fn screen(&self, guild: GuildId, channel: ChannelId, view: &DailyPostView) -> Screen {
        let place = Place::new(channel, Venue::Server(guild));
        view::daily_post(view, self.bot.render_context(place, None, Via::Text, None))
    }

    /// Whether the post's channel belongs to the post's server. A manager can type the mention of any
    /// channel, even another server's.
    async fn is_servers_own_channel(&self, post: &DuePost) -> Result<bool, RestError> {
        #[derive(Deserialize)]
        struct Channel {
            guild_id: Option<serenity::all::GuildId>,
        }
        if post.knows_channel {
            return Ok(true);
        }
        let request = Request::new(Route::Channel { channel_id: post.channel.0.into() }, LightMethod::Get);
        let response = self.rest.call(request, self.rest.low_priority_permit().await).await?;
        Ok(response.json::<Channel>().is_ok_and(|it| it.guild_id == Some(post.guild.0.into())))
    }
}

/// Logs `error`, and returns the state that it leaves the post in.
fn log_failure(post: &DuePost, error: &RestError) -> PostState {
    tracing::warn!(
        "Failed to send the daily post of server {} in channel {}. {error}",
        post.guild,
        post.channel
    );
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
