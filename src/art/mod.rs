//! Draws the app's emoji and a review's picture. All of it reads on dark and light, and what a colour tells, a digit,
//! a shape or the message's words tell too.

mod canvas;
mod chart;
mod glyphs;
mod icon;

pub use chart::review_png;
pub use icon::{Icon, MAX_TILE_DIGITS};
