//! The error message for each malformed command: what was wrong, and what is allowed.

use std::fmt;

use super::context::RenderContext;
use super::document::{Line, Span};
use super::words::{self, say};
use super::{phrases, plain_text};
use crate::command::settings::keys;
use crate::command::{MAX_CHANNELS, MAX_PREFIX_CHARS, Mistake, Spec, color_names};
use crate::game::{Dimension, Level, Puzzle, RulesError};
use crate::language::Language;

/// In English, for the command line.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        explain(self, RenderContext::TERMINAL).fmt(f)
    }
}

impl std::error::Error for Mistake {}

pub fn explain(mistake: &Mistake, context: RenderContext) -> Line {
    let takes = |dimension: &Dimension| option_takes(*dimension, context);
    match mistake {
        Mistake::NotADigit(word, highest) if word.may_be_a_color() => {
            let colors = Line::joined(color_names(context.language).take(usize::from(*highest)), ", ");
            say!(context, "not-a-color", word = word, highest = *highest, colors = colors)
        }
        Mistake::NotADigit(word, highest) => say!(context, "not-a-digit", word = word, highest = *highest),
        Mistake::DigitTooLow(word, highest) => {
            say!(context, "digit-too-low", word = word, highest = *highest)
        }
        Mistake::DigitTooHigh(word, highest) if word.is_several_digits() => {
            say!(context, "number-too-high", word = word, highest = *highest)
        }
        Mistake::DigitTooHigh(word, highest) => {
            say!(context, "digit-too-high", word = word, highest = *highest)
        }
        &Mistake::Length { given, wanted } if given < wanted.into() => {
            say!(context, "too-few-digits", given = given, wanted = wanted)
        }
        &Mistake::Length { given, wanted } => {
            say!(context, "too-many-digits", given = given, wanted = wanted)
        }
        Mistake::RepeatedDigit(digit) => say!(context, "repeated-digit", digit = *digit),
        Mistake::UnknownOption(word) => say!(context, "unknown-option", word = word),
        Mistake::BareNumber(word) => say!(context, "bare-number", word = word),
        Mistake::RepeatedOption(word) => say!(context, "repeated-option", word = word),
        Mistake::MissingValue(dimension) => say!(context, "missing-value", takes = takes(dimension)),
        Mistake::NotANumber(dimension, word) => {
            say!(context, "not-a-number", word = word, takes = takes(dimension))
        }
        Mistake::OutOfRange(dimension, word) => {
            say!(context, "out-of-range", word = word, takes = takes(dimension))
        }
        Mistake::Contradiction(word, other) => say!(context, "contradiction", word = word, other = other),
        Mistake::Rules(RulesError::OutOfRange(dimension)) => takes(dimension),
        &Mistake::Rules(RulesError::TooFewColors { digits, colors }) => {
            say!(context, "too-few-colors", digits = digits, colors = colors)
        }
        Mistake::Unexpected(name, word) => {
            let usage = match Spec::named(name) {
                Some(spec) if spec.params.first().is_some_and(|param| param.name == "page") => {
                    format!("{name} {}", words::as_typed("2|page:2", &context))
                }
                spec => spec.map_or_else(|| name.to_string(), |spec| plain_text::usage(spec, context)),
            };
            say!(context, "unexpected-word", word = word, usage = usage)
        }
        Mistake::NotAMention(word) => say!(context, "not-a-mention", word = word),
        Mistake::BotAsRacer => say!(context, "bot-as-racer"),
        Mistake::BadScore => say!(context, "bad-score"),
        Mistake::CodeInPublic => say!(context, "code-in-the-open"),
        Mistake::UnknownTopic(word) => {
            say!(context, "unknown-topic", word = word, topics = phrases::topics(context))
        }
        Mistake::InOption(name, cause) => {
            say!(context, "option-does-not-fit", option = *name, cause = explain(cause, context))
        }
        Mistake::InSettings(cause) => explain(cause, context),
        Mistake::UnknownSetting(word) => {
            let keys = keys().map(|key| Span::Literal(key.into()));
            say!(context, "unknown-setting", word = word, keys = Line::joined(keys, ", "))
        }
        Mistake::BadPrefix => say!(context, "bad-prefix", most = MAX_PREFIX_CHARS),
        Mistake::NoDefaults => say!(context, "no-defaults"),
        Mistake::BadChannels => say!(context, "bad-channels", most = MAX_CHANNELS),
        Mistake::BadSetting(key) => {
            say!(context, "bad-setting", key = *key, example = phrases::setting_example(key, context))
        }
        Mistake::UnknownLanguage(Some(word)) => {
            say!(context, "bad-language", word = word, languages = languages())
        }
        Mistake::UnknownLanguage(None) => say!(context, "no-language", languages = languages()),
        Mistake::OtherTimeZone => say!(context, "other-time-zone", zone = phrases::zone(context)),
        Mistake::UnknownChannel(channel) => say!(context, "unknown-channel", id = channel.to_string()),
        Mistake::ChannelTakesNoMessages => say!(context, "channel-takes-no-messages"),
        Mistake::BadRemoval => say!(context, "bad-removal"),
        Mistake::NotForPuzzles(word) => say!(context, "not-for-puzzles", word = word),
        Mistake::NoSuchPuzzle => {
            let (least, most) = Puzzle::DIGITS.into_inner();
            let needs = |level: Level| {
                let [with, without] = [true, false].map(|repeats| level.min_colors(repeats));
                say!(context, "puzzle-colors", level = level.to_string(), with = with, without = without)
            };
            let boards = say!(context, "no-such-puzzle", least = least, most = most);
            Line::joined([boards, needs(Level::Easy), needs(Level::Hard)], "\n")
        }
        Mistake::NearMiss(word, name) => say!(context, "near-miss", word = word, command = *name),
        Mistake::UnknownButton => say!(context, "unknown-button"),
    }
}

/// The list of supported languages, each with its code.
fn languages() -> Line {
    let each = |language: Language| {
        Line::from(Span::Literal(language.code().into())).then(" ").then(language.name())
    };
    Line::joined(Language::all().map(each), ", ")
}

/// The sentence that says which values `-n`, `-c` or `-r` accepts.
fn option_takes(dimension: Dimension, context: RenderContext) -> Line {
    let (short, long) = match dimension {
        Dimension::Digits => ("-n", "--digits"),
        Dimension::Colors => ("-c", "--colors"),
        Dimension::Rounds => ("-r", "--rounds"),
    };
    let (least, most) = dimension.range().into_inner();
    say!(context, "option-takes", short = short, long = long, least = least, most = most)
}
