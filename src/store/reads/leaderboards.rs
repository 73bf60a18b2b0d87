//! Leaderboard queries for a community (a server or group chat), and the names of its members (those who have
//! played there).
//!
//! The sums run on the separate connection for slow queries, one page of members at a time. So no query is
//! long, and other communities' queries can run between two pages.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use sqlx::any::AnyRow;

use crate::game::{
    Calendar, CommunityId, Day, EventId, FULL_POINTS, Leaderboard, Name, Person, Streak, UserId,
};
use crate::store::statement::{Statement, int, sql, text};
use crate::store::{Result, Store};

const MEMBERS_IN_A_PAGE: usize = 1000;

/// The highest id that can be stored.
const LAST_ID: UserId = UserId(i64::MAX as u64);

impl Store {
    /// The members' points for the dailies of `days`. A daily from before `first_open_day` that is still open
    /// counts as a loss.
    pub async fn points(
        &self,
        community: CommunityId,
        days: &RangeInclusive<Day>,
        first_open_day: Day,
    ) -> Result<Leaderboard> {
        let mut totals = Vec::new();
        for page in self.pages_of_members(community).await? {
            // CROSS JOIN and `+ 0` fix SQLite's order of tables, whatever it believes about their sizes.
            let query = sql!(
                "SELECT player, CAST(SUM(points) AS BIGINT) AS total FROM ( \
                 SELECT m.player, r.won * ($6 - r.guesses) AS points FROM members m CROSS JOIN results r \
                 WHERE m.community = $1 AND m.player BETWEEN $2 AND $3 \
                 AND r.player = m.player AND r.category = 'daily' AND r.day BETWEEN $4 AND $5 \
                 UNION ALL SELECT m.player, 0 FROM games g CROSS JOIN members m \
                 WHERE g.day >= $4 AND g.day < $7 AND g.settled IS NULL \
                 AND m.community = $1 AND m.player = g.owner + 0 AND m.player BETWEEN $2 AND $3 \
                 ) AS dailies GROUP BY player",
                community,
                *page.start(),
                *page.end(),
                *days.start(),
                *days.end(),
                FULL_POINTS,
                first_open_day.min(days.end().next())
            );
            totals.extend(self.totals(query).await?);
        }
        Ok(Leaderboard::new(totals))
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
    pub async fn race_wins(&self, community: CommunityId, races: Range<EventId>) -> Result<Leaderboard> {
        let query = sql!(
            "SELECT player, COUNT(*) AS total FROM race_wins WHERE community = $1 AND race >= $2 AND race < $3 GROUP BY player",
            community,
            races.start,
            races.end
        );
        self.totals(query).await.map(Leaderboard::new)
    }

    /// The number of consecutive days, up to yesterday, on which some member won the daily. Each member is
    /// read once.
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
                 AND m.player BETWEEN $2 AND $3 AND r.player = m.player AND r.category = 'daily' AND r.day <= $4 AND r.won = 1",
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

    async fn totals(&self, query: Statement) -> Result<Vec<(UserId, u64)>> {
        let total = |row: &AnyRow| Ok((int(row, "player")?, int(row, "total")?));
        self.side_rows(query).await?.iter().map(total).collect()
    }

    /// A member, with their stored name. `None` if the player is not a member of `community`.
    pub async fn member(&self, community: CommunityId, id: UserId) -> Result<Option<Person>> {
        let rows = self
            .rows(sql!("SELECT name FROM members WHERE community = $1 AND player = $2", community, id))
            .await?;
        let person = |row| Ok(Person { id, name: text(row, "name")?.as_deref().and_then(Name::new) });
        rows.first().map(person).transpose()
    }

    /// Sets each person's name to the one stored for `community`. It runs one query at a time, so that a long
    /// list delays no other read.
    pub async fn fill_in_names(&self, community: CommunityId, people: Vec<&mut Person>) -> Result<()> {
        for person in people {
            person.name = self.member(community, person.id).await?.and_then(|member| member.name);
        }
        Ok(())
    }
}
