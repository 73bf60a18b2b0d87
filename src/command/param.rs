//! The options of slash commands.

use crate::game::Dimension;

pub struct Param {
    pub name: &'static str,
    pub input: Input,
    pub required: bool,
    /// What stands before the value in the text form.
    pub lead: &'static str,
}

#[derive(Clone, Copy)]
pub enum Input {
    Text,
    Size(Dimension),
    Count,
    Player,
    /// Mentions, in a text field.
    Players,
    /// The text for yes, and for no.
    Switch(&'static str, &'static str),
    OneOf(&'static [&'static str]),
    Topic,
}

pub const fn optional(name: &'static str, input: Input, lead: &'static str) -> Param {
    Param { name, input, required: false, lead }
}

pub const fn required(name: &'static str, input: Input) -> Param {
    Param { name, input, required: true, lead: "" }
}
