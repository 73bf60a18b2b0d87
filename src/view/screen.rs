//! One message: what it says, its buttons, who sees it, and where it goes.

use std::sync::Arc;

use super::document::Line;
use crate::command::Button;
use crate::game::{GameId, UserId};
use crate::language::Language;
use crate::reply::Audience;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// What has just happened.
    pub news: Vec<Line>,
    pub panel: Option<Panel>,
    pub picture: Option<Picture>,
    /// Row by row.
    pub buttons: Vec<Vec<Control>>,
    pub audience: Audience,
    pub placement: Placement,
    /// Whether it holds several answers.
    pub is_merged: bool,
    pub pings: Vec<UserId>,
    /// That of its lines, for the words that are added as it is rendered.
    pub language: Language,
}

/// The screen must make sense without it, since not every channel takes files.
#[derive(Clone, Debug)]
pub struct Picture {
    pub png: Arc<[u8]>,
    /// For those who cannot see it.
    pub description: Line,
    /// Stands right above it.
    pub legend: Line,
}

/// A button as it is shown.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub button: Button,
    pub is_enabled: bool,
    /// The peg that stands for its label, where the front end has pegs.
    pub peg: Option<u8>,
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self { button, is_enabled: true, peg: None }
    }
}

/// The state of a game, which a later screen of the same game makes redundant.
#[derive(Clone, Debug)]
pub struct Panel {
    pub game: GameId,
    /// Tells the later of two states.
    pub moves: usize,
    pub lines: Vec<Line>,
    /// All that is left of the message once there is a later one.
    pub folded: Vec<Line>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    /// A new message, which it may share with other screens.
    #[default]
    New,
    /// A message of its own.
    Alone,
    /// In place of the message whose button was pressed.
    InPlace,
}

impl Screen {
    pub fn of(news: impl IntoIterator<Item = Line>) -> Self {
        Self { news: news.into_iter().collect(), ..Self::default() }
    }

    /// Adds a row, unless it is empty.
    pub fn with_buttons(mut self, row: impl IntoIterator<Item = impl Into<Control>>) -> Self {
        self.buttons
            .extend(Some(Vec::from_iter(row.into_iter().map(Into::into))).filter(|row| !row.is_empty()));
        self
    }

    pub fn shown_to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    pub fn written_in(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn alone(self) -> Self {
        Self { placement: Placement::Alone, ..self }
    }

    /// The news and the panel, with a blank line between them, and then the picture's legend.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        static BLANK: Line = Line(Vec::new());
        let gap = (!self.news.is_empty() && self.panel.is_some()).then_some(&BLANK);
        let panel = self.panel.iter().flat_map(|panel| &panel.lines);
        self.news.iter().chain(gap).chain(panel).chain(self.picture.as_ref().map(|picture| &picture.legend))
    }
}
