//! A server's settings: how a manager types each, and how it is stored. A setting's text is in `locales/`, as
//! `option-KEY` and `help-setting-KEY`.

use std::str::FromStr;

use strum::VariantNames;

use super::param::{Input, Param, optional};
use super::post_schedule::TypedSchedule;
use super::{DailyPostSetting, Mistake, PostHome, PostSchedule, Quote, flags, text};
use crate::game::{ChannelId, Options};
use crate::language::Language;

pub const MAX_PREFIX_CHARS: usize = 5;
pub const MAX_CHANNELS: usize = 50;

/// The value of `language` that leaves the choice to the server's locale.
pub const AUTOMATIC_LANGUAGE: &str = "auto";

/// The options of `/settings`. Apart from `reset`, which must come first, each option's name is a setting's
/// key.
pub const PARAMS: &[Param] = &[
    optional("reset", Input::Switch("reset", ""), ""),
    optional("prefix", Input::Text, ""),
    optional("defaults", Input::Text, ""),
    optional("channels", Input::Text, ""),
    optional("board", Input::OneOf(BoardStyle::VARIANTS), ""),
    optional("bare-guesses", Input::OneOf(BareGuesses::VARIANTS), ""),
    optional("daily", Input::Text, ""),
    optional("language", Input::Language, ""),
];

/// The keys of all settings that a manager can change.
pub fn keys() -> impl Iterator<Item = &'static str> {
    PARAMS[1..].iter().map(|param| param.name)
}

/// The keys of the settings that a DM has too.
pub const DM_KEYS: [&str; 2] = ["board", "language"];

/// What a server's managers have chosen, or a player for their DM.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` for the bot's default prefix.
    pub prefix: Option<String>,
    pub defaults: Options,
    /// The channels where play is allowed. Empty allows all.
    pub channels: Vec<ChannelId>,
    pub board: BoardStyle,
    pub bare_guesses: BareGuesses,
    pub daily: DailyPostSetting,
    /// The channel of the automatic daily post. `None` until someone has played in public, and again after
    /// that channel has refused a post or has been left out of `channels`.
    pub post_home: Option<PostHome>,
    /// `None` uses the server's locale, or else the host's default language.
    pub language: Option<Language>,
}

/// One change to a server's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Back to the bot's own defaults.
    Reset,
    Prefix(String),
    Defaults(Options),
    Channels(Vec<ChannelId>),
    Board(BoardStyle),
    BareGuesses(BareGuesses),
    Daily(DailyPostSetting<TypedSchedule>),
    Language(Option<Language>),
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

impl Setting {
    /// Parses the typed value of the setting `key`.
    pub fn parse(key: &'static str, typed: &str) -> Result<Self, Mistake> {
        match key {
            "prefix" => valid_prefix(unquoted(typed)).map(Self::Prefix).ok_or(Mistake::BadPrefix),
            "defaults" => parse_defaults(typed).map(Self::Defaults),
            "channels" => parse_channels(typed).map(Self::Channels),
            "board" => parse_choice(key, typed).map(Self::Board),
            "bare-guesses" => parse_choice(key, typed).map(Self::BareGuesses),
            "daily" => parse_daily(typed).map(Self::Daily),
            "language" => parse_language(typed).map(Self::Language),
            _ => Err(Mistake::UnknownSetting(Quote::new(key))),
        }
    }

    pub fn applies_in_a_dm(&self) -> bool {
        matches!(self, Self::Reset | Self::Board(_) | Self::Language(_))
    }

    /// The key and value to store for a change that was typed in `channel`, or `None` for a reset. Never
    /// change the meaning of a stored form once it is released.
    pub fn stored_form(&self, channel: ChannelId) -> Option<(&'static str, String)> {
        Some(match self {
            Self::Reset => return None,
            Self::Prefix(prefix) => ("prefix", prefix.clone()),
            Self::Defaults(defaults) => ("defaults", flags::write_options(defaults)),
            Self::Channels(ids) => {
                ("channels", Vec::from_iter(ids.iter().map(ChannelId::to_string)).join(" "))
            }
            Self::Board(style) => ("board", style.to_string()),
            Self::BareGuesses(choice) => ("bare-guesses", choice.to_string()),
            Self::Daily(DailyPostSetting::Auto) => ("daily", "auto".into()),
            Self::Daily(DailyPostSetting::Off) => ("daily", "off".into()),
            Self::Daily(DailyPostSetting::Scheduled(schedule)) => {
                ("daily", schedule.typed_in(channel).to_string())
            }
            Self::Language(language) => {
                ("language", language.map_or(AUTOMATIC_LANGUAGE, Language::locale).into())
            }
        })
    }
}

impl Settings {
    /// Applies one stored row. `None` if this version of the bot cannot read it.
    pub fn load(&mut self, key: &str, stored: &str) -> Option<()> {
        match key {
            "prefix" => self.prefix = Some(stored.into()),
            "defaults" => self.defaults = flags::parse_options(stored).ok()?,
            "channels" => self.channels = load_channels(stored)?,
            "board" => self.board = stored.parse().ok()?,
            "bare-guesses" => self.bare_guesses = stored.parse().ok()?,
            "daily" => self.daily = DailyPostSetting::parse(stored, PostSchedule::load)?,
            PostHome::KEY => self.post_home = PostHome::from_stored(stored),
            "language" => self.language = load_language(stored)?,
            _ => return None,
        }
        Some(())
    }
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
            (Some(key), _) => Setting::parse(key, &values.join(" "))?,
            (None, []) if !word.contains(char::is_alphanumeric) => continue,
            (None, _) => return Err(Mistake::UnknownSetting(Quote::new(word))),
        });
    }
    Ok(changes)
}

/// `word` without the quotes or backticks around it.
fn unquoted(word: &str) -> &str {
    let inside =
        |mark| word.strip_prefix(mark)?.strip_suffix(mark).filter(|inside: &&str| !inside.is_empty());
    ['`', '"', '\''].into_iter().find_map(inside).unwrap_or(word)
}

/// The prefix, normalised as messages are. `None` if it could not be typed or shown.
pub fn valid_prefix(typed: &str) -> Option<String> {
    let prefix = text::normalize(typed);
    // Discord's apps treat a leading slash as a slash command, and a leading digit could not be told from the
    // start of a bare guess.
    let usable = (1..=MAX_PREFIX_CHARS).contains(&prefix.chars().count())
        && !prefix.starts_with(|c: char| c == '/' || c.is_ascii_digit())
        && !prefix.contains(|c: char| c.is_whitespace() || c.is_control() || c == '`' || c == '@');
    usable.then(|| prefix.into_owned())
}

fn parse_defaults(typed: &str) -> Result<Options, Mistake> {
    if typed.is_empty() {
        return Err(Mistake::NoDefaults);
    }
    let defaults = flags::parse_options(typed)?;
    defaults.rules()?;
    Ok(defaults)
}

fn parse_channels(typed: &str) -> Result<Vec<ChannelId>, Mistake> {
    let (ids, rest) = text::take_mentions(&text::strip_markdown(typed), "<#");
    match (ids.len(), &text::words(&rest).collect::<Vec<_>>()[..]) {
        (0, [word]) if word.eq_ignore_ascii_case("all") => Ok(Vec::new()),
        (1..=MAX_CHANNELS, []) => Ok(ids.into_iter().map(ChannelId).collect()),
        _ => Err(Mistake::BadChannels),
    }
}

fn load_channels(stored: &str) -> Option<Vec<ChannelId>> {
    stored.split_whitespace().map(|id| id.parse().map(ChannelId).ok()).collect()
}

/// Parses a setting whose value is one of a few words.
fn parse_choice<T: FromStr>(key: &'static str, typed: &str) -> Result<T, Mistake> {
    text::strip_markdown(unquoted(typed)).parse().map_err(|_| Mistake::BadSetting(key))
}

fn parse_daily(typed: &str) -> Result<DailyPostSetting<TypedSchedule>, Mistake> {
    DailyPostSetting::parse(&text::clean(unquoted(typed)), TypedSchedule::parse)
        .ok_or(Mistake::BadSetting("daily"))
}

fn parse_language(typed: &str) -> Result<Option<Language>, Mistake> {
    let name = typed.trim_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let unknown = || text::words(name).find(|word| load_language(word).is_none());
    load_language(name).ok_or_else(|| Mistake::UnknownLanguage(unknown().map(Quote::new)))
}

/// Parses a language's name, or `auto` as `Some(None)`. `None` if it is neither.
fn load_language(text: &str) -> Option<Option<Language>> {
    if text.eq_ignore_ascii_case(AUTOMATIC_LANGUAGE) { Some(None) } else { Language::named(text).map(Some) }
}
