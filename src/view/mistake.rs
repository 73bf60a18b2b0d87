//! Each mistake in a command: what was wrong, and what is allowed.

use super::words::{counted, quoted};
use super::{Voice, help};
use crate::command::{MAX_CHANNELS, MAX_PREFIX_CHARS, Mistake, Spec};
use crate::game::{Dimension, RulesError};

pub fn flag(dimension: Dimension) -> &'static str {
    match dimension {
        Dimension::Digits => "-n",
        Dimension::Colors => "-c",
        Dimension::Rounds => "-r",
    }
}

pub fn range(dimension: Dimension) -> String {
    format!("{} to {}", dimension.range().start(), dimension.range().end())
}

fn takes(dimension: Dimension) -> String {
    let name = match dimension {
        Dimension::Digits => "digits",
        Dimension::Colors => "colors",
        Dimension::Rounds => "rounds",
    };
    format!("`{}` (`--{name}`) takes a whole number from {}.", flag(dimension), range(dimension))
}

pub fn explain(mistake: &Mistake, voice: Voice) -> String {
    let digits = |highest| format!("Use digits from 1 to {highest}.");
    match mistake {
        Mistake::NotADigit(word, highest) => {
            format!("{} is not a whole number. {}", quoted(word), digits(highest))
        }
        Mistake::DigitTooLow(word, highest) => format!("{} is too low. {}", quoted(word), digits(highest)),
        Mistake::DigitTooHigh(word, highest) if word.to_string().len() > 1 => format!(
            "{} is too high. Use digits from 1 to {highest}, either all run together or all apart.",
            quoted(word)
        ),
        Mistake::DigitTooHigh(word, highest) => format!("{} is too high. {}", quoted(word), digits(highest)),
        Mistake::Length { given, wanted } => format!(
            "Too {} digits: the code has {wanted}, and you gave {}.",
            if *given < usize::from(*wanted) { "few" } else { "many" },
            if *given == 0 { "none".into() } else { given.to_string() },
        ),
        Mistake::RepeatedDigit(digit) => format!("{digit} is there twice, and this game allows no repeats."),
        Mistake::UnknownOption(word) => format!(
            "{} is not an option. There are `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--solo` and `--shared`.",
            quoted(word)
        ),
        Mistake::BareNumber(word) => {
            format!(
                "{} needs an option before it: `-n` for digits, `-r` for rounds or `-c` for colors.",
                quoted(word)
            )
        }
        Mistake::RepeatedOption(word) => format!("{} is given twice. Give each option once.", quoted(word)),
        Mistake::MissingValue(dimension) => format!("A number is missing: {}", takes(*dimension)),
        Mistake::NotANumber(dimension, word) => {
            format!("{} is not a whole number. {}", quoted(word), takes(*dimension))
        }
        Mistake::OutOfRange(dimension, word) => {
            format!("{} is out of range. {}", quoted(word), takes(*dimension))
        }
        Mistake::Contradiction(one, other) => {
            format!("{} and {} contradict each other. Choose one.", quoted(one), quoted(other))
        }
        Mistake::Rules(RulesError::OutOfRange(dimension)) => takes(*dimension),
        Mistake::Rules(RulesError::TooFewColors { digits, colors }) => format!(
            "With `--no-repeats`, {colors} colors make at most {}, not {digits}. Lower `-n`, or allow `--repeats`.",
            counted(*colors, "digit")
        ),
        Mistake::Unexpected(name, word) => {
            let usage = match Spec::named(name) {
                Some(spec) if spec.params.first().is_some_and(|param| param.name == "page") => "2",
                spec => spec.map_or("", |spec| spec.usage),
            };
            let usage = voice.command(format!("{name} {usage}").trim_end());
            format!("{} does not belong there. Send it like {usage}.", quoted(word))
        }
        Mistake::NotAMention(word) => {
            format!("{} is not a player. Type `@` and pick them from the list.", quoted(word))
        }
        Mistake::BadScore => {
            format!(
                "A score is two whole numbers, in place and then out of place: {}",
                voice.command("score 1 2")
            )
        }
        Mistake::CodeInTheOpen => format!(
            "Everyone here can read a code that is typed in the chat. Send just {}, and enter a new one in the form.",
            voice.command("setcode")
        ),
        Mistake::UnknownTopic(word) => {
            format!("There is no help on {}. Topics: {}.", quoted(word), help::topics())
        }
        Mistake::InOption(name, cause) => {
            format!("`{name}` must fit `-n`, `-c` and the other options. {}", explain(cause, voice))
        }
        Mistake::InSettings(cause) => explain(cause, voice),
        Mistake::UnknownSetting(word) => {
            format!(
                "{} is not a setting. There are `prefix`, `defaults`, `channels` and `reset`.",
                quoted(word)
            )
        }
        Mistake::BadPrefix => format!(
            "A prefix is 1 to {MAX_PREFIX_CHARS} characters with no space, backtick or `@`, \
             and starts with neither `/` nor a digit: {}",
            voice.command("settings prefix ?")
        ),
        Mistake::NoDefaults => {
            format!("Name the options for new games: {}", voice.command("settings defaults -n 5 --solo"))
        }
        Mistake::BadChannels => {
            format!(
                "Give `all`, or 1 to {MAX_CHANNELS} channel mentions: type `#` and pick each from the list."
            )
        }
        Mistake::UnknownButton => {
            format!("I do not know that button or command. See {}.", voice.command("help"))
        }
    }
}
