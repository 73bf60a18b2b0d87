//! Sends messages to channels: one in flight for each, at the pace that Discord's headers allow.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use reqwest::StatusCode;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep_until};

use super::Bot;
use super::markdown;
use super::merge::{self, Merged, Post};
use super::payload::{self, Payload};
use super::response::{Bucket, RestError};
use super::rest::Permit;
use crate::game::{ChannelId, MessageId, Time};
use crate::view::Screen;

/// Forbidden requests get a host's address banned, so a channel that refused one is left alone for this long.
const REST: Duration = Duration::from_secs(60);

/// How long a channel that refused a reply gets plain messages before one is tried again.
const NO_REPLIES: Duration = Duration::from_secs(3600);

const REPLY_NEEDS_HISTORY: u32 = 160_002;
const MISSING_ACCESS: u32 = 50_001;

/// A channel is in one of these maps for as long as a task works on its queue.
type Lanes<T> = DashMap<ChannelId, VecDeque<T>>;

#[derive(Default)]
pub struct Outbox {
    messages: Lanes<Post>,
    /// Edits have a rate limit of their own, and must not hold up answers.
    cards: Lanes<(MessageId, Screen)>,
    resting: Holds,
    without_replies: Holds,
}

impl Outbox {
    pub fn is_resting(&self, channel: ChannelId, now: Time) -> bool {
        self.resting.holds(channel, now)
    }
}

/// Channels, each until a time.
#[derive(Default)]
struct Holds(DashMap<ChannelId, Time>);

impl Holds {
    fn hold(&self, channel: ChannelId, now: Time, span: Duration) {
        self.0.retain(|_, until| *until > now);
        self.0.insert(channel, now.plus(span));
    }

    fn holds(&self, channel: ChannelId, now: Time) -> bool {
        self.0.get(&channel).is_some_and(|until| *until > now)
    }
}

/// Returns whether the caller must start the lane's task.
fn push<T>(lanes: &Lanes<T>, channel: ChannelId, add: impl FnOnce(&mut VecDeque<T>)) -> bool {
    let entry = lanes.entry(channel);
    let is_new = matches!(entry, Entry::Vacant(_));
    add(&mut entry.or_default());
    is_new
}

/// Waits out an empty bucket, and returns whether it had to. `None` once the lane is empty, and closed.
async fn ready<T>(lanes: &Lanes<T>, channel: ChannelId, bucket: Option<Bucket>) -> Option<bool> {
    let exhausted = bucket.filter(|bucket| bucket.remaining == 0);
    if let Some(bucket) = exhausted {
        sleep_until(bucket.resets).await;
    }
    lanes.remove_if(&channel, |_, queue| queue.is_empty()).is_none().then_some(exhausted.is_some())
}

impl Bot {
    pub(super) fn post(self: &Arc<Self>, channel: ChannelId, post: Post) {
        if self.outbox.is_resting(channel, post.answers.time()) {
            return;
        }
        let add = |queue: &mut VecDeque<_>| {
            if post.pass.is_some() { queue.push_back(post) } else { queue.push_front(post) }
        };
        if push(&self.outbox.messages, channel, add) {
            self.deliver(Arc::clone(self).send_messages(channel));
        }
    }

    /// Only a card's newest state is worth sending.
    pub(super) fn edit_card(self: &Arc<Self>, channel: ChannelId, card: MessageId, screen: Screen) {
        let add =
            |queue: &mut VecDeque<(MessageId, Screen)>| match queue.iter_mut().find(|edit| edit.0 == card) {
                Some(edit) => edit.1 = screen,
                None => queue.push_back((card, screen)),
            };
        if push(&self.outbox.cards, channel, add) {
            self.deliver(Arc::clone(self).send_edits(channel));
        }
    }

    async fn send_messages(self: Arc<Self>, channel: ChannelId) {
        let mut bucket = None;
        while let Some(had_to_wait) = ready(&self.outbox.messages, channel, bucket).await {
            // The merge comes after every wait, so that it takes in all that arrived meanwhile.
            let permit = self.rest.permit().await;
            let merged = self.outbox.messages.get_mut(&channel).and_then(|mut queue| {
                let would_run_dry =
                    |bucket: Bucket| bucket.resets > Instant::now() && queue.len() > bucket.remaining;
                let is_behind = had_to_wait || bucket.is_some_and(would_run_dry);
                merge::take(&mut queue, is_behind)
            });
            let Some(merged) = merged else { continue };
            let now = merged.posts[0].answers.time();
            let sent = self.send_message(channel, &merged, permit).await;
            bucket = sent
                .inspect_err(|error| self.note_failure(channel, now, error))
                .unwrap_or_else(|error| error.bucket());
        }
    }

    async fn send_message(
        &self,
        channel: ChannelId,
        merged: &Merged,
        mut permit: Permit,
    ) -> Result<Option<Bucket>, RestError> {
        let first = &merged.posts[0];
        let mut may_reply = !self.outbox.without_replies.holds(channel, first.answers.time());
        // A merged message names its askers line by line. A single answer is a reply, or else starts with the name.
        let draft = |may_reply: bool| {
            let is_named = merged.posts.len() == 1 && !may_reply && merged.screen.panel.is_none();
            let named = is_named.then(|| Screen {
                news: merge::addressed(first.asker, &merged.screen.news),
                ..merged.screen.clone()
            });
            let screen = named.filter(markdown::fits).map_or(Cow::Borrowed(&merged.screen), Cow::Owned);
            let payload = Payload::new(&screen).once_for(first.answers);
            (
                if merged.posts.len() == 1 && may_reply {
                    payload.replying_to(first.answers)
                } else {
                    payload
                },
                screen,
            )
        };
        let (mut payload, mut screen) = draft(may_reply);
        loop {
            let route = Route::ChannelMessages { channel_id: channel.0.into() };
            let error = match self
                .rest
                .call(Request::new(route, LightMethod::Post).body(payload::json(&payload)), permit)
                .await
            {
                Ok(response) => return Ok(response.bucket),
                Err(error) => error,
            };
            if error.code() == Some(REPLY_NEEDS_HISTORY) && std::mem::take(&mut may_reply) {
                tracing::info!(
                    "Channel {channel} lacks Read Message History, so answers there are not replies"
                );
                self.outbox.without_replies.hold(channel, first.answers.time(), NO_REPLIES);
                (payload, screen) = draft(false);
            } else {
                payload =
                    payload.safe_for_automod(&screen).filter(|_| error.is_blocked_content()).ok_or(error)?;
            }
            permit = self.rest.permit().await;
        }
    }

    fn note_failure(&self, channel: ChannelId, now: Time, error: &RestError) {
        if !error.has_status(StatusCode::FORBIDDEN) || error.is_blocked_content() {
            return tracing::warn!("An answer in channel {channel} was lost. {error}");
        }
        let permission = match error.code() {
            Some(MISSING_ACCESS) => "View Channel",
            _ => "Send Messages (in a thread, Send Messages in Threads)",
        };
        tracing::warn!(
            "Channel {channel} is ignored for {REST:?}: the bot needs {permission} there. {error}"
        );
        self.outbox.resting.hold(channel, now, REST);
        let _dropped = self.outbox.messages.get_mut(&channel).map(|mut queue| std::mem::take(&mut *queue));
    }

    async fn send_edits(self: Arc<Self>, channel: ChannelId) {
        let mut bucket = None;
        while ready(&self.outbox.cards, channel, bucket).await.is_some() {
            let permit = self.rest.permit().await;
            let Some((card, screen)) =
                self.outbox.cards.get_mut(&channel).and_then(|mut queue| queue.pop_front())
            else {
                continue;
            };
            let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: card.0.into() };
            let request = Request::new(route, LightMethod::Patch).body(payload::json(&Payload::new(&screen)));
            bucket = match self.rest.call(request, permit).await {
                Ok(response) => response.bucket,
                Err(error) => {
                    tracing::warn!("A race card in channel {channel} could not be updated. {error}");
                    error
                        .has_status(StatusCode::FORBIDDEN)
                        .then(|| Bucket::empty_for(REST))
                        .or(error.bucket())
                }
            };
        }
    }
}
