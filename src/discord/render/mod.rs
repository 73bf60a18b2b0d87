//! Turns screens into Discord's markdown and JSON. Nothing here sends anything.

pub mod custom_id;
pub mod emoji;
pub mod forms;
pub mod markdown;
pub mod payload;
