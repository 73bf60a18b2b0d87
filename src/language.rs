//! The supported languages, and the few facts about each that are needed before its messages are loaded.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// Embeds each language's file from `locales/`. A file is named after Discord's name for the locale.
macro_rules! locales {
    ($($locale:literal),*) => {
        const LOCALES: &[(&str, &str)] = &[$(($locale, include_str!(concat!("../locales/", $locale, ".ftl")))),*];
    };
}

locales!("en", "es-ES", "pt-BR", "fr", "de", "ru", "tr", "ja");

/// A supported language, as an index into `LOCALES`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = LOCALES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The language of a locale. A locale with no file of its own, such as `es-419`, `pt` or `en_GB.UTF-8`,
    /// falls back to the first file in the same language.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let exact = Self::all().find(|it| it.locale().eq_ignore_ascii_case(locale));
        exact.or_else(|| Self::all().find(|it| it.code().eq_ignore_ascii_case(without_region(locale))))
    }

    /// Finds a language by its code or by one of its names.
    pub fn named(typed: &str) -> Option<Self> {
        let wanted = normalize_word(typed);
        Self::of_locale(typed)
            .or_else(|| Self::all().find(|it| it.names().any(|name| normalize_word(name) == wanted)))
    }

    /// The language's position in [`Self::all`], for indexing an array of [`Self::COUNT`] items.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Discord's name for the locale, such as `pt-BR`.
    pub fn locale(self) -> &'static str {
        LOCALES[self.index()].0
    }

    /// The language code without a region, such as `pt`.
    pub fn code(self) -> &'static str {
        without_region(self.locale())
    }

    /// The language's name in that language.
    pub fn name(self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        self.plain_line("language-names").split(',').map(str::trim)
    }

    /// The text of the language's Fluent file.
    pub fn source(self) -> &'static str {
        LOCALES[self.index()].1
    }

    /// Reads a one-line, plain-text message straight from the file. Nothing is parsed, so an unused language
    /// costs no memory.
    pub fn plain_line(self, id: &str) -> &'static str {
        let value = |line: &'static str| line.strip_prefix(id)?.trim_start().strip_prefix('=');
        self.source().lines().find_map(value).unwrap_or_default().trim()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.locale())
    }
}

fn without_region(locale: &str) -> &str {
    locale.split(['-', '_', '.']).next().unwrap_or_default()
}

/// Normalises `word` for comparison: ignores case, accents, and the difference between i and ı.
pub fn normalize_word(word: &str) -> String {
    // ẞ becomes ß, then SS, then ss.
    let lower = word.trim().chars().flat_map(char::to_lowercase);
    let letters = lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    letters.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_its_code_a_regional_form_or_its_name() {
        for (locale, ways) in [
            ("en", &["en-GB", "en_US.UTF-8", "English"][..]),
            ("es-ES", &["es", "es-419", "español", "ESPANOL", "Spanish"]),
            ("pt-BR", &["pt", "PT-br", "pt-PT", "Português", "portugues"]),
            ("fr", &["Français", "francais"]),
            ("de", &["DE", "de-CH", "deutsch"]),
            ("ru", &["РУССКИЙ"]),
            ("tr", &["Türkçe", "TURKCE"]),
            ("ja", &["日本語", "ja-JP"]),
        ] {
            ways.iter().for_each(|way| {
                assert_eq!(Language::named(way).map(Language::locale), Some(locale), "{way}")
            });
        }
        assert_eq!(["", "vi", "zh-CN", "-", "dee"].map(Language::named), [None; 5]);
    }

    #[test]
    fn every_file_is_a_language() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
        assert_eq!(files.count(), Language::COUNT, "name the new file in `locales!`");
    }
}
