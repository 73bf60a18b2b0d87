//! The newest messages of each channel, by id alone. They tell whether people have talked since a shared board,
//! and whether a board is still at the bottom.
//!
//! A channel that is not in memory, as after a restart, counts as one in which they have.

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::game::{ChannelId, EventId, MessageId};
use crate::request::Preceding;

const CHANNELS_REMEMBERED: usize = 4096;

/// What a message in a channel is.
#[derive(Clone, Copy)]
pub enum MessageKind {
    /// The bot's own, with the buttons of an open shared game.
    SharedBoard,
    /// Any other of the bot's own.
    Answer,
    /// Someone's code. Only the service can tell whether it counted.
    Guess,
    Talk,
}

/// The newest message of each kind.
#[derive(Default)]
struct Newest {
    shared_board: Option<EventId>,
    answer: Option<EventId>,
    guess: Option<EventId>,
    talk: Option<EventId>,
}

pub struct Activity(Mutex<LruCache<ChannelId, Newest>>);

impl Activity {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(CHANNELS_REMEMBERED)))
    }

    pub fn is_newest(&self, channel: ChannelId, message: MessageId) -> bool {
        let newest_of_all = |it: &Newest| it.shared_board.max(it.answer).max(it.guess).max(it.talk);
        self.0.lock().peek(&channel).and_then(newest_of_all) == Some(EventId(message.0))
    }

    /// Records a message, and returns what came before it.
    pub fn record(&self, channel: ChannelId, message: EventId, kind: MessageKind) -> Preceding {
        let mut channels = self.0.lock();
        let mut newest = channels.remove(&channel).unwrap_or_default();
        let preceding = match newest.guess {
            _ if newest.talk >= newest.shared_board => Preceding::Talk,
            Some(guess) if newest.guess > newest.shared_board => Preceding::Guess(guess),
            _ => Preceding::SharedBoard,
        };
        // Events can come late or twice.
        let keep_newer = |known: &mut Option<EventId>| *known = Some(message).max(*known);
        match kind {
            MessageKind::SharedBoard => keep_newer(&mut newest.shared_board),
            MessageKind::Answer => keep_newer(&mut newest.answer),
            MessageKind::Guess => keep_newer(&mut newest.guess),
            MessageKind::Talk => keep_newer(&mut newest.talk),
        }
        channels.insert(channel, newest);
        preceding
    }
}
