//! The context in which a reply is rendered.

use crate::command::{BareGuesses, BoardStyle};
use crate::game::Calendar;
use crate::language::Language;
use crate::service::reply::Audience;
use crate::service::request::{Restriction, Venue, Via};

/// What rendering needs to know about a request: where and how it was sent, the language, and the server's
/// settings.
#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub invocation: Invocation<'a>,
    /// The bot's own text prefix, for a server that has set none.
    pub default_prefix: &'a str,
    /// The link that adds the bot to a server.
    pub invite_link: &'a str,
    /// The link to the host's privacy policy, if the Discord app has one.
    pub privacy_policy: Option<&'a str>,
    pub venue: Venue,
    pub restriction: Option<Restriction>,
    /// See [`Place::is_read_only`](crate::service::request::Place::is_read_only).
    pub is_read_only: bool,
    /// Whether this is the channel of a scheduled daily post, and the server allows no other games in it.
    pub allows_only_the_daily: bool,
    pub via: Via,
    /// The language to write in. It is the channel's language, unless `read_by` has changed it.
    pub language: Language,
    /// The sender's own language, if Discord gave it and the bot supports it.
    pub own_language: Option<Language>,
    pub board_style: BoardStyle,
    pub bare_guesses: BareGuesses,
    /// Whether the server limits play to certain channels, and none of them exists any more.
    pub allowed_channels_are_gone: bool,
    /// Whether the channel of the server's automatic daily post has been deleted.
    pub post_home_is_gone: bool,
    pub calendar: &'a Calendar,
}

/// What a command starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Invocation<'a> {
    Prefix(&'a str),
    Slash,
}

impl RenderContext<'_> {
    pub const TERMINAL: RenderContext<'static> = RenderContext {
        invocation: Invocation::Prefix("!"),
        default_prefix: "!",
        invite_link: "",
        privacy_policy: None,
        venue: Venue::Terminal,
        restriction: None,
        is_read_only: false,
        allows_only_the_daily: false,
        via: Via::Text,
        language: Language::ENGLISH,
        own_language: None,
        board_style: BoardStyle::Pegs,
        bare_guesses: BareGuesses::On,
        allowed_channels_are_gone: false,
        post_home_is_gone: false,
        calendar: &Calendar::UTC,
    };

    /// This context with the language for `audience`: a private message uses the sender's own language.
    pub fn read_by(self, audience: Audience) -> Self {
        match self.own_language {
            Some(language) if audience == Audience::Sender => Self { language, ..self },
            _ => self,
        }
    }

    pub fn is_slash(&self) -> bool {
        self.invocation == Invocation::Slash
    }

    /// Whether every reader can send commands. In a user install, such as a group chat, only those who added
    /// the app can.
    pub fn everyone_can_send_commands(&self) -> bool {
        !matches!(self.venue, Venue::UserInstall(_))
    }

    /// Whether the player is the only reader, as in a DM or the terminal.
    pub fn is_alone(&self) -> bool {
        matches!(self.venue, Venue::Direct | Venue::Terminal)
    }

    /// What the reader types before a command: their prefix, or a slash.
    pub fn command_start(&self) -> &str {
        match self.invocation {
            Invocation::Prefix(prefix) => prefix,
            Invocation::Slash => "/",
        }
    }
}
