//! The pegs' colours, "and", "help" and the greetings, in every supported language. All are accepted whatever
//! the channel's language is.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::text;
use crate::language::{Language, normalize_word};

const CIRCLES: &str = "🔴, 🟠, 🟡, 🟢, 🔵, 🟣, 🟤, ⚫, ⚪";

/// The longest word to look up, in bytes. Every message in every channel is looked up, so longer words are
/// skipped before the cost of normalising them.
const LONGEST_WORD: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Color(u8),
    And,
    Help,
    Greeting,
}

static WORDS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| words().collect());

/// Every known word of every language, with its meaning.
fn words() -> impl Iterator<Item = (String, Meaning)> {
    let palettes = Language::all().map(|language| language.plain_line("typed-colors")).chain([CIRCLES]);
    let colors = palettes.flat_map(|palette| palette.split(',').zip((1..).map(Meaning::Color)));
    let help = Language::all().map(|language| (language.plain_line("typed-help"), Meaning::Help));
    let and = Language::all().map(|language| (language.plain_line("typed-and"), Meaning::And));
    let greetings =
        Language::all().map(|language| (language.plain_line("typed-greetings"), Meaning::Greeting));
    colors.chain(and).chain(help).chain(greetings).flat_map(|(names, meaning)| {
        names.split_whitespace().map(move |name| (key(&text::normalize(name)), meaning))
    })
}

/// A word's key in `WORDS`. Katakana's long-vowel mark is normalised to a dash, which may be trimmed as
/// punctuation at the end of a word, so the key drops it too.
fn key(normalized: &str) -> String {
    normalize_word(if normalized.is_ascii() { normalized } else { normalized.trim_end_matches('-') })
}

fn meaning(word: &str) -> Option<Meaning> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    WORDS.get(&key(word)).copied()
}

/// The digit that a colour's name or circle emoji stands for.
pub fn color(word: &str) -> Option<u8> {
    match meaning(word)? {
        Meaning::Color(digit) => Some(digit),
        Meaning::And | Meaning::Help | Meaning::Greeting => None,
    }
}

/// Whether `c` alone is a colour, as 🔴 and 赤 are.
pub fn is_color_char(c: char) -> bool {
    color(c.encode_utf8(&mut [0; 4])).is_some()
}

/// The usual name of each colour, from peg 1 on.
pub fn color_names(language: Language) -> impl Iterator<Item = &'static str> {
    language.plain_line("typed-colors").split(',').filter_map(|names| names.split_whitespace().next())
}

pub fn is_and(word: &str) -> bool {
    meaning(word) == Some(Meaning::And)
}

pub fn is_help(word: &str) -> bool {
    meaning(word) == Some(Meaning::Help)
}

pub fn is_greeting(word: &str) -> bool {
    meaning(word) == Some(Meaning::Greeting)
}

/// Splits a run of one-character colours, such as circle emoji or kanji, into characters. Any other word
/// stays whole.
pub fn split_colors(word: &str) -> impl Iterator<Item = &str> {
    let is_run =
        !word.is_ascii() && word.split_inclusive(|_| true).all(|part| color(part).is_some() || is_and(part));
    word.split_inclusive(move |_| is_run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{ChatParser, Command, Entry};
    use crate::game::Rules;

    #[test]
    fn every_word_has_one_meaning_in_all_languages() {
        words().for_each(|(word, meaning)| assert_eq!(WORDS[&word], meaning, "{word}"));
    }

    #[test]
    fn each_language_has_nine_colours_and_a_word_for_help() {
        for language in Language::all() {
            let palette: Vec<_> = language.plain_line("typed-colors").split(',').collect();
            assert_eq!(palette.len(), 9, "{language:?}");
            for (name, digit) in
                palette.iter().zip(1..).flat_map(|(it, digit)| it.split_whitespace().zip([digit; 20]))
            {
                let typed = format!("{name} {} 1, 2", name.to_uppercase());
                let code = Entry::bare(&typed).map(|entry| entry.code(&Rules::STANDARD).unwrap());
                assert_eq!(code.map(|code| code.compact()), Some(format!("{digit}{digit}12")), "{typed}");
            }
            for word in language.plain_line("typed-help").split(' ') {
                assert_eq!(
                    ChatParser::new("!").parse(&format!("!{word}")),
                    Some(Ok(Command::Help(None))),
                    "{word}"
                );
            }
        }
    }

    #[test]
    fn colours_are_taken_as_people_type_them() {
        for typed in [
            "rot blau grun WEISS",
            "KIRMIZI MAVİ YEŞİL beyaz",
            "red, blue, green and white",
            "red-blue-green-white",
            "rojo, azul, verde y blanco",
            "красный, синий, зелёный и белый",
            "赤と青と緑と白",
            "赤青緑白",
            "赤、青、緑、白",
            "красный синий зеленый белый",
        ] {
            assert_eq!(
                Entry::new(typed).code(&Rules::STANDARD).map(|code| code.compact()),
                Ok("1549".into()),
                "{typed}"
            );
        }
    }
}
