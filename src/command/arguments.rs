//! What follows a command's name.

use super::flags::parse_clean_options;
use super::{Command, Entry, Mistake, Quote, Spec, Topic, Verb, parse_options, text};
use crate::game::{ChannelId, Options, Scope, Setting, UserId};

pub const MAX_PREFIX_CHARS: usize = 5;
pub const MAX_CHANNELS: usize = 50;

pub fn parse(spec: &Spec, arguments: &str) -> Result<Command, Mistake> {
    let folded = text::fold(arguments);
    let cleaned = text::strip_markdown(&folded);
    let words: Vec<_> = text::words(&cleaned).collect();
    let unexpected = |word: &str| Mistake::Unexpected(spec.name, Quote::new(word));
    let is = |word: &str, wanted: &str| word.trim_start_matches('-').eq_ignore_ascii_case(wanted);
    let page = |word: &str| {
        let number = text::integer(word).filter(|&page| page > 0).ok_or_else(|| unexpected(word))?;
        Ok::<_, Mistake>(u8::try_from(number).unwrap_or(u8::MAX))
    };
    Ok(match (spec.verb, &words[..]) {
        (Verb::Start, [word] | [word, _]) if is(word, "help") || is(word, "h") => {
            Command::Help(words.get(1).map_or(Ok(None), |word| topic(word))?)
        }
        (Verb::Start, _) => Command::Start(parse_clean_options(&cleaned)?),
        (Verb::Crack, _) => Command::Crack(options_without(spec, Scope::Shared, &cleaned)?),
        (Verb::Race, _) => {
            let (players, rest) = take_mentions(&cleaned, "<@");
            if let Some(name) = text::words(&rest)
                .next()
                .filter(|word| !word.starts_with(|c: char| c == '-' || c.is_ascii_digit()))
            {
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
        (Verb::Settings, _) => {
            Command::Settings(settings(&folded).map_err(|cause| Mistake::InSettings(cause.into()))?)
        }
        (Verb::Board, []) => Command::Board(1),
        (Verb::Board, [word]) => Command::Board(page(word)?),
        (Verb::Review, []) => Command::Review(1),
        (Verb::Review, [word]) => Command::Review(page(word)?),
        (Verb::Help, []) => Command::Help(None),
        (Verb::Help, [word, ..]) => Command::Help(topic(word)?),
        (Verb::Stats, []) => Command::Stats(None),
        (Verb::Stats, [word]) => match take_mentions(&cleaned, "<@").0[..] {
            [player] => Command::Stats(Some(UserId(player))),
            _ => return Err(Mistake::NotAMention(Quote::new(word))),
        },
        (Verb::Forget, []) => Command::Forget,
        (Verb::Forget, [word]) if is(word, "confirm") => Command::ConfirmForget,
        (Verb::SetCode, []) => Command::SetCode,
        (Verb::SetCode, _) => return Err(Mistake::CodeInTheOpen),
        (Verb::GiveUp, []) => Command::GiveUp,
        (Verb::Hint, []) => Command::Hint,
        (Verb::Undo, []) => Command::Undo,
        (Verb::Daily, []) => Command::Daily,
        (Verb::Top, []) => Command::Top,
        (_, [.., word]) => return Err(unexpected(word)),
    })
}

/// For a mode that cannot have this scope.
fn options_without(spec: &Spec, scope: Scope, cleaned: &str) -> Result<Options, Mistake> {
    let options = parse_clean_options(cleaned)?;
    let flag = if scope == Scope::Solo { "--solo" } else { "--shared" };
    if options.scope == Some(scope) {
        Err(Mistake::Unexpected(spec.name, Quote::new(flag)))
    } else {
        Ok(options)
    }
}

/// A topic's name, or the name of a command that it covers.
fn topic(word: &str) -> Result<Option<Topic>, Mistake> {
    match Topic::ALL.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)) {
        Some(&(topic, _)) => Ok(Some(topic)),
        None => Spec::named(word.trim_start_matches('!'))
            .map(|spec| if spec.verb == Verb::Start { Some(Topic::Options) } else { spec.topic })
            .ok_or_else(|| Mistake::UnknownTopic(Quote::new(word))),
    }
}

/// Splits text into the distinct ids of its mentions that start with `opener`, and the rest.
fn take_mentions(text: &str, opener: &str) -> (Vec<u64>, String) {
    let mut pieces = text.split(opener);
    let mut rest = pieces.next().unwrap_or_default().to_owned();
    let mut ids = Vec::new();
    for piece in pieces {
        match piece
            .split_once('>')
            .and_then(|(id, after)| Some((text::snowflake(id.trim_start_matches('!'))?, after)))
        {
            Some((id, after)) => {
                ids.extend((!ids.contains(&id)).then_some(id));
                rest.extend([" ", after]);
            }
            None => rest.extend([opener, piece]),
        }
    }
    (ids, rest)
}

/// Markdown is still in `typed`, because a prefix may be made of the same characters.
fn settings(typed: &str) -> Result<Vec<Setting>, Mistake> {
    let keyword = |word: &str| {
        let word = word.trim_matches(|c: char| c.is_ascii_punctuation());
        ["prefix", "defaults", "channels", "reset"].into_iter().find(|name| name.eq_ignore_ascii_case(word))
    };
    let mut words = typed.split_whitespace().peekable();
    let mut changes = Vec::new();
    while let Some(word) = words.next() {
        let values: Vec<_> = std::iter::from_fn(|| words.next_if(|next| keyword(next).is_none())).collect();
        changes.push(match (keyword(word), &values[..]) {
            (Some("prefix"), [prefix]) => {
                Setting::Prefix(valid_prefix(unwrap(prefix)).ok_or(Mistake::BadPrefix)?)
            }
            (Some("prefix"), _) => return Err(Mistake::BadPrefix),
            (Some("defaults"), []) => return Err(Mistake::NoDefaults),
            (Some("defaults"), _) => {
                let defaults = parse_options(&values.join(" "))?;
                defaults.rules()?;
                Setting::Defaults(defaults)
            }
            (Some("channels"), _) => Setting::Channels(channels(&text::strip_markdown(&values.join(" ")))?),
            (Some(_), []) => Setting::Reset,
            (Some(_), [extra, ..]) => return Err(Mistake::Unexpected("settings", Quote::new(extra))),
            (None, _) if !word.contains(char::is_alphanumeric) && values.is_empty() => continue,
            (None, _) => return Err(Mistake::UnknownSetting(Quote::new(word))),
        });
    }
    Ok(changes)
}

fn unwrap(word: &str) -> &str {
    let inside =
        |mark| word.strip_prefix(mark)?.strip_suffix(mark).filter(|inside: &&str| !inside.is_empty());
    ['`', '"', '\''].into_iter().find_map(inside).unwrap_or(word)
}

/// The prefix in the form that messages are matched in, if it can be typed and shown.
pub fn valid_prefix(typed: &str) -> Option<String> {
    let prefix = text::fold(typed);
    // Discord's apps take a leading slash for a slash command, and a digit would swallow a bare guess.
    let usable = (1..=MAX_PREFIX_CHARS).contains(&prefix.chars().count())
        && !prefix.starts_with(|c: char| c == '/' || c.is_ascii_digit())
        && !prefix.contains(|c: char| c.is_whitespace() || c.is_control() || c == '`' || c == '@');
    usable.then(|| prefix.into_owned())
}

fn channels(typed: &str) -> Result<Vec<ChannelId>, Mistake> {
    let (ids, rest) = take_mentions(typed, "<#");
    match (ids.len(), &text::words(&rest).collect::<Vec<_>>()[..]) {
        (0, [word]) if word.eq_ignore_ascii_case("all") => Ok(Vec::new()),
        (1..=MAX_CHANNELS, []) => Ok(ids.into_iter().map(ChannelId).collect()),
        _ => Err(Mistake::BadChannels),
    }
}
