//! The data that `top` and the daily post need to show leaderboards.

use crate::game::{Day, Leaderboard, Period, Person, Standing, UserId};

/// The leaderboards of a server or group chat for one period.
#[derive(Debug)]
pub struct LeaderboardView {
    pub period: Period,
    /// The top players by points from dailies, and the player who asked.
    pub points: Vec<Standing>,
    /// How many members have played a daily in the period.
    pub players: usize,
    /// How many of those members have cracked no daily.
    pub without_points: usize,
    /// How many members share first place.
    pub tied_for_first: usize,
    /// The player with the best average skill. Only a week has one.
    pub sharpest: Option<Standing>,
    pub race_wins: Vec<Standing>,
}

impl LeaderboardView {
    /// The top `lines` rows of `points` and the asker's row, with no names and no race wins yet.
    pub fn of(period: Period, points: &Leaderboard, lines: usize, asker: Option<UserId>) -> Self {
        Self {
            period,
            points: points.excerpt(lines, asker),
            players: points.players(),
            without_points: points.players() + 1 - points.rank_of(0),
            tied_for_first: points.tied_for_first(),
            sharpest: if period == Period::Week { points.sharpest() } else { None },
            race_wins: Vec::new(),
        }
    }

    /// Everyone who is shown, so that their names can be filled in.
    pub fn people(&mut self) -> impl Iterator<Item = &mut Person> {
        self.points.iter_mut().chain(&mut self.sharpest).chain(&mut self.race_wins).map(|row| &mut row.player)
    }
}

/// The content of a daily post of `day`.
#[derive(Debug)]
pub struct DailyPostView {
    pub day: Day,
    pub today: LeaderboardView,
    /// How many members have begun today's daily, and not finished it.
    pub still_playing: usize,
    pub yesterday: LeaderboardView,
    /// Whether yesterday's daily can still be finished.
    pub may_change: bool,
    /// The number of consecutive days, up to yesterday, on which some member won the daily.
    pub streak: u64,
    /// This week, or last week if `day` begins a week. `None` if nobody played yesterday.
    pub week: Option<LeaderboardView>,
    /// Whether this is the first automatic post in its channel. That post explains how to move or stop the
    /// daily post.
    pub is_first_in_home: bool,
}
