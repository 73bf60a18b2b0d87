//! Community membership, leaderboards, and each player's own statistics and data.

pub mod leaderboard_cache;
pub mod listing;
pub mod players;
pub mod renewals;
pub mod top;
