//! Documents in a terminal's colours.

use std::fmt::{self, Display};

use crate::view::{Line, Span};

const BOLD: u8 = 1;
const GREEN: u8 = 32;
const YELLOW: u8 = 33;
const CYAN: u8 = 36;

pub fn painted(line: &Line) -> impl Display {
    fmt::from_fn(|f| line.0.iter().try_for_each(|span| paint(span, f)))
}

fn paint(span: &Span, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match span {
        Span::Strong(line) => styled(BOLD, painted(line)).fmt(f),
        Span::Literal(_) | Span::Echo(_) => styled(CYAN, span).fmt(f),
        Span::Small(line) | Span::Pegs(_, line) => painted(line).fmt(f),
        Span::Marks(marks) => marks.drawn_as(styled(GREEN, "●"), styled(YELLOW, "○"), "·").fmt(f),
        Span::Row(row) => {
            write!(f, "{} ", styled(CYAN, format_args!("{}.  {}", row.number(), row.clue.guess)))?;
            paint(&Span::Marks(row.marks()), f)
        }
        Span::Text(_)
        | Span::Draft(_)
        | Span::Code(_)
        | Span::Player(_)
        | Span::Channel(_)
        | Span::When(_) => span.fmt(f),
    }
}

fn styled(style: u8, text: impl Display) -> impl Display {
    fmt::from_fn(move |f| write!(f, "\x1b[{style}m{text}\x1b[0m"))
}
