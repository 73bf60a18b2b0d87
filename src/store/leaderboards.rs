//! Computes a community's leaderboards from the results of its listed members.
//!
//! The sums run on the separate connection for slow queries, one page of members at a time. So no query is
//! long, and other communities' queries can run between two pages. In the SQL, CROSS JOIN and `+ 0` force
//! SQLite's join order, whatever its planner estimates the tables' sizes to be.

use std::ops::{Range, RangeInclusive};

use sqlx::any::AnyRow;

use super::members::is_listed;
use super::statement::{Statement, int, optional_int, sql};
use super::{Result, Store};
use crate::game::{ALL_TIME, AsOf, CommunityId, Day, EventId, Leaderboard, Skills, Tally, UserId};

const MEMBERS_IN_A_PAGE: usize = 1000;

/// The highest id that can be stored.
const LAST_ID: UserId = UserId(i64::MAX as u64);

/// The SQL condition that `m` is a member of the community `$1`, with an id from `$2` to `$3`, and listed on
/// day `$4`.
macro_rules! is_in_page {
    () => {
        concat!("m.community = $1 AND m.player BETWEEN $2 AND $3 AND ", is_listed!("$4"))
    };
}

/// Builds the query for the points of one page of members. `$scored` selects the rows to add up. Each overdue
/// daily that has a guess adds a row with 0 points and with `$no_skill` as its skill.
macro_rules! points_from {
    ($scored:literal, $no_skill:literal) => {
        concat!(
            "SELECT player, CAST(SUM(points) AS BIGINT) AS total, CAST(SUM(skill) AS BIGINT) AS skill, \
             COUNT(skill) AS skills FROM (",
            $scored,
            " AND ",
            is_in_page!(),
            " UNION ALL SELECT m.player, 0, ",
            $no_skill,
            " FROM games g CROSS JOIN members m \
             WHERE g.day >= $5 AND g.day < $6 AND g.settled IS NULL AND m.player = g.owner + 0 \
             AND g.day >= m.first_day \
             AND EXISTS (SELECT 1 FROM moves WHERE game = g.id AND action LIKE 'guess %') AND ",
            is_in_page!(),
            ") AS dailies GROUP BY player"
        )
    };
}

const POINTS_OF_DAYS: &str = points_from!(
    "SELECT m.player, r.points, r.skill FROM members m CROSS JOIN results r \
     WHERE r.player = m.player AND r.category = 'daily' AND r.day BETWEEN $5 AND $7 AND r.day + 0 >= m.first_day",
    "0"
);

/// A player's lifetime points, less those from before they first played in the community.
const POINTS_OF_ALL_TIME: &str = points_from!(
    "SELECT m.player, l.points - (SELECT COALESCE(SUM(points), 0) FROM results \
     WHERE player = m.player AND category = 'daily' AND day < m.first_day) AS points, CAST(NULL AS BIGINT) AS skill \
     FROM members m CROSS JOIN lifetime_points l WHERE l.player = m.player AND (m.first_day = 0 \
     OR EXISTS (SELECT 1 FROM results WHERE player = m.player AND category = 'daily' AND day >= m.first_day))",
    "NULL"
);

const STILL_PLAYING: &str = concat!(
    "SELECT COUNT(*) AS playing FROM members m CROSS JOIN games g \
     WHERE g.owner = m.player AND g.mode = 'daily' AND g.settled IS NULL AND g.day + 0 = $5 AND ",
    is_in_page!()
);

const RACE_WINS: &str = concat!(
    "SELECT w.player, COUNT(*) AS total, CAST(0 AS BIGINT) AS skill, CAST(0 AS BIGINT) AS skills \
     FROM race_wins w CROSS JOIN members m WHERE w.community = $1 AND w.race >= $2 AND w.race < $3 \
     AND m.community = $1 AND m.player = w.player + 0 AND ",
    is_listed!("$4"),
    " GROUP BY w.player"
);

/// A community's members, divided into pages. Any number of leaderboards can be computed from it.
pub struct Roster<'a> {
    store: &'a Store,
    community: CommunityId,
    as_of: AsOf,
    /// The first and the last id of each page. Together they cover all ids.
    pages: Vec<(UserId, UserId)>,
}

impl Roster<'_> {
    /// The members' points for the dailies of `days`.
    pub async fn points(&self, days: &RangeInclusive<Day>) -> Result<Leaderboard> {
        let Self { community, as_of: AsOf { today, first_open_day }, .. } = *self;
        let (from, to) = days.clone().into_inner();
        let overdue_before = first_open_day.min(to.next());
        let mut tallies = Vec::new();
        for &(first, last) in &self.pages {
            let query = if *days == ALL_TIME {
                sql!(POINTS_OF_ALL_TIME, community, first, last, today, from, overdue_before)
            } else {
                sql!(POINTS_OF_DAYS, community, first, last, today, from, overdue_before, to)
            };
            tallies.extend(self.store.tallies(query).await?);
        }
        Ok(Leaderboard::new(tallies))
    }

    /// How many members have begun the daily of `day`, and can still finish it.
    pub async fn still_playing(&self, day: Day) -> Result<usize> {
        if day < self.as_of.first_open_day {
            return Ok(0);
        }
        let mut playing = 0;
        for &(first, last) in &self.pages {
            let query = sql!(STILL_PLAYING, self.community, first, last, self.as_of.today, day);
            for row in self.store.slow_query_rows(query).await? {
                playing += int::<usize>(&row, "playing")?;
            }
        }
        Ok(playing)
    }
}

impl Store {
    /// Divides the community's members into pages.
    pub async fn roster(&self, community: CommunityId, as_of: AsOf) -> Result<Roster<'_>> {
        let mut pages = Vec::new();
        let mut first = UserId(0);
        while let Some(next) = self.member_after(community, first, MEMBERS_IN_A_PAGE).await? {
            pages.push((first, UserId(next.0 - 1)));
            first = next;
        }
        pages.push((first, LAST_ID));
        Ok(Roster { store: self, community, as_of, pages })
    }

    pub async fn has_more_members_than(&self, community: CommunityId, count: usize) -> Result<bool> {
        Ok(self.member_after(community, UserId(0), count).await?.is_some())
    }

    /// Goes through the members in order of id, starting at the id `first`, skips `count` of them, and
    /// returns the next.
    async fn member_after(
        &self,
        community: CommunityId,
        first: UserId,
        count: usize,
    ) -> Result<Option<UserId>> {
        let query = sql!(
            "SELECT player FROM members WHERE community = $1 AND player >= $2 ORDER BY player LIMIT 1 OFFSET $3",
            community,
            first,
            count
        );
        self.slow_query_rows(query).await?.first().map(|row| int(row, "player")).transpose()
    }

    /// Each member's number of wins in the community's races whose ids are in `races`.
    pub async fn race_wins(
        &self,
        community: CommunityId,
        races: Range<EventId>,
        today: Day,
    ) -> Result<Leaderboard> {
        self.tallies(sql!(RACE_WINS, community, races.start, races.end, today)).await.map(Leaderboard::new)
    }

    /// Runs a query that returns a total and skills for each player.
    async fn tallies(&self, query: Statement) -> Result<Vec<Tally>> {
        let tally = |row: &AnyRow| {
            let skills = Skills { sum: optional_int(row, "skill")?.unwrap_or(0), count: int(row, "skills")? };
            Ok(Tally { player: int(row, "player")?, total: int(row, "total")?, skills })
        };
        self.slow_query_rows(query).await?.iter().map(tally).collect()
    }
}
