//! Keeps one live board for each game, by folding the others down to their own lines.
//!
//! It is kept in memory alone, so that it costs a move nothing. A board that it has lost sight of is folded when
//! someone presses it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::edits::Edits;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::game::{ChannelId, GameId, MessageId, Time};
use crate::view::{Line, Panel};

/// How many games' boards are kept in mind.
const REMEMBERED: usize = 4096;

/// An interaction's token lasts 15 minutes. The rest is for the way there.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// A message of the bot's.
#[derive(Clone)]
pub struct SentMessage {
    pub channel: ChannelId,
    pub message: MessageId,
    pub edit_with: EditWith,
}

/// How a message can be edited.
#[derive(Clone)]
pub enum EditWith {
    BotToken,
    /// It is private, or in a channel that the bot cannot reach. An interaction's original message is the one that
    /// its first response made or updated.
    Interaction {
        token: Arc<str>,
        issued: Time,
        is_original: bool,
    },
    /// Only a press on it will reach it.
    Nothing,
}

struct Board {
    sent: SentMessage,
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
    pub fn note(&self, sent: SentMessage, panel: &Panel) {
        let folded = Style::TEXT.render_lines(&panel.folded).as_str().into();
        let message = sent.message;
        let edit_with = sent.edit_with.clone();
        let board = Board { sent, moves: panel.moves, folded };
        self.games.lock().insert(message, panel.game);
        let mut live = self.live.lock();
        // An answer to a press can overtake one that waited for the channel's rate limit.
        let (current, outdated) = match live.get(&panel.game) {
            Some(later) if later.moves > board.moves => (later.sent.message, Some(board)),
            _ => (message, live.insert(panel.game, board)),
        };
        if let Some(Board { sent, folded, .. }) = outdated
            && sent.message != current
            && still_works(&sent.edit_with, &edit_with)
        {
            self.edit(sent, Payload::text(folded.into()));
        }
    }

    /// Folds a game's live board, with no new one to follow, and adds the lines of its `ending`. The answer that tells
    /// of it can be edited with `now`.
    pub fn end(&self, game: GameId, ending: &[Line], now: &EditWith) {
        let Some(Board { sent, folded, .. }) = self.live.lock().remove(&game) else { return };
        if still_works(&sent.edit_with, now) {
            self.edit(sent, Payload::text(format!("{folded}\n{}", Style::TEXT.render_lines(ending))));
        }
    }

    /// Whether the game's live board is another message, so that a fold of this one may be on its way.
    pub fn is_outdated(&self, game: GameId, message: MessageId) -> bool {
        self.live.lock().get(&game).is_some_and(|live| live.sent.message != message)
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
            .filter(|live| live.sent.message == message)
            .map(|live| live.folded.to_string())
    }

    /// Folds a message whose button of this `game` has been pressed.
    pub fn fold(&self, game: GameId, pressed: SentMessage, folded: Payload) {
        let mut live = self.live.lock();
        if live.peek(&game).is_some_and(|live| live.sent.message == pressed.message) {
            live.remove(&game);
        }
        self.edit(pressed, folded);
    }

    fn edit(&self, SentMessage { channel, message, edit_with }: SentMessage, payload: Payload) {
        match edit_with {
            EditWith::BotToken => self.edits.queue_unless_behind(channel, message, payload),
            EditWith::Interaction { token, is_original, .. } => {
                self.edits.send_with_token(token, (!is_original).then_some(message), payload)
            }
            EditWith::Nothing => {}
        }
    }
}

/// Whether an `older` message can still be edited, judging by a `newer` one in the same channel.
fn still_works(older: &EditWith, newer: &EditWith) -> bool {
    match (older, newer) {
        (EditWith::Interaction { issued: then, .. }, EditWith::Interaction { issued: now, .. }) => {
            now.since(*then) < TOKEN_LIFE
        }
        // The bot has lost sight of the channel.
        (EditWith::BotToken, EditWith::Interaction { .. }) => false,
        (EditWith::BotToken, _) => true,
        _ => false,
    }
}
