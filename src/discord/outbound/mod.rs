//! Sends what the bot says: answers to interactions through `responder`, and all else through `outbox`.

pub mod boards;
mod channel_queues;
mod edits;
pub mod emoji_uploader;
mod fallback;
mod merge;
mod messages;
pub mod morning_post;
pub mod outbox;
pub mod responder;
