//! Phrases that several screens share.

use super::context::RenderContext;
use super::document::{Line, Row, Span};
use super::words::{self, say};
use crate::command::Topic;
use crate::game::{Board, ChannelId, Code, Day, Level, Mode, Person, Rules, UserId};
use crate::service::reply::GameView;
use crate::service::request::Venue;

/// A mention of a player, or "someone" if they have been forgotten.
pub fn name(player: Option<UserId>, context: RenderContext) -> Line {
    player.map_or_else(|| say!(context, "someone"), |player| Span::Player(player).into())
}

/// A player's name, or else their mention. A mention that does not ping shows a name only if the reader's app
/// has it cached.
pub fn person(person: &Person) -> Line {
    person.name.clone().map_or(Span::Player(person.id), Span::Name).into()
}

/// The rules in brief, such as "4 digits, 1–9".
pub fn rules(rules: &Rules, context: RenderContext) -> Line {
    say!(
        context,
        "rules",
        digits = rules.length(),
        colors = rules.colors(),
        repeats = rules.repeats(),
        hard = rules.hard(),
        turns = rules.turns()
    )
}

/// A game's title: its mode, its owner if that matters, and its rules.
pub fn title(game: &GameView, context: RenderContext) -> Line {
    let owner = || name(game.owner, context);
    let rules = rules(game.board.rules(), context);
    if let Some(level) = game.puzzle {
        let puzzle = say!(context, "puzzle-of-level", hard = level == Level::Hard);
        if game.mode.is_shared() || context.is_alone() {
            return say!(context, "title-puzzle", puzzle = puzzle, rules = rules);
        }
        return say!(context, "title-puzzle-solo", puzzle = puzzle, owner = owner(), rules = rules);
    }
    match game.mode {
        Mode::Solo if context.is_alone() => say!(context, "title-solo-alone", rules = rules),
        Mode::Solo => say!(context, "title-solo", owner = owner(), rules = rules),
        Mode::Shared => say!(context, "title-shared", rules = rules),
        Mode::Friend => say!(context, "title-friend", owner = owner(), rules = rules),
        Mode::Crack if context.is_alone() => say!(context, "title-crack-alone", rules = rules),
        Mode::Crack => say!(context, "title-crack", owner = owner(), rules = rules),
        Mode::Daily => say!(
            context,
            "title-daily",
            date = game.day.map(|day| date(day, context)).unwrap_or_default(),
            rules = rules
        ),
        Mode::Race | Mode::Racer => say!(context, "title-race", rules = rules),
    }
}

/// A guess or a secret in inline-code formatting, for quoting in a sentence.
pub fn quoted(code: Code) -> Line {
    Span::Literal(Span::Code(code).into()).into()
}

/// One row of a board. `of` is the highest round shown, which sets the width of the row's number.
pub fn row(board: &Board, index: usize, of: usize) -> Line {
    Span::Row(Row { round: index as u8 + 1, of: of as u8, clue: board.clues()[index] }).into()
}

/// A daily's date, as text. A Discord timestamp would use the reader's time zone, and the daily uses the
/// host's.
pub fn date(day: Day, context: RenderContext) -> Line {
    let date = day.date();
    say!(context, "date", month = date.month().cast_unsigned(), day = date.day().cast_unsigned())
}

/// The name of the host's time zone.
pub fn zone(context: RenderContext) -> String {
    context.calendar.zone_name().replace('_', " ")
}

pub fn channels(channels: &[ChannelId]) -> Line {
    Line::joined(channels.iter().copied().map(Span::Channel), " ")
}

/// An example of how to change the setting `key`.
pub fn setting_example(key: &str, context: RenderContext) -> Line {
    words::line(&context, &format!("help-setting-{key}"), &[])
}

/// The list of help topics that apply here.
pub fn topics(context: RenderContext) -> Line {
    let topics = Topic::ALL
        .into_iter()
        .filter(|(topic, _)| context.venue != Venue::Terminal || topic.applies_in_terminal());
    Line::joined(topics.map(|(_, name)| name), ", ")
}

/// `line`, followed by a daily's skill if it has one.
pub fn with_skill(line: Line, skill: Option<u64>, context: RenderContext) -> Line {
    match skill {
        Some(percent) => line.then(" · ").then(say!(context, "skill", percent = percent)),
        None => line,
    }
}

/// A small line with the link to the host's privacy policy, if there is one.
pub fn privacy_policy(context: RenderContext) -> Option<Line> {
    // The angle brackets keep Discord from showing a preview of the page.
    context.privacy_policy.map(|link| say!(context, "privacy-policy", link = format!("<{link}>")).small())
}
