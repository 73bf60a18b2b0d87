//! The options of slash commands.

use crate::game::Dimension;

/// One option of a slash command.
pub struct Param {
    pub name: &'static str,
    pub input: Input,
    pub required: bool,
    /// The text before the value in the equivalent text command, such as `--digits` and a space.
    pub text_prefix: &'static str,
}

/// The type of value that a slash option takes.
#[derive(Clone, Copy)]
pub enum Input {
    Text,
    Size(Dimension),
    Count,
    Player,
    /// Mentions, in a text field.
    Players,
    /// A boolean, with the text-command words for true and for false.
    Switch(&'static str, &'static str),
    OneOf(&'static [&'static str]),
    Topic,
    Language,
}

pub const fn optional(name: &'static str, input: Input, text_prefix: &'static str) -> Param {
    Param { name, input, required: false, text_prefix }
}

pub const fn required(name: &'static str, input: Input) -> Param {
    Param { name, input, required: true, text_prefix: "" }
}
