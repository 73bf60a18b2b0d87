//! Players' display names.

use std::fmt;
use std::ops::RangeInclusive;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::UserId;

/// The zero-width joiner, which combines several emoji into one.
const JOINER: char = '\u{200d}';
/// Invisible characters that spell out a region's flag.
const TAGS: RangeInclusive<char> = '\u{e0020}'..='\u{e007f}';

/// A display name with no control characters, short enough to share a line with a score on a phone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Box<str>);

impl Name {
    /// The maximum length of a name, as `cost` counts it.
    const MAX_COST: usize = 24;

    /// How much of the end of a long name is kept. Names that begin alike tend to differ there.
    const KEPT_AT_THE_END: usize = 8;

    /// Cleans `given`, and shortens it in the middle if it is too long. It is never cut inside a grapheme
    /// cluster, such as a flag or a letter with its accents. `None` if nothing visible is left.
    pub fn new(given: &str) -> Option<Self> {
        let words = given.split_whitespace().collect::<Vec<_>>().join(" ");
        let cleaned: String = words.graphemes(true).flat_map(clean).collect();
        let (start, gap, end) = if total_cost(&cleaned) <= Self::MAX_COST {
            (&*cleaned, "", "")
        } else {
            let end = &cleaned
                [cleaned.len() - length_within(cleaned.graphemes(true).rev(), Self::KEPT_AT_THE_END)..];
            let room = Self::MAX_COST - total_cost("…") - total_cost(end);
            (&cleaned[..length_within(cleaned.graphemes(true), room)], "…", end)
        };
        let [start, end] = [start, end].map(|part| part.trim_matches([' ', JOINER]));
        // Accents and variation selectors have no width, and show nothing by themselves.
        let is_visible = start.chars().chain(end.chars()).any(|c| c != ' ' && c.width() > Some(0));
        is_visible.then(|| Self(format!("{start}{gap}{end}").into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The length in bytes of the first `clusters` that together cost no more than `budget`.
fn length_within<'a>(clusters: impl Iterator<Item = &'a str>, budget: usize) -> usize {
    let mut spent = 0;
    let fits = |cluster: &&str| {
        spent += total_cost(cluster);
        spent <= budget
    };
    clusters.take_while(fits).map(str::len).sum()
}

fn total_cost(text: &str) -> usize {
    text.chars().map(cost).sum()
}

/// Removes the invisible characters from a grapheme cluster, except those that emoji are built with.
fn clean(cluster: &str) -> impl Iterator<Item = char> {
    // A region's flag, such as Scotland's, is a black flag followed by invisible tags.
    let is_flag = cluster.starts_with('🏴');
    cluster.chars().filter(move |&c| c == JOINER || is_printable(c) || is_flag && TAGS.contains(&c))
}

/// Whether `c` is neither a control character, a format character nor a letter that is drawn blank.
fn is_printable(c: char) -> bool {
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

/// Where several of `people` have the same name, ignoring case, appends the last digits of each one's id, as
/// in `Alex #4821`.
pub fn disambiguate(people: &mut [&mut Person]) {
    let named = Vec::from_iter(
        people.iter().filter_map(|it| Some((it.id, it.name.as_ref()?.as_str().to_lowercase()))),
    );
    for person in people {
        let Some(name) = &person.name else { continue };
        let own = name.as_str().to_lowercase();
        let namesakes = Vec::from_iter(named.iter().filter(|(id, name)| *id != person.id && *name == own));
        let tag = |id: UserId, digits: u32| id.0 % 10u64.pow(digits);
        let is_enough =
            |&digits: &u32| namesakes.iter().all(|&&(id, _)| tag(id, digits) != tag(person.id, digits));
        if !namesakes.is_empty() {
            let digits = (4..7).find(is_enough).unwrap_or(7);
            person.name = Name::new(&format!("{name} #{:01$}", tag(person.id, digits), digits as usize));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_what_shows_and_fits() {
        let kept = |given: &str| Name::new(given).map(|name| name.to_string());
        assert_eq!(kept(" a\n\u{202e}b\0 👩‍🚀 "), Some("a b 👩‍🚀".into()));
        assert_eq!(kept(&"é".repeat(24)), Some("é".repeat(24)));
        let counts = [
            ("é", 15, 8),
            ("*", 7, 4),
            ("語", 7, 4),
            ("﷽", 1, 0),
            ("e\u{301}", 7, 4),
            ("🇩🇪", 3, 2),
            ("👩‍🚀", 3, 1),
        ];
        for (letter, before, after) in counts {
            let cut = format!("{}…{}", letter.repeat(before), letter.repeat(after));
            assert_eq!([kept(&letter.repeat(32)), kept(&cut)], [Some(cut.clone()), Some(cut)]);
        }
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        assert_eq!(kept(&scotland.repeat(2)), Some(format!("{scotland}…")));
        assert_eq!(kept("a\u{e0067}"), Some("a".into()));
    }

    #[test]
    fn people_with_one_name_are_told_apart() {
        let long = "The Honourable Order of Keys";
        let (first, second) = (format!("{long} 1"), format!("{long} 2"));
        let given = [
            (10_042, "Alex"),
            (20_042, "alex"),
            (7, "Alex"),
            (8, "Bo"),
            (8, "Bo"),
            (3, &first),
            (4, &second),
        ];
        let mut people = given.map(|(id, name)| Person { id: UserId(id), name: Name::new(name) });
        disambiguate(&mut people.each_mut());
        let names = people.map(|person| person.name.unwrap().to_string());
        assert_eq!(names[..5], ["Alex #10042", "alex #20042", "Alex #0007", "Bo", "Bo"]);
        assert_eq!(names[5..], ["The Honourable…f Keys 1", "The Honourable…f Keys 2"]);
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
