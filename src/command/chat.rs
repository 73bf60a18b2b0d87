//! Parses a chat message as a command. `address.rs` decides first whether it is meant for the bot.

use super::address::Address;
use super::arguments::{self, find_command};
use super::{Command, Entry, Mistake, Spec, Target, Verb, loose, text};
use crate::game::{GameId, UserId};

/// A message parser, set up with the ways to address the bot in one channel.
#[derive(Clone, Copy, Debug)]
pub struct ChatParser<'a> {
    pub(super) prefix: &'a str,
    pub(super) bot: Option<UserId>,
    pub(super) role: Option<u64>,
    pub(super) is_one_to_one: bool,
    pub(super) takes_bare_codes: bool,
    pub(super) replies_to: RepliesTo,
}

/// What a message is a reply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepliesTo {
    Nothing,
    Person,
    /// One of the bot's messages that names no game. It may be a collapsed board from before a restart.
    OtherBotMessage,
    /// A board of this game. `asks_for_score` is set if the bot is the one guessing, and is waiting for the
    /// score of its guess.
    Board {
        game: GameId,
        asks_for_score: bool,
    },
}

impl<'a> ChatParser<'a> {
    /// Accepts commands that start with `prefix`.
    pub fn new(prefix: &'a str) -> Self {
        let replies_to = RepliesTo::Nothing;
        Self { prefix, bot: None, role: None, is_one_to_one: false, takes_bare_codes: true, replies_to }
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

    /// Takes every message to be meant for the bot, as in a DM or the terminal.
    #[must_use]
    pub fn one_to_one(self) -> Self {
        Self { is_one_to_one: true, ..self }
    }

    /// Sets whether a code that does not address the bot can be a guess.
    pub fn with_bare_codes(self, takes_bare_codes: bool) -> Self {
        Self { takes_bare_codes, ..self }
    }

    pub fn replying_to(self, replies_to: RepliesTo) -> Self {
        Self { replies_to, ..self }
    }

    /// The game that any command in the message is for, if it replies to a board.
    pub fn target(&self) -> Option<Target> {
        match self.replies_to {
            RepliesTo::Board { game, .. } => Some(Target { game, turn: None }),
            RepliesTo::Nothing | RepliesTo::Person | RepliesTo::OtherBotMessage => None,
        }
    }

    /// Parses a message. Returns `None` if it is not for this bot, and otherwise its command or what is wrong
    /// with it.
    pub fn parse(&self, message: &str) -> Option<Result<Command, Mistake>> {
        let normalized = text::normalize(message);
        let text = text::without_quoted_lines(&normalized)?;
        let parsed = match self.address(&text) {
            Address::Prefix(typed) => parse_exactly(typed).or_else(|| misspelt_command(typed).map(Err)),
            Address::Direct(said) => Some(self.parse_loosely(said)),
            Address::Guess(code) => Some(Ok(Command::Guess(code))),
            Address::BareCode(code) => Some(Ok(Command::BareGuess(code))),
            Address::Talk => Some(Ok(Command::Greet)),
            Address::Chat => None,
        };
        Some(parsed?.map(|command| self.confirm_doubtful_give_up(command, &text)))
    }

    /// Turns a command to give up into a request for confirmation, if `text` may be a question or an example,
    /// or if it replies to a message whose game is unknown. Giving up cannot be undone.
    fn confirm_doubtful_give_up(&self, command: Command, text: &str) -> Command {
        let after_last_word = || text.rsplit(char::is_alphanumeric).next().unwrap_or_default();
        let is_doubtful = || {
            self.replies_to == RepliesTo::OtherBotMessage
                || after_last_word().contains(['?', '`'])
                || text::starts_with_quotation(text)
        };
        match command {
            Command::GiveUp | Command::GiveUpOrAsk { .. } if is_doubtful() => {
                Command::GiveUpOrAsk { always_asks: true }
            }
            command => command,
        }
    }

    /// Parses text that can only be meant for the bot. Tries a score if the replied-to board asks for one, a
    /// command, a synonym of one, a guess and a misspelt command, in that order, and otherwise greets the
    /// sender.
    fn parse_loosely(&self, said: &str) -> Result<Command, Mistake> {
        if let RepliesTo::Board { asks_for_score: true, .. } = self.replies_to
            && let Ok(score) = Entry::new(said).score()
        {
            return Ok(Command::Score(score));
        }
        let words = skip_punctuation(self.after_prefix(said).unwrap_or(said));
        parse_exactly(words)
            .or_else(|| parse_exactly(skip_punctuation(said)))
            .or_else(|| loose::command(words))
            .or_else(|| self.attempted_code(said).map(|entry| Ok(Command::Guess(entry))))
            .or_else(|| loose::near_miss(words, |_| true).map(Err))
            .unwrap_or(Ok(Command::Greet))
    }

    /// The code that `said` seems to be an attempt at. In a DM or the terminal, any text that starts with a
    /// digit counts.
    fn attempted_code(&self, said: &str) -> Option<Entry> {
        let starts_with_a_digit = || skip_punctuation(said).starts_with(|c: char| c.is_ascii_digit());
        if self.is_one_to_one && starts_with_a_digit() {
            return Some(Entry::new(said));
        }
        Entry::bare(said).or_else(|| Entry::attempt(said))
    }
}

/// Parses text that starts with a command's exact name.
fn parse_exactly(text: &str) -> Option<Result<Command, Mistake>> {
    find_command(text).map(|(spec, rest)| parse_arguments(spec, rest))
}

/// Parses `rest` as the arguments of the command that `spec` describes. The start command, `!mm`, is also the
/// bot's name, so another command or a guess may follow it.
fn parse_arguments(spec: &Spec, rest: &str) -> Result<Command, Mistake> {
    match arguments::parse(spec, rest) {
        Err(mistake) if spec.verb == Verb::Start => loose::command(rest)
            .or_else(|| Entry::attempt(rest).map(|entry| Ok(Command::Guess(entry))))
            .unwrap_or_else(|| Err(loose::near_miss(rest, |_| true).unwrap_or(mistake))),
        parsed => parsed,
    }
}

/// Detects a typo of `mastermind`, or of `guess` followed by a code, in the text after a prefix. Any other
/// typo could be another bot's command.
pub(super) fn misspelt_command(typed: &str) -> Option<Mistake> {
    let typed = typed.trim_start();
    let has_code = || Entry::bare(typed.trim_start_matches(char::is_alphabetic)).is_some();
    loose::near_miss(typed, |name| name == "mastermind" || name == "guess" && has_code())
}

fn skip_punctuation(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
}
