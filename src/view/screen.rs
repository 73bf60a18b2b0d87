//! One message: what it says, its buttons, who sees it, and where it goes.

use super::document::Line;
use crate::command::Button;
use crate::game::{GameId, UserId};
use crate::reply::Audience;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// What has just happened.
    pub news: Vec<Line>,
    pub panel: Option<Panel>,
    /// Row by row.
    pub buttons: Vec<Vec<Button>>,
    pub audience: Audience,
    pub placement: Placement,
    pub pings: Vec<UserId>,
}

/// The state of a game, which a later screen of the same game makes redundant.
#[derive(Clone, Debug)]
pub struct Panel {
    pub game: GameId,
    pub lines: Vec<Line>,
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
    pub fn with_buttons(mut self, row: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(Some(Vec::from_iter(row)).filter(|row| !row.is_empty()));
        self
    }

    pub fn shown_to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    pub fn alone(self) -> Self {
        Self { placement: Placement::Alone, ..self }
    }

    /// The news and the panel, with a blank line between them.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        static BLANK: Line = Line(Vec::new());
        let gap = (!self.news.is_empty() && self.panel.is_some()).then_some(&BLANK);
        self.news.iter().chain(gap).chain(self.panel.iter().flat_map(|panel| &panel.lines))
    }
}
