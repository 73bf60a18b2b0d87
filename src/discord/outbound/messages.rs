//! Sends new messages, in the plainest form that a channel takes.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use serenity::http::{LightMethod, Route, StatusCode};
use tokio::time::Instant;

use super::boards::{Boards, EditWith, Posted};
use super::emoji_uploader::EmojiStock;
use super::fallback::Trim;
use super::lanes::{AFTER_FORBIDDEN, Lanes};
use super::merge::{self, Merged, Post};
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

pub struct Messages {
    rest: Arc<Rest>,
    emojis: Arc<EmojiStock>,
    boards: Arc<Boards>,
    tasks: Tasks,
    lanes: Lanes<Post>,
    muted: Holds,
    without_replies: Holds,
    without_files: Holds,
}

impl Messages {
    pub fn new(rest: Arc<Rest>, emojis: Arc<EmojiStock>, boards: Arc<Boards>, tasks: Tasks) -> Self {
        Self {
            rest,
            emojis,
            boards,
            tasks,
            lanes: Lanes::new(),
            muted: Holds::default(),
            without_replies: Holds::default(),
            without_files: Holds::default(),
        }
    }

    pub fn is_muted(&self, channel: ChannelId, now: Time) -> bool {
        self.muted.holds(channel, now)
    }

    pub fn queue(self: &Arc<Self>, channel: ChannelId, post: Post) {
        self.add(channel, post, VecDeque::push_back);
    }

    pub fn queue_first(self: &Arc<Self>, channel: ChannelId, post: Post) {
        self.add(channel, post, VecDeque::push_front);
    }

    fn add(self: &Arc<Self>, channel: ChannelId, post: Post, push: fn(&mut VecDeque<Post>, Post)) {
        if !self.is_muted(channel, post.at) && self.lanes.add(channel, |queue| push(queue, post)) {
            self.tasks.spawn(Arc::clone(self).send_all(channel));
        }
    }

    async fn send_all(self: Arc<Self>, channel: ChannelId) {
        let mut bucket = None;
        while let Some(had_to_wait) = self.lanes.ready(channel, bucket).await {
            // The merge comes after every wait, so that it takes in all that arrived meanwhile.
            let permit = self.rest.permit().await;
            let emojis = self.emojis.usable();
            let style = Style::with(&emojis);
            let merged = self.lanes.take(channel, |queue| {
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
        let (mut may_reply, mut trim) =
            (!self.without_replies.holds(channel, now), Trim::new(style.emojis, tries_a_file));
        loop {
            let (payload, screen) = draft(merged, style, trim, may_reply);
            let route = Route::ChannelMessages { channel_id: channel.0.into() };
            let error = match self.rest.call(payload.request(route, LightMethod::Post), permit).await {
                Ok(response) => {
                    // Only now is it known that the file was what it refused.
                    if tries_a_file && !trim.has_picture {
                        tracing::info!(
                            "Channel {channel} refused a file, so reviews there have no picture. Allow Attach Files there."
                        );
                        self.without_files.hold(channel, now, AFTER_REFUSAL);
                    }
                    if let Some(panel) = &merged.screen.panel
                        && let Some(message) = response.message()
                    {
                        self.boards.note(Posted { channel, message, edit_with: EditWith::BotToken }, panel);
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
                trim = trim.after(error, &screen, &self.emojis)?;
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
        let _dropped = self.lanes.take(channel, |queue| Some(std::mem::take(queue)));
    }
}

/// A merged message names its askers line by line. A single answer is a reply, or else starts with the name.
fn draft<'a>(merged: &'a Merged, style: Style, trim: Trim, may_reply: bool) -> (Payload, Cow<'a, Screen>) {
    let Merged { screen, posts } = merged;
    let asked = posts[0].answers.filter(|_| posts.len() == 1);
    let named = asked
        .filter(|_| !may_reply && screen.panel.is_none())
        .map(|(_, asker)| Screen { news: merge::addressed(asker, &screen.news), ..screen.clone() });
    let screen = named.filter(|named| style.fits(named)).map_or(Cow::Borrowed(screen), Cow::Owned);
    let payload = trim.payload(&screen).once_for(posts[0].nonce);
    match asked {
        Some((message, _)) if may_reply => (payload.replying_to(message), screen),
        _ => (payload, screen),
    }
}
