//! Queues the messages and edits that the bot sends with its own token. Each channel has at most one new
//! message and one edit in flight, at the pace that Discord's rate-limit headers allow.

use std::sync::Arc;

use serenity::all::ApplicationId;

use super::boards::Boards;
use super::edits::Edits;
use super::emoji_uploader::EmojiUploader;
use super::merge::QueuedMessage;
use super::messages::Messages;
use super::questions::Questions;
use crate::discord::admission::AdmissionPermit;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::Rest;
use crate::game::{ChannelId, EventId, MessageId, Time, UserId};
use crate::tasks::Tasks;
use crate::view::Screen;

/// The kind of an outgoing message, which sets its priority.
pub enum Outgoing {
    /// The answer to the command `to`. It joins the back of the queue, and may be merged with other answers.
    /// `permit` counts the command as in progress until the answer is sent.
    Answer { to: EventId, asker: UserId, permit: AdmissionPermit },
    /// The answer to a command that was rejected because its channel or its sender has too many in progress.
    /// It goes ahead of the backlog.
    Rejected { to: EventId, asker: UserId },
    /// A message that answers no command. It goes ahead of the channel's answers. Discord shows only one
    /// message for each nonce.
    Notice { nonce: u64, at: Time },
    /// An edit of this message. It yields to all of the above, and a later edit of the same message replaces
    /// it in the queue.
    Edit(MessageId),
}

/// The entry point to the queues for new messages and for edits.
pub struct Outbox {
    messages: Arc<Messages>,
    /// Edits are queued separately, since Discord gives them their own rate limit.
    edits: Arc<Edits>,
    /// Tracks which message shows each game's current board.
    pub boards: Arc<Boards>,
    pub questions: Arc<Questions>,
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
        let questions = Arc::new(Questions::new(Arc::clone(&edits)));
        let messages = Messages::new(
            Arc::clone(rest),
            Arc::clone(emojis),
            Arc::clone(&boards),
            Arc::clone(&questions),
            tasks.clone(),
        );
        Self { messages: Arc::new(messages), edits, boards, questions }
    }

    /// Queues `screen` for `channel`, and returns at once.
    pub fn send(&self, channel: ChannelId, screen: Screen, outgoing: Outgoing) {
        match outgoing {
            Outgoing::Answer { to, asker, permit } => self.messages.queue(
                channel,
                QueuedMessage { _permit: Some(permit), ..QueuedMessage::answer(screen, to, asker) },
            ),
            Outgoing::Rejected { to, asker } => {
                self.messages.queue_first(channel, QueuedMessage::answer(screen, to, asker))
            }
            Outgoing::Notice { nonce, at } => {
                self.messages.queue_first(channel, QueuedMessage::notice(screen, nonce, at))
            }
            Outgoing::Edit(message) => self.edits.queue(channel, message, Payload::new(&screen, Style::TEXT)),
        }
    }

    /// Whether the bot recently lacked permission to post in the channel, so that no new message is sent
    /// there.
    pub fn is_muted(&self, channel: ChannelId, now: Time) -> bool {
        self.messages.is_muted(channel, now)
    }
}
