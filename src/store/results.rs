//! The results of finished games and races, and a player's statistics.

use super::encoding::category_name;
use super::schema::Version;
use super::statement::{Statement, int, optional_int, sql, text};
use super::{Result, Store};
use crate::game::{Calendar, Category, CommunityId, Day, GameId, GameResult, Stats, Streak, UserId};

/// Stores a result, unless its player was forgotten after the game was read.
pub fn add(result: GameResult) -> Vec<Statement> {
    let GameResult { game, player, category, day, won, guesses, points, skill } = result;
    let mut statements = vec![sql!(
        "INSERT INTO results (game, player, category, day, won, guesses, points, skill) \
         SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM games \
         WHERE id = $1 AND (owner + 0 = $2 OR EXISTS (SELECT 1 FROM moves WHERE game = $1 AND player + 0 = $2))",
        game,
        player,
        category_name(category),
        day,
        won,
        guesses,
        points,
        skill
    )];
    if category == Category::Daily {
        // Add to the stored total. Recomputing the sum could miss a concurrent write by another process.
        statements.push(sql!(
            "INSERT INTO lifetime_points (player, points) SELECT player, points FROM results WHERE game = $1 \
             ON CONFLICT (player) DO UPDATE SET points = lifetime_points.points + excluded.points",
            game
        ));
    }
    statements
}

/// Records a race's winner. It stores nothing if the winner has been forgotten meanwhile, since that deletes
/// their board.
pub fn add_race_win(race: GameId, community: CommunityId, winner: UserId) -> Statement {
    sql!(
        "INSERT INTO race_wins (race, community, player) SELECT race, $2, owner FROM games WHERE race = $1 AND owner = $3",
        race,
        community,
        winner
    )
}

/// Deletes a player's results from a database of this schema version.
pub fn forget(player: UserId, version: Version) -> Vec<Statement> {
    let mut statements = vec![sql!("DELETE FROM results WHERE player = $1", player)];
    if version >= 4 {
        statements.push(sql!("DELETE FROM race_wins WHERE player = $1", player));
    }
    if version >= 5 {
        statements.push(sql!("DELETE FROM lifetime_points WHERE player = $1", player));
    }
    statements
}

impl Store {
    /// Computes a player's statistics from their results.
    pub async fn stats(&self, player: UserId, today: Day, calendar: &Calendar) -> Result<Stats> {
        let query = sql!(
            "SELECT category, won, guesses, COUNT(*) AS games, CAST(SUM(skill) AS BIGINT) AS skill, \
             COUNT(skill) AS skills FROM results WHERE player = $1 GROUP BY category, won, guesses",
            player
        );
        let mut stats =
            Stats { streak: self.player_streak(player, today, calendar).await?, ..Stats::default() };
        for row in self.rows(query).await? {
            let games: u64 = int(&row, "games")?;
            let won: bool = int(&row, "won")?;
            stats.daily_skills.sum += optional_int::<u64>(&row, "skill")?.unwrap_or(0);
            stats.daily_skills.count += int::<u64>(&row, "skills")?;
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

    /// A cracked daily's skill, in percent. `None` if it was lost, or is from before skills were stored.
    pub async fn skill(&self, daily: GameId) -> Result<Option<u64>> {
        let rows = self.rows(sql!("SELECT skill FROM results WHERE game = $1 AND won = 1", daily)).await?;
        rows.first().map_or(Ok(None), |row| optional_int(row, "skill"))
    }

    /// The player's streak as it stood at the end of `today`.
    pub async fn player_streak(&self, player: UserId, today: Day, calendar: &Calendar) -> Result<Streak> {
        let query = sql!(
            "SELECT day, won FROM results WHERE player = $1 AND category = 'daily' AND day <= $2 ORDER BY day",
            player,
            today
        );
        let rows = self.rows(query).await?;
        let daily = |row| Ok((int(row, "day")?, int(row, "won")?));
        let dailies = rows.iter().map(daily).collect::<Result<Vec<_>>>()?;
        Ok(Streak::of(dailies, today, &self.calendar_with_outages(calendar).await?))
    }
}
