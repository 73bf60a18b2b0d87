//! How a server's players rank by their dailies.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Day, Person, UserId};

/// The range of days that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Period {
    Today,
    Yesterday,
    /// From Monday.
    Week,
    /// From the first.
    Month,
}

impl Period {
    pub(crate) fn days(self, today: Day) -> RangeInclusive<Day> {
        let since = |days: i8| today.minus(days.unsigned_abs().into())..=today;
        match self {
            Self::Today => since(0),
            Self::Yesterday => today.minus(1)..=today.minus(1),
            Self::Week => since(today.date().weekday().to_monday_zero_offset()),
            Self::Month => since(today.date().day() - 1),
        }
    }
}

/// A cracked daily scores this many points, minus the number of guesses.
pub(crate) const FULL_POINTS: u64 = 11;

/// Each player and their points or wins, best first.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Leaderboard(Vec<(UserId, u64)>);

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Players with equal totals share a rank.
    pub rank: usize,
    pub player: Person,
    pub total: u64,
}

impl Standing {
    /// The number of guesses taken. Valid only for a cracked daily on a one-day leaderboard.
    pub fn guesses(&self) -> u64 {
        FULL_POINTS.saturating_sub(self.total)
    }
}

impl Leaderboard {
    pub fn new(mut totals: Vec<(UserId, u64)>) -> Self {
        totals.sort_unstable_by_key(|&(player, total)| (Reverse(total), player));
        Self(totals)
    }

    pub fn totals(&self) -> &[(UserId, u64)] {
        &self.0
    }

    /// How many players share first place.
    pub fn tied_for_first(&self) -> usize {
        self.0.partition_point(|&(_, total)| total == self.0[0].1)
    }

    /// The top `lines` rows, plus the asker's row if it is further down. Player names are not filled in.
    pub fn excerpt(&self, lines: usize, asker: Option<UserId>) -> Vec<Standing> {
        let own = self.0.iter().skip(lines).find(|&&(player, _)| Some(player) == asker);
        let standing = |&(id, total): &(UserId, u64)| Standing {
            rank: 1 + self.0.partition_point(|&(_, better)| better > total),
            player: Person { id, name: None },
            total,
        };
        self.0.iter().take(lines).chain(own).map(standing).collect()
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

    #[test]
    fn equals_share_a_rank_and_the_asker_is_shown_once() {
        let leaderboard = Leaderboard::new(
            [(1, 5), (2, 9), (3, 9), (4, 5), (5, 0)].map(|(id, total)| (UserId(id), total)).into(),
        );
        let shown = |asker| {
            Vec::from_iter(
                leaderboard.excerpt(2, Some(UserId(asker))).iter().map(|line| (line.rank, line.player.id.0)),
            )
        };
        assert_eq!(shown(4), [(1, 2), (1, 3), (3, 4)]);
        assert_eq!([shown(3), shown(6)], [[(1, 2), (1, 3)]; 2]);
    }
}
