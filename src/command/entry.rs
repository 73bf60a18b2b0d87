//! Parses a typed code or score. The text is kept until the game is known, since only its rules tell whether
//! the code is legal.

use std::fmt;

use super::{Mistake, Quote, text, vocabulary};
use crate::game::{Code, CodeError, MAX_DIGITS, Rules, Score};

/// The text of a code. Its `Debug` hides it, since it may be a secret that a player is setting.
#[derive(Clone, PartialEq, Eq)]
pub struct Entry(String);

impl Entry {
    /// Wraps any typed text. [`Self::code`] reports any error in it.
    pub fn new(typed: &str) -> Self {
        Self::from_clean(&text::clean(typed))
    }

    /// The entry, if `typed` holds nothing but numbers and colours. The first word is checked before the
    /// rest, since that rules out most chat cheaply.
    pub fn bare(typed: &str) -> Option<Self> {
        let normalized = text::normalize(typed);
        let first = text::words(text::skip_leading_markup(without_emoji(&normalized)))
            .next()?
            .trim_end_matches(|c: char| c.is_ascii_punctuation());
        let may_be = first.starts_with(|c: char| c.is_ascii_digit())
            || split_word(first).next().and_then(vocabulary::color).is_some();
        may_be
            .then(|| Self::new(&normalized))
            .filter(|entry| entry.tokens(None).into_iter().all(|word| value(word).is_some()))
    }

    /// A stricter [`Self::bare`], for messages that do not address the bot: the digits must be written
    /// together, or with one kind of separator throughout. So `<3333` and `2-1, 3-1` are rejected.
    pub(super) fn strictly_bare(typed: &str) -> Option<Self> {
        let entry = Self::bare(typed)?;
        let normalized = text::normalize(typed);
        let code = text::without_wrapping(without_emoji(&normalized));
        let is_peg =
            |part: &str| matches!(part.as_bytes(), [b'0'..=b'9']) || vocabulary::color(part).is_some();
        let is_run_together = code.split_inclusive(|_| true).all(is_peg);
        // `12 34` is not a legal code, but it is accepted here so that its sender can be told why.
        let is_number = |part: &str| !part.starts_with('0') && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_spaced = code.split(' ').all(|part| is_peg(part) || is_number(part));
        let is_separated_by = |mark| code.split(mark).map(|part| part.trim_matches(' ')).all(is_peg);
        // "red, blue, green and yellow" is how a list of colours is written.
        let is_list_of_colors = code
            .split([' ', ',', '&'])
            .filter(|part| !part.is_empty())
            .flat_map(vocabulary::split_colors)
            .all(|part| vocabulary::color(part).is_some() || vocabulary::is_and(part));
        (is_run_together
            || is_spaced
            || is_list_of_colors
            || [',', '.', '-'].into_iter().any(is_separated_by))
        .then_some(entry)
    }

    /// The entry, if `typed` looks like an attempt at a guess: it starts with at least three digits or
    /// colours, or it is mostly colours. With fewer digits, a number is more likely a size or a count.
    pub(super) fn attempt(typed: &str) -> Option<Self> {
        let entry = Self::new(typed);
        let length = |word| vocabulary::color(word).map(|_| 1).or(text::integer(word).map(|_| word.len()));
        let starts_as_a_code = entry.tokens(None).into_iter().map_while(length).sum::<usize>() > 2;
        if starts_as_a_code { Some(entry) } else { Self::mostly_colors(typed) }
    }

    /// The entry, if `typed` has at least four words and at least half are colours, as in a guess with one
    /// unknown colour.
    fn mostly_colors(typed: &str) -> Option<Self> {
        let entry = Self::new(typed);
        let words = entry.tokens(None);
        let colors = words.iter().filter_map(|word| vocabulary::color(word)).count();
        (words.len() >= usize::from(Rules::STANDARD.length()) && 2 * colors >= words.len()).then_some(entry)
    }

    /// Makes an entry from cleaned text. Drops a leading `code:`, which people copy from the slash command.
    pub(super) fn from_clean(text: &str) -> Self {
        let code = text::strip_prefix_ignoring_case(text.trim_start(), "code:").unwrap_or(text);
        Self(without_emoji(code).replace('&', " and "))
    }

    /// The code, if it is legal under `rules`.
    pub fn code(&self, rules: &Rules) -> Result<Code, Mistake> {
        let numbers = self.tokens(Some(rules.length()));
        let highest = rules.colors();
        // Report a bad word before a bad length: in `1225 lol` the digits are not what is wrong.
        let read = |word: &&str| value(word).ok_or_else(|| Mistake::NotADigit(Quote::new(word), highest));
        let values = numbers.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let digits: Vec<_> = values.iter().map(|&value| value.clamp(0, u8::MAX.into()) as u8).collect();
        Code::new(&digits, rules).map_err(|error| match error {
            CodeError::Length(given) => Mistake::Length { given, wanted: rules.length() },
            CodeError::Repeated(digit) => Mistake::RepeatedDigit(digit),
            CodeError::OutOfRange(wrong) => {
                let typed =
                    numbers.iter().zip(&digits).find(|(_, digit)| **digit == wrong).map_or("", |it| it.0);
                if wrong == 0 {
                    Mistake::DigitTooLow(Quote::new(typed), highest)
                } else {
                    Mistake::DigitTooHigh(Quote::new(typed), highest)
                }
            }
        })
    }

    /// The number of digits, clamped to the playable range, for a code that sets the length of its game.
    pub fn length(&self) -> u8 {
        self.tokens(None).len().clamp(1, MAX_DIGITS) as u8
    }

    /// Parses the entry as a score: "in place, out of place", unless labels give another order.
    pub fn score(&self) -> Result<Score, Mistake> {
        // Each label is stored as whether it means "in place", and how many numbers came before it.
        let mut counts = Vec::new();
        let mut labels = Vec::new();
        for word in self.tokens(Some(2)) {
            match word.to_lowercase().as_str() {
                "in" | "in-place" => labels.push((true, counts.len())),
                "out" | "out-of-place" => labels.push((false, counts.len())),
                "of" | "place" | "and" => {}
                _ => counts
                    .push(text::integer(word).and_then(|n| u8::try_from(n).ok()).ok_or(Mistake::BadScore)?),
            }
        }
        let [first, second] = counts[..] else { return Err(Mistake::BadScore) };
        let starts_with_in = match labels[..] {
            [] => true,
            [(is_in, 0)] | [(is_in @ true, 1)] => is_in,
            // In `1 out of place 2` the label could belong to either number.
            [(_, 1)] => return Err(Mistake::BadScore),
            [(is_in, _)] => !is_in,
            [(is_in, _), (other, _)] if is_in != other => is_in,
            _ => return Err(Mistake::BadScore),
        };
        let (in_place, out_of_place) = if starts_with_in { (first, second) } else { (second, first) };
        Ok(Score { in_place, out_of_place })
    }

    /// Splits the entry into one piece for each intended number. `wanted` is how many are expected, if known.
    fn tokens(&self, wanted: Option<u8>) -> Vec<&str> {
        let mut numbers: Vec<_> = text::words(&self.0).flat_map(split_word).collect();
        // Drop the word for "and". If there are no colours, keep a one-letter "and" so that it is reported:
        // in `1 2 y 5`, the `y` is more likely a typo than Spanish.
        let has_color = numbers.iter().any(|word| vocabulary::color(word).is_some());
        if numbers.len() > 2 {
            numbers.retain(|word| !(vocabulary::is_and(word) && (has_color || word.len() > 1)));
        }
        let [word] = numbers[..] else { return numbers };
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let dotted: Vec<_> = word.split('.').collect();
        let run = word.strip_prefix('+').unwrap_or(word);
        if dotted.len() > 1 && dotted.iter().all(|part| is_digits(part)) {
            // A lone `1.5` is a fraction, unless two numbers are wanted.
            if dotted.len() > 2 || wanted == Some(2) { dotted } else { numbers }
        } else if is_digits(run) && wanted != Some(1) {
            (0..run.len()).map(|at| &run[at..=at]).collect()
        } else {
            numbers
        }
    }
}

/// `text` without the emoji before and after it, which are decoration. The colour pegs stay, and so does text
/// that is nothing but emoji, since those were meant as the code.
fn without_emoji(text: &str) -> &str {
    let is_decoration = |c: char| c.is_whitespace() || text::is_emoji(c) && !vocabulary::is_color_char(c);
    let mut code = text.trim_matches(is_decoration);
    while let Some(rest) = text::strip_custom_emoji(code) {
        code = rest.trim_matches(is_decoration);
    }
    if code.is_empty() { text } else { code }
}

/// The value of a number or a colour's name.
fn value(word: &str) -> Option<i64> {
    text::integer(word).or_else(|| vocabulary::color(word).map(i64::from))
}

/// Splits one word into its numbers and colours. Dashes separate `1-2-2-5` and `red-blue`, but in `-1` the
/// dash is a sign.
fn split_word(word: &str) -> impl Iterator<Item = &str> {
    let lists_colors =
        |mark| word.contains(mark) && word.split(mark).all(|part| vocabulary::color(part).is_some());
    let between_colors = ['-', '.'].into_iter().find(|&mark| lists_colors(mark));
    let is_cut = move |&(at, c): &(usize, char)| {
        Some(c) == between_colors
            || matches!(c, '-' | '+') && word[..at].ends_with(|c: char| c.is_ascii_digit())
    };
    let mut start = 0;
    let cuts = word.char_indices().filter(is_cut).map(|(at, _)| at);
    cuts.chain([word.len()])
        .map(move |end| {
            let part = &word[start..end];
            start = end + 1;
            part
        })
        .filter(|part| !part.chars().all(|c| c == '-' || c == '+'))
        .flat_map(vocabulary::split_colors)
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Entry(..)")
    }
}
