//! Adds up finished games into statistics and tables.

use sqlx::any::AnyRow;

use super::Result;
use super::encoding::category_name;
use super::reader::Reader;
use super::statement::{Statement, int, sql, text};
use crate::game::{Calendar, Category, Day, Leaderboard, Standing, Stats, Streak, UserId};

pub struct Results(pub(super) Reader);

impl Results {
    pub async fn stats(&self, player: UserId, today: Day, calendar: &Calendar) -> Result<Stats> {
        let query = sql!(
            "SELECT category, won, guesses, COUNT(*) AS games FROM results WHERE player = $1 \
             GROUP BY category, won, guesses",
            player
        );
        let mut stats = Stats { streak: self.streak(player, today, calendar).await?, ..Stats::default() };
        for row in self.0.rows(query).await? {
            let (games, won): (u64, bool) = (int(&row, "games")?, int(&row, "won")?);
            if text(&row, "category")?.as_deref() == Some(category_name(Category::Unranked)) {
                stats.unranked_games += games;
                stats.unranked_wins += if won { games } else { 0 };
            } else {
                stats.ranked_games += games;
                if won {
                    *stats.wins_by_guesses.entry(int(&row, "guesses")?).or_default() += games;
                }
            }
        }
        Ok(stats)
    }

    /// The streak as it stood at the end of `today`.
    pub async fn streak(&self, player: UserId, today: Day, calendar: &Calendar) -> Result<Streak> {
        let query = sql!(
            "SELECT day, won FROM results WHERE player = $1 AND category = 'daily' AND day <= $2 ORDER BY day",
            player,
            today
        );
        let rows = self.0.rows(query).await?;
        let dailies = rows.iter().map(|row| Ok((int(row, "day")?, int(row, "won")?)));
        Ok(Streak::of(dailies.collect::<Result<Vec<_>>>()?, today, calendar))
    }

    pub async fn leaderboard(&self, community: u64, today: Day) -> Result<Leaderboard> {
        // CROSS JOIN makes SQLite start from the members, whatever it believes about the tables' sizes.
        let daily = sql!(
            "SELECT r.player, CAST(1 AS BIGINT) AS games, r.won AS wins, r.guesses FROM members m CROSS JOIN results r \
             WHERE m.community = $1 AND r.player = m.player AND r.category = 'daily' AND r.day = $2 \
             ORDER BY r.won DESC, r.guesses * r.won, r.player LIMIT $3",
            community,
            today,
            Leaderboard::LINES
        );
        let recent = sql!(
            "SELECT * FROM (SELECT m.player, COUNT(*) AS games, CAST(SUM(r.won) AS BIGINT) AS wins, \
             CAST(SUM(r.guesses * r.won) AS BIGINT) AS guesses FROM members m CROSS JOIN results r \
             WHERE m.community = $1 AND r.player = m.player AND r.category IN ('daily', 'ranked') \
             AND r.day > $2 - $4 GROUP BY m.player) AS totals WHERE games >= $5 \
             ORDER BY 1.0 * wins / games DESC, 1.0 * guesses / NULLIF(wins, 0), games DESC, player LIMIT $3",
            community,
            today,
            Leaderboard::LINES,
            Leaderboard::DAYS,
            Leaderboard::MIN_GAMES
        );
        Ok(Leaderboard { today: self.standings(daily).await?, recent: self.standings(recent).await? })
    }

    async fn standings(&self, query: Statement) -> Result<Vec<Standing>> {
        let standing = |row: &AnyRow| {
            let (games, wins, guesses) = (int(row, "games")?, int(row, "wins")?, int(row, "guesses")?);
            Ok(Standing { player: int(row, "player")?, games, wins, guesses })
        };
        self.0.rows(query).await?.iter().map(standing).collect()
    }
}
