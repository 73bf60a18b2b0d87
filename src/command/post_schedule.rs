//! The channel and time of a server's morning post: the scheduled message that announces the daily.

use std::fmt;

use super::text;
use crate::game::ChannelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostSchedule {
    pub channel: ChannelId,
    /// Minutes after midnight, in the host's time zone.
    pub minutes: u16,
}

impl PostSchedule {
    const USUAL_MINUTES: u16 = 9 * 60;

    /// Parses one channel mention and an optional time, in either order.
    pub fn parse(typed: &str) -> Option<Self> {
        let (ids, rest) = text::take_mentions(typed, "<#");
        let [id] = ids[..] else { return None };
        let rest = rest.to_ascii_lowercase();
        let words = rest.split_whitespace().filter(|word| !["at", "in", "o'clock", ","].contains(word));
        let minutes = match words.collect::<String>().trim_matches(['.', ',', '!', '"', '\'']) {
            "" => Self::USUAL_MINUTES,
            "noon" => 12 * 60,
            "midnight" => 0,
            time => minutes_of(time)?,
        };
        Some(Self { channel: ChannelId(id), minutes })
    }

    pub fn time(self) -> String {
        format!("{:02}:{:02}", self.minutes / 60, self.minutes % 60)
    }
}

/// The stored form, which `parse` reads.
impl fmt::Display for PostSchedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<#{}> {}", self.channel, self.time())
    }
}

fn minutes_of(time: &str) -> Option<u16> {
    let figures = time.trim_end_matches(|c: char| !c.is_ascii_digit());
    let (hours, minutes) = match figures.split_once([':', '.', ',', 'h']) {
        Some(parts) => parts,
        None if figures.len() > 2 => figures.split_at_checked(figures.len() - 2)?,
        None => (figures, "00"),
    };
    let number = |digits: &str| digits.parse::<u16>().ok().filter(|_| !digits.starts_with('+'));
    let hours = match (time[figures.len()..].replace('.', "").as_str(), number(hours)?) {
        ("" | "h", hours @ 0..24) => hours,
        ("am", hours @ 1..=12) => hours % 12,
        ("pm", hours @ 1..=12) => hours % 12 + 12,
        _ => return None,
    };
    Some(60 * hours + number(minutes).filter(|&number| number < 60 && minutes.len() == 2)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(typed: &str) -> Option<String> {
        PostSchedule::parse(&format!("<#7> {typed}")).map(PostSchedule::time)
    }

    #[test]
    fn a_time_is_taken_as_people_write_it() {
        for (meant, ways) in [
            ("09:00", &["", "9", "09", "9am", "9 A.M.", "at 9", "9h", "900", "9 o'clock", "09:00."][..]),
            ("09:30", &["9.30", "9:30", "9,30", "9h30", "0930", "9 30", "9.30 am"]),
            ("21:05", &["9:05pm", "21:05", "2105"]),
            ("00:00", &["0", "12am", "midnight"]),
            ("12:00", &["12", "12 pm", "noon"]),
        ] {
            ways.iter().for_each(|typed| assert_eq!(time(typed).as_deref(), Some(meant), "{typed}"));
        }
        for typed in
            ["24", "9:60", "9.5", "13pm", "0am", "-9", "9:+5", "9 utc", "soon", "<#8>", "é9", "99999999"]
        {
            assert_eq!(time(typed), None, "{typed}");
        }
    }

    #[test]
    fn every_appointment_reads_back() {
        for minutes in 0..24 * 60 {
            let schedule = PostSchedule { channel: ChannelId(7), minutes };
            assert_eq!(PostSchedule::parse(&schedule.to_string()), Some(schedule));
        }
    }
}
