//! The ways in which a command can be malformed.

use std::fmt;

use crate::game::{ChannelId, Dimension, RulesError};

/// An excerpt of a player's text that is safe to show in an error message: short, on one line, and unable to
/// break out of a Markdown code span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl Quote {
    const MAX_CHARS: usize = 24;

    pub fn new(text: &str) -> Self {
        let mut safe =
            text.chars().map(|c| if c.is_control() || c.is_whitespace() || c == '`' { '�' } else { c });
        let mut quote: String = safe.by_ref().take(Self::MAX_CHARS).collect();
        if safe.next().is_some() {
            quote.push('…');
        }
        Self(quote)
    }

    /// Whether the text is a word or an emoji, and so more likely meant as a colour than as a number.
    pub fn may_be_a_color(&self) -> bool {
        self.0.len() > 2
            && !self.0.contains(|c: char| c.is_ascii_digit() || c.is_ascii_punctuation() && c != '-')
    }

    /// Whether the text contains more than one digit.
    pub fn is_several_digits(&self) -> bool {
        self.0.bytes().filter(u8::is_ascii_digit).count() > 1
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What is wrong with a command that was meant for this bot. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A word in a code is not a whole number. Holds the word and the highest digit.
    NotADigit(Quote, u8),
    /// A number in a code is below 1. Holds the number and the highest digit.
    DigitTooLow(Quote, u8),
    /// A number in a code is above the highest digit. Holds both.
    DigitTooHigh(Quote, u8),
    /// A code has too few or too many digits.
    Length {
        /// How many it has.
        given: usize,
        /// How many it needs.
        wanted: u8,
    },
    /// A code repeats this digit, and the rules forbid repeats.
    RepeatedDigit(u8),
    /// There is no such option.
    UnknownOption(Quote),
    /// A number appears among the options with no option name before it.
    BareNumber(Quote),
    /// An option is given twice.
    RepeatedOption(Quote),
    /// An option lacks its number.
    MissingValue(Dimension),
    /// An option's value is not a whole number.
    NotANumber(Dimension, Quote),
    /// An option's value is out of range.
    OutOfRange(Dimension, Quote),
    /// Two options exclude each other.
    Contradiction(Quote, Quote),
    /// The options are each in range, but are invalid together.
    Rules(RulesError),
    /// The code given to this command-line option is not legal under the other options.
    InOption(&'static str, Box<Mistake>),
    /// The named command does not take this word.
    Unexpected(&'static str, Quote),
    /// A player is named in some other way than by a mention.
    NotAMention(Quote),
    /// `score` needs exactly two small whole numbers.
    BadScore,
    /// A code was typed after `setcode`, where everyone can read it.
    CodeInPublic,
    /// There is no such help topic.
    UnknownTopic(Quote),
    /// A mistake in a `settings` command. That command is answered even in channels where the bot does not
    /// play.
    InSettings(Box<Mistake>),
    /// There is no such setting.
    UnknownSetting(Quote),
    /// The prefix is missing, or [`super::valid_prefix`] rejects it.
    BadPrefix,
    /// `defaults` names no option.
    NoDefaults,
    /// `channels` is followed by something other than `all` or 1 to `MAX_CHANNELS` channel mentions.
    BadChannels,
    /// The named setting is given a value that it does not take.
    BadSetting(&'static str),
    /// The id of a button or form, or the name of a slash command, is not one of this bot's.
    UnknownButton,
    /// A word looks like a typo of this command's name.
    NearMiss(Quote, &'static str),
    /// A bot is named as a racer.
    BotAsRacer,
    /// `language` is followed by nothing, or by an unsupported language.
    UnknownLanguage(Option<Quote>),
    /// The daily post's time names another time zone than the host's.
    OtherTimeZone,
    /// A setting names a channel that the server does not have.
    UnknownChannel(ChannelId),
    /// The daily post's channel is a forum or a category.
    ChannelTakesNoMessages,
    /// `top remove` or `top restore` is not followed by exactly one word, a player's mention or id.
    BadRemoval,
    /// This word is not one of the options of `puzzle`.
    NotForPuzzles(Quote),
    /// No puzzle has the requested number of digits, or there are too few colours for the requested level.
    NoSuchPuzzle,
}

impl From<RulesError> for Mistake {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}
