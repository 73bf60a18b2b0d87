//! Edits and deletes the bot's own messages. Edits with the bot's token are queued at low priority, so they
//! do not delay answers.

use std::collections::VecDeque;
use std::sync::Arc;

use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Request, Route, StatusCode};

use super::channel_queues::{AFTER_FORBIDDEN, ChannelQueues};
use crate::discord::render::payload::Payload;
use crate::discord::rest::Rest;
use crate::discord::rest::response::Bucket;
use crate::game::{ChannelId, MessageId};
use crate::tasks::Tasks;

/// With this many edits queued in a channel, or `MAX_QUEUED_CHANNELS` channels with a queue, the bot is
/// behind and drops cosmetic edits.
const MAX_QUEUED_PER_CHANNEL: usize = 10;
const MAX_QUEUED_CHANNELS: usize = 1000;

/// Each channel's queue of edits.
pub struct Edits {
    rest: Arc<Rest>,
    application: ApplicationId,
    tasks: Tasks,
    queues: ChannelQueues<(MessageId, Edit)>,
}

enum Edit {
    Replace(Box<Payload>),
    Delete,
}

impl Edits {
    pub fn new(rest: Arc<Rest>, application: ApplicationId, tasks: Tasks) -> Self {
        Self { rest, application, tasks, queues: ChannelQueues::new() }
    }

    /// Queues an edit. It replaces any queued edit of the same message, since only the newest state is worth
    /// sending.
    pub fn queue(self: &Arc<Self>, channel: ChannelId, message: MessageId, payload: Payload) {
        self.add(channel, message, Edit::Replace(payload.into()));
    }

    pub fn queue_deletion(self: &Arc<Self>, channel: ChannelId, message: MessageId) {
        self.add(channel, message, Edit::Delete);
    }

    /// Adds an edit to the channel's queue, and starts a task to send it if none is running.
    fn add(self: &Arc<Self>, channel: ChannelId, message: MessageId, edit: Edit) {
        let is_new =
            self.queues.add(channel, |queue| match queue.iter_mut().find(|queued| queued.0 == message) {
                Some(queued) => queued.1 = edit,
                None => queue.push_back((message, edit)),
            });
        if is_new {
            self.tasks.spawn(Arc::clone(self).send_all(channel));
        }
    }

    /// Queues a cosmetic edit. It is dropped if the bot is behind, or if the message already has an edit
    /// queued.
    pub fn queue_unless_overloaded(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
        payload: Payload,
    ) {
        let is_under_move_limit = |queue: &mut VecDeque<(MessageId, Edit)>| {
            Some(queue.len() < MAX_QUEUED_PER_CHANNEL && queue.iter().all(|edit| edit.0 != message))
        };
        if self
            .queues
            .take(channel, is_under_move_limit)
            .unwrap_or_else(|| self.queues.len() < MAX_QUEUED_CHANNELS)
        {
            self.queue(channel, message, payload);
        }
    }

    /// Uses an interaction's token to edit the message `follow_up`, or else the interaction's original
    /// message. Such an edit counts against none of the bot's rate limits, so it is not queued.
    pub fn send_with_token(
        self: &Arc<Self>,
        token: Arc<str>,
        follow_up: Option<MessageId>,
        payload: Payload,
    ) {
        let this = Arc::clone(self);
        self.tasks.spawn(async move {
            let application_id = this.application;
            let token = &*token;
            let route = match follow_up {
                Some(message) => {
                    Route::WebhookFollowupMessage { application_id, token, message_id: message.0.into() }
                }
                None => Route::WebhookOriginalInteractionResponse { application_id, token },
            };
            let outcome =
                this.rest.call_with_interaction_token(payload.request(route, LightMethod::Patch), None).await;
            if let Err(error) = outcome
                && !error.has_status(StatusCode::NOT_FOUND)
            {
                tracing::warn!("Failed to update an interaction's message. {error}");
            }
        });
    }

    async fn send_all(self: Arc<Self>, channel: ChannelId) {
        self.queues.drain(channel, |_| self.send_next(channel)).await;
    }

    /// Sends the channel's next edit, and returns the rate limit that the edit after it must respect.
    async fn send_next(&self, channel: ChannelId) -> Option<Bucket> {
        let permit = self.rest.low_priority_permit().await;
        let (message, edit) = self.queues.take(channel, VecDeque::pop_front)?;
        let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() };
        let request = match edit {
            Edit::Replace(payload) => payload.request(route, LightMethod::Patch),
            Edit::Delete => Request::new(route, LightMethod::Delete),
        };
        match self.rest.call(request, permit).await {
            Ok(response) => response.bucket,
            // Someone has deleted the message, which is not an error.
            Err(error) if error.has_status(StatusCode::NOT_FOUND) => None,
            Err(error) => {
                tracing::warn!("Failed to update a message in channel {channel}. {error}");
                if error.has_status(StatusCode::FORBIDDEN) {
                    Some(Bucket::empty_for(AFTER_FORBIDDEN))
                } else {
                    error.bucket()
                }
            }
        }
    }
}
