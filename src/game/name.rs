//! Players' display names.

use std::fmt;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_width::UnicodeWidthChar;

use super::UserId;

const JOINER: char = '\u{200d}';

/// A display name with no control characters, short enough to share a line with a score on a phone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(Box<str>);

impl Name {
    const MAX_COST: usize = 24;

    /// Cleans and shortens `given`. `None` if it has no visible character.
    pub fn new(given: &str) -> Option<Self> {
        let words = given.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut kept: String = words.chars().filter(|&c| c == JOINER || shows(c)).collect();
        if kept.chars().map(cost).sum::<usize>() > Self::MAX_COST {
            let mut spent = cost('…');
            let fits = |&c: &char| {
                spent += cost(c);
                spent <= Self::MAX_COST
            };
            kept = kept.chars().take_while(fits).chain(['…']).collect();
        }
        Some(kept.trim_matches([' ', JOINER])).filter(|name| !name.is_empty()).map(|name| Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn shows(c: char) -> bool {
    const BLANK_LETTERS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
    !matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format)
        && !BLANK_LETTERS.contains(&c)
}

/// How much of a name's length `c` uses: the greater of its width in columns and its length in a Discord
/// message, where punctuation is escaped.
fn cost(c: char) -> usize {
    match c {
        // Fonts draw these across much of a line, whatever Unicode's tables say.
        '﷽' | '⸺' | '⸻' | '꧅' | '\u{12000}'..='\u{1247f}' => 12,
        _ => c.width().unwrap_or(0).max(c.len_utf16() + usize::from(c.is_ascii_punctuation())),
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A player's id, with their display name if the bot has seen it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub id: UserId,
    pub name: Option<Name>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_what_shows_and_fits() {
        let kept = |given: &str| Name::new(given).map(|name| name.to_string());
        assert_eq!(kept(" a\n\u{202e}b\0 👩‍🚀 "), Some("a b 👩‍🚀".into()));
        assert_eq!(kept(&"é".repeat(24)), Some("é".repeat(24)));
        for (letter, count) in [("é", 23), ("*", 11), ("語", 11), ("﷽", 1), ("\u{301}", 23)] {
            let cut = letter.repeat(count) + "…";
            assert_eq!([kept(&letter.repeat(32)), kept(&cut)], [Some(cut.clone()), Some(cut)]);
        }
        assert_eq!(kept("\u{200b} \u{200d}\u{3164}"), None);
    }
}
