//! One message: what it says, its buttons, and who sees it.

use std::sync::Arc;

use super::document::Line;
use super::label::Label;
use crate::command::Button;
use crate::game::{GameId, UserId};
use crate::language::Language;
use crate::service::reply::Audience;

/// One message, before a front end renders it.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// The message's own lines. Above a board, they say what has just happened.
    pub body: Vec<Line>,
    pub panel: Option<Panel>,
    pub picture: Option<Picture>,
    /// The buttons, row by row.
    pub buttons: Vec<Vec<Control>>,
    pub audience: Audience,
    /// Whether it must never be merged with other answers.
    pub stands_alone: bool,
    /// Whether it asks what a player meant by a code that they typed. It replaces that player's previous
    /// question.
    pub is_question: bool,
    /// Whether several answers were merged into this message.
    pub is_merged: bool,
    /// The users whom the message notifies.
    pub pings: Vec<UserId>,
    /// The language of the lines, for any text that rendering adds.
    pub language: Language,
}

/// An attached image.
#[derive(Clone, Debug)]
pub struct Picture {
    pub png: Arc<[u8]>,
    /// The alt text.
    pub description: Line,
    /// The screen's body for a channel that allows no files. It includes the image's content as text.
    pub fallback_body: Vec<Line>,
}

/// A button as it is shown: its label, its action, and whether it is enabled.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub label: Label,
    pub button: Button,
    pub is_enabled: bool,
    /// The digit whose peg (a coloured emoji) to show instead of the label, if the front end has pegs.
    pub peg: Option<u8>,
}

impl Label {
    /// A button with this label, and with `button` as its action.
    pub const fn on(self, button: Button) -> Control {
        Control { label: self, button, is_enabled: true, peg: None }
    }
}

/// The part of a message that shows a game's state. A later panel of the same game supersedes it.
#[derive(Clone, Debug)]
pub struct Panel {
    pub game: GameId,
    /// The game's number of moves, which tells which of two panels is later.
    pub moves: usize,
    pub lines: Vec<Line>,
    /// The short text that replaces the whole message once a later panel is shown. This is called collapsing.
    pub collapsed: Vec<Line>,
}

impl Screen {
    pub fn of(body: impl IntoIterator<Item = Line>) -> Self {
        Self { body: body.into_iter().collect(), ..Self::default() }
    }

    /// Adds a row of buttons, unless the row is empty.
    pub fn with_buttons(mut self, row: impl IntoIterator<Item = Control>) -> Self {
        let row = Vec::from_iter(row);
        if !row.is_empty() {
            self.buttons.push(row);
        }
        self
    }

    pub fn shown_to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    pub fn written_in(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Replaces the picture, if there is one, with its text version.
    pub fn drop_picture(&mut self) {
        if let Some(picture) = self.picture.take() {
            self.body = picture.fallback_body;
        }
    }

    /// This screen, never to be merged with other answers.
    pub fn alone(self) -> Self {
        Self { stands_alone: true, ..self }
    }

    /// The body and the panel, with a blank line between them.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        static BLANK: Line = Line(Vec::new());
        let gap = (!self.body.is_empty() && self.panel.is_some()).then_some(&BLANK);
        let panel = self.panel.iter().flat_map(|panel| &panel.lines);
        self.body.iter().chain(gap).chain(panel)
    }
}
