//! All that the bot sends to channels on its own token: one request in flight for each channel and kind, at the pace
//! that Discord's headers allow.

use std::sync::Arc;

use serenity::all::ApplicationId;

use super::boards::Boards;
pub use super::boards::{EditWith, SentMessage};
use super::edits::Edits;
use super::emoji_uploader::EmojiUploader;
use super::merge::QueuedMessage;
use super::messages::Messages;
use crate::discord::inbound::admission::AdmissionPermit;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::Rest;
use crate::game::{ChannelId, EventId, MessageId, Time, UserId};
use crate::tasks::Tasks;
use crate::view::Screen;

pub enum Outgoing {
    /// It waits its turn, and may share a message with other answers. The pass is held until it is sent.
    Answer { to: EventId, asker: UserId, pass: AdmissionPermit },
    /// The answer to a command that was turned away. It goes ahead of those that caused that.
    TurnedAway { to: EventId, asker: UserId },
    /// It answers nobody, and goes ahead of the channel's answers. Discord shows one message for each nonce.
    Notice { nonce: u64, at: Time },
    /// It yields to all of the above, and to a later edit of the same message.
    Edit(MessageId),
}

pub struct Outbox {
    messages: Arc<Messages>,
    /// Edits have a rate limit of their own.
    edits: Arc<Edits>,
    pub boards: Arc<Boards>,
}

impl Outbox {
    pub fn new(
        rest: &Arc<Rest>,
        application: ApplicationId,
        emojis: &Arc<EmojiUploader>,
        tasks: &Tasks,
    ) -> Self {
        let edits = Arc::new(Edits::new(Arc::clone(rest), application, tasks.clone()));
        let boards = Arc::new(Boards::new(Arc::clone(&edits)));
        let messages =
            Messages::new(Arc::clone(rest), Arc::clone(emojis), Arc::clone(&boards), tasks.clone());
        Self { messages: Arc::new(messages), edits, boards }
    }

    /// It never waits.
    pub fn send(&self, channel: ChannelId, screen: Screen, outgoing: Outgoing) {
        match outgoing {
            Outgoing::Answer { to, asker, pass } => self.messages.queue(
                channel,
                QueuedMessage { _pass: Some(pass), ..QueuedMessage::answer(screen, to, asker) },
            ),
            Outgoing::TurnedAway { to, asker } => {
                self.messages.queue_first(channel, QueuedMessage::answer(screen, to, asker))
            }
            Outgoing::Notice { nonce, at } => {
                self.messages.queue_first(channel, QueuedMessage::notice(screen, nonce, at))
            }
            Outgoing::Edit(message) => self.edits.queue(channel, message, Payload::new(&screen, Style::TEXT)),
        }
    }

    /// Whether the channel has lately refused a message, so that nothing is sent there.
    pub fn is_muted(&self, channel: ChannelId, now: Time) -> bool {
        self.messages.is_muted(channel, now)
    }
}
