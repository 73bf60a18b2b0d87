//! Tracks the bot's questions, the messages that ask a player whether a typed code was a guess. Posting one
//! deletes the previous question to that player in that channel, so that they do not pile up. The records are
//! only in memory, so a question from before a restart is never deleted.

use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;

use super::edits::Edits;
use crate::game::{ChannelId, MessageId, UserId};

const CACHE_CAPACITY: usize = 4096;

pub struct Questions {
    newest: Mutex<LruCache<(ChannelId, UserId), Question>>,
    edits: Arc<Edits>,
}

#[derive(Clone, Copy)]
struct Question {
    message: MessageId,
    is_confirmed: bool,
}

impl Questions {
    pub fn new(edits: Arc<Edits>) -> Self {
        Self { newest: Mutex::new(LruCache::new(CACHE_CAPACITY)), edits }
    }

    /// Records a question that has been posted for `player`, and deletes their previous one.
    pub fn replace(&self, channel: ChannelId, player: UserId, message: MessageId) {
        self.record(channel, player, Question { message, is_confirmed: false });
    }

    /// Exempts a question from deletion, because `player` has confirmed the guess and the message may become
    /// the game's board. The press can arrive before the response to the request that posted the question.
    pub fn keep(&self, channel: ChannelId, player: UserId, message: MessageId) {
        self.record(channel, player, Question { message, is_confirmed: true });
    }

    /// Makes `question` the player's newest, unless a later one is known, and deletes the unconfirmed one
    /// before it.
    fn record(&self, channel: ChannelId, player: UserId, question: Question) {
        let mut newest = self.newest.lock();
        match newest.get_mut(&(channel, player)) {
            Some(known) if known.message == question.message => known.is_confirmed |= question.is_confirmed,
            Some(known) if known.message > question.message => {}
            _ => {
                let previous = newest.insert((channel, player), question);
                if let Some(Question { message, is_confirmed: false }) = previous {
                    self.edits.queue_deletion(channel, message);
                }
            }
        }
    }
}
