//! Parses and formats the options of a new game, such as `-n 5 -r 8 --solo`.

use super::{Mistake, Quote, text};
use crate::game::{Dimension, Options, Scope};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flag {
    Size(Dimension),
    Repeats(bool),
    Hard(bool),
    Turns(bool),
    Scope(Scope),
    /// The board game's 4 digits and 6 colours, unless another option sets them.
    Classic,
}

impl Flag {
    /// The flag with this name. Dashes are ignored, since phones merge and replace them.
    fn named(name: &str) -> Option<Self> {
        Some(match name.to_lowercase().replace('-', "").as_str() {
            "n" | "digits" => Self::Size(Dimension::Digits),
            "r" | "rounds" => Self::Size(Dimension::Rounds),
            "c" | "colors" | "colours" => Self::Size(Dimension::Colors),
            "repeats" => Self::Repeats(true),
            "norepeats" => Self::Repeats(false),
            "hard" => Self::Hard(true),
            "nohard" => Self::Hard(false),
            "turns" => Self::Turns(true),
            "noturns" => Self::Turns(false),
            "classic" => Self::Classic,
            "solo" => Self::Scope(Scope::Solo),
            "shared" => Self::Scope(Scope::Shared),
            _ => return None,
        })
    }

    fn is_opposite_of(self, other: Self) -> bool {
        !matches!(self, Self::Size(_))
            && self != other
            && std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// Parses text that must hold only game options.
pub fn parse_options(typed: &str) -> Result<Options, Mistake> {
    parse_clean_options(&text::clean(typed))
}

/// Like `parse_options`, for text that has already been through `text::clean`.
pub(super) fn parse_clean_options(cleaned: &str) -> Result<Options, Mistake> {
    let mut words = rejoin_dashes(text::words(cleaned)).into_iter().peekable();
    let mut options = Options::default();
    let mut seen: Vec<(Flag, Quote)> = Vec::new();
    while let Some(word) = words.next() {
        if text::integer(&word).is_some() {
            return Err(Mistake::BareNumber(Quote::new(&word)));
        }
        let (name, attached) =
            word.split_at(word.find(|c: char| c.is_ascii_digit() || c == '+').unwrap_or(word.len()));
        let flag = Flag::named(name)
            .filter(|flag| is_option(name) && (attached.is_empty() || matches!(flag, Flag::Size(_))))
            .ok_or_else(|| Mistake::UnknownOption(Quote::new(&word)))?;
        for (earlier, its_name) in &seen {
            if *earlier == flag {
                return Err(Mistake::RepeatedOption(Quote::new(name)));
            } else if earlier.is_opposite_of(flag) {
                return Err(Mistake::Contradiction(its_name.clone(), Quote::new(name)));
            }
        }
        seen.push((flag, Quote::new(name)));
        match flag {
            Flag::Size(dimension) => {
                let value = match attached {
                    "" => words.next_if(|next| !is_option(next)).ok_or(Mistake::MissingValue(dimension))?,
                    // In `-n-3`, the second dash is the value's sign.
                    _ if name.ends_with('-') => format!("-{attached}"),
                    _ => attached.to_owned(),
                };
                let field = match dimension {
                    Dimension::Digits => &mut options.digits,
                    Dimension::Colors => &mut options.colors,
                    Dimension::Rounds => &mut options.rounds,
                };
                *field = Some(parse_size(dimension, &value)?);
            }
            Flag::Repeats(repeats) => options.repeats = Some(repeats),
            Flag::Hard(hard) => options.hard = Some(hard),
            Flag::Turns(turns) => options.turns = Some(turns),
            Flag::Scope(scope) => options.scope = Some(scope),
            Flag::Classic => {
                options = options.or(Options { digits: Some(4), colors: Some(6), ..Options::default() })
            }
        }
    }
    Ok(options)
}

/// The text that parses to `options`.
pub fn write_options(&Options { digits, colors, rounds, repeats, hard, scope, turns }: &Options) -> String {
    let size = |flag, value: Option<u8>| value.map(|value| format!("{flag} {value}"));
    let switch =
        |value: Option<bool>, on: &str, off: &str| value.map(|is_on| if is_on { on } else { off }.into());
    let flags = [
        size("-n", digits),
        size("-c", colors),
        size("-r", rounds),
        switch(repeats, "--repeats", "--no-repeats"),
        switch(hard, "--hard", "--no-hard"),
        switch(scope.map(|scope| scope == Scope::Solo), "--solo", "--shared"),
        switch(turns, "--turns", "--no-turns"),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Joins a lone dash to the next word, since a phone may put a space after a dash: `- n 5`.
fn rejoin_dashes<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if last.chars().all(|c| c == '-') => last.push_str(word),
            _ => joined.push(word.to_owned()),
        }
    }
    joined
}

/// Whether a word looks like the name of an option.
pub(super) fn is_option(word: &str) -> bool {
    word.eq_ignore_ascii_case("classic")
        || word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_alphabetic)
}

/// Parses the value of `-n`, `-c` or `-r`, and checks its range.
fn parse_size(dimension: Dimension, word: &str) -> Result<u8, Mistake> {
    let value = text::integer(word).ok_or_else(|| Mistake::NotANumber(dimension, Quote::new(word)))?;
    u8::try_from(value)
        .ok()
        .filter(|value| dimension.range().contains(value))
        .ok_or_else(|| Mistake::OutOfRange(dimension, Quote::new(word)))
}
