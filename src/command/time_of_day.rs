//! Parses a time of day, as written in any of the bot's languages.

use crate::language::normalize_word;

/// What a word says about the time that it stands beside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// It says nothing, like "at" and "o'clock".
    Filler,
    HalfPast,
    DayPart(DayPart),
}

/// A part of the day, which decides whether an hour on a 12-hour clock is before or after noon.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DayPart {
    Am,
    Pm,
    Morning,
    Midday,
    Evening,
    Night,
}

/// Every known word, with a line for each group of languages. Words are listed without hyphens, since
/// `tokenize` drops those.
const WORDS: &[(Word, &str)] = &[
    (Word::Filler, "at in the o clock oclock h hr hrs m min um uhr"),
    (Word::Filler, "la las de del por y hs hora horas às ao da e heure heures du l et"),
    (Word::Filler, "в ч час часа часов мин минут saat te ta 時 分 時に 分に"),
    (Word::HalfPast, "media meia demie buçuk buçukta 時半 時半に"),
    (Word::DayPart(DayPart::Am), "am a öö"),
    (Word::DayPart(DayPart::Pm), "pm p ös"),
    (Word::DayPart(DayPart::Morning), "morning morgens vormittags früh mañana manhã madrugada matin"),
    (Word::DayPart(DayPart::Morning), "утра sabah 午前 朝 朝の 毎朝"),
    (Word::DayPart(DayPart::Midday), "noon midday mittag mittags mediodía meiodia midi"),
    (Word::DayPart(DayPart::Midday), "полдень дня öğle öğlen 正午 昼"),
    (Word::DayPart(DayPart::Evening), "afternoon evening nachmittags abends tarde aprèsmidi soir"),
    (Word::DayPart(DayPart::Evening), "вечера akşam 午後 夕方"),
    (
        Word::DayPart(DayPart::Night),
        "midnight night mitternacht nachts medianoche noche meianoite noite minuit",
    ),
    (Word::DayPart(DayPart::Night), "полночь ночи gece yarısı 夜 深夜"),
];

/// Parses a time as minutes after midnight. `typed` must have been through `text::normalize`.
pub fn parse(typed: &str) -> Option<u16> {
    let mut numbers = Vec::new();
    let mut day_part = None;
    let mut is_half_past = false;
    let mut has_word_after_hour = false;
    for piece in tokenize(typed)? {
        if piece.starts_with(|c: char| c.is_ascii_digit()) {
            numbers.push(piece);
            continue;
        }
        has_word_after_hour |= numbers.len() == 1;
        match meaning(&piece)? {
            // Before the hour, "a" is the preposition of "a las 9" and "à 9h".
            Word::DayPart(DayPart::Am) if numbers.is_empty() && normalize_word(&piece) == "a" => {}
            Word::DayPart(named) if *day_part.get_or_insert(named) != named => return None,
            Word::HalfPast => is_half_past = true,
            Word::DayPart(_) | Word::Filler => {}
        }
    }
    let (hour, minute) = match (&Vec::from_iter(numbers.iter().map(String::as_str))[..], day_part) {
        ([hour], _) if is_half_past => (*hour, "30"),
        _ if is_half_past => return None,
        ([], Some(DayPart::Midday | DayPart::Night)) => ("12", "00"),
        ([both], _) if both.len() > 2 => both.split_at(both.len() - 2),
        ([hour], _) => (*hour, "00"),
        // "9時5分" is five past nine, while "9.5" could be half past.
        ([hour, minute] | [hour, minute, "00"], _) if minute.len() == 2 || has_word_after_hour => {
            (*hour, *minute)
        }
        _ => return None,
    };
    let minute: u16 = minute.parse().ok().filter(|&minute| minute < 60)?;
    Some(60 * to_24_hour_clock(hour.parse().ok()?, day_part)? + minute)
}

/// Splits `typed` into numbers and words. `None` if it has a character that cannot be part of a time.
fn tokenize(typed: &str) -> Option<Vec<String>> {
    let mut pieces = Vec::<String>::new();
    let mut previous = ' ';
    for c in typed.chars() {
        if c == '-' && previous.is_alphabetic() {
            continue;
        }
        let continues = previous.is_alphanumeric() && previous.is_ascii_digit() == c.is_ascii_digit();
        match pieces.last_mut() {
            _ if c.is_whitespace() || ":.,!'\"".contains(c) => {}
            _ if !c.is_alphanumeric() => return None,
            Some(piece) if continues => piece.push(c),
            _ => pieces.push(c.into()),
        }
        previous = c;
    }
    Some(pieces)
}

/// Looks a word up in `WORDS`.
fn meaning(word: &str) -> Option<Word> {
    let word = normalize_word(word);
    let lists_it = |words: &str| words.split(' ').any(|known| normalize_word(known) == word);
    WORDS.iter().find(|(_, words)| lists_it(words)).map(|&(meaning, _)| meaning)
}

/// Converts an hour to the 24-hour clock. `None` if it contradicts the part of the day.
fn to_24_hour_clock(hour: u16, day_part: Option<DayPart>) -> Option<u16> {
    use DayPart::{Am, Evening, Midday, Morning, Night, Pm};
    match (day_part, hour) {
        (Some(Am | Night), 12) => Some(0),
        (Some(Pm), 1..=11) | (Some(Midday), 1..=6) | (Some(Evening), 0..=11) | (Some(Night), 6..=11) => {
            Some(hour + 12)
        }
        (None, 0..=23)
        | (Some(Am), 1..=11)
        | (Some(Pm), 12)
        | (Some(Morning), 0..=11)
        | (Some(Midday), 10..=18)
        | (Some(Evening), 12..=23)
        | (Some(Night), 0..=5 | 18..=23) => Some(hour),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::text::normalize;
    use super::*;

    #[test]
    fn a_time_is_taken_as_each_language_writes_it() {
        for ((hour, minute), ways) in [
            ((9, 0), "9|09|9am|9 A.M.|9a|at 9|9h|900|9 o'clock|9 o’clock|09:00.|09:00:00|9 in the morning"),
            (
                (9, 0),
                "9 Uhr|um 9 Uhr morgens|a las 9|9 a. m.|9 de la mañana|às 9h|9 da manhã|à 9 heures du matin",
            ),
            ((9, 0), "в 9 утра|9 часов|saat 9'da|sabah 9|ÖÖ 9:00|9時|午前9時|朝９時に|九時"),
            ((9, 30), "9.30|9:30|9,30|9h30|0930|9 30|9.30 am|9 Uhr 30|9 y media|9h30min|9時半|9 ч 30 мин"),
            (
                (16, 30),
                "4:30p|4:30\u{202f}PM|4:30 p. m.|4 et demie de l’après-midi|午後4時30分|4:30 дня|ÖS 4:30",
            ),
            ((17, 42), "à 17h42|17 h 42|17.42 Uhr|17：42"),
            ((21, 0), "21時|9 Uhr abends|21 Uhr abends|9 de la noche|9 da noite|9 вечера|akşam 9|夜9時"),
            ((21, 5), "9:05pm|21:05|2105|21時5分"),
            ((2, 0), "2 ночи|2 Uhr nachts|2 de la madrugada"),
            ((0, 0), "0|12am|midnight|Mitternacht|à minuit|meia-noite|полночь|gece yarısı|午前0時"),
            ((12, 0), "12|12 pm|noon|12 noon|12 Uhr mittags|meio-dia|à midi|正午|午後0時"),
        ] {
            for typed in ways.split('|') {
                assert_eq!(parse(&normalize(typed)), Some(60 * hour + minute), "{typed}");
            }
        }
    }

    #[test]
    fn what_is_no_time_or_could_be_two_is_refused() {
        let ways = "|24|9:60|9.5|13pm|0am|-9|9-10|9:+5|9 utc|soon|ü9|99999999|9am pm|halb 9|meia noite|1 2 3|9:00:30";
        for typed in ways.split('|') {
            assert_eq!(parse(&normalize(typed)), None, "{typed}");
        }
    }
}
