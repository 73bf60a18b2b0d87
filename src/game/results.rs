//! A player's statistics over finished games.

use std::collections::BTreeMap;

use super::{Calendar, Day, Skills};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    /// Dailies count as ranked here.
    pub ranked_games: u64,
    /// Ranked wins, by the number of guesses that they took.
    pub wins_by_guesses: BTreeMap<u64, u64>,
    pub unranked_games: u64,
    pub unranked_wins: u64,
    pub streak: Streak,
    pub daily_skills: Skills,
}

/// The number of consecutive days on which a player won the daily.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub current: u64,
    pub best: u64,
}

impl Streak {
    /// `dailies` holds each day played and whether it was won, oldest first. A streak that reaches
    /// yesterday is still current, since today's code may yet be cracked.
    pub fn of(dailies: impl IntoIterator<Item = (Day, bool)>, today: Day, calendar: &Calendar) -> Self {
        let reaches = |last: Option<Day>, day: Day| {
            last.is_some_and(|last| (last.0 + 1..day.0).all(|missed| calendar.excuses(Day(missed))))
        };
        let mut streak = Self::default();
        let mut last = None;
        for (day, won) in dailies {
            let run = if reaches(last, day) { streak.current } else { 0 };
            streak.current = if won { run + 1 } else { 0 };
            streak.best = streak.best.max(streak.current);
            last = Some(day);
        }
        if !reaches(last, today) {
            streak.current = 0;
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;
    use crate::game::{Time, ZoneChange};

    #[test]
    fn a_streak_ends_at_a_loss_or_a_missed_day() {
        let calendar = Calendar::new(
            TimeZone::UTC,
            vec![ZoneChange { since: Time(0), before: TimeZone::UTC, days: Day(20)..=Day(21) }],
        );
        let streak = |days: &[(u64, bool)], today| {
            let streak = Streak::of(days.iter().map(|&(day, won)| (Day(day), won)), Day(today), &calendar);
            (streak.current, streak.best)
        };
        assert_eq!(streak(&[], 9), (0, 0));
        assert_eq!(streak(&[(1, true), (2, true)], 2), (2, 2));
        assert_eq!(streak(&[(1, true), (2, true)], 3), (2, 2));
        assert_eq!(streak(&[(1, true), (2, true)], 4), (0, 2));
        assert_eq!(streak(&[(1, true), (2, true), (3, false)], 3), (0, 2));
        assert_eq!(streak(&[(1, true), (2, true), (4, true)], 4), (1, 2));
        assert_eq!(streak(&[(19, true)], 22), (1, 1));
        assert_eq!(streak(&[(19, true), (22, true)], 22), (2, 2));
        assert_eq!(streak(&[(18, true), (22, true)], 22), (1, 1));
    }
}
