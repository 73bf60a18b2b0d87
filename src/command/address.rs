//! Decides whether a chat message is for the bot, before any command in it is parsed.
//!
//! | the message | is |
//! |---|---|
//! | starts with the prefix, or with a mention (which a greeting may precede) | a command |
//! | is a DM, or replies to a board | a command |
//! | is a code and a mention, in either order | a guess |
//! | is a code alone | a guess, a question or chat, by the state of the game |
//! | mentions the bot inside a sentence | talk, which gets a greeting and never changes a game |
//! | is a block quote, or has the prefix only as formatting | chat |
//! | is a command in quotation marks or struck through, and no DM or reply to a board | chat |

use super::arguments::find_command;
use super::chat::{ChatParser, RepliesTo, misspelt_command};
use super::{Entry, text, vocabulary};

/// How a message addresses the bot.
#[derive(Debug, PartialEq, Eq)]
pub enum Address<'t> {
    /// One of the bot's commands follows the prefix. This is the text after the prefix.
    Prefix(&'t str),
    /// The message can only be meant for the bot, so this text is parsed leniently.
    Direct(&'t str),
    /// A code, followed by a mention.
    Guess(Entry),
    /// A code alone.
    BareCode(Entry),
    /// The bot is mentioned inside a sentence.
    Talk,
    /// The message is not for the bot.
    Chat,
}

impl ChatParser<'_> {
    /// How a message addresses the bot. `text` is the normalised message without its quoted lines.
    pub(super) fn address<'t>(&self, text: &'t str) -> Address<'t> {
        let mention = text
            .match_indices("<@")
            .find_map(|(at, _)| Some((&text[..at], self.after_mention(&text[at..])?)));
        // A command in quotation marks is being talked about, as in an answer to "how do I stop?".
        let is_quotation = text::starts_with_quotation(text);
        if let Some((before, after)) = mention.filter(|_| !is_quotation) {
            if words(before).all(vocabulary::is_greeting) {
                return Address::Direct(after);
            }
            if let Some(code) = Entry::strictly_bare(before.trim_end_matches([',', ' ']))
                .filter(|_| words(after).next().is_none())
            {
                return Address::Guess(code);
            }
        }
        if !is_quotation
            && let Some(command) =
                self.after_prefix(text).filter(|rest| is_own_command(rest)).or(after_slash(text))
        {
            return Address::Prefix(command);
        }
        if mention.is_some() {
            return Address::Talk;
        }
        let replies_to_board = matches!(self.replies_to, RepliesTo::Board { .. }) && !text.trim().is_empty();
        if self.is_one_to_one || replies_to_board {
            return Address::Direct(text);
        }
        let takes_bare_code = self.takes_bare_codes && self.replies_to != RepliesTo::Person;
        Entry::strictly_bare(text).filter(|_| takes_bare_code).map_or(Address::Chat, Address::BareCode)
    }

    /// The text after the prefix, if `text` starts with the prefix as Discord displays it. Formatting does
    /// not count: `_hint_` is shown in italics, so it does not start with the prefix `_`.
    pub(super) fn after_prefix<'t>(&self, text: &'t str) -> Option<&'t str> {
        text::visible_starts(text).find_map(|text| text::strip_prefix_ignoring_case(text, self.prefix))
    }

    /// If `text` starts with a mention of the bot or of its role, returns the text after that mention.
    fn after_mention<'t>(&self, text: &'t str) -> Option<&'t str> {
        let (id, rest) = text.strip_prefix("<@")?.trim_start_matches('!').split_once('>')?;
        let (id, own) = match id.strip_prefix('&') {
            Some(role) => (role, self.role),
            None => (id, self.bot.map(|bot| bot.0)),
        };
        (text::snowflake(id)? == own?).then_some(rest)
    }
}

/// Whether the text after a prefix is meant for this bot. Other bots share the prefix.
fn is_own_command(text: &str) -> bool {
    find_command(text).is_some() || misspelt_command(text).is_some()
}

/// If `text` is a slash command that was sent as plain text, returns it without the slash. That happens when
/// the user types the command without picking it from Discord's list.
fn after_slash(text: &str) -> Option<&str> {
    let command = text.trim_start().strip_prefix('/')?;
    let (spec, _) = find_command(command)?;
    text::strip_prefix_ignoring_case(command, spec.name).map(|_| command)
}

/// The words of `text`, without punctuation, formatting and any emoji but the colour pegs.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !vocabulary::is_color_char(c))
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests;
