//! The small parts that several screens share.

use super::context::Voice;
use super::document::{Line, Row, Span};
use super::words::{self, say};
use crate::command::Topic;
use crate::game::{Board, ChannelId, Day, Mode, Rules, UserId};
use crate::reply::GameView;
use crate::request::Venue;

pub fn name(player: Option<UserId>, voice: Voice) -> Line {
    player.map_or_else(|| say!(voice, "someone"), |player| Span::Player(player).into())
}

pub fn rules(rules: &Rules, voice: Voice) -> Line {
    say!(
        voice,
        "rules",
        digits = rules.digits(),
        colors = rules.colors(),
        repeats = rules.repeats(),
        hard = rules.hard(),
        turns = rules.turns()
    )
}

pub fn title(game: &GameView, voice: Voice) -> Line {
    let (owner, rules) = (|| name(game.owner, voice), rules(game.board.rules(), voice));
    match game.mode {
        Mode::Solo if voice.is_alone() => say!(voice, "title-solo-alone", rules = rules),
        Mode::Solo => say!(voice, "title-solo", owner = owner(), rules = rules),
        Mode::Shared => say!(voice, "title-shared", rules = rules),
        Mode::Friend => say!(voice, "title-friend", owner = owner(), rules = rules),
        Mode::Crack if voice.is_alone() => say!(voice, "title-crack-alone", rules = rules),
        Mode::Crack => say!(voice, "title-crack", owner = owner(), rules = rules),
        Mode::Daily => say!(
            voice,
            "title-daily",
            date = game.day.map(|day| date(day, voice)).unwrap_or_default(),
            rules = rules
        ),
        Mode::Race | Mode::Racer => say!(voice, "title-race", rules = rules),
    }
}

/// `of` is the number of the last row that is shown with it.
pub fn row(board: &Board, index: usize, of: usize) -> Line {
    Span::Row(Row { round: index as u8 + 1, of: of as u8, clue: board.clues()[index] }).into()
}

/// A Discord timestamp would show each reader's own date, and the daily's day is the host's.
pub fn date(day: Day, voice: Voice) -> Line {
    let date = day.date();
    say!(voice, "date", month = date.month().cast_unsigned(), day = date.day().cast_unsigned())
}

pub fn zone(voice: Voice) -> String {
    voice.calendar.zone_name().replace('_', " ")
}

pub fn channels(channels: &[ChannelId]) -> Line {
    Line::joined(channels.iter().copied().map(Span::Channel), " ")
}

pub fn setting_example(key: &str, voice: Voice) -> Line {
    words::line(&voice, &format!("help-setting-{key}"), &[])
}

pub fn topics(voice: Voice) -> Line {
    let topics = Topic::ALL
        .into_iter()
        .filter(|(topic, _)| voice.venue != Venue::Terminal || topic.applies_in_terminal());
    Line::joined(topics.map(|(_, name)| name), ", ")
}

pub fn percent(part: f64, whole: f64) -> u64 {
    (100.0 * part / whole).round_ties_even() as u64
}
