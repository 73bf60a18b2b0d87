//! The channel and time of a server's daily post.

use std::fmt;

use super::{text, time_of_day};
use crate::game::ChannelId;

/// A server's `daily` setting: when and where it gets its daily post. `S` is `TypedSchedule` for a setting as
/// it was typed, and `PostSchedule` once the channel is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DailyPostSetting<S = PostSchedule> {
    /// After each day's first finished daily, in the server's home channel.
    #[default]
    Auto,
    Scheduled(S),
    Off,
}

impl<S> DailyPostSetting<S> {
    pub fn schedule(self) -> Option<S> {
        if let Self::Scheduled(schedule) = self { Some(schedule) } else { None }
    }

    /// Parses `auto` or `off`. Any other text is passed to the `schedule` parser.
    pub(super) fn parse(text: &str, schedule: fn(&str) -> Option<S>) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "auto" => Some(Self::Auto),
            "off" => Some(Self::Off),
            _ => schedule(text).map(Self::Scheduled),
        }
    }
}

/// The channel and time that a manager has set for the daily post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostSchedule {
    pub channel: ChannelId,
    /// Minutes after midnight, in the host's time zone.
    pub minutes: u16,
}

impl PostSchedule {
    /// Parses the stored form, which `Display` writes.
    pub fn load(stored: &str) -> Option<Self> {
        let TypedSchedule { channel, minutes, .. } = TypedSchedule::parse(stored)?;
        Some(Self { channel: channel?, minutes })
    }

    /// The time as `HH:MM`.
    pub fn time(self) -> String {
        format!("{:02}:{:02}", self.minutes / 60, self.minutes % 60)
    }
}

impl fmt::Display for PostSchedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<#{}> {}", self.channel, self.time())
    }
}

/// A schedule as a manager typed it. The parser knows neither the current channel nor the host's time zone,
/// so the service fills in the channel and checks the zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedSchedule {
    /// `None` for the channel in which it was typed.
    channel: Option<ChannelId>,
    minutes: u16,
    /// A time zone in brackets, which `settings` shows after the time, and which people copy with it.
    zone: Option<String>,
}

impl TypedSchedule {
    const DEFAULT_MINUTES: u16 = 9 * 60;

    /// Parses a channel's mention or `here`, a time, or both in either order.
    pub fn parse(typed: &str) -> Option<Self> {
        let (ids, rest) = text::take_mentions(typed, "<#");
        let (rest, zone) = match rest.split_once('(') {
            Some((before, zone)) => (before, Some(zone.trim_end().strip_suffix(')')?.to_owned())),
            None => (rest.as_str(), None),
        };
        let is = |word: &str, wanted| word.trim_matches(['.', ',', '!']).eq_ignore_ascii_case(wanted);
        let words = || rest.split_whitespace();
        let says_here = words().any(|word| is(word, "here"));
        let time: Vec<_> =
            words().filter(|word| !["here", "in", ""].iter().any(|other| is(word, other))).collect();
        let channel = match ids[..] {
            [id] if !says_here => Some(ChannelId(id)),
            [] if says_here || !time.is_empty() => None,
            _ => return None,
        };
        let minutes =
            if time.is_empty() { Self::DEFAULT_MINUTES } else { time_of_day::parse(&time.join(" "))? };
        Some(Self { channel, minutes, zone })
    }

    /// The complete schedule. `channel` is where it was typed, and is used if it names no channel.
    pub fn typed_in(&self, channel: ChannelId) -> PostSchedule {
        PostSchedule { channel: self.channel.unwrap_or(channel), minutes: self.minutes }
    }

    /// Whether the schedule names either no time zone or the host's.
    pub fn is_in_zone(&self, host_zone: &str) -> bool {
        let letters = |zone: &str| zone.replace([' ', '_'], "").to_lowercase();
        self.zone.as_ref().is_none_or(|zone| letters(zone) == letters(host_zone))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    /// What `typed` means in channel 1.
    fn meant(typed: &str) -> Option<String> {
        let schedule = TypedSchedule::parse(&text::clean(typed))?;
        schedule.is_in_zone("America/Los_Angeles").then(|| schedule.typed_in(ChannelId(1)).to_string())
    }

    #[test]
    fn the_channel_is_this_one_unless_another_is_named() {
        for (typed, expected) in [
            ("here", "<#1> 09:00"),
            ("8am", "<#1> 08:00"),
            ("Here, at 8am", "<#1> 08:00"),
            ("8 Uhr in here", "<#1> 08:00"),
            ("<#7>", "<#7> 09:00"),
            ("8pm in <#7>", "<#7> 20:00"),
        ] {
            assert_eq!(meant(typed).as_deref(), Some(expected), "{typed}");
        }
        for typed in ["", "in", "<#7> <#8>", "here <#7>", "#general", "here 9 (UTC)", "9 ("] {
            assert_eq!(meant(typed), None, "{typed}");
        }
    }

    #[test]
    fn what_settings_shows_is_taken_in_every_language() {
        for language in Language::all() {
            let shown = language.plain_line("settings-daily");
            let copied = shown[shown.find("{ $channel }").unwrap()..]
                .replace("{ $channel }", "<#7>")
                .replace("{ $time }", "21:30")
                .replace("{ $zone }", "America/Los Angeles");
            assert_eq!(meant(&copied).as_deref(), Some("<#7> 21:30"), "{copied}");
        }
    }

    #[test]
    fn every_schedule_reads_back() {
        for minutes in 0..24 * 60 {
            let schedule = PostSchedule { channel: ChannelId(7), minutes };
            assert_eq!(PostSchedule::load(&schedule.to_string()), Some(schedule));
        }
    }
}
