//! Formats numbers with each language's separators.

use crate::language::Language;

/// Placeholders for the separators. Fluent's formatter is not told the language, so [`localize`] replaces
/// them afterwards.
const THOUSANDS: char = '\u{e0f0}';
const POINT: char = '\u{e0f1}';

/// Formats an integer, with a placeholder between its thousands.
pub fn whole(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{THOUSANDS}{:03}", whole(number / 1000), number % 1000),
    }
}

/// Formats a number with `places` decimal places, with placeholders for the separators.
pub fn decimal(number: f64, places: usize) -> String {
    let unit = 10u64.pow(places as u32);
    let units = (number * unit as f64).round() as u64;
    if places == 0 {
        whole(units)
    } else {
        format!("{}{POINT}{:0places$}", whole(units / unit), units % unit)
    }
}

/// Replaces the placeholders in `text` with the separators of `language`. `None` if `text` has no
/// placeholder.
pub fn localize(text: &str, language: Language) -> Option<String> {
    text.contains([THOUSANDS, POINT]).then(|| {
        let mut separators =
            language.plain_line("number-example").split(char::is_numeric).filter(|it| !it.is_empty());
        let point = separators.next_back().unwrap_or_default();
        text.replace(POINT, point).replace(THOUSANDS, separators.next().unwrap_or_default())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_separators() {
        let text = format!("{} {} {}", whole(1_002_003), decimal(5.281, 2), decimal(999.96, 1));
        let written = |locale| localize(&text, Language::of_locale(locale).unwrap()).unwrap();
        assert_eq!(written("en"), "1,002,003 5.28 1,000.0");
        assert_eq!(written("de"), "1.002.003 5,28 1.000,0");
        assert_eq!(written("fr"), "1\u{202f}002\u{202f}003 5,28 1\u{202f}000,0");
        for language in Language::all() {
            assert_eq!(
                localize(&decimal(1234.5, 1), language).unwrap(),
                language.plain_line("number-example")
            );
        }
    }
}
