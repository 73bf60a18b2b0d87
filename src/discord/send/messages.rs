//! Queues and sends new messages. If a channel refuses a message, a plainer version is tried.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use serenity::http::{LightMethod, Route, StatusCode};
use tokio::time::Instant;

use super::boards::{Boards, EditWith, SentMessage};
use super::channel_queues::{AFTER_FORBIDDEN, ChannelQueues};
use super::emoji_uploader::EmojiUploader;
use super::fallback::{Delivery, Fallback};
use super::merge::{self, Merged, QueuedMessage};
use super::questions::Questions;
use crate::discord::nonce;
use crate::discord::render::emoji::Emojis;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::{Bucket, RestError};
use crate::discord::rest::{Permit, Rest};
use crate::game::{ChannelId, Time};
use crate::tasks::Tasks;

/// After a channel refuses a reply or a file, how long the bot sends without replies or files there.
const AFTER_REFUSAL: Duration = Duration::from_secs(3600);

/// A set of channels, each with an expiry time.
#[derive(Default)]
struct Cooldowns(DashMap<ChannelId, Time>);

impl Cooldowns {
    /// Adds `channel` for `span`, and removes expired entries.
    fn start(&self, channel: ChannelId, now: Time, span: Duration) {
        self.0.retain(|_, until| *until > now);
        self.0.insert(channel, now.plus(span));
    }

    fn is_active(&self, channel: ChannelId, now: Time) -> bool {
        self.0.get(&channel).is_some_and(|until| *until > now)
    }
}

/// Each channel's queue of new messages, and what each channel has recently refused.
pub struct Messages {
    rest: Arc<Rest>,
    emojis: Arc<EmojiUploader>,
    boards: Arc<Boards>,
    questions: Arc<Questions>,
    tasks: Tasks,
    queues: ChannelQueues<QueuedMessage>,
    /// Channels where the bot lacks permission to post. Messages for them are dropped.
    muted: Cooldowns,
    without_replies: Cooldowns,
    without_files: Cooldowns,
}

impl Messages {
    pub fn new(
        rest: Arc<Rest>,
        emojis: Arc<EmojiUploader>,
        boards: Arc<Boards>,
        questions: Arc<Questions>,
        tasks: Tasks,
    ) -> Self {
        Self {
            rest,
            emojis,
            boards,
            questions,
            tasks,
            queues: ChannelQueues::new(),
            muted: Cooldowns::default(),
            without_replies: Cooldowns::default(),
            without_files: Cooldowns::default(),
        }
    }

    /// Whether Discord has recently forbidden the bot to post in the channel.
    pub fn is_muted(&self, channel: ChannelId, now: Time) -> bool {
        self.muted.is_active(channel, now)
    }

    pub fn queue(self: &Arc<Self>, channel: ChannelId, queued: QueuedMessage) {
        self.add(channel, queued, VecDeque::push_back);
    }

    pub fn queue_first(self: &Arc<Self>, channel: ChannelId, queued: QueuedMessage) {
        self.add(channel, queued, VecDeque::push_front);
    }

    /// Adds a message to the channel's queue with `push`, and starts a task to send it if none is running. A
    /// new question replaces the same player's queued one.
    fn add(
        self: &Arc<Self>,
        channel: ChannelId,
        queued: QueuedMessage,
        push: fn(&mut VecDeque<QueuedMessage>, QueuedMessage),
    ) {
        if self.is_muted(channel, queued.at) {
            return;
        }
        let is_new = self.queues.add(channel, |queue| {
            if let Some(player) = queued.question_for() {
                queue.retain(|earlier| earlier.question_for() != Some(player));
            }
            push(queue, queued);
        });
        if is_new {
            self.tasks.spawn(Arc::clone(self).send_all(channel));
        }
    }

    async fn send_all(self: Arc<Self>, channel: ChannelId) {
        self.queues.drain(channel, |bucket| self.send_next(channel, bucket)).await;
    }

    /// Sends the channel's next message, merging queued answers into it. `bucket` is the channel's rate limit
    /// after the previous message, and the result is the limit after this one.
    async fn send_next(&self, channel: ChannelId, bucket: Option<Bucket>) -> Option<Bucket> {
        // Merge only after all the waiting, so that answers that arrived meanwhile are included.
        let permit = self.rest.permit().await;
        let emojis = self.emojis.usable();
        let merged = self.queues.take(channel, |queue| {
            let is_behind = bucket.is_some_and(|bucket| {
                bucket.next_request_at().is_some()
                    || (bucket.resets > Instant::now() && queue.len() > bucket.remaining)
            });
            merge::take(queue, is_behind, Style::with(&emojis))
        })?;
        self.send(channel, &merged, &emojis, permit).await.unwrap_or_else(|error| {
            self.handle_failure(channel, merged.parts[0].at, &error);
            error.bucket()
        })
    }

    /// Sends one message, with fallbacks. Remembers what the channel refused, and any board that was shown.
    async fn send(
        &self,
        channel: ChannelId,
        merged: &Merged,
        emojis: &Emojis,
        permit: Permit,
    ) -> Result<Option<Bucket>, RestError> {
        let Merged { screen, parts } = merged;
        let now = parts[0].at;
        // A merged message is not sent as a reply. Each answer in it starts with its asker's name instead.
        let answers = if parts.len() == 1 { parts[0].answers } else { None };
        let fallback = Fallback::new(screen, emojis, !self.without_files.is_active(channel, now))
            .answering(answers, !self.without_replies.is_active(channel, now));
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let mut permit = Some(permit);
        let send = |payload: Payload| {
            let permit = permit.take();
            async move {
                let permit = match permit {
                    Some(permit) => permit,
                    None => self.rest.permit().await,
                };
                self.rest
                    .call(
                        payload
                            .with_nonce(nonce::for_event(parts[0].nonce))
                            .request(route, LightMethod::Post),
                        permit,
                    )
                    .await
            }
        };
        let Delivery { response, file_refusal, was_reply_refused } =
            fallback.send(&self.emojis, send).await?;

        // Only the success of a plainer version proves what the channel refuses.
        if let Some(error) = file_refusal {
            let advice =
                if error.lacks_permission() { "Allow Attach Files there".into() } else { error.to_string() };
            tracing::info!("Channel {channel} refused a file, so reviews there have no picture. {advice}.");
            self.without_files.start(channel, now, AFTER_REFUSAL);
        }
        if was_reply_refused {
            tracing::info!("Channel {channel} lacks Read Message History, so answers there are not replies");
            self.without_replies.start(channel, now, AFTER_REFUSAL);
        }
        if let Some(panel) = &screen.panel
            && let Some(message) = response.message()
        {
            self.boards.record(SentMessage { channel, message, edit_with: EditWith::BotToken }, panel);
        }
        if screen.is_question
            && let Some(((_, player), message)) = answers.zip(response.message())
        {
            self.questions.replace(channel, player, message);
        }
        Ok(response.bucket)
    }

    /// Logs a lost message. If Discord forbids the bot to post, also mutes the channel and drops its queue.
    fn handle_failure(&self, channel: ChannelId, now: Time, error: &RestError) {
        if !error.has_status(StatusCode::FORBIDDEN) || error.is_blocked_content() {
            return tracing::warn!("Failed to send a message in channel {channel}. {error}");
        }
        self.muted.start(channel, now, AFTER_FORBIDDEN);
        let _dropped = self.queues.take(channel, |queue| Some(std::mem::take(queue)));
        tracing::warn!(
            "Channel {channel} is ignored for {AFTER_FORBIDDEN:?}, since Discord forbids the bot to post there. It does \
             not say why. The bot may be timed out, be outside a private thread, or lack View Channel, Send Messages, \
             Send Messages in Threads or a voice channel's Connect. {error}"
        );
    }
}
