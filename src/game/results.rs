//! The results of finished games, and the statistics and streaks that are computed from them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Calendar, Category, Day, Game, GameId, Outcome, UserId};

/// A cracked daily scores this many points, minus the number of guesses.
pub const FULL_POINTS: u64 = 11;

/// One player's result of one game. It is kept after the game itself is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameId,
    pub player: UserId,
    pub category: Category,
    /// A daily's own day, or else the host's day on which the game ended.
    pub day: Day,
    pub won: bool,
    pub guesses: usize,
    pub points: u64,
    /// In percent. Only a daily has one, and it is 0 unless the daily was cracked.
    pub skill: Option<u64>,
}

impl Game {
    /// The game's leaderboard points. Only a cracked daily has any.
    pub fn points(&self) -> u64 {
        if self.is_cracked_daily() { FULL_POINTS.saturating_sub(self.guesses().count() as u64) } else { 0 }
    }

    pub fn is_cracked_daily(&self) -> bool {
        self.day().is_some() && self.outcome() == Some(Outcome::Cracked)
    }

    /// The results, if the last move has settled the game. There is one for each player who guessed, and for
    /// the owner of a daily who gave up, since they have seen its code. `skill` is the solver's rating of the
    /// guesses, if the game is a cracked daily.
    pub fn results(&self, calendar: &Calendar, skill: Option<u64>) -> Vec<GameResult> {
        let Some(category) = self.category().filter(|_| self.has_just_settled()) else { return Vec::new() };
        let is_daily = category == Category::Daily;
        let mut players = BTreeSet::from_iter(self.guesses().filter_map(|guess| guess.player));
        players.extend(self.owner.filter(|_| is_daily && self.outcome() == Some(Outcome::GaveUp)));
        let won = self.outcome() == Some(Outcome::Cracked);
        let result = |player| GameResult {
            game: self.id,
            player,
            category,
            day: self.day().unwrap_or_else(|| calendar.day(self.last_event().time())),
            won,
            guesses: self.guesses().count(),
            points: self.points(),
            skill: if is_daily && !won { Some(0) } else { skill },
        };
        players.into_iter().map(result).collect()
    }
}

/// The sum and the number of some dailies' skills, which are in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skills {
    pub sum: u64,
    pub count: u64,
}

impl Skills {
    /// The average skill in whole percent. `None` if there are no skills.
    pub fn average(self) -> Option<u64> {
        (2 * self.sum + self.count).checked_div(2 * self.count)
    }

    /// The average in millionths of a percent, to order players whose rounded averages are equal.
    pub(super) fn exact_average(self) -> Option<u64> {
        (self.sum * 1_000_000).checked_div(self.count)
    }
}

/// One player's statistics.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Dailies count as ranked here.
    pub ranked_games: u64,
    /// Ranked wins, by the number of guesses that they took.
    pub wins_by_guesses: BTreeMap<u64, u64>,
    pub unranked_games: u64,
    pub unranked_wins: u64,
    pub streak: Streak,
    pub daily_skills: Skills,
}

/// The number of consecutive days on which a player won the daily. A day that the calendar excuses, for a
/// change of time zone or an outage, does not break it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u64,
    pub best: u64,
}

impl Streak {
    /// Computes a player's streak. `dailies` holds each day played and whether it was won, oldest first. A
    /// streak that reaches yesterday is still current, since today's code may yet be cracked.
    pub fn of(dailies: impl IntoIterator<Item = (Day, bool)>, today: Day, calendar: &Calendar) -> Self {
        let reaches =
            |last: Option<Day>, day: Day| last.is_some_and(|last| calendar.keeps_streak_alive(last, day));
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
    use crate::game::testing::{code, kind};
    use crate::game::{Action, EventId, Mode, Move, Rules, Time, ZoneChange};

    /// The results of a game that is played at 01:00 in Tokyo, on the day after UTC's day 20,000.
    fn results(mode: Mode, actions: &[Action]) -> Vec<GameResult> {
        let event = EventId::first_at(Calendar::UTC.at(Day(20_000), 16 * 60));
        let player = Some(UserId(1));
        let mut game = Game::new(event, kind(mode, event), None, player, Rules::STANDARD);
        actions.iter().for_each(|&action| game.play_unchecked(Move { event, player, action }));
        game.results(&Calendar::new(TimeZone::get("Asia/Tokyo").unwrap(), Vec::new()), Some(90))
    }

    #[test]
    fn only_a_daily_leaves_a_result_without_a_guess() {
        for mode in Mode::all() {
            assert_eq!(
                results(mode, &[Action::GiveUp, Action::Close]).len(),
                usize::from(mode == Mode::Daily)
            );
        }
    }

    #[test]
    fn a_daily_earns_points_and_skill_only_if_it_is_cracked() {
        let earned = |last| {
            let result = results(Mode::Daily, &[Action::Guess(code("1234")), last])[0];
            (result.points, result.skill)
        };
        assert_eq!([Action::Guess(code("1225")), Action::GiveUp].map(earned), [(9, Some(90)), (0, Some(0))]);
    }

    #[test]
    fn a_result_has_the_hosts_day() {
        assert_eq!(results(Mode::Solo, &[Action::Guess(code("1225"))])[0].day, Day(20_001));
    }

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
