//! Renders screens and their lines as Discord's markdown.

use std::fmt::{self, Write};

use super::emoji::{Emojis, NO_EMOJIS};
use crate::art::Icon;
use crate::game::Name;
use crate::language::Language;
use crate::view::words::plain;
use crate::view::{Line, Screen, Span};

/// The maximum length of a message's text, in UTF-16 units.
pub const MAX_CONTENT: usize = 2000;

/// The options for rendering.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub emojis: &'a Emojis,
    /// If set, players' text, names and mentions are replaced by placeholders in this language. They are what
    /// a server's AutoMod may block.
    pub safe_for_automod: Option<Language>,
}

impl<'a> Style<'a> {
    /// The style that uses no custom emoji.
    pub const TEXT: Style<'static> = Style::with(&NO_EMOJIS);

    pub const fn with(emojis: &'a Emojis) -> Self {
        Self { emojis, safe_for_automod: None }
    }

    pub fn render(self, screen: &Screen) -> String {
        self.render_lines(screen.lines())
    }

    pub fn render_lines<'l>(self, lines: impl IntoIterator<Item = &'l Line>) -> String {
        let mut writer = Writer { text: String::with_capacity(MAX_CONTENT), style: self, uses_emoji: false };
        for line in lines {
            // Writing to a string cannot fail.
            let _ = writer.enclosed("", line, "\n");
        }
        writer.text.pop();
        writer.text
    }

    /// Whether the screen's text fits in one message.
    pub fn fits(self, screen: &Screen) -> bool {
        length(&self.render(screen)) <= MAX_CONTENT
    }
}

/// The length of a message's text as Discord counts it, in UTF-16 units.
pub fn length(content: &str) -> usize {
    content.encode_utf16().count()
}

/// Accumulates the markdown of one message.
struct Writer<'a> {
    text: String,
    style: Style<'a>,
    /// Whether what is being written is drawn with emoji.
    uses_emoji: bool,
}

impl Writer<'_> {
    /// Writes `line` between `open` and `close`.
    fn enclosed(&mut self, open: &str, line: &Line, close: &str) -> fmt::Result {
        self.text.push_str(open);
        line.0.iter().try_for_each(|span| self.span(span))?;
        self.text.write_str(close)
    }

    fn span(&mut self, span: &Span) -> fmt::Result {
        let text = &mut self.text;
        match (span, self.style.safe_for_automod) {
            (Span::Player(_) | Span::Name(_), Some(language)) => {
                return text.write_str(&plain!(language, "a-player"));
            }
            (Span::UserText(_), Some(_)) => return text.write_str("…"),
            _ => {}
        }
        match span {
            Span::Text(words) => text.write_str(words),
            Span::Strong(line) => self.enclosed("**", line, "**"),
            Span::Literal(line) => match &line.0[..] {
                // No-break spaces keep a quoted code on one line.
                [Span::Code(code)] => write!(text, "`{}`", code.to_string().replace(' ', "\u{a0}")),
                _ => self.enclosed("`", line, "`"),
            },
            Span::Small(line) => self.enclosed("-# ", line, ""),
            Span::Spoiler(line) => self.enclosed("||", line, "||"),
            Span::Pegs(digits, line) => {
                self.uses_emoji = self.style.emojis.can_draw(*digits);
                self.enclosed("", line, "")?;
                self.uses_emoji = false;
                Ok(())
            }
            Span::Marks(marks) if self.uses_emoji => self.icons([Icon::Tile(marks.digits, marks.score)], ""),
            Span::Row(row) if self.uses_emoji => {
                self.icons(row.clue.guess.digits().iter().copied().map(Icon::Peg), " ")?;
                self.span(&Span::Marks(row.marks()))
            }
            Span::Draft(row) if self.uses_emoji => {
                self.icons(row.places().map(|digit| digit.map_or(Icon::Hole, Icon::Peg)), "")
            }
            Span::Draft(row) => write!(text, "`{}` `{row}`", row.round),
            Span::Code(_) | Span::Marks(_) => write!(text, "{span}"),
            Span::Row(row) => write!(text, "`{}` `{}` {}", row.number(), row.clue.guess, row.marks()),
            Span::Player(player) => write!(text, "<@{player}>"),
            Span::Name(name) => write_name(text, name),
            Span::Channel(channel) => write!(text, "<#{channel}>"),
            // A code span keeps the player's text from being read as markup. A `Quote` has no backtick that
            // could end the span.
            Span::UserText(quote) => write!(text, "`{quote}`"),
            // Discord shows this as "in 5 minutes", in the reader's language.
            Span::When(time) => write!(text, "<t:{}:R>", time.0.div_ceil(1000)),
        }
    }

    /// Writes the emoji of `icons`, followed by `then`.
    fn icons(&mut self, icons: impl IntoIterator<Item = Icon>, then: &str) -> fmt::Result {
        let emojis = icons.into_iter().filter_map(|icon| self.style.emojis.get(icon));
        emojis.for_each(|emoji| self.text.push_str(&emoji.markdown));
        self.text.write_str(then)
    }
}

/// Writes a display name with its punctuation escaped, so that it cannot act as markup, a link, an invite or
/// a mention.
fn write_name(text: &mut String, name: &Name) -> fmt::Result {
    // Wrap a right-to-left name in Unicode isolates. Otherwise the score after the name is displayed before
    // it.
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    let may_run_left = name.as_str().chars().any(|c| c >= FIRST_RIGHT_TO_LEFT && c.is_alphanumeric());
    if may_run_left {
        text.push('\u{2068}');
    }
    for c in name.as_str().chars() {
        if c.is_ascii_punctuation() && !"',!?".contains(c) {
            text.push('\\');
        }
        text.push(c);
    }
    text.write_str(if may_run_left { "\u{2069}" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Quote;
    use crate::game::UserId;
    use crate::view::RenderContext;
    use crate::view::words::say;

    #[test]
    fn a_name_is_no_markup_link_or_mention() {
        for (name, shown) in [
            ("# **x** `y`", r"\# \*\*x\*\* \`y\`"),
            ("[a](http://b.c)", r"\[a\]\(http\:\/\/b\.c\)"),
            ("محمد", "\u{2068}محمد\u{2069}"),
            (r"@everyone <@7> \", r"\@everyone \<\@7\> \\"),
        ] {
            assert_eq!(Style::TEXT.render_lines([&Span::Name(Name::new(name).unwrap()).into()]), shown);
        }
    }

    #[test]
    fn a_quoted_code_cannot_break_across_lines() {
        let quoted = Span::Literal(Span::Code(crate::game::testing::code("122")).into());
        assert_eq!(Style::TEXT.render_lines([&quoted.into()]), "`1\u{a0}2\u{a0}2`");
    }

    #[test]
    fn a_players_text_stays_text_and_can_be_left_out() {
        let typed = Quote::new("**<@7>`”\u{e000}");
        let line =
            say!(RenderContext::TERMINAL, "not-a-mention", word = &typed).then(Span::Player(UserId(7)));
        let [full, safe] = [None, Some(Language::ENGLISH)]
            .map(|safe_for_automod| Style { safe_for_automod, ..Style::TEXT }.render_lines([&line]));
        assert_eq!(full, "“`**<@7>�”\u{e000}`” is not a player. Type `@` and pick them from the list.<@7>");
        assert_eq!(safe, "“…” is not a player. Type `@` and pick them from the list.a player");
    }
}
