//! Who is being answered: where they are, how they asked, what they read, and how they type a command.

use crate::command::{BareGuesses, BoardStyle};
use crate::game::Calendar;
use crate::language::Language;
use crate::reply::Audience;
use crate::request::{Restriction, Venue, Via};

#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub invocation: Invocation<'a>,
    /// The bot's own text prefix, for a server that has set none.
    pub default_prefix: &'a str,
    /// The link that adds the bot to a server.
    pub invite_link: &'a str,
    pub venue: Venue,
    pub restriction: Option<Restriction>,
    pub via: Via,
    /// Whether they pressed a button of the channel's newest message.
    pub pressed_newest: bool,
    /// What all who are here read.
    pub language: Language,
    /// What the sender reads, where Discord has told it and the bot speaks it.
    pub own_language: Option<Language>,
    pub board_style: BoardStyle,
    pub bare_guesses: BareGuesses,
    /// Whether the server has limited play to channels of which none exists any more.
    pub allowed_channels_are_gone: bool,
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
        venue: Venue::Terminal,
        restriction: None,
        via: Via::Text,
        pressed_newest: false,
        language: Language::ENGLISH,
        own_language: None,
        board_style: BoardStyle::Pegs,
        bare_guesses: BareGuesses::On,
        allowed_channels_are_gone: false,
        calendar: &Calendar::UTC,
    };

    pub fn read_by(self, audience: Audience) -> Self {
        Self {
            language: self.own_language.filter(|_| audience == Audience::Sender).unwrap_or(self.language),
            ..self
        }
    }

    pub fn is_slash(&self) -> bool {
        self.invocation == Invocation::Slash
    }

    /// In a group chat, only the one who added the app can send a command.
    pub fn has_commands(&self) -> bool {
        !matches!(self.venue, Venue::Guest(_))
    }

    pub fn is_alone(&self) -> bool {
        matches!(self.venue, Venue::Direct | Venue::Terminal)
    }

    pub fn command_start(&self) -> &str {
        match self.invocation {
            Invocation::Prefix(prefix) => prefix,
            Invocation::Slash => "/",
        }
    }
}
