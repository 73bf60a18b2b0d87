//! The small phrases that several screens share.

use std::fmt::{self, Display};

use crate::game::{ChannelId, Day, Rules, Score, Time, UserId};

/// Beyond this many digits, a row of marks is wider than a phone and too long to count at a glance.
const MAX_DRAWN_MARKS: u8 = 6;

pub const LEGEND: &str = "● in place  ○ out of place";

pub fn mention(player: UserId) -> String {
    name(Some(player)).to_string()
}

pub fn name(player: Option<UserId>) -> impl Display {
    fmt::from_fn(move |f| match player {
        Some(player) => write!(f, "<@{player}>"),
        None => f.write_str("someone"),
    })
}

/// `1,296`
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// `1 round`, `2 rounds`, `3 guesses`
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}{}", number(count), if noun.ends_with('s') { "es" } else { "s" }),
    }
}

pub fn score(score: Score) -> String {
    format!("{} in place, {} out of place", score.in_place, score.out_of_place)
}

/// The marks are sorted, so they never show which position matched.
pub fn marks(score: Score, rules: &Rules) -> impl Display {
    fmt::from_fn(move |f| {
        if rules.digits() > MAX_DRAWN_MARKS {
            return write!(f, "{}● {}○", score.in_place, score.out_of_place);
        }
        let misses = rules.digits().saturating_sub(score.in_place + score.out_of_place);
        let runs = [("●", score.in_place), ("○", score.out_of_place), ("·", misses)];
        runs.into_iter().try_for_each(|(mark, count)| (0..count).try_for_each(|_| f.write_str(mark)))
    })
}

pub fn rules(rules: &Rules) -> String {
    let repeats = if rules.repeats() { "" } else { ", no repeats" };
    let hard = if rules.hard() { ", hard" } else { "" };
    format!("{}, 1–{}{repeats}{hard}", counted(rules.digits(), "digit"), rules.colors())
}

/// Discord shows this as "in 5 minutes", in the reader's language.
pub fn when(time: Time) -> String {
    format!("<t:{}:R>", time.0.div_ceil(1000))
}

/// A bar that is `share` full, and empty only at exactly 0.
pub fn bar(share: f64, width: usize) -> String {
    let full = ((share * width as f64).ceil() as usize).min(width);
    "█".repeat(full) + &"░".repeat(width - full)
}

/// A player's own text. The code span keeps it from being markup, and the quotes let [`plainer`] find it.
pub fn quoted(text: impl Display) -> String {
    format!("“`{text}`”")
}

/// The same content without quoted text or mentions, which are what a server's AutoMod objects to.
pub fn plainer(content: &str) -> String {
    let without = |text: &str, open: &str, close: &str, instead: &str| {
        let mut pieces = text.split(open);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |kept, piece| {
            kept + instead + piece.split_once(close).map_or(piece, |(_, after)| after)
        })
    };
    without(&without(content, "“`", "`”", "“…”"), "<@", ">", "a player")
}

/// The page to show, and the number of pages. A page past the end is the last.
pub fn page(rows: usize, per_page: usize, wanted: u8) -> (usize, usize) {
    let pages = rows.div_ceil(per_page).max(1);
    (usize::from(wanted).clamp(1, pages), pages)
}

/// `Dec 25`. A Discord timestamp would show each reader's own date, and the daily's day is UTC's.
pub fn date(day: Day) -> String {
    let seconds = (day.start().0 / 1000).cast_signed();
    let date = time::UtcDateTime::from_unix_timestamp(seconds).unwrap_or(time::UtcDateTime::UNIX_EPOCH);
    format!("{:.3} {}", date.month().to_string(), date.day())
}

pub fn channels(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(" ")
}
