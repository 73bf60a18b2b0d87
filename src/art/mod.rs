//! Draws the app's emoji, and the pictures of a review and of a comparison. All are legible on dark and light
//! themes, and none relies on colour alone: a digit, a shape or the message's text says the same.

mod canvas;
mod comparison;
mod glyphs;
mod icon;
mod review;

pub use comparison::{Badge, Card, cards_per_picture, compared_rows, comparison_png, guesses_out_of_rounds};
pub use icon::{Icon, MAX_TILE_DIGITS};
pub use review::review_png;
