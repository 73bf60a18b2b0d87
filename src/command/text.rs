//! Normalises and splits typed text, undoing the changes that phones, keyboards and Discord make.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory as Category, UnicodeEmoji, UnicodeGeneralCategory};

const MARKDOWN: [char; 5] = ['*', '_', '~', '`', '\\'];

/// The opening fences of code blocks that name a language.
const FENCES: [&str; 2] = ["```text\n", "```txt\n"];

/// The markdown that starts a heading, small print or a list item.
const LINE_MARKERS: [&str; 5] = ["### ", "## ", "# ", "-# ", "- "];

/// Digits that Unicode neither normalises nor counts as decimal.
const UNMAPPED_DIGITS: [&str; 4] = ["〇一二三四五六七八九", "⓿❶❷❸❹❺❻❼❽❾", "🄋➀➁➂➃➄➅➆➇➈", "🄌➊➋➌➍➎➏➐➑➒"];

/// Maps look-alike characters to ASCII, and drops the invisible ones.
pub fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    text.replace('🔟', "10").nfkc().filter_map(normalize_char).collect()
}

/// Maps one character to its ASCII equivalent, if it has one. `None` if it is invisible.
fn normalize_char(c: char) -> Option<char> {
    if c.is_ascii() {
        return Some(c);
    }
    if let Some(value) = UNMAPPED_DIGITS.iter().find_map(|run| run.chars().position(|digit| digit == c)) {
        return char::from_digit(value as u32, 10);
    }
    match (c, c.general_category()) {
        // Blanks and variation selectors that Unicode files under letters, symbols and marks.
        ('\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{fe00}'..='\u{fe0f}', _) => None,
        (_, Category::Format | Category::EnclosingMark) => None,
        ('\u{2800}', _) => Some(' '),
        // Turkish keyboards have a dotless ı and a dotted İ. U+0307 is the combining dot that is left when İ
        // is converted to lower case.
        ('ı', _) => Some('i'),
        ('İ', _) => Some('I'),
        ('\u{307}', _) => None,
        ('−' | 'ー', _) | (_, Category::DashPunctuation) => Some('-'),
        ('、' | '،' | '·' | '・', _) => Some(','),
        ('。' | '٫', _) => Some('.'),
        (_, Category::InitialPunctuation | Category::FinalPunctuation) => Some('"'),
        (_, Category::OpenPunctuation) => Some('('),
        (_, Category::ClosePunctuation) => Some(')'),
        (_, Category::DecimalNumber) => {
            // Unicode keeps each script's digits in a run from 0 to 9, so a digit's value is the number of
            // digits that directly precede its code point. That is taken modulo 10, since some runs are
            // adjacent.
            let before = ('\0'..c).rev().take_while(|c| c.general_category() == Category::DecimalNumber);
            char::from_digit(before.count() as u32 % 10, 10)
        }
        _ => Some(c),
    }
}

/// `text` without its block quotes: each line that starts with `> `, and everything from a line that starts
/// with `>>> `. `None` if nothing else is left.
pub fn without_quoted_lines(text: &str) -> Option<Cow<'_, str>> {
    let starts_with = |line: &str, marker| line.trim_start().starts_with(marker);
    if !text.lines().any(|line| starts_with(line, "> ") || starts_with(line, ">>> ")) {
        return Some(text.into());
    }
    let lines = text.lines().take_while(|line| !starts_with(line, ">>> "));
    let own = Vec::from_iter(lines.filter(|line| !starts_with(line, "> "))).join("\n");
    (!own.trim().is_empty()).then_some(own.into())
}

/// Whether `text` starts with words in quotation marks or brackets, or with words that are struck through.
/// `text` must have been through [`normalize`].
pub fn starts_with_quotation(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || "*_`|".contains(c));
    let is_closed = |inside: &str| inside.contains(['"', '\'', ')']);
    text.strip_prefix(['"', '\'', '(']).is_some_and(is_closed)
        || text.strip_prefix("~~").is_some_and(|inside| inside.contains("~~"))
}

/// `text` without the spaces, quotation marks and markdown that it starts with.
pub fn skip_leading_markup(text: &str) -> &str {
    visible_starts(text).last().unwrap_or(text)
}

/// The suffixes of `text` at which a command prefix may start: `text` itself, then the rest after each
/// leading space, quotation mark, bracket or markdown character. A suffix that starts with formatting is
/// skipped, since Discord does not display those characters.
pub fn visible_starts(text: &str) -> impl Iterator<Item = &str> {
    const MAX_PIECES: usize = 16;
    std::iter::successors(Some(text), |text| {
        skip_formatting(text).or_else(|| skip_decoration(text)).map(str::trim_start)
    })
    .take(MAX_PIECES)
    .filter(|text| skip_formatting(text).is_none())
}

/// If `text` starts with formatting, returns the text after the opening marker. That marker is a code fence,
/// a line marker such as `# `, or a run such as `**` that a later run closes.
fn skip_formatting(text: &str) -> Option<&str> {
    if let Some(rest) =
        FENCES.iter().chain(&LINE_MARKERS).chain(&["* "]).find_map(|marker| text.strip_prefix(marker))
    {
        return Some(rest);
    }
    let marker = text.chars().next().filter(|c| "*_~|".contains(*c))?;
    let rest = text.trim_start_matches(marker);
    let closes = |(at, _)| {
        let after = rest[at..].trim_start_matches(marker);
        // An underscore inside a word, as in `no_repeats`, is not formatting.
        let is_inside_a_word = marker == '_' && after.starts_with(char::is_alphanumeric);
        let is_as_long = rest.len() - at - after.len() == text.len() - rest.len();
        is_as_long && !rest[..at].ends_with(|c: char| c.is_whitespace() || c == marker) && !is_inside_a_word
    };
    rest.match_indices(marker).any(closes).then_some(rest)
}

/// `text` without its first character, if that is a space, a quotation mark, a bracket or markdown.
fn skip_decoration(text: &str) -> Option<&str> {
    text.strip_prefix(|c: char| c.is_whitespace() || MARKDOWN.contains(&c) || "|\"'(".contains(c))
}

/// `text` without the markdown that is around the whole of it, and without a closing full stop.
pub fn without_wrapping(text: &str) -> &str {
    let mut text = text.trim();
    while let Some(inside) = inside_markdown(text).or_else(|| inside_markdown(text.strip_suffix('.')?)) {
        text = inside.trim();
    }
    text.strip_suffix('.').unwrap_or(text)
}

/// `text` without its outermost layer of markdown, if it has one. An inline marker must be at both ends,
/// since in chat `~1234` means "about 1234" and `*1234` corrects a typo.
fn inside_markdown(text: &str) -> Option<&str> {
    let fenced = || FENCES.iter().find_map(|fence| text.strip_prefix(fence)?.strip_suffix("```"));
    let paired = || {
        ["*", "_", "`", "~~", "||"].iter().find_map(|marker| text.strip_prefix(marker)?.strip_suffix(marker))
    };
    LINE_MARKERS.iter().find_map(|marker| text.strip_prefix(marker)).or_else(fenced).or_else(paired)
}

/// Whether `c` is an emoji, a skin tone or a similar symbol. A character that is too new to be known counts
/// too.
pub fn is_emoji(c: char) -> bool {
    use Category::{ModifierSymbol, OtherSymbol, Unassigned};
    !c.is_ascii()
        && (c.is_emoji_char() || matches!(c.general_category(), OtherSymbol | ModifierSymbol | Unassigned))
}

/// `text` without the server emoji, such as `<:pray:123>`, that it starts or ends with.
pub fn strip_custom_emoji(text: &str) -> Option<&str> {
    let is_emoji = |inside: &str| match inside.split(':').collect::<Vec<_>>()[..] {
        ["" | "a", _name, id] => snowflake(id).is_some(),
        _ => false,
    };
    let at_start = || text.strip_prefix('<')?.split_once('>').filter(|(inside, _)| is_emoji(inside));
    let at_end = || text.strip_suffix('>')?.rsplit_once('<').filter(|(_, inside)| is_emoji(inside));
    at_start().map(|(_, after)| after).or_else(|| at_end().map(|(before, _)| before))
}

/// Normalises `typed` and strips its markdown.
pub fn clean(typed: &str) -> String {
    strip_markdown(&normalize(typed))
}

/// Removes markdown characters, spoiler bars and the language names of code blocks.
pub fn strip_markdown(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for (index, part) in text.split("```").enumerate() {
        let names_a_language = |(first, _): &(&str, &str)| first.chars().all(|c| c.is_ascii_alphabetic());
        let fenced = part.split_once('\n').filter(|lines| index % 2 == 1 && names_a_language(lines));
        kept.extend(fenced.map_or(part, |(_, code)| code).chars().filter(|c| !MARKDOWN.contains(c)));
    }
    if kept.contains("||") { kept.replace("||", "") } else { kept }
}

/// Splits at spaces, brackets, quotes and list punctuation, and trims `.`, `!` and `?` from the end of each
/// word.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;:/|=()[]{}<>\"'؛•→".contains(c))
        .map(|word| word.trim_end_matches(['.', '!', '?']))
        .filter(|word| !word.is_empty())
}

/// Parses a whole number of any length, with an optional sign. It saturates at the limits of `i64`.
pub fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    let limit = if word.starts_with('-') { i64::MIN } else { i64::MAX };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(limit))
}

/// Parses a Discord id (a snowflake): digits only, positive, and below 2⁶³.
pub fn snowflake(digits: &str) -> Option<u64> {
    let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse::<i64>().ok().filter(|&id| plain && id > 0).map(i64::cast_unsigned)
}

/// `text` without `prefix`, ignoring case. `text` must have been through [`normalize`], and `prefix` need not
/// have.
pub fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let same = |a: char, b: char| a.to_lowercase().eq(b.to_lowercase());
    prefix
        .chars()
        .filter_map(normalize_char)
        .all(|wanted| rest.next().is_some_and(|c| same(c, wanted)))
        .then_some(rest.as_str())
}

/// Extracts the mentions that start with `opener`, such as `<@` or `<#`. Returns their ids without
/// duplicates, and the remaining text.
pub fn take_mentions(text: &str, opener: &str) -> (Vec<u64>, String) {
    let mut pieces = text.split(opener);
    let mut rest = pieces.next().unwrap_or_default().to_owned();
    let mut ids = Vec::new();
    for piece in pieces {
        match piece
            .split_once('>')
            .and_then(|(id, after)| Some((snowflake(id.trim_start_matches('!'))?, after)))
        {
            Some((id, after)) => {
                if !ids.contains(&id) {
                    ids.push(id);
                }
                rest.extend([" ", after]);
            }
            None => rest.extend([opener, piece]),
        }
    }
    (ids, rest)
}
