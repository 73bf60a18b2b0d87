//! Players' display names.

use std::fmt;
use std::ops::RangeInclusive;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::UserId;

const JOINER: char = '\u{200d}';
const TAGS: RangeInclusive<char> = '\u{e0020}'..='\u{e007f}';

/// A display name with no control characters, short enough to share a line with a score on a phone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Box<str>);

impl Name {
    const MAX_COST: usize = 24;

    /// Cleans and shortens `given`, and never cuts it inside a cluster, such as a flag or a letter with its accents.
    /// `None` if nothing visible is left.
    pub fn new(given: &str) -> Option<Self> {
        let words = given.split_whitespace().collect::<Vec<_>>().join(" ");
        let cleaned: String = words.graphemes(true).flat_map(clean).collect();
        let is_cut = cleaned.chars().map(cost).sum::<usize>() > Self::MAX_COST;
        let ending = if is_cut { "…" } else { "" };
        let mut spent: usize = ending.chars().map(cost).sum();
        let fits = |cluster: &&str| {
            spent += cluster.chars().map(cost).sum::<usize>();
            spent <= Self::MAX_COST
        };
        let kept: String = cleaned.graphemes(true).take_while(fits).collect();
        let kept = kept.trim_matches([' ', JOINER]);
        // Accents and variation selectors have no width, and show nothing by themselves.
        let is_visible = kept.chars().any(|c| c != ' ' && c.width() > Some(0));
        is_visible.then(|| Self(format!("{kept}{ending}").into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The characters of one cluster that show, or that an emoji is built with.
fn clean(cluster: &str) -> impl Iterator<Item = char> {
    // A region's flag, such as Scotland's, is a black flag followed by invisible tags.
    let is_flag = cluster.starts_with('🏴');
    cluster.chars().filter(move |&c| c == JOINER || shows(c) || is_flag && TAGS.contains(&c))
}

fn shows(c: char) -> bool {
    const BLANK_LETTERS: [char; 6] =
        ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}', '\u{1d159}'];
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
pub struct Person {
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
        for (letter, count) in
            [("é", 23), ("*", 11), ("語", 11), ("﷽", 1), ("e\u{301}", 11), ("🇩🇪", 5), ("👩‍🚀", 4)]
        {
            let cut = letter.repeat(count) + "…";
            assert_eq!([kept(&letter.repeat(32)), kept(&cut)], [Some(cut.clone()), Some(cut)]);
        }
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        assert_eq!(kept(&scotland.repeat(2)), Some(format!("{scotland}…")));
        assert_eq!(kept("a\u{e0067}"), Some("a".into()));
    }

    #[test]
    fn an_invisible_name_is_none() {
        let accents = "\u{301}".repeat(32);
        for given in
            ["\u{200b} \u{200d}\u{3164}", "\u{fe0f} \u{fe0f}", "\u{34f}", "\u{17b5}", "\u{1d159}", &accents]
        {
            assert_eq!(Name::new(given), None, "{given:?}");
        }
    }
}
