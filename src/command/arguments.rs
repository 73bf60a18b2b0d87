//! Parses a command's name and its arguments.

use super::flags::{self, is_option, parse_clean_options};
use super::{
    COMMANDS, Command, Entry, Input, Mistake, Param, PuzzleOptions, Quote, Setting, Spec, Topic, Verb,
    settings, text, vocabulary,
};
use crate::game::{Options, Period, Scope, UserId};

/// Parses the text after a command's name as that command's arguments.
pub fn parse(spec: &Spec, arguments: &str) -> Result<Command, Mistake> {
    let normalized = text::normalize(arguments);
    let cleaned = text::strip_markdown(&normalized);
    let words: Vec<_> = text::words(&cleaned).collect();
    let unexpected = |word: &str| Mistake::Unexpected(spec.name, Quote::new(word));
    let is = |word: &str, wanted: &str| word.trim_start_matches('-').eq_ignore_ascii_case(wanted);
    let page = |word: &str| {
        let number = text::integer(word).filter(|&page| page > 0).ok_or_else(|| unexpected(word))?;
        Ok::<_, Mistake>(u8::try_from(number).unwrap_or(u8::MAX))
    };
    let player = |word: &str| match text::take_mentions(&cleaned, "<@").0[..] {
        [id] => Ok(UserId(id)),
        _ => Err(Mistake::NotAMention(Quote::new(word))),
    };
    // Also accept a raw user id, since someone who has left the server cannot be picked from the list of
    // mentions.
    let player_or_id = |word: &str| {
        text::snowflake(word.trim_start_matches('@')).map_or_else(|| player(word), |id| Ok(UserId(id)))
    };
    Ok(match (spec.verb, &words[..]) {
        (Verb::Start, [word] | [word, _])
            if vocabulary::is_help(word.trim_start_matches('-')) || is(word, "h") =>
        {
            match words.get(1) {
                Some(word) => Command::Help(topic(word)?),
                None => Command::Help(None),
            }
        }
        (Verb::Start, _) => Command::Start(parse_clean_options(&cleaned)?),
        (Verb::Crack, _) => Command::Crack(options_without(spec, Scope::Shared, &cleaned)?),
        (Verb::Puzzle, _) => Command::Puzzle(PuzzleOptions::parse(&cleaned)?),
        (Verb::Race, _) => {
            let (players, rest) = text::take_mentions(&cleaned, "<@");
            if let Some(name) = text::words(&rest).next().filter(|word| {
                !is_option(word) && !word.starts_with(|c: char| c == '-' || c.is_ascii_digit())
            }) {
                return Err(Mistake::NotAMention(Quote::new(name)));
            }
            Command::Race(
                players.into_iter().map(UserId).collect(),
                options_without(spec, Scope::Solo, &rest)?,
            )
        }
        (Verb::Guess, _) => Command::Guess(Entry::from_clean(&cleaned)),
        (Verb::Reveal, _) => Command::Reveal(Entry::from_clean(&cleaned)),
        (Verb::Score, _) => Command::Score(Entry::from_clean(&cleaned).score()?),
        (Verb::Settings, _) => settings_command(settings::parse(&normalized))?,
        (Verb::Board, []) => Command::Board(1),
        (Verb::Board, [word]) => Command::Board(page(word)?),
        (Verb::Review, []) => Command::Review(1),
        (Verb::Review, [word]) => Command::Review(page(word)?),
        (Verb::Help, []) => Command::Help(None),
        (Verb::Help, [word, ..]) => Command::Help(topic(word)?),
        (Verb::Stats, []) => Command::Stats(None),
        (Verb::Stats, [word]) => Command::Stats(Some(player(word)?)),
        (Verb::Forget, []) => Command::Forget,
        (Verb::Forget, [word]) if is(word, "confirm") => Command::ConfirmForget,
        (Verb::SetCode, _) => Command::SetCode(set_code_options(spec, &cleaned)?),
        (Verb::GiveUp, []) => Command::GiveUp,
        (Verb::Hint, []) => Command::Hint,
        (Verb::Undo, []) => Command::Undo,
        (Verb::Daily, []) => Command::Daily,
        (Verb::Top, []) => Command::Top(None),
        (Verb::Top, [verb, word]) if is(verb, "remove") => Command::Remove(player_or_id(word)?),
        (Verb::Top, [verb, word]) if is(verb, "restore") => Command::Restore(player_or_id(word)?),
        (Verb::Top, words) if words.iter().any(|word| is(word, "remove") || is(word, "restore")) => {
            return Err(Mistake::BadRemoval);
        }
        (Verb::Top, [.., last]) => {
            let stray = words.iter().find(|word| !is(word, "this") && period(&[word]).is_none());
            Command::Top(Some(period(&words).ok_or_else(|| unexpected(stray.unwrap_or(last)))?))
        }
        (_, [.., word]) => return Err(unexpected(word)),
    })
}

/// Parses a slash command. `value_of` gives the text of each option that was filled in. One option's value is
/// never read as part of another option.
pub fn parse_slash(spec: &Spec, value_of: impl Fn(&Param) -> Option<String>) -> Result<Command, Mistake> {
    // Take the options in the order of `spec.params`, whatever order they were filled in.
    let given = spec.params.iter().filter_map(|param| Some((param, value_of(param)?)));
    if spec.verb == Verb::Settings {
        let asked =
            given.filter(|(param, value)| !matches!(param.input, Input::Switch(_, off) if off == value));
        let change = |(param, value): (&Param, String)| match param.input {
            Input::Switch(..) => Ok(Setting::Reset),
            _ => Setting::parse(param.name, text::normalize(&value).trim()),
        };
        return settings_command(asked.map(change).collect());
    }
    let mut typed = String::new();
    for (param, value) in given {
        // Check `Players` here, since it is the only free text that could be mistaken for another option.
        // Every other field is a number, a choice, a user, or its command's only field.
        if let Input::Players = param.input {
            let (_, rest) = text::take_mentions(&text::clean(&value), "<@");
            if let Some(name) = text::words(&rest).next() {
                return Err(Mistake::NotAMention(Quote::new(name)));
            }
        }
        typed.extend([param.text_prefix, &value, " "]);
    }
    parse(spec, &typed)
}

/// Wraps parsed settings in their command. A mistake is wrapped in `InSettings`, so that it is answered even
/// outside the server's allowed channels.
fn settings_command(changes: Result<Vec<Setting>, Mistake>) -> Result<Command, Mistake> {
    changes.map(Command::Settings).map_err(|cause| Mistake::InSettings(cause.into()))
}

/// Parses game options, and rejects the flag for `scope`. It also rejects `--turns`, unless the command is
/// `setcode`.
fn options_without(spec: &Spec, scope: Scope, cleaned: &str) -> Result<Options, Mistake> {
    let options = parse_clean_options(cleaned)?;
    let flag = if scope == Scope::Solo { "--solo" } else { "--shared" };
    if options.scope == Some(scope) {
        Err(Mistake::Unexpected(spec.name, Quote::new(flag)))
    } else if options.turns == Some(true) && spec.verb != Verb::SetCode {
        Err(Mistake::Unexpected(spec.name, Quote::new("--turns")))
    } else {
        Ok(options)
    }
}

/// Parses the options of `setcode`. A code among them is reported as `CodeInPublic`, since everyone in the
/// channel can read it.
fn set_code_options(spec: &Spec, cleaned: &str) -> Result<Options, Mistake> {
    let options = options_without(spec, Scope::Solo, cleaned).map_err(|mistake| match mistake {
        Mistake::BareNumber(_) => Mistake::CodeInPublic,
        Mistake::UnknownOption(_)
            if Entry::bare(cleaned).is_some()
                || text::words(cleaned).any(|word| Entry::attempt(word).is_some()) =>
        {
            Mistake::CodeInPublic
        }
        other => other,
    })?;
    // Validate the options. Without `-n`, the code sets the length later, so assume the shortest.
    Options { digits: options.digits.or(Some(1)), ..options }.rules()?;
    Ok(options)
}

/// The period that `words` name, however they are spaced or hyphenated.
fn period(words: &[&str]) -> Option<Period> {
    let name = words.concat().replace('-', "").to_lowercase();
    match name.strip_prefix("this").unwrap_or(&name) {
        "day" | "daily" => Some(Period::Today),
        "weekly" => Some(Period::Week),
        "monthly" => Some(Period::Month),
        "alltime" => Some(Period::All),
        other => other.parse().ok(),
    }
}

/// The help topic that `word` names, or the topic that covers the command that `word` names.
fn topic(word: &str) -> Result<Option<Topic>, Mistake> {
    match Topic::ALL.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)) {
        Some(&(topic, _)) => Ok(Some(topic)),
        None => Spec::named(word.trim_start_matches('!'))
            .map(|spec| if spec.verb == Verb::Start { Some(Topic::Options) } else { spec.topic })
            .ok_or_else(|| Mistake::UnknownTopic(Quote::new(word))),
    }
}

/// The command that `text` starts with, and its arguments.
pub fn find_command(text: &str) -> Option<(&'static Spec, &str)> {
    let text = text::skip_leading_markup(text);
    let in_english = COMMANDS.iter().find_map(|spec| {
        let mut rests = spec.names().filter_map(|name| text::strip_prefix_ignoring_case(text, name));
        // `!g1225`, `!guess:1225` and `!mm-n5` are this bot's commands. `!guessing`, `!g2g` and `!top-songs`
        // are not.
        let ends_the_word = |rest: &&str| {
            let glued = rest.split(|c: char| c.is_whitespace() || c == '`').next().unwrap_or_default();
            let takes_digits = spec.verb == Verb::SetCode || spec.params.iter().any(|param| param.required);
            if matches!(spec.verb, Verb::Start | Verb::Crack) && glued.starts_with('-') {
                return flags::parse_options(glued).is_ok();
            }
            !glued.contains(char::is_alphabetic) && (takes_digits || !glued.starts_with(char::is_numeric))
        };
        Some((spec, rests.find(ends_the_word)?))
    });
    if in_english.is_some() {
        return in_english;
    }
    // Only `help` has names in other languages.
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    if vocabulary::is_help(word.trim_end_matches(|c: char| c.is_ascii_punctuation())) {
        Some((Spec::named("help")?, rest))
    } else {
        None
    }
}
