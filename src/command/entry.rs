//! A code as it was typed. Only a game's rules can tell whether it is legal.

use std::fmt;

use super::{Mistake, Quote, text, vocabulary};
use crate::game::{Code, CodeError, MAX_DIGITS, Rules, Score};

/// The text of a code. Its `Debug` hides it, since it may be a secret that a player is setting.
#[derive(Clone, PartialEq, Eq)]
pub struct Entry(String);

impl Entry {
    /// Takes any text. Whatever is wrong with it shows in [`Self::code`].
    pub fn new(typed: &str) -> Self {
        Self::from_clean(&text::clean(typed))
    }

    /// `None` unless there is nothing but digits and colours. Most chat is ruled out by its first word.
    pub(crate) fn bare(typed: &str) -> Option<Self> {
        let normalized = text::normalize(typed);
        let first = text::words(text::starts(&normalized).last()?)
            .next()?
            .trim_end_matches(|c: char| c.is_ascii_punctuation());
        let may_be = first.starts_with(|c: char| c.is_ascii_digit())
            || split_word(first).next().and_then(vocabulary::color).is_some();
        may_be
            .then(|| Self::new(&normalized))
            .filter(|entry| entry.numbers(None).into_iter().all(|word| value(word).is_some()))
    }

    /// `None` unless it is a code and nothing else, in one plain form: run together, or with one kind of separator
    /// throughout. `<3333` and `2-1, 3-1` are bare, and not plain.
    pub(super) fn plain(typed: &str) -> Option<Self> {
        let entry = Self::bare(typed)?;
        let normalized = text::normalize(typed);
        let code = text::without_wrapping(&normalized);
        let is_peg =
            |part: &str| matches!(part.as_bytes(), [b'1'..=b'9']) || vocabulary::color(part).is_some();
        let is_run_together = code.split_inclusive(|_| true).all(is_peg);
        let is_spaced = code.split(' ').filter(|part| !part.is_empty()).all(is_peg);
        let is_separated_by = |mark| code.split(mark).map(|part| part.trim_matches(' ')).all(is_peg);
        // "red, blue, green and yellow" is how a list of colours is written.
        let is_list_of_colors = code
            .split([' ', ','])
            .filter(|part| !part.is_empty())
            .flat_map(vocabulary::split_colors)
            .all(|part| vocabulary::color(part).is_some() || vocabulary::is_and(part));
        (is_run_together
            || is_spaced
            || is_list_of_colors
            || [',', '.', '-'].into_iter().any(is_separated_by))
        .then_some(entry)
    }

    /// `None` unless it starts with more digits or colours than a size or a count would have, or is mostly colours.
    pub(super) fn attempt(typed: &str) -> Option<Self> {
        let entry = Self::new(typed);
        let length = |word| vocabulary::color(word).map(|_| 1).or(text::integer(word).map(|_| word.len()));
        let starts_as_a_code = entry.numbers(None).into_iter().map_while(length).sum::<usize>() > 2;
        if starts_as_a_code { Some(entry) } else { Self::mostly_colors(typed) }
    }

    /// `None` unless at least half of its words are colours, as in a guess that names one which no peg has.
    pub(crate) fn mostly_colors(typed: &str) -> Option<Self> {
        let entry = Self::new(typed);
        let words = entry.numbers(None);
        let colors = words.iter().filter_map(|word| vocabulary::color(word)).count();
        (words.len() >= usize::from(Rules::STANDARD.digits()) && 2 * colors >= words.len()).then_some(entry)
    }

    /// People copy the slash command's `code:` into text commands.
    pub(super) fn from_clean(text: &str) -> Self {
        Self(text::strip_prefix_ignoring_case(text.trim_start(), "code:").unwrap_or(text).to_owned())
    }

    /// The code, if it is legal under `rules`.
    pub fn code(&self, rules: &Rules) -> Result<Code, Mistake> {
        let numbers = self.numbers(Some(rules.digits()));
        let highest = rules.colors();
        // Words come first: in `1225 lol` the digits are not what is wrong.
        let read = |word: &&str| value(word).ok_or_else(|| Mistake::NotADigit(Quote::new(word), highest));
        let values = numbers.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let digits: Vec<_> = values.iter().map(|&value| value.clamp(0, u8::MAX.into()) as u8).collect();
        Code::new(&digits, rules).map_err(|error| match error {
            CodeError::Length(given) => Mistake::Length { given, wanted: rules.digits() },
            CodeError::Repeated(digit) => Mistake::RepeatedDigit(digit),
            CodeError::OutOfRange(wrong) => {
                let typed =
                    numbers.iter().zip(&digits).find(|(_, digit)| **digit == wrong).map_or("", |it| it.0);
                (if wrong == 0 { Mistake::DigitTooLow } else { Mistake::DigitTooHigh })(
                    Quote::new(typed),
                    highest,
                )
            }
        })
    }

    /// The nearest playable length to its own, for a code that sets the length of its game.
    pub(crate) fn length(&self) -> u8 {
        self.numbers(None).len().clamp(1, MAX_DIGITS) as u8
    }

    /// Reads it as "in place, out of place", unless its words say otherwise.
    pub(crate) fn score(&self) -> Result<Score, Mistake> {
        // Each label says whether it is "in", and how many numbers came before it.
        let mut counts = Vec::new();
        let mut labels = Vec::new();
        for word in self.numbers(Some(2)) {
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
            // In `1 out of place 2` the label could belong to either.
            [(_, 1)] => return Err(Mistake::BadScore),
            [(is_in, _)] => !is_in,
            [(is_in, _), (other, _)] if is_in != other => is_in,
            _ => return Err(Mistake::BadScore),
        };
        let (in_place, out_of_place) = if starts_with_in { (first, second) } else { (second, first) };
        Ok(Score { in_place, out_of_place })
    }

    /// One piece of text for each intended number.
    fn numbers(&self, wanted: Option<u8>) -> Vec<&str> {
        let mut numbers: Vec<_> = text::words(&self.0).flat_map(split_word).collect();
        // In `1 2 y 5` the Spanish "and" is more likely a slip, so among digits only a longer word is left out.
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

fn value(word: &str) -> Option<i64> {
    text::integer(word).or_else(|| vocabulary::color(word).map(i64::from))
}

/// The numbers and colours in one word. `1-2-2-5` and `red-blue` are separated by dashes, but `-1` has a sign.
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
        .map(move |end| &word[std::mem::replace(&mut start, end + 1).min(end)..end])
        .filter(|part| !part.chars().all(|c| c == '-' || c == '+'))
        .flat_map(vocabulary::split_colors)
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Entry(..)")
    }
}
