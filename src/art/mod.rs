//! Draws the app's emoji and a review's picture. Nothing is told by colour alone, and all of it reads on dark and light.

mod canvas;
mod chart;
mod glyphs;
mod icon;

pub use chart::review_png;
pub use icon::{Icon, MAX_TILE_DIGITS};
