//! Edits the bot's own messages, with the requests that answers leave over.

use std::collections::VecDeque;
use std::sync::Arc;

use serenity::http::{LightMethod, Request, Route, StatusCode};

use super::lanes::{AFTER_FORBIDDEN, Lanes};
use crate::discord::markdown::Style;
use crate::discord::payload::Payload;
use crate::discord::response::Bucket;
use crate::discord::rest::{Rest, json_body};
use crate::game::{ChannelId, MessageId};
use crate::tasks::Tasks;
use crate::view::Screen;

pub struct Edits {
    rest: Arc<Rest>,
    tasks: Tasks,
    lanes: Lanes<(MessageId, Screen)>,
}

impl Edits {
    pub fn new(rest: Arc<Rest>, tasks: Tasks) -> Self {
        Self { rest, tasks, lanes: Lanes::new() }
    }

    /// Only a message's newest state is worth sending.
    pub fn queue(self: &Arc<Self>, channel: ChannelId, message: MessageId, screen: Screen) {
        let is_new = self.lanes.add(channel, |queue| match queue.iter_mut().find(|edit| edit.0 == message) {
            Some(edit) => edit.1 = screen,
            None => queue.push_back((message, screen)),
        });
        if is_new {
            self.tasks.spawn(Arc::clone(self).send_all(channel));
        }
    }

    async fn send_all(self: Arc<Self>, channel: ChannelId) {
        let mut bucket = None;
        while self.lanes.ready(channel, bucket).await.is_some() {
            let permit = self.rest.spare_permit().await;
            let Some((message, screen)) = self.lanes.take(channel, VecDeque::pop_front) else { continue };
            let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() };
            let request =
                Request::new(route, LightMethod::Patch).body(json_body(&Payload::new(&screen, Style::TEXT)));
            bucket = match self.rest.call(request, permit).await {
                Ok(response) => response.bucket,
                Err(error) => {
                    tracing::warn!("A message in channel {channel} could not be updated. {error}");
                    let is_forbidden = error.has_status(StatusCode::FORBIDDEN);
                    is_forbidden.then(|| Bucket::empty_for(AFTER_FORBIDDEN)).or(error.bucket())
                }
            };
        }
    }
}
