//! Lenient parsing of the synonyms and typos that a newcomer may try. It applies only to text that is clearly
//! meant for this bot, since other bots use the same words.

use super::flags::is_option;
use super::{COMMANDS, Command, Mistake, Quote, Spec, Verb, arguments, text};

const SYNONYMS: [(&str, &str); 6] = [
    ("start", "mastermind"),
    ("play", "mastermind"),
    ("new", "mastermind"),
    ("stop", "giveup"),
    ("rules", "help"),
    ("leaderboard", "top"),
];

/// Words that are skipped after a synonym, as in "start a new game, please".
const FILLERS: [&str; 6] = ["a", "the", "new", "game", "again", "please"];

/// Parses text that starts with a command's name or a synonym of one. `None` if it starts with neither.
pub fn command(text: &str) -> Option<Result<Command, Mistake>> {
    if let Some((spec, rest)) = arguments::find_command(text) {
        return Some(arguments::parse(spec, rest));
    }
    let (word, mut rest) = first_word(text);
    if is_option(word) {
        return Some(arguments::parse(Spec::named("mastermind")?, text));
    }
    let spec = Spec::named(SYNONYMS.iter().find(|(synonym, _)| synonym.eq_ignore_ascii_case(word))?.1)?;
    while FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(first_word(rest).0)) {
        rest = first_word(rest).1;
    }
    // "stop" is ambiguous, unlike "giveup", so it becomes `GiveUpOrAsk`, which may ask for confirmation.
    let softened = |command| {
        if command == Command::GiveUp { Command::GiveUpOrAsk { always_asks: false } } else { command }
    };
    match arguments::find_command(rest) {
        // A command's name after a synonym for starting, as in "play daily", runs that command.
        Some((named, rest)) if spec.verb == Verb::Start => Some(arguments::parse(named, rest)),
        // Report an error only if there is an option: "stop that" is chat, and "start -n 99" is a mistake.
        _ => Some(arguments::parse(spec, rest).map(softened))
            .filter(|parsed| parsed.is_ok() || text::words(rest).any(is_option)),
    }
}

/// A "did you mean" mistake, if the first word of `text` is a typo of a command's name or synonym. Only names
/// that `wanted` accepts are tried.
pub fn near_miss(text: &str, wanted: impl Fn(&str) -> bool) -> Option<Mistake> {
    let word = first_word(text).0;
    let typed = word.to_lowercase();
    let synonyms = SYNONYMS.iter().filter_map(|&(synonym, name)| Some((synonym, Spec::named(name)?)));
    let names =
        COMMANDS.iter().map(|spec| (spec.name, spec)).chain(synonyms).filter(|(name, _)| wanted(name));
    let near = names.filter_map(|(name, spec)| {
        let max_edits = (name.len() / 4).min(2);
        if typed.len().abs_diff(name.len()) > max_edits {
            return None;
        }
        let edits = strsim::osa_distance(&typed, name);
        (1..=max_edits).contains(&edits).then_some((edits, spec.name))
    });
    near.min().map(|(_, name)| Mistake::NearMiss(Quote::new(word), name))
}

/// The letters that `text` starts with, after any spaces and commas, and what follows them.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}
