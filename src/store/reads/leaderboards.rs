//! Adds up what the players of a server or group chat have done. That can take a while, so it has its own connection.

use std::ops::{Range, RangeInclusive};

use sqlx::any::AnyRow;

use crate::game::{Day, EventId, FULL_POINTS, Leaderboard, Name, Person, UserId};
use crate::store::Result;
use crate::store::Store;
use crate::store::statement::{Statement, int, sql, text};

impl Store {
    pub async fn points(&self, community: u64, days: &RangeInclusive<Day>) -> Result<Leaderboard> {
        // CROSS JOIN makes SQLite start from the members, whatever it believes about the tables' sizes.
        let query = sql!(
            "SELECT m.player, CAST(SUM(r.won * ($4 - r.guesses)) AS BIGINT) AS total FROM members m CROSS JOIN results r \
             WHERE m.community = $1 AND r.player = m.player AND r.category = 'daily' AND r.day BETWEEN $2 AND $3 \
             GROUP BY m.player",
            community,
            *days.start(),
            *days.end(),
            FULL_POINTS
        );
        self.leaderboard(query).await
    }

    pub async fn has_more_members_than(&self, community: u64, count: usize) -> Result<bool> {
        let query =
            sql!("SELECT player FROM members WHERE community = $1 LIMIT 1 OFFSET $2", community, count);
        Ok(!self.side_rows(query).await?.is_empty())
    }

    pub async fn race_wins(&self, community: u64, races: Range<EventId>) -> Result<Leaderboard> {
        let query = sql!(
            "SELECT player, COUNT(*) AS total FROM race_wins WHERE community = $1 AND race >= $2 AND race < $3 GROUP BY player",
            community,
            races.start,
            races.end
        );
        self.leaderboard(query).await
    }

    /// The days in a row, up to yesterday, on which a member cracked the daily. It survives
    /// a day that a change of time zone cut short.
    pub async fn server_streak(&self, community: u64, today: Day) -> Result<u64> {
        let query = sql!(
            "WITH RECURSIVE run (day, won) AS (SELECT CAST($2 AS BIGINT), CAST(0 AS BIGINT) UNION ALL \
             SELECT run.day - 1, COALESCE((SELECT r.won FROM members m CROSS JOIN results r WHERE m.community = $1 \
             AND r.player = m.player AND r.category = 'daily' AND r.day = run.day - 1 AND r.won = 1 LIMIT 1), 0) \
             FROM run WHERE run.day = $2 OR run.won = 1 \
             OR EXISTS (SELECT 1 FROM zones WHERE run.day BETWEEN first_day AND last_day)) \
             SELECT CAST(SUM(won) AS BIGINT) AS days FROM run",
            community,
            today
        );
        self.side_rows(query).await?.first().map_or(Ok(0), |row| int(row, "days"))
    }

    async fn leaderboard(&self, query: Statement) -> Result<Leaderboard> {
        let total = |row: &AnyRow| Ok((int(row, "player")?, int(row, "total")?));
        self.side_rows(query).await?.iter().map(total).collect::<Result<_>>().map(Leaderboard::new)
    }

    /// `None` for one who is no member there.
    pub async fn member(&self, community: u64, id: UserId) -> Result<Option<Person>> {
        let rows = self
            .rows(sql!("SELECT name FROM members WHERE community = $1 AND player = $2", community, id))
            .await?;
        let person = |row| Ok(Person { id, name: text(row, "name")?.as_deref().and_then(Name::new) });
        rows.first().map(person).transpose()
    }

    /// One query at a time, so that a long list holds up no other read.
    pub async fn fill_in_names(&self, community: u64, people: Vec<&mut Person>) -> Result<()> {
        for person in people {
            person.name = self.member(community, person.id).await?.and_then(|member| member.name);
        }
        Ok(())
    }
}
