//! Sends the bot's messages: answers to interactions through `responder`, daily posts through `daily_post`,
//! and other messages and edits through `outbox`.

pub mod boards;
mod channel_queues;
pub mod daily_post;
mod edits;
pub mod emoji_uploader;
mod fallback;
pub mod interaction_token;
mod merge;
mod messages;
pub mod outbox;
mod questions;
pub mod responder;
