//! Each mistake in a command: what was wrong, and what is allowed.

use std::fmt;

use super::context::Voice;
use super::document::{Line, Span};
use super::words::{self, say};
use super::{controls, phrases};
use crate::command::settings::KEYS;
use crate::command::{MAX_CHANNELS, MAX_PREFIX_CHARS, Mistake, Spec, color_names};
use crate::game::{Dimension, RulesError};
use crate::language::Language;

/// In English, for the command line and for users of the library.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        explain(self, Voice::TERMINAL).fmt(f)
    }
}

impl std::error::Error for Mistake {}

pub fn explain(mistake: &Mistake, voice: Voice) -> Line {
    let takes = |dimension: &Dimension| option_takes(*dimension, voice);
    match mistake {
        Mistake::NotADigit(word, highest) if word.may_be_a_color() => {
            let colors = Line::joined(color_names(voice.language).take(usize::from(*highest)), ", ");
            say!(voice, "not-a-color", word = word, highest = *highest, colors = colors)
        }
        Mistake::NotADigit(word, highest) => say!(voice, "not-a-digit", word = word, highest = *highest),
        Mistake::DigitTooLow(word, highest) => say!(voice, "digit-too-low", word = word, highest = *highest),
        Mistake::DigitTooHigh(word, highest) if word.is_several_digits() => {
            say!(voice, "number-too-high", word = word, highest = *highest)
        }
        Mistake::DigitTooHigh(word, highest) => {
            say!(voice, "digit-too-high", word = word, highest = *highest)
        }
        &Mistake::Length { given, wanted } if given < wanted.into() => {
            say!(voice, "too-few-digits", given = given, wanted = wanted)
        }
        &Mistake::Length { given, wanted } => say!(voice, "too-many-digits", given = given, wanted = wanted),
        Mistake::RepeatedDigit(digit) => say!(voice, "repeated-digit", digit = *digit),
        Mistake::UnknownOption(word) => say!(voice, "unknown-option", word = word),
        Mistake::BareNumber(word) => say!(voice, "bare-number", word = word),
        Mistake::RepeatedOption(word) => say!(voice, "repeated-option", word = word),
        Mistake::MissingValue(dimension) => say!(voice, "missing-value", takes = takes(dimension)),
        Mistake::NotANumber(dimension, word) => {
            say!(voice, "not-a-number", word = word, takes = takes(dimension))
        }
        Mistake::OutOfRange(dimension, word) => {
            say!(voice, "out-of-range", word = word, takes = takes(dimension))
        }
        Mistake::Contradiction(word, other) => say!(voice, "contradiction", word = word, other = other),
        Mistake::Rules(RulesError::OutOfRange(dimension)) => takes(dimension),
        &Mistake::Rules(RulesError::TooFewColors { digits, colors }) => {
            say!(voice, "too-few-colors", digits = digits, colors = colors)
        }
        Mistake::Unexpected(name, word) => {
            let usage = match Spec::named(name) {
                Some(spec) if spec.params.first().is_some_and(|param| param.name == "page") => {
                    format!("{name} {}", words::as_typed("2|page:2", &voice))
                }
                spec => spec.map_or_else(|| name.to_string(), |spec| controls::usage(spec, voice)),
            };
            say!(voice, "unexpected-word", word = word, usage = usage)
        }
        Mistake::NotAMention(word) => say!(voice, "not-a-mention", word = word),
        Mistake::BotAsRacer => say!(voice, "bot-as-racer"),
        Mistake::BadScore => say!(voice, "bad-score"),
        Mistake::CodeInTheOpen => say!(voice, "code-in-the-open"),
        Mistake::UnknownTopic(word) => {
            say!(voice, "unknown-topic", word = word, topics = phrases::topics(voice))
        }
        Mistake::InOption(name, cause) => {
            say!(voice, "option-does-not-fit", option = *name, cause = explain(cause, voice))
        }
        Mistake::InSettings(cause) => explain(cause, voice),
        Mistake::UnknownSetting(word) => {
            let keys = KEYS.iter().map(|&key| Span::Literal(key.into()));
            say!(voice, "unknown-setting", word = word, keys = Line::joined(keys, ", "))
        }
        Mistake::BadPrefix => say!(voice, "bad-prefix", most = MAX_PREFIX_CHARS),
        Mistake::NoDefaults => say!(voice, "no-defaults"),
        Mistake::BadChannels => say!(voice, "bad-channels", most = MAX_CHANNELS),
        Mistake::BadSetting(key) => {
            say!(voice, "bad-setting", key = *key, example = phrases::setting_example(key, voice))
        }
        Mistake::UnknownLanguage(Some(word)) => {
            say!(voice, "bad-language", word = word, languages = languages())
        }
        Mistake::UnknownLanguage(None) => say!(voice, "no-language", languages = languages()),
        Mistake::NearMiss(word, name) => say!(voice, "near-miss", word = word, command = *name),
        Mistake::UnknownButton => say!(voice, "unknown-button"),
    }
}

fn languages() -> Line {
    let each = |language: Language| {
        Line::from(Span::Literal(language.code().into())).then(" ").then(language.name())
    };
    Line::joined(Language::all().map(each), ", ")
}

fn option_takes(dimension: Dimension, voice: Voice) -> Line {
    let (short, long) = match dimension {
        Dimension::Digits => ("-n", "--digits"),
        Dimension::Colors => ("-c", "--colors"),
        Dimension::Rounds => ("-r", "--rounds"),
    };
    let (least, most) = dimension.range().into_inner();
    say!(voice, "option-takes", short = short, long = long, least = least, most = most)
}
