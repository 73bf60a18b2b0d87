//! Draws the app's emoji and the picture of a review. Both are legible on dark and light themes, and neither
//! relies on colour alone: a digit, a shape or the message's text says the same.

mod canvas;
mod chart;
mod glyphs;
mod icon;

pub use chart::review_png;
pub use icon::{Icon, MAX_TILE_DIGITS};
