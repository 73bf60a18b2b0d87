//! Structured text, which each front end renders in its own way. `Display` gives plain text.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::time::{Duration, UNIX_EPOCH};

use crate::command::{Draft, Quote};
use crate::game::{ChannelId, Clue, Code, Name, Score, Time, UserId};

/// A sequence of spans: one line, or a short paragraph with line breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(pub Vec<Span>);

/// A piece of a [`Line`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The bot's own words, and never a player's.
    Text(Cow<'static, str>),
    Strong(Line),
    /// Text to be typed exactly, such as a command. It is shown as inline code.
    Literal(Line),
    /// A whole line of small print.
    Small(Line),
    /// Text that is hidden until the reader reveals it, if the front end supports spoilers.
    Spoiler(Line),
    /// Part of a board whose code has this many digits, to be drawn with pegs if the front end has them.
    Pegs(u8, Line),
    Code(Code),
    Marks(Marks),
    Row(Row),
    Draft(DraftRow),
    /// A mention of a player.
    Player(UserId),
    /// A display name. A player chose it, so it is untrusted text.
    Name(Name),
    Channel(ChannelId),
    /// A piece of what a player typed.
    UserText(Quote),
    /// A timestamp.
    When(Time),
}

/// A score, as the marks for a code of this many digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub score: Score,
    pub digits: u8,
}

/// One row of a board: the round's number, the guess and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 1.
    pub round: u8,
    /// The highest round shown. Each round's number is padded to the width of this one.
    pub of: u8,
    pub clue: Clue,
}

/// The row that the player is entering on the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftRow {
    pub round: u8,
    pub draft: Draft,
    pub digits: u8,
}

impl DraftRow {
    /// Each position of the code, with its digit if one has been entered.
    pub fn places(&self) -> impl Iterator<Item = Option<u8>> {
        (0..self.digits.into()).map(|at: usize| self.draft.digits().get(at).copied())
    }
}

impl Display for DraftRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&with_gaps(self.places()))
    }
}

/// Digits with a dot for each that is missing, as in `· 7 · 2`.
pub fn with_gaps(places: impl Iterator<Item = Option<u8>>) -> String {
    Vec::from_iter(places.map(|digit| digit.map_or("·".into(), |digit| digit.to_string()))).join(" ")
}

impl Line {
    /// Appends `more` to the line.
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The line in small print.
    pub fn small(self) -> Self {
        Span::Small(self).into()
    }

    /// Joins `parts` into one line, with `between` as the separator.
    pub fn joined(parts: impl IntoIterator<Item = impl Into<Self>>, between: &'static str) -> Self {
        parts
            .into_iter()
            .map(Into::into)
            .reduce(|line, part| line.then(between).then(part))
            .unwrap_or_default()
    }
}

impl From<Span> for Line {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<&'static str> for Line {
    fn from(text: &'static str) -> Self {
        Span::Text(text.into()).into()
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Span::Text(text.into()).into()
    }
}

impl Marks {
    pub const IN_PLACE: Self = Self { score: Score { in_place: 1, out_of_place: 0 }, digits: 1 };
    pub const OUT_OF_PLACE: Self = Self { score: Score { in_place: 0, out_of_place: 1 }, digits: 1 };

    /// Beyond this many digits, a row of marks is wider than a phone and too long to count at a glance.
    const MAX_DRAWN: u8 = 6;

    /// Displays the score with these symbols. The marks are sorted, so they never show which position
    /// matched.
    pub fn drawn_as(self, in_place: impl Display, out_of_place: impl Display, miss: &str) -> impl Display {
        let Self { score, digits } = self;
        fmt::from_fn(move |f| {
            if digits > Self::MAX_DRAWN {
                return write!(f, "{}{in_place} {}{out_of_place}", score.in_place, score.out_of_place);
            }
            (0..score.in_place).try_for_each(|_| in_place.fmt(f))?;
            (0..score.out_of_place).try_for_each(|_| out_of_place.fmt(f))?;
            (score.in_common()..digits).try_for_each(|_| f.write_str(miss))
        })
    }
}

impl Row {
    /// The round's number, padded with zeros.
    pub fn number(self) -> impl Display {
        let width = self.of.max(1).ilog10() as usize + 1;
        fmt::from_fn(move |f| write!(f, "{:0width$}", self.round))
    }

    pub fn marks(self) -> Marks {
        Marks { score: self.clue.score, digits: self.clue.guess.digits().len() as u8 }
    }
}

impl Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.drawn_as("●", "○", "·").fmt(f)
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| span.fmt(f))
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Strong(line)
            | Self::Literal(line)
            | Self::Small(line)
            | Self::Spoiler(line)
            | Self::Pegs(_, line) => line.fmt(f),
            Self::Code(code) => code.fmt(f),
            Self::Marks(marks) => marks.fmt(f),
            Self::Draft(row) => row.fmt(f),
            Self::Row(row) => write!(f, "{}.  {} {}", row.number(), row.clue.guess, row.marks()),
            Self::Player(player) => write!(f, "@{player}"),
            Self::Name(name) => name.fmt(f),
            Self::Channel(channel) => write!(f, "#{channel}"),
            Self::UserText(quote) => quote.fmt(f),
            Self::When(time) => httpdate::HttpDate::from(UNIX_EPOCH + Duration::from_millis(time.0)).fmt(f),
        }
    }
}
