//! What a player is called.

use std::fmt;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::UserId;

/// A display name that is short, on one line, and unable to reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(Box<str>);

impl Name {
    /// Of a message's characters. An emoji takes two, and so does punctuation once it is escaped.
    const MAX_COST: usize = 40;

    /// `None` if nothing of it would show.
    pub fn new(given: &str) -> Option<Self> {
        const JOINER: char = '\u{200d}';
        let shows = |c: &char| {
            *c == JOINER
                || !matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format)
        };
        let (words, mut cost) = (given.split_whitespace().collect::<Vec<_>>().join(" "), 0);
        let fits = |c: &char| {
            cost += c.len_utf16() + usize::from(c.is_ascii_punctuation());
            cost <= Self::MAX_COST
        };
        let kept: String = words.chars().filter(shows).take_while(fits).collect();
        Some(kept.trim_matches([' ', JOINER])).filter(|name| !name.is_empty()).map(|name| Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A player, with their name if it has been seen.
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
        assert_eq!(kept(&"é".repeat(32)), Some("é".repeat(32)));
        assert_eq!(kept(&"*".repeat(32)), Some("*".repeat(20)));
        assert_eq!(kept("\u{200b} \u{200d}"), None);
    }
}
