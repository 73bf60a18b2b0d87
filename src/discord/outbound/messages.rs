//! Sends new messages, in the plainest form that a channel takes.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use serenity::http::{LightMethod, Route, StatusCode};
use tokio::time::Instant;

use super::boards::{Boards, EditWith, SentMessage};
use super::channel_queues::{AFTER_FORBIDDEN, ChannelQueues};
use super::emoji_uploader::EmojiUploader;
use super::fallback::Fallback;
use super::merge::{self, Merged, QueuedMessage};
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::{Bucket, RestError};
use crate::discord::rest::{Permit, Rest};
use crate::game::{ChannelId, Time};
use crate::tasks::Tasks;
use crate::view::Screen;

/// How long a channel that refused a reply or a file goes without before one is tried again.
const AFTER_REFUSAL: Duration = Duration::from_secs(3600);

const REPLY_NEEDS_HISTORY: u32 = 160_002;
const MISSING_ACCESS: u32 = 50_001;

/// Channels, each until a time.
#[derive(Default)]
struct Cooldowns(DashMap<ChannelId, Time>);

impl Cooldowns {
    fn hold(&self, channel: ChannelId, now: Time, span: Duration) {
        self.0.retain(|_, until| *until > now);
        self.0.insert(channel, now.plus(span));
    }

    fn holds(&self, channel: ChannelId, now: Time) -> bool {
        self.0.get(&channel).is_some_and(|until| *until > now)
    }
}

pub struct Messages {
    rest: Arc<Rest>,
    emojis: Arc<EmojiUploader>,
    boards: Arc<Boards>,
    tasks: Tasks,
    queues: ChannelQueues<QueuedMessage>,
    muted: Cooldowns,
    without_replies: Cooldowns,
    without_files: Cooldowns,
}

impl Messages {
    pub fn new(rest: Arc<Rest>, emojis: Arc<EmojiUploader>, boards: Arc<Boards>, tasks: Tasks) -> Self {
        Self {
            rest,
            emojis,
            boards,
            tasks,
            queues: ChannelQueues::new(),
            muted: Cooldowns::default(),
            without_replies: Cooldowns::default(),
            without_files: Cooldowns::default(),
        }
    }

    pub fn is_muted(&self, channel: ChannelId, now: Time) -> bool {
        self.muted.holds(channel, now)
    }

    pub fn queue(self: &Arc<Self>, channel: ChannelId, post: QueuedMessage) {
        self.add(channel, post, VecDeque::push_back);
    }

    pub fn queue_first(self: &Arc<Self>, channel: ChannelId, post: QueuedMessage) {
        self.add(channel, post, VecDeque::push_front);
    }

    fn add(
        self: &Arc<Self>,
        channel: ChannelId,
        post: QueuedMessage,
        push: fn(&mut VecDeque<QueuedMessage>, QueuedMessage),
    ) {
        if !self.is_muted(channel, post.at) && self.queues.add(channel, |queue| push(queue, post)) {
            self.tasks.spawn(Arc::clone(self).send_all(channel));
        }
    }

    async fn send_all(self: Arc<Self>, channel: ChannelId) {
        let mut bucket = None;
        while let Some(had_to_wait) = self.queues.ready(channel, bucket).await {
            // The merge comes after every wait, so that it takes in all that arrived meanwhile.
            let permit = self.rest.permit().await;
            let emojis = self.emojis.usable();
            let style = Style::with(&emojis);
            let merged = self.queues.take(channel, |queue| {
                let would_run_dry =
                    |bucket: Bucket| bucket.resets > Instant::now() && queue.len() > bucket.remaining;
                let is_behind = had_to_wait || bucket.is_some_and(would_run_dry);
                merge::take(queue, is_behind, style)
            });
            let Some(merged) = merged else { continue };
            bucket = self.send(channel, &merged, style, permit).await.unwrap_or_else(|error| {
                self.note_failure(channel, merged.posts[0].at, &error);
                error.bucket()
            });
        }
    }

    async fn send(
        &self,
        channel: ChannelId,
        merged: &Merged,
        style: Style<'_>,
        mut permit: Permit,
    ) -> Result<Option<Bucket>, RestError> {
        let now = merged.posts[0].at;
        let tries_a_file = !self.without_files.holds(channel, now);
        let mut may_reply = !self.without_replies.holds(channel, now);
        let mut fallback = Fallback::new(style.emojis, tries_a_file);
        loop {
            let (payload, screen) = draft(merged, style, fallback, may_reply);
            let route = Route::ChannelMessages { channel_id: channel.0.into() };
            let error = match self.rest.call(payload.request(route, LightMethod::Post), permit).await {
                Ok(response) => {
                    // Only now is it known that the file was what it refused.
                    if tries_a_file && !fallback.has_picture {
                        tracing::info!(
                            "Channel {channel} refused a file, so reviews there have no picture. Allow Attach Files there."
                        );
                        self.without_files.hold(channel, now, AFTER_REFUSAL);
                    }
                    if let Some(panel) = &merged.screen.panel
                        && let Some(message) = response.message()
                    {
                        self.boards
                            .note(SentMessage { channel, message, edit_with: EditWith::BotToken }, panel);
                    }
                    return Ok(response.bucket);
                }
                Err(error) => error,
            };
            if error.code() == Some(REPLY_NEEDS_HISTORY) && std::mem::take(&mut may_reply) {
                tracing::info!(
                    "Channel {channel} lacks Read Message History, so answers there are not replies"
                );
                self.without_replies.hold(channel, now, AFTER_REFUSAL);
            } else {
                fallback = fallback.after(error, &screen, &self.emojis)?;
            }
            permit = self.rest.permit().await;
        }
    }

    fn note_failure(&self, channel: ChannelId, now: Time, error: &RestError) {
        if !error.has_status(StatusCode::FORBIDDEN) || error.is_blocked_content() {
            return tracing::warn!("A message in channel {channel} was lost. {error}");
        }
        let permission = match error.code() {
            Some(MISSING_ACCESS) => "View Channel",
            _ => "Send Messages (in a thread, Send Messages in Threads)",
        };
        tracing::warn!(
            "Channel {channel} is ignored for {AFTER_FORBIDDEN:?}: the bot needs {permission} there. {error}"
        );
        self.muted.hold(channel, now, AFTER_FORBIDDEN);
        let _dropped = self.queues.take(channel, |queue| Some(std::mem::take(queue)));
    }
}

/// A merged message names its askers line by line. A single answer is a reply, or else starts with the name.
fn draft<'a>(
    merged: &'a Merged,
    style: Style,
    fallback: Fallback,
    may_reply: bool,
) -> (Payload, Cow<'a, Screen>) {
    let Merged { screen, posts } = merged;
    let asked = posts[0].answers.filter(|_| posts.len() == 1);
    let named = asked
        .filter(|_| !may_reply && screen.panel.is_none())
        .map(|(_, asker)| Screen { news: merge::addressed(asker, &screen.news), ..screen.clone() });
    let screen = named.filter(|named| style.fits(named)).map_or(Cow::Borrowed(screen), Cow::Owned);
    let payload = fallback.payload(&screen).once_for(posts[0].nonce);
    match asked {
        Some((message, _)) if may_reply => (payload.replying_to(message), screen),
        _ => (payload, screen),
    }
}
