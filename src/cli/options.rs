//! Parses arguments with the parser for chat commands, so that both have the same meaning and error messages.

use crate::command::{Entry, Mistake, PuzzleOptions, parse_options};
use crate::game::{Code, Options, Rules};

/// Parses game options as rules.
pub fn rules(options: &str) -> Result<Rules, Mistake> {
    Ok(parse_options(options)?.rules()?)
}

/// Parses a puzzle's options, and checks that such a puzzle exists.
pub fn puzzle(options: &str) -> Result<PuzzleOptions, Mistake> {
    let wanted = PuzzleOptions::parse(options)?;
    wanted.rules(Options::default())?;
    Ok(wanted)
}

/// Parses the code that was given to the command-line option `name`.
pub fn code_option(name: &'static str, typed: &str, rules: &Rules) -> Result<Code, Mistake> {
    Entry::new(typed).code(rules).map_err(|cause| Mistake::InOption(name, cause.into()))
}
