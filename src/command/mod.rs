//! The parser for all input. Chat messages, slash commands, buttons and terminal lines all become a
//! [`Command`].

mod arguments;
mod button;
mod entry;
mod flags;
mod internal;
mod listener;
mod loose;
mod mistake;
mod pad;
mod param;
mod post_schedule;
mod puzzle;
pub mod settings;
mod table;
mod text;
mod time_of_day;
mod vocabulary;

use crate::game::{Options, Score, Setting, UserId};
pub use arguments::parse_slash;
pub use button::{Button, Form, Press, Prompt};
pub use entry::Entry;
pub use flags::parse_options;
pub use internal::{Internal, NewGame, Target};
pub use listener::Listener;
pub use mistake::{Mistake, Quote};
pub use pad::{Draft, Key, Pad, Tapped};
pub use param::{Input, Param};
pub use post_schedule::PostSchedule;
pub use puzzle::PuzzleOptions;
pub use settings::{BareGuesses, BoardStyle, MAX_CHANNELS, MAX_PREFIX_CHARS, Settings, valid_prefix};
pub use table::Topic;
pub use table::{COMMANDS, Spec, Verb};
pub use vocabulary::color_names;

/// What a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Start a game.
    Start(Options),
    /// Guess the code.
    Guess(Entry),
    /// Show a page of the board, where page 1 has the newest rounds.
    Board(u8),
    /// End the game and see the code.
    GiveUp,
    /// Count the codes still possible and suggest a guess.
    Hint,
    /// Show a page of the review of a finished game.
    Review(u8),
    /// Start a game in which the bot guesses.
    Crack(Options),
    /// Answer the bot's guess.
    Score(Score),
    /// Take back the last answer.
    Undo,
    /// Tell the bot the code, to find the wrong answer.
    Reveal(Entry),
    /// Open today's daily.
    Daily,
    /// Post a finished daily's scores, without its guesses. Only a button makes this.
    Share,
    /// Start a race with these players, or with anyone if there are none.
    Race(Vec<UserId>, Options),
    /// Open the sender's board in a race. Only a button makes this.
    Join,
    /// End a race. Only a button makes this.
    End,
    /// Ask for the form that sets a code.
    SetCode,
    /// Start a shared game with this code. Only the form of `SetCode` makes this.
    Hide(Entry),
    /// Show a player's statistics, or the sender's.
    Stats(Option<UserId>),
    /// Show the server's leaderboards.
    Top,
    /// Ask to be forgotten, which deletes the sender's data once confirmed.
    Forget,
    /// Confirm being forgotten.
    ConfirmForget,
    /// Make these changes, if any, and show the server's settings.
    Settings(Vec<Setting>),
    /// Explain a topic, or the basics.
    Help(Option<Topic>),
    /// A command that only the bot's own front ends use. It is not part of the public API.
    #[doc(hidden)]
    Internal(Internal),
}

#[cfg(test)]
mod tests;
