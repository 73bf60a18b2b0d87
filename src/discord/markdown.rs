//! Documents as Discord's markdown.

use std::fmt::{self, Write};

use crate::view::words::plain;
use crate::view::{Line, Screen, Span};

/// In UTF-16 units.
pub const MAX_CONTENT: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Full,
    /// Without a player's text or mentions, which are what a server's AutoMod objects to.
    SafeForAutoMod,
}

pub fn render(screen: &Screen, style: Style) -> String {
    render_lines(screen.lines(), style)
}

pub fn render_lines<'a>(lines: impl IntoIterator<Item = &'a Line>, style: Style) -> String {
    let mut writer = Writer { text: String::with_capacity(MAX_CONTENT / 2), style };
    for line in lines {
        // Writing to a string cannot fail.
        let _ = writer.enclosed("", line, "\n");
    }
    writer.text.pop();
    writer.text
}

pub fn length(content: &str) -> usize {
    content.encode_utf16().count()
}

pub fn fits(screen: &Screen) -> bool {
    length(&render(screen, Style::Full)) <= MAX_CONTENT
}

struct Writer {
    text: String,
    style: Style,
}

impl Writer {
    fn enclosed(&mut self, open: &str, line: &Line, close: &str) -> fmt::Result {
        self.text.push_str(open);
        line.0.iter().try_for_each(|span| self.span(span))?;
        self.text.write_str(close)
    }

    fn span(&mut self, span: &Span) -> fmt::Result {
        let (text, is_safe) = (&mut self.text, self.style == Style::SafeForAutoMod);
        match span {
            Span::Text(words) => text.write_str(words),
            Span::Strong(line) => self.enclosed("**", line, "**"),
            Span::Literal(line) => self.enclosed("`", line, "`"),
            Span::Small(line) => self.enclosed("-# ", line, ""),
            Span::Code(_) | Span::Marks(_) => write!(text, "{span}"),
            Span::Row(row) => write!(text, "`{}` `{}` {}", row.number(), row.clue.guess, row.marks()),
            Span::Player(_) if is_safe => text.write_str(&plain!("a-player")),
            Span::Player(player) => write!(text, "<@{player}>"),
            Span::Channel(channel) => write!(text, "<#{channel}>"),
            Span::Echo(_) if is_safe => text.write_str("…"),
            // A code span keeps it from being markup, and a quote has nothing that could end one.
            Span::Echo(quote) => write!(text, "`{quote}`"),
            // Discord shows this as "in 5 minutes", in the reader's language.
            Span::When(time) => write!(text, "<t:{}:R>", time.0.div_ceil(1000)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Quote;
    use crate::game::UserId;
    use crate::view::Voice;
    use crate::view::words::say;

    #[test]
    fn a_players_text_stays_text_and_can_be_left_out() {
        let typed = Quote::new("**<@7>`”\u{e000}");
        let line = say!(Voice::TERMINAL, "not-a-mention", word = &typed).then(Span::Player(UserId(7)));
        let [full, safe] = [Style::Full, Style::SafeForAutoMod].map(|style| render_lines([&line], style));
        assert_eq!(full, "“`**<@7>�”\u{e000}`” is not a player. Type `@` and pick them from the list.<@7>");
        assert_eq!(safe, "“…” is not a player. Type `@` and pick them from the list.a player");
    }
}
