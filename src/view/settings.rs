//! The settings of a server or a DM.

use super::context::RenderContext;
use super::document::Span;
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::{BareGuesses, BoardStyle, DailyPostSetting, Settings};
use crate::game::{PostState, Rules, Scope};

/// The answer to `settings`: the current values, and a warning if the last daily post failed.
pub fn screen(
    settings: &Settings,
    changed: bool,
    last_post: Option<PostState>,
    context: RenderContext,
) -> Screen {
    let Settings { prefix, defaults, channels, board, bare_guesses, daily, post_home, language } = settings;
    let title = if changed { say!(context, "settings-saved") } else { say!(context, "settings-title") };
    let board = match board {
        BoardStyle::Pegs => say!(context, "settings-board-pegs"),
        BoardStyle::Plain => say!(context, "settings-board-plain"),
    };
    let language = match language {
        Some(language) => say!(context, "settings-language", language = language.name()),
        None => say!(context, "settings-language-auto", language = context.language.name()),
    };
    let how = say!(context, "settings-how").small();
    if context.is_alone() {
        return Screen::of([title, board, language, how]);
    }
    let prefix = prefix.as_deref().unwrap_or(context.default_prefix);
    let rules = defaults.rules().unwrap_or(Rules::STANDARD);
    let rounds = rules.rounds();
    let rules = phrases::rules(&rules, context);
    let lines = [
        title,
        say!(context, "settings-prefix", prefix = prefix.to_owned()),
        match defaults.scope {
            Some(Scope::Solo) => say!(context, "settings-defaults-solo", rules = rules, rounds = rounds),
            _ => say!(context, "settings-defaults-shared", rules = rules, rounds = rounds),
        },
        match channels[..] {
            [] => say!(context, "settings-channels-all"),
            _ if context.allowed_channels_are_gone => say!(context, "settings-channels-gone"),
            _ => say!(context, "settings-channels", channels = phrases::channels(channels)),
        },
        board,
        match bare_guesses {
            BareGuesses::On => say!(context, "settings-bare-guesses-on"),
            BareGuesses::Off => say!(context, "settings-bare-guesses-off"),
        },
        match daily {
            DailyPostSetting::Auto => match post_home.filter(|_| !context.post_home_is_gone) {
                Some(home) => say!(context, "settings-daily-auto", channel = Span::Channel(home.channel)),
                None => say!(context, "settings-daily-auto-no-home"),
            },
            DailyPostSetting::Scheduled(daily) => say!(
                context,
                "settings-daily",
                channel = Span::Channel(daily.channel),
                time = daily.time(),
                zone = phrases::zone(context)
            ),
            DailyPostSetting::Off => say!(context, "settings-daily-off"),
        },
        language,
    ];
    let trouble = last_post.and_then(|state| match state {
        PostState::Due | PostState::Skipped | PostState::Sent => None,
        PostState::Sending => Some(say!(context, "settings-daily-cut-off")),
        PostState::Gone => Some(say!(context, "settings-daily-gone")),
        PostState::Forbidden => Some(say!(context, "settings-daily-forbidden")),
        PostState::Refused => Some(say!(context, "settings-daily-refused")),
    });
    Screen::of(lines.into_iter().chain(trouble).chain([how]))
}
