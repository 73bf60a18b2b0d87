//! Leaderboards: how the players of a server or group chat rank by points or race wins.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Day, FULL_POINTS, Person, Skills, UserId};

/// The range of days that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Period {
    Today,
    Yesterday,
    /// From Monday.
    Week,
    /// From the first of the month.
    Month,
    /// All time.
    All,
}

impl Period {
    /// The days that the period covers on `today`.
    pub fn days(self, today: Day) -> RangeInclusive<Day> {
        let since = |days: i8| today.minus(days.unsigned_abs().into())..=today;
        match self {
            Self::Today => since(0),
            Self::Yesterday => today.minus(1)..=today.minus(1),
            Self::Week => since(today.date().weekday().to_monday_zero_offset()),
            Self::Month => since(today.date().day() - 1),
            Self::All => ALL_TIME,
        }
    }
}

/// The days of [`Period::All`].
pub const ALL_TIME: RangeInclusive<Day> = Day(0)..=Day(u32::MAX as u64);

/// For how many days a community's leaderboards list a member after the member last used the bot there.
pub const LISTED_FOR_DAYS: u64 = 30;

/// How many dailies with a skill rating a player needs to qualify as the sharpest: the player with the best
/// average skill.
const MIN_DAILIES_FOR_SHARPEST: u64 = 3;

/// One player's points or race wins in a period, and the skills of their dailies in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub player: UserId,
    pub total: u64,
    pub skills: Skills,
}

/// Each player's tally, best first. Among equal totals, the higher skill comes first.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Leaderboard(Vec<Tally>);

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Players with equal totals share a rank.
    pub rank: usize,
    pub player: Person,
    pub total: u64,
    /// The average skill, in percent. `None` if no daily of the period was cracked, or none has a skill.
    pub skill: Option<u64>,
}

impl Standing {
    /// The number of guesses taken. Valid only for a cracked daily on a one-day leaderboard.
    pub fn guesses(&self) -> u64 {
        FULL_POINTS.saturating_sub(self.total)
    }
}

impl Leaderboard {
    /// Sorts the tallies into a leaderboard.
    pub fn new(mut tallies: Vec<Tally>) -> Self {
        tallies.sort_unstable_by_key(|it| (Reverse((it.total, it.skills.exact_average())), it.player));
        Self(tallies)
    }

    /// The number of players on the leaderboard.
    pub fn players(&self) -> usize {
        self.0.len()
    }

    /// Whether the player has a row.
    pub fn lists(&self, player: UserId) -> bool {
        self.0.iter().any(|tally| tally.player == player)
    }

    /// The rank of a player with this total.
    pub fn rank_of(&self, total: u64) -> usize {
        1 + self.0.partition_point(|better| better.total > total)
    }

    /// How many players share first place.
    pub fn tied_for_first(&self) -> usize {
        self.0.partition_point(|tally| tally.total == self.0[0].total)
    }

    /// The top `lines` rows, plus the asker's row if it is further down. Player names are not filled in.
    pub fn excerpt(&self, lines: usize, asker: Option<UserId>) -> Vec<Standing> {
        let own = self.0.iter().skip(lines).find(|tally| Some(tally.player) == asker);
        self.0.iter().take(lines).chain(own).map(|tally| self.standing(tally)).collect()
    }

    /// Every row, best first. Player names are not filled in.
    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        self.0.iter().map(|tally| self.standing(tally))
    }

    /// The player with the best average skill over enough dailies. A tie goes to the player with more points.
    pub fn sharpest(&self) -> Option<Standing> {
        let eligible = self.0.iter().filter(|tally| tally.skills.count >= MIN_DAILIES_FOR_SHARPEST);
        eligible.min_by_key(|tally| Reverse(tally.skills.exact_average())).map(|tally| self.standing(tally))
    }

    fn standing(&self, &Tally { player, total, skills }: &Tally) -> Standing {
        Standing {
            rank: self.rank_of(total),
            player: Person { id: player, name: None },
            total,
            skill: skills.average().filter(|_| total > 0),
        }
    }

    #[cfg(test)]
    pub fn totals(&self) -> Vec<(UserId, u64)> {
        self.0.iter().map(|tally| (tally.player, tally.total)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_on_monday_and_a_month_on_the_first() {
        // Friday, 4 October 2024, and the Sunday and Monday after it.
        let firsts = |period: Period| [20_000, 20_002, 20_003].map(|today| period.days(Day(today)).start().0);
        assert_eq!(firsts(Period::Week), [19_996, 19_996, 20_003]);
        assert_eq!(firsts(Period::Month), [19_997; 3]);
    }

    /// Players 1, 2 and so on, each with a total and the skills of their dailies.
    fn leaderboard(players: &[(u64, &[u64])]) -> Leaderboard {
        let tally = |(&(total, skills), id): (&(u64, &[u64]), u64)| Tally {
            player: UserId(id),
            total,
            skills: Skills { sum: skills.iter().sum(), count: skills.len() as u64 },
        };
        Leaderboard::new(players.iter().zip(1..).map(tally).collect())
    }

    #[test]
    fn skill_orders_equal_totals_and_changes_no_rank() {
        let rows = leaderboard(&[(7, &[]), (7, &[0]), (7, &[96]), (8, &[40]), (6, &[100])]).excerpt(5, None);
        let shown = Vec::from_iter(rows.iter().map(|row| (row.rank, row.player.id.0, row.skill)));
        assert_eq!(
            shown,
            [(1, 4, Some(40)), (2, 3, Some(96)), (2, 2, Some(0)), (2, 1, None), (5, 5, Some(100))]
        );
    }

    #[test]
    fn the_sharpest_has_the_best_average_over_three_dailies_or_more() {
        let sharpest = |players| leaderboard(players).sharpest().map(|it| (it.player.id.0, it.skill));
        assert_eq!(sharpest(&[(20, &[100, 100])]), None);
        assert_eq!(sharpest(&[(20, &[100, 100]), (30, &[90; 4]), (9, &[90, 90, 91])]), Some((3, Some(90))));
        assert_eq!(sharpest(&[(9, &[90, 91, 91]), (20, &[91, 91, 90])]), Some((2, Some(91))));
    }

    #[test]
    fn a_player_who_cracked_nothing_shows_no_skill() {
        assert_eq!(leaderboard(&[(0, &[0])]).excerpt(1, None)[0].skill, None);
    }

    #[test]
    fn equals_share_a_rank_and_the_asker_is_shown_once() {
        let leaderboard = leaderboard(&[(5, &[]), (9, &[]), (9, &[]), (5, &[]), (0, &[])]);
        let shown = |asker| {
            Vec::from_iter(
                leaderboard.excerpt(2, Some(UserId(asker))).iter().map(|line| (line.rank, line.player.id.0)),
            )
        };
        assert_eq!(shown(4), [(1, 2), (1, 3), (3, 4)]);
        assert_eq!([shown(3), shown(6)], [[(1, 2), (1, 3)]; 2]);
    }
}
