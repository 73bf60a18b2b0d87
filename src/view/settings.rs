//! A server's settings.

use super::context::Voice;
use super::document::Span;
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::{BareGuesses, Look, Settings};
use crate::game::{PostState, Rules, Scope};

pub fn screen(settings: &Settings, changed: bool, last_post: Option<PostState>, voice: Voice) -> Screen {
    let Settings { prefix, defaults, channels, board, bare_guesses, daily, language } = settings;
    let prefix = prefix.as_deref().unwrap_or(voice.default_prefix);
    let rules = defaults.rules().unwrap_or(Rules::STANDARD);
    let (rounds, rules) = (rules.rounds(), phrases::rules(&rules, voice));
    let lines = [
        if changed { say!(voice, "settings-saved") } else { say!(voice, "settings-title") },
        say!(voice, "settings-prefix", prefix = prefix.to_owned()),
        match defaults.scope {
            Some(Scope::Solo) => say!(voice, "settings-defaults-solo", rules = rules, rounds = rounds),
            _ => say!(voice, "settings-defaults-shared", rules = rules, rounds = rounds),
        },
        match channels[..] {
            [] => say!(voice, "settings-channels-all"),
            _ if voice.allowed_channels_are_gone => say!(voice, "settings-channels-gone"),
            _ => say!(voice, "settings-channels", channels = phrases::channels(channels)),
        },
        match board {
            Look::Pegs => say!(voice, "settings-board-pegs"),
            Look::Plain => say!(voice, "settings-board-plain"),
        },
        match bare_guesses {
            BareGuesses::On => say!(voice, "settings-bare-guesses-on"),
            BareGuesses::Off => say!(voice, "settings-bare-guesses-off"),
        },
        match daily {
            Some(daily) => say!(
                voice,
                "settings-daily",
                channel = Span::Channel(daily.channel),
                time = daily.time(),
                zone = phrases::zone(voice)
            ),
            None => say!(voice, "settings-daily-off"),
        },
        match language {
            Some(language) => say!(voice, "settings-language", language = language.name()),
            None => say!(voice, "settings-language-auto", language = voice.language.name()),
        },
    ];
    let trouble = last_post.and_then(|state| match state {
        PostState::Skipped | PostState::Sent => None,
        PostState::Sending => Some(say!(voice, "settings-daily-cut-off")),
        PostState::Gone => Some(say!(voice, "settings-daily-gone")),
        PostState::Forbidden => Some(say!(voice, "settings-daily-forbidden")),
        PostState::Refused => Some(say!(voice, "settings-daily-refused")),
    });
    Screen::of(lines.into_iter().chain(trouble).chain([say!(voice, "settings-how").small()]))
}
