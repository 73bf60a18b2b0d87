//! Renders a [`Line`] with ANSI colours.

use std::fmt::{self, Display};

use crate::view::{Line, Span};

const BOLD: u8 = 1;
const GREEN: u8 = 32;
const YELLOW: u8 = 33;
const CYAN: u8 = 36;

/// The line with ANSI escape codes for its colours and styles.
pub fn painted(line: &Line) -> impl Display {
    fmt::from_fn(|f| line.0.iter().try_for_each(|span| paint(span, f)))
}

fn paint(span: &Span, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match span {
        Span::Strong(line) => styled(BOLD, painted(line)).fmt(f),
        Span::Literal(_) | Span::UserText(_) => styled(CYAN, span).fmt(f),
        Span::Small(line) | Span::Spoiler(line) | Span::Pegs(_, line) => painted(line).fmt(f),
        Span::Marks(marks) => marks.drawn_as(styled(GREEN, "●"), styled(YELLOW, "○"), "·").fmt(f),
        Span::Row(row) => {
            write!(f, "{}. ", row.number())?;
            row.clue.guess.digits().iter().try_for_each(|&digit| peg(digit).fmt(f))?;
            f.write_str(" ")?;
            paint(&Span::Marks(row.marks()), f)
        }
        Span::Text(_)
        | Span::Draft(_)
        | Span::Code(_)
        | Span::Player(_)
        | Span::Name(_)
        | Span::Channel(_)
        | Span::When(_) => span.fmt(f),
    }
}

fn styled(style: u8, text: impl Display) -> impl Display {
    fmt::from_fn(move |f| write!(f, "\x1b[{style}m{text}\x1b[0m"))
}

/// A digit as a coloured peg. It uses the 256-colour palette, which every modern terminal has, to approximate
/// the colours of the emoji.
fn peg(digit: u8) -> impl Display {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    const PEGS: [(u8, u8); 9] = [
        (160, WHITE),
        (208, BLACK),
        (220, BLACK),
        (28, WHITE),
        (26, WHITE),
        (92, WHITE),
        (94, WHITE),
        (BLACK, WHITE),
        (WHITE, BLACK),
    ];
    let (body, ink) = PEGS[usize::from(digit - 1)];
    fmt::from_fn(move |f| write!(f, "\x1b[1;48;5;{body};38;5;{ink}m {digit} \x1b[0m"))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_peg_has_its_own_colour_and_carries_its_digit() {
        let style = |digit| peg(digit).to_string().split_once(&format!("m {digit} ")).unwrap().0.to_owned();
        assert_eq!((1..=9).map(style).collect::<HashSet<_>>().len(), 9);
    }
}
