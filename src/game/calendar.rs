//! Converts between times and dates in the host's time zone, and says which days a player can miss without
//! losing a streak.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::Time;

/// A daily that was begun before midnight can still be finished for this long after midnight.
const GRACE: Duration = Duration::from_secs(3600);

const EPOCH: Date = Date::constant(1970, 1, 1);

/// A date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub u64);

impl Day {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn plus(self, days: u64) -> Self {
        Self(self.0 + days)
    }

    pub fn minus(self, days: u64) -> Self {
        Self(self.0.saturating_sub(days))
    }

    pub fn is_monday(self) -> bool {
        self.date().weekday() == Weekday::Monday
    }

    /// Converts a date. One before 1970 becomes day 0.
    pub fn of(date: Date) -> Self {
        Self((date.duration_since(EPOCH).as_hours() / 24).try_into().unwrap_or(0))
    }

    pub fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(24 * self.0.cast_signed()))
    }
}

/// The dates that a leaderboard depends on, at the moment when it is read.
#[derive(Clone, Copy, Debug)]
pub struct AsOf {
    /// Decides which members are still listed.
    pub today: Day,
    /// An open daily from before this day counts as a loss.
    pub first_open_day: Day,
}

/// A change of the host's time zone at `since`, which may have shortened or skipped `days`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ZoneChange {
    pub since: Time,
    /// The zone until then.
    pub before: TimeZone,
    pub days: RangeInclusive<Day>,
}

/// Converts between times and dates in the host's time zone, allowing for past changes of zone.
#[derive(Clone, Debug)]
pub struct Calendar {
    zone: TimeZone,
    /// Oldest first.
    changes: Vec<ZoneChange>,
    /// The days on which the bot did not run.
    outages: Vec<Range<Day>>,
}

impl Calendar {
    pub const UTC: Self = Self::new(TimeZone::UTC, Vec::new());

    pub const fn new(zone: TimeZone, changes: Vec<ZoneChange>) -> Self {
        Self { zone, changes, outages: Vec::new() }
    }

    /// This calendar, with the days on which the bot was down.
    pub fn with_outages(self, outages: Vec<Range<Day>>) -> Self {
        Self { outages, ..self }
    }

    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    /// The [`ZoneChange`] that switching to `zone` at `now` would cause.
    pub fn change_to(&self, zone: &TimeZone, now: Time) -> ZoneChange {
        let before = self.day(now);
        let after = day_in(zone, now);
        ZoneChange { since: now, before: self.zone.clone(), days: before..=before.max(after) }
    }

    /// The date at `time`. Dates never go backwards: after a change to a zone further west, the current date
    /// lasts longer.
    pub fn day(&self, time: Time) -> Day {
        day_in(&self.zone, time).max(self.changes.last().map_or(Day(0), |change| *change.days.start()))
    }

    /// The moment when local clocks show `minutes` past midnight on `day`. If summer time repeats that time,
    /// this is the first of the two. If summer time skips it, the time is moved forward by the length of the
    /// gap.
    pub fn at(&self, day: Day, minutes: u16) -> Time {
        time_in(&self.zone, day, minutes)
    }

    /// When `day` began or will begin, by the zone that was in force then.
    pub fn start(&self, day: Day) -> Time {
        let mut zone_since = Time(0);
        for change in &self.changes {
            let start = time_in(&change.before, day, 0).max(zone_since);
            if start <= change.since {
                return start;
            }
            zone_since = change.since;
        }
        self.at(day, 0).max(zone_since)
    }

    /// The first day whose daily can still be played.
    pub fn first_open_day(&self, now: Time) -> Day {
        let then = now.minus(GRACE);
        match self.changes.last() {
            Some(change) if then < change.since => self.day(then).min(*change.days.start()),
            _ => self.day(then),
        }
    }

    /// When the results of the days before `day` become final. `None` if they are already final at `now`.
    pub fn final_at(&self, day: Day, now: Time) -> Option<Time> {
        (self.first_open_day(now) < day).then(|| self.start(day).plus(GRACE))
    }

    /// The dates that a leaderboard depends on at `now`.
    pub fn as_of(&self, now: Time) -> AsOf {
        AsOf { today: self.day(now), first_open_day: self.first_open_day(now) }
    }

    /// Whether a streak that reached `last` is still alive on `day`.
    pub fn keeps_streak_alive(&self, last: Day, day: Day) -> bool {
        (last.0 + 1..day.0).all(|missed| self.excuses(Day(missed)))
    }

    /// Whether a player can miss `day` without losing a streak. They can if a change of zone may have
    /// shortened or skipped the day, or if the bot was down on it.
    pub fn excuses(&self, day: Day) -> bool {
        self.changes.iter().any(|change| change.days.contains(&day))
            || self.outages.iter().any(|days| days.contains(&day))
    }
}

/// The moment when clocks in `zone` show `minutes` past midnight on `day`.
fn time_in(zone: &TimeZone, day: Day, minutes: u16) -> Time {
    let shown = day.date().at(0, 0, 0, 0).saturating_add(SignedDuration::from_mins(minutes.into()));
    let moment = zone.to_timestamp(shown).unwrap_or(Timestamp::MAX);
    Time(moment.as_millisecond().try_into().unwrap_or(0))
}

/// The date in `zone` at `time`.
fn day_in(zone: &TimeZone, time: Time) -> Day {
    let moment = Timestamp::from_millisecond(time.0.cast_signed()).unwrap_or(Timestamp::MAX);
    Day::of(zone.to_datetime(moment).date())
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    fn zone(name: &str) -> TimeZone {
        TimeZone::get(name).unwrap()
    }

    #[test]
    fn every_day_of_a_year_begins_once_whatever_summer_time_does() {
        // Santiago's clocks skip midnight itself, and Lord Howe's move by half an hour.
        for name in ["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"] {
            let calendar = Calendar::new(zone(name), Vec::new());
            for day in (20_000..20_366).map(Day) {
                let start = calendar.start(day);
                assert_eq!([Time(start.0 - 1), start].map(|time| calendar.day(time)), [day.minus(1), day]);
                assert_eq!(calendar.day(calendar.at(day, 150)), day);
                assert_eq!(calendar.first_open_day(start.plus(HOUR)), day);
            }
        }
        assert_eq!(
            Calendar::new(zone("Asia/Tokyo"), Vec::new()).at(Day(20_000), 9 * 60),
            Calendar::UTC.start(Day(20_000))
        );
    }

    #[test]
    fn a_change_of_zone_brings_back_no_day_and_excuses_those_that_it_cuts_short() {
        let zones = ["Pacific/Pago_Pago", "America/Los_Angeles", "UTC", "Pacific/Kiritimati"].map(zone);
        for (from, to, hour) in zones
            .iter()
            .flat_map(|from| zones.iter().flat_map(move |to| (0..24).map(move |hour| (from, to, hour))))
        {
            let old = Calendar::new(from.clone(), Vec::new());
            let now = Calendar::UTC.at(Day(20_000), 60 * hour);
            let new = Calendar::new(to.clone(), vec![old.change_to(to, now)]);
            assert!(new.day(now) >= old.day(now));
            assert!((old.day(now).0..=new.day(now).0).all(|day| new.excuses(Day(day))));
            assert!(!new.excuses(new.day(now).next()) && !new.excuses(old.day(now).minus(1)));
            assert!(new.first_open_day(now) <= old.day(now));
            // Race wins are counted from a day's start to the next one's.
            for time in (0..48).map(|hours| now.plus(hours * HOUR)) {
                assert!((new.start(new.day(time))..new.start(new.day(time).next())).contains(&time));
            }
            assert_eq!(new.start(old.day(now)), old.start(old.day(now)));
        }
    }
}
