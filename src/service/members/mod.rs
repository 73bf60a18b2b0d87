//! Community membership, leaderboards, and each player's own statistics and data.

pub mod listing;
pub mod players;
pub mod renewals;
pub mod table_cache;
pub mod tables;
