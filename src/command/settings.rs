//! The table of a server's settings. The parser, the stored form, the help and the slash options all come
//! from it.

use std::str::FromStr;

use strum::VariantNames;

use super::param::{Input, Param, optional};
use super::post_schedule::TypedSchedule;
use super::{Mistake, PostSchedule, Quote, flags, text};
use crate::game::{ChannelId, Options, OtherSetting, Setting};
use crate::language::Language;

pub const MAX_PREFIX_CHARS: usize = 5;
pub const MAX_CHANNELS: usize = 50;

/// The value of `language` that leaves the choice to the server's locale.
pub const AUTOMATIC_LANGUAGE: &str = "auto";

/// Defines the settings. A row is `"key" => field: Type { input, parse, load }`. `input` is the type of its slash
/// option, `parse` reads what a manager typed, and `load` what was stored. A setting's text is in `locales/`, as
/// `option-KEY` and `help-setting-KEY`.
macro_rules! settings {
    ($(
        $(#[$doc:meta])*
        $key:literal => $field:ident: $type:ty { input: $input:expr, parse: $parse:expr, load: $load:expr $(,)? }
    )*) => {
        /// What a server's managers have chosen.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        pub const KEYS: &[&str] = &[$($key),*];

        pub const PARAMS: &[Param] = &[
            optional("reset", Input::Switch("reset", ""), ""),
            $(optional($key, $input, ""),)*
        ];

        pub fn parse_value(key: &str, typed: &str) -> Result<Setting, Mistake> {
            match key {
                $($key => ($parse)(typed),)*
                _ => Err(Mistake::UnknownSetting(Quote::new(key))),
            }
        }

        fn load(settings: &mut Settings, key: &str, stored: &str) -> Option<()> {
            match key {
                $($key => settings.$field = ($load)(stored)?,)*
                _ => return None,
            }
            Some(())
        }
    };
}

settings! {
    /// `None` for the bot's default prefix.
    "prefix" => prefix: Option<String> {
        input: Input::Text,
        parse: parse_prefix,
        load: |stored: &str| Some(Some(stored.into())),
    }
    "defaults" => defaults: Options {
        input: Input::Text,
        parse: parse_defaults,
        load: |stored| flags::parse_options(stored).ok(),
    }
    /// The channels where play is allowed. Empty allows all.
    "channels" => channels: Vec<ChannelId> { input: Input::Text, parse: parse_channels, load: load_channels }
    "board" => board: BoardStyle {
        input: Input::OneOf(BoardStyle::VARIANTS),
        parse: |typed| parse_choice::<BoardStyle>("board", typed),
        load: |stored: &str| stored.parse().ok(),
    }
    "bare-guesses" => bare_guesses: BareGuesses {
        input: Input::OneOf(BareGuesses::VARIANTS),
        parse: |typed| parse_choice::<BareGuesses>("bare-guesses", typed),
        load: |stored: &str| stored.parse().ok(),
    }
    "daily" => daily: Option<PostSchedule> { input: Input::Text, parse: parse_daily, load: load_daily }
    /// `None` uses the server's locale, or else the host's default language.
    "language" => language: Option<Language> { input: Input::Language, parse: parse_language, load: load_language }
}

/// How boards are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum BoardStyle {
    #[default]
    Pegs,
    /// Text alone, for screen readers.
    Plain,
}

/// Whether digits that do not address the bot can be a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum BareGuesses {
    #[default]
    On,
    Off,
}

impl Settings {
    /// Applies one stored row. Returns whether this version of the bot can read the row.
    pub fn load(&mut self, key: &str, stored: &str) -> bool {
        load(self, key, stored).is_some()
    }

    pub fn after(mut self, changes: &[Setting]) -> Self {
        for change in changes {
            match stored_form(change) {
                Some((key, value)) => _ = self.load(key, &value),
                None => self = Self::default(),
            }
        }
        self
    }
}

/// The key and value that a change is stored as, or `None` for a reset. Never change the meaning of a stored
/// form once it is released.
pub fn stored_form(change: &Setting) -> Option<(&'static str, String)> {
    Some(match change {
        Setting::Prefix(prefix) => ("prefix", prefix.clone()),
        Setting::Defaults(defaults) => ("defaults", flags::write_options(defaults)),
        Setting::Channels(ids) => {
            ("channels", ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
        }
        Setting::Other(other) => (other.key, other.value.clone()),
        Setting::Reset => return None,
    })
}

/// Parses any number of keys, each with its value. `typed` still has its markdown, because a prefix may
/// consist of markdown characters.
pub fn parse(typed: &str) -> Result<Vec<Setting>, Mistake> {
    let keyword = |word: &str| {
        let word = word.trim_matches(|c: char| c.is_ascii_punctuation());
        PARAMS.iter().map(|param| param.name).find(|name| name.eq_ignore_ascii_case(word))
    };
    let mut words = typed.split_whitespace().peekable();
    let mut changes = Vec::new();
    while let Some(word) = words.next() {
        let values: Vec<_> = std::iter::from_fn(|| words.next_if(|next| keyword(next).is_none())).collect();
        changes.push(match (keyword(word), &values[..]) {
            (Some("reset"), []) => Setting::Reset,
            (Some("reset"), [extra, ..]) => return Err(Mistake::Unexpected("settings", Quote::new(extra))),
            (Some(key), _) => parse_value(key, &values.join(" "))?,
            (None, []) if !word.contains(char::is_alphanumeric) => continue,
            (None, _) => return Err(Mistake::UnknownSetting(Quote::new(word))),
        });
    }
    Ok(changes)
}

fn parse_prefix(typed: &str) -> Result<Setting, Mistake> {
    valid_prefix(unquoted(typed)).map(Setting::Prefix).ok_or(Mistake::BadPrefix)
}

fn unquoted(word: &str) -> &str {
    let inside =
        |mark| word.strip_prefix(mark)?.strip_suffix(mark).filter(|inside: &&str| !inside.is_empty());
    ['`', '"', '\''].into_iter().find_map(inside).unwrap_or(word)
}

/// The prefix, normalised as messages are. `None` if it could not be typed or shown.
pub fn valid_prefix(typed: &str) -> Option<String> {
    let prefix = text::normalize(typed);
    // Discord's apps take a leading slash for a slash command, and a digit would swallow a bare guess.
    let usable = (1..=MAX_PREFIX_CHARS).contains(&prefix.chars().count())
        && !prefix.starts_with(|c: char| c == '/' || c.is_ascii_digit())
        && !prefix.contains(|c: char| c.is_whitespace() || c.is_control() || c == '`' || c == '@');
    usable.then(|| prefix.into_owned())
}

fn parse_defaults(typed: &str) -> Result<Setting, Mistake> {
    if typed.is_empty() {
        return Err(Mistake::NoDefaults);
    }
    let defaults = flags::parse_options(typed)?;
    defaults.rules()?;
    Ok(Setting::Defaults(defaults))
}

fn parse_channels(typed: &str) -> Result<Setting, Mistake> {
    let (ids, rest) = text::take_mentions(&text::strip_markdown(typed), "<#");
    match (ids.len(), &text::words(&rest).collect::<Vec<_>>()[..]) {
        (0, [word]) if word.eq_ignore_ascii_case("all") => Ok(Setting::Channels(Vec::new())),
        (1..=MAX_CHANNELS, []) => Ok(Setting::Channels(ids.into_iter().map(ChannelId).collect())),
        _ => Err(Mistake::BadChannels),
    }
}

fn load_channels(stored: &str) -> Option<Vec<ChannelId>> {
    stored.split_whitespace().map(|id| id.parse().map(ChannelId).ok()).collect()
}

/// Parses a setting whose value is one of a few words.
fn parse_choice<T: FromStr + ToString>(key: &'static str, typed: &str) -> Result<Setting, Mistake> {
    let choice: T = text::strip_markdown(unquoted(typed)).parse().map_err(|_| Mistake::BadSetting(key))?;
    Ok(Setting::Other(OtherSetting { key, value: choice.to_string() }))
}

fn parse_daily(typed: &str) -> Result<Setting, Mistake> {
    let typed = text::clean(unquoted(typed));
    if typed.eq_ignore_ascii_case("off") {
        return Ok(daily("off"));
    }
    TypedSchedule::parse(&typed).map(daily).ok_or(Mistake::BadSetting("daily"))
}

fn daily(value: impl ToString) -> Setting {
    Setting::Other(OtherSetting { key: "daily", value: value.to_string() })
}

/// `change` in the form to store, when it was typed in the channel `here` of a host in the time zone `zone`. Only
/// the morning post's schedule depends on those.
pub fn complete(change: &Setting, here: ChannelId, zone: &str) -> Result<Setting, Mistake> {
    match change {
        Setting::Other(OtherSetting { key: "daily", value }) if value != "off" => {
            let schedule = TypedSchedule::parse(value).and_then(|typed| typed.complete(here, zone));
            schedule.map(daily).ok_or(Mistake::OtherTimeZone)
        }
        _ => Ok(change.clone()),
    }
}

fn load_daily(stored: &str) -> Option<Option<PostSchedule>> {
    if stored == "off" { Some(None) } else { PostSchedule::load(stored).map(Some) }
}

fn parse_language(typed: &str) -> Result<Setting, Mistake> {
    let name = typed.trim_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let unknown = || text::words(name).find(|word| load_language(word).is_none());
    let language = load_language(name).ok_or_else(|| Mistake::UnknownLanguage(unknown().map(Quote::new)))?;
    Ok(Setting::Other(OtherSetting {
        key: "language",
        value: language.map_or(AUTOMATIC_LANGUAGE, Language::locale).into(),
    }))
}

fn load_language(text: &str) -> Option<Option<Language>> {
    if text.eq_ignore_ascii_case(AUTOMATIC_LANGUAGE) { Some(None) } else { Language::named(text).map(Some) }
}
