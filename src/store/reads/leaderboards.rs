//! Leaderboard queries for a community (a server or group chat), and the names of its members (those who have
//! played there). A leaderboard leaves out the members whose `listed_until` has passed.
//!
//! The sums run on the separate connection for slow queries, one page of members at a time. So no query is
//! long, and other communities' queries can run between two pages.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use sqlx::any::AnyRow;

use crate::game::{
    ALL_TIME, AsOf, Calendar, CommunityId, Day, EventId, Leaderboard, Name, Person, Skills, Streak, Tally,
    UserId,
};
use crate::store::statement::{Statement, int, optional_int, sql, text};
use crate::store::{Result, Store};

const MEMBERS_IN_A_PAGE: usize = 1000;

/// The highest id that can be stored.
const LAST_ID: UserId = UserId(i64::MAX as u64);

/// Builds the query for the points of one page of members. `$scored` selects the rows to add up. Each overdue
/// daily adds a row of no points and `$no_skill`. CROSS JOIN and `+ 0` fix SQLite's order of tables, whatever it believes about
/// their sizes.
macro_rules! points_from {
    ($scored:literal, $no_skill:literal) => {
        concat!(
            "SELECT player, CAST(SUM(points) AS BIGINT) AS total, CAST(SUM(skill) AS BIGINT) AS skill, \
             COUNT(skill) AS skills FROM (",
            $scored,
            " AND m.community = $1 AND m.player BETWEEN $2 AND $3 AND m.listed_until >= $4 \
             UNION ALL SELECT m.player, 0, ",
            $no_skill,
            " FROM games g CROSS JOIN members m \
             WHERE g.day >= $5 AND g.day < $6 AND g.settled IS NULL AND m.player = g.owner + 0 \
             AND m.community = $1 AND m.player BETWEEN $2 AND $3 AND m.listed_until >= $4 \
             ) AS dailies GROUP BY player"
        )
    };
}

const POINTS_OF_DAYS: &str = points_from!(
    "SELECT m.player, r.points, r.skill FROM members m CROSS JOIN results r \
     WHERE r.player = m.player AND r.category = 'daily' AND r.day BETWEEN $5 AND $7",
    "0"
);

const POINTS_OF_ALL_TIME: &str = points_from!(
    "SELECT m.player, l.points, CAST(NULL AS BIGINT) AS skill FROM members m CROSS JOIN lifetime_points l \
     WHERE l.player = m.player",
    "NULL"
);

/// One player's membership of a community.
#[derive(Debug, PartialEq, Eq)]
pub struct Member {
    pub person: Person,
    /// The last day on which the community's leaderboards list the member.
    pub listed_until: Day,
}

impl Store {
    /// The members' points for the dailies of `days`.
    pub async fn points(
        &self,
        community: CommunityId,
        days: &RangeInclusive<Day>,
        as_of: AsOf,
    ) -> Result<Leaderboard> {
        let overdue_before = as_of.first_open_day.min(days.end().next());
        let mut tallies = Vec::new();
        for page in self.pages_of_members(community).await? {
            let (first, last) = page.into_inner();
            let query = if *days == ALL_TIME {
                sql!(POINTS_OF_ALL_TIME, community, first, last, as_of.today, *days.start(), overdue_before)
            } else {
                sql!(
                    POINTS_OF_DAYS,
                    community,
                    first,
                    last,
                    as_of.today,
                    *days.start(),
                    overdue_before,
                    *days.end()
                )
            };
            tallies.extend(self.tallies(query).await?);
        }
        Ok(Leaderboard::new(tallies))
    }

    /// How many of the listed members have begun the daily of `day`, and can still finish it.
    pub async fn still_playing(&self, community: CommunityId, day: Day, as_of: AsOf) -> Result<usize> {
        if day < as_of.first_open_day {
            return Ok(0);
        }
        let mut playing = 0;
        for page in self.pages_of_members(community).await? {
            let query = sql!(
                "SELECT COUNT(*) AS playing FROM members m CROSS JOIN games g \
                 WHERE m.community = $1 AND m.player BETWEEN $2 AND $3 AND m.listed_until >= $4 \
                 AND g.owner = m.player AND g.mode = 'daily' AND g.settled IS NULL AND g.day + 0 = $5",
                community,
                *page.start(),
                *page.end(),
                as_of.today,
                day
            );
            for row in self.side_rows(query).await? {
                playing += int::<usize>(&row, "playing")?;
            }
        }
        Ok(playing)
    }

    /// Ranges of ids that together cover all of the community's members.
    async fn pages_of_members(&self, community: CommunityId) -> Result<Vec<RangeInclusive<UserId>>> {
        let mut pages = Vec::new();
        let mut first = UserId(0);
        loop {
            let query = sql!(
                "SELECT player FROM members WHERE community = $1 AND player >= $2 ORDER BY player LIMIT 1 OFFSET $3",
                community,
                first,
                MEMBERS_IN_A_PAGE
            );
            let Some(row) = self.side_rows(query).await?.pop() else { break };
            let next: UserId = int(&row, "player")?;
            pages.push(first..=UserId(next.0 - 1));
            first = next;
        }
        pages.push(first..=LAST_ID);
        Ok(pages)
    }

    pub async fn has_more_members_than(&self, community: CommunityId, count: usize) -> Result<bool> {
        let query =
            sql!("SELECT player FROM members WHERE community = $1 LIMIT 1 OFFSET $2", community, count);
        Ok(!self.side_rows(query).await?.is_empty())
    }

    /// Each member's number of wins in the community's races whose ids are in `races`.
    pub async fn race_wins(
        &self,
        community: CommunityId,
        races: Range<EventId>,
        today: Day,
    ) -> Result<Leaderboard> {
        let query = sql!(
            "SELECT w.player, COUNT(*) AS total, CAST(0 AS BIGINT) AS skill, CAST(0 AS BIGINT) AS skills \
             FROM race_wins w CROSS JOIN members m WHERE w.community = $1 AND w.race >= $2 AND w.race < $3 \
             AND m.community = $1 AND m.player = w.player + 0 AND m.listed_until >= $4 GROUP BY w.player",
            community,
            races.start,
            races.end,
            today
        );
        self.tallies(query).await.map(Leaderboard::new)
    }

    /// The number of consecutive days, up to yesterday, on which some member won the daily. A member who is no
    /// longer listed still counts for the days until then. Each member is read once.
    pub async fn server_streak(
        &self,
        community: CommunityId,
        today: Day,
        calendar: &Calendar,
    ) -> Result<u64> {
        let mut days_won = BTreeSet::new();
        // Every day after this one is known to be won, so later pages need not look at those.
        let mut last_gap = today.minus(1);
        for page in self.pages_of_members(community).await? {
            let query = sql!(
                "SELECT DISTINCT r.day FROM members m CROSS JOIN results r WHERE m.community = $1 \
                 AND m.player BETWEEN $2 AND $3 AND r.player = m.player AND r.category = 'daily' AND r.day <= $4 AND r.won = 1 \
                 AND r.day + 0 <= m.listed_until",
                community,
                *page.start(),
                *page.end(),
                last_gap
            );
            for row in self.side_rows(query).await? {
                days_won.insert(int::<Day>(&row, "day")?);
            }
            while last_gap > Day(0) && days_won.contains(&last_gap) {
                last_gap = last_gap.minus(1);
            }
        }
        Ok(Streak::of(days_won.into_iter().map(|day| (day, true)), today, calendar).current)
    }

    async fn tallies(&self, query: Statement) -> Result<Vec<Tally>> {
        let tally = |row: &AnyRow| {
            let skills = Skills { sum: optional_int(row, "skill")?.unwrap_or(0), count: int(row, "skills")? };
            Ok(Tally { player: int(row, "player")?, total: int(row, "total")?, skills })
        };
        self.side_rows(query).await?.iter().map(tally).collect()
    }

    /// `None` if the player is not a member of `community`.
    pub async fn member(&self, community: CommunityId, id: UserId) -> Result<Option<Member>> {
        let query = sql!(
            "SELECT name, listed_until FROM members WHERE community = $1 AND player = $2",
            community,
            id
        );
        let Some(row) = self.rows(query).await?.pop() else { return Ok(None) };
        let name = text(&row, "name")?.as_deref().and_then(Name::new);
        Ok(Some(Member { person: Person { id, name }, listed_until: int(&row, "listed_until")? }))
    }

    /// Sets each person's name to the one stored for `community`. It runs one query at a time, so that a long
    /// list delays no other read.
    pub async fn fill_in_names(&self, community: CommunityId, people: Vec<&mut Person>) -> Result<()> {
        for person in people {
            person.name = self.member(community, person.id).await?.and_then(|member| member.person.name);
        }
        Ok(())
    }
}
