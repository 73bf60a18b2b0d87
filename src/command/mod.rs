//! The parser for all input. Chat messages, slash commands, buttons and terminal lines all become a
//! [`Command`].

mod address;
mod arguments;
mod button;
mod chat;
mod definitions;
mod entry;
mod flags;
mod form;
mod loose;
mod mistake;
mod new_game;
mod pad;
mod param;
mod post_home;
mod post_schedule;
mod puzzle;
pub mod settings;
mod text;
mod time_of_day;
mod vocabulary;

use crate::game::{Options, Period, Score, UserId};
pub use arguments::parse_slash;
pub use button::{Button, Press};
pub use chat::{ChatParser, RepliesTo};
pub use definitions::Topic;
pub use definitions::{COMMANDS, Spec, Verb};
pub use entry::Entry;
pub use flags::parse_options;
pub use form::{Form, Prompt, Target};
pub use mistake::{Mistake, Quote};
pub use new_game::NewGame;
pub use pad::{Draft, Key, KeypadState, Pad};
pub use param::{Input, Param};
pub use post_home::PostHome;
pub use post_schedule::{DailyPostSetting, PostSchedule};
pub use puzzle::PuzzleOptions;
pub use settings::{
    BareGuesses, BoardStyle, MAX_CHANNELS, MAX_PREFIX_CHARS, Setting, Settings, valid_prefix,
};
pub use vocabulary::color_names;

/// What a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start(Options),
    Puzzle(PuzzleOptions),
    /// Start a game in which the bot guesses.
    Crack(Options),
    /// Ask for the form that sets a code for the others.
    SetCode(Options),
    /// Start a shared game with the code from that form.
    SubmitCode(Entry, Options),
    /// Give up the button's game, and start the new game that could not start while that one was open.
    StartAnew(NewGame),

    Guess(Entry),
    /// A code in a message that does not address the bot. The service plays it, asks whether it was a guess,
    /// or ignores it as chat.
    BareGuess(Entry),
    /// Play a bare guess that has been confirmed. The user is the player who was asked to confirm it.
    ConfirmGuess(Entry, UserId),
    /// A key press on the keypad, with the keypad's state before the press.
    Tap(KeypadState, Key),
    /// Ask for a board's rows, to show them in its form.
    BoardForForm,
    /// Show a page of the board, where page 1 has the newest rounds.
    Board(u8),
    Hint,
    /// Show a page of the review of a finished game.
    Review(u8),
    GiveUp,
    /// Ask for confirmation before giving up. The keypad's state is kept, in case the player plays on.
    AskToGiveUp(KeypadState),
    /// Give up, but ask first in a daily or a race, where there is no second try. With `always_asks`, ask in
    /// any game.
    GiveUpOrAsk {
        always_asks: bool,
    },

    /// Score the bot's guess.
    Score(Score),
    /// Take back the last score.
    Undo,
    /// Tell the bot the code, so that it can find the score that was wrong.
    Reveal(Entry),

    Daily,
    /// Post a finished daily's result.
    Share,
    /// Show a page of the comparison of the finished games in a daily or a race.
    Compare(u8),
    /// Record that the answer to a `Share` or a `Review` could not be posted. The front end sends this, with
    /// the id of the original request. No player can.
    AnswerNotPosted,

    /// Start a race with these players, or with anyone if there are none.
    Race(Vec<UserId>, Options),
    /// Open the sender's board in a race.
    Join,
    EndRace,

    /// Show a player's statistics, or the sender's.
    Stats(Option<UserId>),
    /// Show one period's leaderboard in full, or else today's and the week's in brief.
    Top(Option<Period>),
    /// Take this player off the leaderboards here.
    Remove(UserId),
    /// Put a removed player back on the leaderboards.
    Restore(UserId),
    /// Ask to be forgotten, which deletes the sender's data once confirmed.
    Forget,
    ConfirmForget,

    /// Make these changes, if any, and show the server's settings.
    Settings(Vec<Setting>),
    /// Explain a topic, or the basics.
    Help(Option<Topic>),
    /// The bot was addressed, with no command.
    Greet,
}

#[cfg(test)]
mod tests;
