//! Records each game's live board, and collapses the one before it.
//!
//! The records are only in memory, so a move needs no extra database write. A board that is no longer
//! recorded is collapsed when someone presses one of its buttons.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::edits::Edits;
use crate::discord::plan::BoardStatus;
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::game::{ChannelId, GameId, MessageId, Time};
use crate::view::{Line, Panel};

/// The capacity of each LRU cache in `Boards`.
const CACHE_CAPACITY: usize = 4096;

/// How long an interaction's token is used. It is valid for 15 minutes, and the last minute is a margin for
/// the request to arrive.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// A message that the bot has sent, and how to edit it.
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
    /// With an interaction's token, because the message is private or in a channel that the bot cannot reach.
    /// `is_original` is true if the interaction's first response created or updated the message, and false
    /// for a follow-up.
    Interaction {
        token: Arc<str>,
        issued: Time,
        is_original: bool,
    },
    /// No token is kept, as for every recorded private board. The message cannot be edited until someone
    /// presses one of its buttons.
    Nothing,
}

/// A game's live board.
struct LiveBoard {
    sent: SentMessage,
    /// The game's number of moves, which tells which of two boards is later.
    moves: usize,
    /// The markdown that will replace the message when it is collapsed.
    collapsed: Box<str>,
}

/// Tracks each recent game's live board, and collapses the boards that it supersedes.
pub struct Boards {
    live: Mutex<LruCache<GameId, LiveBoard>>,
    /// The game of each recent board, live or collapsed.
    games: Mutex<LruCache<MessageId, GameId>>,
    edits: Arc<Edits>,
    /// A lock for each message on which a button press is being answered.
    updates: Mutex<HashMap<MessageId, Weak<tokio::sync::Mutex<()>>>>,
}

impl Boards {
    pub fn new(edits: Arc<Edits>) -> Self {
        Self {
            live: Mutex::new(LruCache::new(CACHE_CAPACITY)),
            games: Mutex::new(LruCache::new(CACHE_CAPACITY)),
            edits,
            updates: Mutex::default(),
        }
    }

    /// Locks a message for an update, after waiting for its earlier updates. Two concurrent updates could
    /// arrive in either order, and leave the board without its newest row.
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

    /// Records that a message now shows `panel`, a game's state. If the game already has a live board, the
    /// older of the two is collapsed.
    pub fn record(&self, sent: SentMessage, panel: &Panel) {
        let collapsed = Style::TEXT.render_lines(&panel.collapsed).as_str().into();
        let message = sent.message;
        let edit_with = sent.edit_with.clone();
        let board = LiveBoard { sent, moves: panel.moves, collapsed };
        self.games.lock().insert(message, panel.game);
        let mut live = self.live.lock();
        // Boards can arrive out of order: an answer to a press can overtake a message that waited for the
        // channel's rate limit.
        let (current, outdated) = match live.get(&panel.game) {
            Some(later) if later.moves > board.moves => (later.sent.message, Some(board)),
            _ => (message, live.insert(panel.game, board)),
        };
        if let Some(LiveBoard { sent, collapsed, .. }) = outdated
            && sent.message != current
            && can_still_edit(&sent.edit_with, &edit_with)
        {
            self.edit(sent, Payload::text(collapsed.into()));
        }
    }

    /// Collapses a game's live board when no new board follows, and appends the lines of `ending`. `current`
    /// is how the answer now being sent can be edited, from which `can_still_edit` decides whether the board
    /// is still editable.
    pub fn end(&self, game: GameId, ending: &[Line], current: &EditWith) {
        let Some(LiveBoard { sent, collapsed, .. }) = self.live.lock().remove(&game) else { return };
        if can_still_edit(&sent.edit_with, current) {
            self.edit(sent, Payload::text(format!("{collapsed}\n{}", Style::TEXT.render_lines(ending))));
        }
    }

    /// Whether `message` is the live board of `game` at this moment.
    pub fn status(&self, game: GameId, message: MessageId) -> BoardStatus {
        let live = match self.live.lock().get(&game) {
            Some(live) if live.sent.message == message => {
                return BoardStatus::Live(live.collapsed.to_string());
            }
            Some(live) => live.sent.message,
            None => return BoardStatus::Unknown,
        };
        // On a slow link, a press can arrive before Discord's response has told the bot the board's id.
        let is_unconfirmed = message > live && self.game_of(message).is_none();
        if is_unconfirmed { BoardStatus::Unknown } else { BoardStatus::Outdated }
    }

    /// The game whose board this message is or was.
    pub fn game_of(&self, message: MessageId) -> Option<GameId> {
        self.games.lock().get(&message).copied()
    }

    /// Collapses the message `pressed`, whose button belongs to `game`. If that message was the live board,
    /// the game is left with none.
    pub fn collapse(&self, game: GameId, pressed: SentMessage, collapsed: Payload) {
        let mut live = self.live.lock();
        if live.peek(&game).is_some_and(|live| live.sent.message == pressed.message) {
            live.remove(&game);
        }
        self.edit(pressed, collapsed);
    }

    /// Edits a message with whichever token can. Does nothing if none can.
    fn edit(&self, SentMessage { channel, message, edit_with }: SentMessage, payload: Payload) {
        match edit_with {
            EditWith::BotToken => self.edits.queue_unless_overloaded(channel, message, payload),
            EditWith::Interaction { token, is_original, .. } => {
                self.edits.send_with_token(token, (!is_original).then_some(message), payload)
            }
            EditWith::Nothing => {}
        }
    }
}

/// Whether an `older` message can still be edited. `newer` belongs to a message that has just been sent in
/// the same channel, so it tells the current time and whether the bot can still reach the channel.
fn can_still_edit(older: &EditWith, newer: &EditWith) -> bool {
    match (older, newer) {
        (EditWith::Interaction { issued: then, .. }, EditWith::Interaction { issued: now, .. }) => {
            now.since(*then) < TOKEN_LIFE
        }
        // Private boards are recorded as `Nothing`, so `newer` is public. It needs an interaction's token
        // only if the bot can no longer reach the channel.
        (EditWith::BotToken, EditWith::Interaction { .. }) => false,
        (EditWith::BotToken, _) => true,
        _ => false,
    }
}
