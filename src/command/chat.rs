//! Tells this bot's commands from everything else that people say.

use super::arguments::{self, find_command};
use super::{Command, Entry, Mistake, Spec, Verb, loose, text};
use crate::game::UserId;

/// A message parser, set up with the ways to address the bot in one channel.
#[derive(Clone, Copy, Debug)]
pub struct ChatParser<'a> {
    prefix: &'a str,
    bot: Option<UserId>,
    role: Option<u64>,
    needs_prefix: bool,
}

impl<'a> ChatParser<'a> {
    /// Accepts commands that start with `prefix`.
    pub fn new(prefix: &'a str) -> Self {
        Self { prefix, bot: None, role: None, needs_prefix: true }
    }

    /// Also accepts a mention of `bot`, in place of the prefix or before it.
    #[must_use]
    pub fn or_mention(self, bot: UserId) -> Self {
        Self { bot: Some(bot), ..self }
    }

    /// Also accepts a mention of the bot's role, which has the same name as the bot and is easily picked by
    /// mistake.
    pub fn or_role(self, role: Option<u64>) -> Self {
        Self { role, ..self }
    }

    /// Also accepts commands with no prefix, and treats bare digits as a guess.
    #[must_use]
    pub fn one_to_one(self) -> Self {
        Self { needs_prefix: false, ..self }
    }

    /// `None` if the message is not for this bot. Otherwise its command, or what is wrong with it. Any message that
    /// addresses the bot gets an answer, and a code typed with no command becomes a `BareGuess`.
    pub fn parse(&self, message: &str) -> Option<Result<Command, Mistake>> {
        let normalized = text::normalize(message);
        if let Some(parsed) = self.parse_normalized(&normalized) {
            return Some(parsed);
        }
        if let Some(said) = self.said_to_the_bot(&normalized) {
            return Some(self.make_sense_of(said));
        }
        if let Some(mistake) = self.misspelt(&normalized) {
            return Some(Err(mistake));
        }
        Entry::plain(&normalized).map(|entry| Ok(Command::BareGuess(entry)))
    }

    /// The text addressed to the bot: what follows its mention, or what precedes a mention at the end. In a
    /// DM with no mention, it is the whole text.
    fn said_to_the_bot<'t>(&self, text: &'t str) -> Option<&'t str> {
        let around = |(at, _)| Some((&text[..at], self.after_mention(&text[at..])?));
        match text.match_indices("<@").find_map(around) {
            Some((before, after)) if text::words(after).next().is_none() => Some(before),
            Some((_, after)) => Some(after),
            None => (!self.needs_prefix).then_some(text),
        }
    }

    /// Interprets text that addresses the bot but is no exact command. Tries a loosely worded command, a
    /// guess, and a misspelt command, in that order, and otherwise greets the sender.
    fn make_sense_of(&self, said: &str) -> Result<Command, Mistake> {
        let words = skip_punctuation(self.after_prefix(said.trim_start()).unwrap_or(said));
        loose::command(words)
            .or_else(|| {
                Entry::bare(said).or_else(|| Entry::attempt(said)).map(|entry| Ok(Command::Guess(entry)))
            })
            .or_else(|| loose::near_miss(words, |_| true).map(Err))
            .unwrap_or(Ok(Command::Greet))
    }

    /// Detects a typo of `mastermind`, or of `guess` followed by a code. Other bots share the prefix, so any
    /// other typo could be their command.
    fn misspelt(&self, text: &str) -> Option<Mistake> {
        let typed = self.after_prefix(text)?.trim_start();
        let has_code = || Entry::bare(typed.trim_start_matches(char::is_alphabetic)).is_some();
        loose::near_miss(typed, |name| name == "mastermind" || name == "guess" && has_code())
    }

    fn parse_normalized(&self, normalized: &str) -> Option<Result<Command, Mistake>> {
        // Look for the prefix after each piece of leading markdown, since the prefix may itself look like
        // markdown.
        let starts = || text::starts(normalized);
        let addressed = starts().find_map(|text| match self.after_mention(text) {
            Some(rest) => self
                .after_prefix(rest.trim_start())
                .and_then(find_command)
                .or_else(|| find_command(skip_punctuation(rest))),
            None => find_command(self.after_prefix(text)?),
        });
        let bare = || if self.needs_prefix { None } else { find_command(normalized) };
        match addressed.or_else(bare) {
            Some((spec, rest)) => Some(command(spec, rest)),
            None if self.needs_prefix => None,
            None => {
                let first = starts().last()?.trim_start_matches(['[', '{', '+', '-', ' ']);
                first
                    .starts_with(|c: char| c.is_ascii_digit())
                    .then(|| Ok(Command::Guess(Entry::new(normalized))))
            }
        }
    }

    fn after_prefix<'t>(&self, text: &'t str) -> Option<&'t str> {
        text::strip_prefix_ignoring_case(text, self.prefix)
    }

    fn after_mention<'t>(&self, text: &'t str) -> Option<&'t str> {
        let (id, rest) = text.strip_prefix("<@")?.trim_start_matches('!').split_once('>')?;
        let (id, own) = match id.strip_prefix('&') {
            Some(role) => (role, self.role),
            None => (id, self.bot.map(|bot| bot.0)),
        };
        (text::snowflake(id)? == own?).then_some(rest)
    }
}

/// Parses `rest` as the arguments of the command that `spec` describes. The start command, `!mm`, is also the
/// bot's name, so another command or a guess may follow it.
fn command(spec: &Spec, rest: &str) -> Result<Command, Mistake> {
    match arguments::parse(spec, rest) {
        Err(mistake) if spec.verb == Verb::Start => loose::command(rest)
            .or_else(|| Entry::attempt(rest).map(|entry| Ok(Command::Guess(entry))))
            .unwrap_or_else(|| Err(loose::near_miss(rest, |_| true).unwrap_or(mistake))),
        parsed => parsed,
    }
}

fn skip_punctuation(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
}
