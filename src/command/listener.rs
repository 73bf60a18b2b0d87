//! Tells this bot's commands from everything else that people say.

use super::{COMMANDS, Command, Entry, Mistake, Spec, Verb, arguments, parse_options, text};
use crate::game::UserId;

/// How the bot is addressed in one place.
#[derive(Clone, Copy, Debug)]
pub struct Listener<'a> {
    prefix: &'a str,
    bot: Option<UserId>,
    needs_prefix: bool,
}

impl<'a> Listener<'a> {
    /// Hears commands that start with `prefix`.
    pub fn new(prefix: &'a str) -> Self {
        Self { prefix, bot: None, needs_prefix: true }
    }

    /// Also hears a mention of `bot`, in place of the prefix or before it.
    #[must_use]
    pub fn or_mention(self, bot: UserId) -> Self {
        Self { bot: Some(bot), ..self }
    }

    /// Also hears commands with no prefix, and takes bare digits for a guess.
    #[must_use]
    pub fn one_to_one(self) -> Self {
        Self { needs_prefix: false, ..self }
    }

    /// `None` if the message is not for this bot. Otherwise its command, or what is wrong with it.
    pub fn parse(&self, message: &str) -> Option<Result<Command, Mistake>> {
        let folded = text::fold(message);
        // The prefix is sought at every step, since it may itself look like markdown.
        let starts = || text::starts(&folded);
        let addressed = starts().find_map(|text| match self.after_mention(text) {
            Some(rest) => self.after_prefix(rest.trim_start()).and_then(find_command).or_else(|| {
                find_command(rest.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation()))
            }),
            None => find_command(self.after_prefix(text)?),
        });
        let bare = || if self.needs_prefix { None } else { find_command(&folded) };
        match addressed.or_else(bare) {
            Some((spec, rest)) => Some(arguments::parse(spec, rest)),
            None if self.needs_prefix => None,
            None => {
                let first = starts().last()?.trim_start_matches(['[', '{', '+', '-', ' ']);
                first
                    .starts_with(|c: char| c.is_ascii_digit())
                    .then(|| Ok(Command::Guess(Entry::new(&folded))))
            }
        }
    }

    fn after_prefix<'t>(&self, text: &'t str) -> Option<&'t str> {
        text::strip_prefix_ignoring_case(text, self.prefix)
    }

    fn after_mention<'t>(&self, text: &'t str) -> Option<&'t str> {
        let (id, rest) = text.strip_prefix("<@")?.trim_start_matches('!').split_once('>')?;
        (text::snowflake(id)? == self.bot?.0).then_some(rest)
    }
}

/// The command that `text` starts with, and its arguments.
fn find_command(text: &str) -> Option<(&'static Spec, &str)> {
    let text = text::starts(text).last()?;
    COMMANDS.iter().find_map(|spec| {
        let mut rests = spec.names().filter_map(|name| text::strip_prefix_ignoring_case(text, name));
        // `!g1225`, `!guess:1225` and `!mm-n5` are ours. `!guessing`, `!g2g` and `!top-songs` are not.
        let ends_the_word = |rest: &&str| {
            let glued = rest.split(|c: char| c.is_whitespace() || c == '`').next().unwrap_or_default();
            let takes_digits = spec.verb == Verb::SetCode || spec.params.iter().any(|param| param.required);
            if matches!(spec.verb, Verb::Start | Verb::Crack) && glued.starts_with('-') {
                return parse_options(glued).is_ok();
            }
            !glued.contains(char::is_alphabetic) && (takes_digits || !glued.starts_with(char::is_numeric))
        };
        Some((spec, rests.find(ends_the_word)?))
    })
}
