//! All that a player reads. A [`Reply`](crate::reply::Reply) becomes a [`Screen`], which each front end renders.

mod board;
mod buttons;
mod controls;
mod document;
mod help;
mod hint;
mod mistake;
mod morning;
mod phrases;
mod present;
mod race;
mod refusal;
mod results;
mod review;
mod screen;
mod settings;
mod tables;
mod voice;
pub mod words;

pub use board::rows_for_form;
pub use controls::{command_summary, form_text, label, option_summary, status};
pub use document::{Line, Span};
pub use morning::screen as morning_post;
pub use present::{answer, card, folded_press, race_result, unshown_ending};
pub use screen::{Control, Panel, Picture, Placement, Screen};
pub use voice::{Invocation, Voice};

#[cfg(test)]
mod tests;
