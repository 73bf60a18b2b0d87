//! Builds everything that a player reads. A [`Reply`](crate::service::reply::Reply) becomes a [`Screen`],
//! which each front end renders.

mod board;
mod buttons;
pub mod collapsed;
mod comparison;
mod context;
mod daily_post;
mod document;
mod help;
mod hint;
mod label;
mod leaderboards;
mod mistake;
mod phrases;
mod plain_text;
mod present;
mod race;
mod refusal;
mod results;
mod review;
mod screen;
mod settings;
mod solution;
pub mod words;

#[cfg(test)]
pub use board::EMOJI_NAME_LENGTH;
pub use board::rows_for_form;
pub use context::{Invocation, RenderContext};
pub use daily_post::screen as daily_post;
pub use document::{Line, Span};
pub use label::Emphasis;
#[cfg(test)]
pub use label::Label;
pub use plain_text::{command_summary, form_text, option_summary, status};
pub use present::{answer, race_card, race_result};
pub use screen::{Control, Panel, Picture, Screen};

#[cfg(test)]
mod tests;
