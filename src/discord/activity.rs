//! Caches the ids of each channel's newest messages. They tell whether people have chatted since a board was
//! posted, whether a board is still the channel's last message, and where a race's card has been posted
//! again.
//!
//! A channel that is not cached, as after a restart, counts as one in which people have chatted.

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::game::{ChannelId, EventId, GameId, MessageId};
use crate::service::request::{Preceding, SinceSharedBoard};

const CACHED_CHANNELS: usize = 4096;

/// The kinds of message that are tracked separately.
#[derive(Clone, Copy)]
pub enum MessageKind {
    /// The bot's own message, with the buttons of an open game.
    Board { game: GameId, is_shared: bool },
    /// The bot's own message, with the buttons of this open race.
    RaceCard(GameId),
    /// Any other message of the bot's.
    Answer,
    /// A message that reads as a guess. Only the service can tell whether it counted as a move.
    Guess,
    /// Any other message.
    Talk,
}

/// The newest message of each kind.
#[derive(Default)]
struct Newest {
    shared_board: Option<EventId>,
    /// The newest board of any game, and that game.
    board: Option<(EventId, GameId)>,
    /// The newest card of any race, and that race.
    race_card: Option<(EventId, GameId)>,
    answer: Option<EventId>,
    guess: Option<EventId>,
    talk: Option<EventId>,
}

/// An LRU cache of each channel's newest messages.
pub struct Activity(Mutex<LruCache<ChannelId, Newest>>);

impl Activity {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(CACHED_CHANNELS)))
    }

    /// Whether `message` is the newest that has been seen in `channel`.
    pub fn is_newest(&self, channel: ChannelId, message: MessageId) -> bool {
        let newest_of_all = |it: &Newest| it.shared_board.max(it.answer).max(it.guess).max(it.talk);
        self.0.lock().peek(&channel).and_then(newest_of_all) == Some(EventId(message.0))
    }

    /// The newest race card that has been seen in `channel`, if it is a card of `race`.
    pub fn newest_card(&self, channel: ChannelId, race: GameId) -> Option<MessageId> {
        let (card, its_race) = self.0.lock().peek(&channel)?.race_card?;
        (its_race == race).then_some(MessageId(card.0))
    }

    /// Records a message, and returns what came before it.
    pub fn record(&self, channel: ChannelId, message: EventId, kind: MessageKind) -> Preceding {
        let mut channels = self.0.lock();
        let mut newest = channels.remove(&channel).unwrap_or_default();
        let since_shared_board = if newest.talk >= newest.shared_board {
            SinceSharedBoard::Talk
        } else if let Some(guess) = newest.guess
            && newest.guess > newest.shared_board
        {
            SinceSharedBoard::Guess(guess)
        } else {
            SinceSharedBoard::Nothing
        };
        let newest_board = newest.board.filter(|&(board, _)| Some(board) > newest.talk).map(|(_, game)| game);
        let preceding = Preceding { since_shared_board, newest_board, newest_talk: newest.talk };
        match kind {
            MessageKind::Board { game, .. } => newest.board = newest.board.max(Some((message, game))),
            MessageKind::RaceCard(race) => newest.race_card = newest.race_card.max(Some((message, race))),
            MessageKind::Answer | MessageKind::Guess | MessageKind::Talk => {}
        }
        let known = match kind {
            MessageKind::Board { is_shared: true, .. } => &mut newest.shared_board,
            MessageKind::Board { is_shared: false, .. } | MessageKind::RaceCard(_) | MessageKind::Answer => {
                &mut newest.answer
            }
            MessageKind::Guess => &mut newest.guess,
            MessageKind::Talk => &mut newest.talk,
        };
        // Keep the newer id, since events can come late or twice.
        *known = Some(message).max(*known);
        channels.insert(channel, newest);
        preceding
    }
}
