//! Keeps one live board for each game, by folding the others down to their own lines.
//!
//! It is kept in memory alone, so that it costs a move nothing. A board that it has lost sight of is folded when
//! someone presses it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::edits::Edits;
use crate::discord::markdown::Style;
use crate::discord::payload::Payload;
use crate::game::{ChannelId, GameId, MessageId};
use crate::view::{Line, Panel};

/// How many games' boards are kept in mind.
const REMEMBERED: usize = 4096;

/// A message of the bot's.
#[derive(Clone, Copy)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
    /// A private one, or one in a chat that the bot is not in, is reached only by a press on it.
    pub is_editable: bool,
}

struct Board {
    posted: Posted,
    moves: usize,
    folded: Box<str>,
}

pub struct Boards {
    live: Mutex<LruCache<GameId, Board>>,
    games: Mutex<LruCache<MessageId, GameId>>,
    edits: Arc<Edits>,
    /// A lock for each message that presses are being answered on.
    updates: Mutex<HashMap<MessageId, Weak<tokio::sync::Mutex<()>>>>,
}

impl Boards {
    pub fn new(edits: Arc<Edits>) -> Self {
        Self {
            live: Mutex::new(LruCache::new(REMEMBERED)),
            games: Mutex::new(LruCache::new(REMEMBERED)),
            edits,
            updates: Mutex::default(),
        }
    }

    /// Waits for the earlier updates of a message. Two that travelled side by side could land in either order, and
    /// leave the board without its newest row.
    pub async fn lock(&self, message: MessageId) -> OwnedMutexGuard<()> {
        let lock = {
            let mut updates = self.updates.lock();
            updates.retain(|_, lock| lock.strong_count() > 0);
            let lock = updates.get(&message).and_then(Weak::upgrade).unwrap_or_default();
            updates.insert(message, Arc::downgrade(&lock));
            lock
        };
        lock.lock_owned().await
    }

    /// Notes that a message now shows `panel`.
    pub fn note(&self, posted: Posted, panel: &Panel) {
        let folded = Style::TEXT.render_lines(&panel.folded).as_str().into();
        let board = Board { posted, moves: panel.moves, folded };
        self.games.lock().insert(posted.message, panel.game);
        let mut live = self.live.lock();
        // An answer to a press can overtake one that waited for the channel's rate limit.
        let (current, outdated) = match live.get(&panel.game) {
            Some(later) if later.moves > board.moves => (later.posted.message, Some(board)),
            _ => (posted.message, live.insert(panel.game, board)),
        };
        if let Some(Board { posted, folded, .. }) = outdated
            && posted.is_editable
            && posted.message != current
        {
            self.fold(posted, Payload::text(folded.into()));
        }
    }

    /// Folds a game's live board, with no new one to follow, and adds the lines of its `ending`.
    pub fn end(&self, game: GameId, ending: &[Line]) {
        let Some(Board { posted, folded, .. }) = self.live.lock().remove(&game) else { return };
        if posted.is_editable {
            self.fold(posted, Payload::text(format!("{folded}\n{}", Style::TEXT.render_lines(ending))));
        }
    }

    /// Whether the game's live board is another message, so that a fold of this one may be on its way.
    pub fn is_outdated(&self, game: GameId, message: MessageId) -> bool {
        self.live.lock().get(&game).is_some_and(|live| live.posted.message != message)
    }

    /// The game whose board this message is or was.
    pub fn game_of(&self, message: MessageId) -> Option<GameId> {
        self.games.lock().get(&message).copied()
    }

    /// What `message` will be folded to, if it is the game's live board.
    pub fn folded(&self, game: GameId, message: MessageId) -> Option<String> {
        self.live
            .lock()
            .get(&game)
            .filter(|live| live.posted.message == message)
            .map(|live| live.folded.to_string())
    }

    pub fn fold(&self, board: Posted, folded: Payload) {
        self.edits.queue_unless_behind(board.channel, board.message, folded);
    }
}
