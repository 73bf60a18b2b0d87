//! A database as a whole: where it is, and how it is opened, locked and checked.

pub mod app;
pub mod companions;
pub mod health;
pub mod location;
pub mod lock;
pub mod mounts;
pub mod open;
mod pooler;
pub mod problem;
pub mod shard_lock;
