//! The colours of the pegs, as a way to type their digits.

const NAMES: [(&str, u8); 10] = [
    ("red", 1),
    ("orange", 2),
    ("yellow", 3),
    ("green", 4),
    ("blue", 5),
    ("purple", 6),
    ("violet", 6),
    ("brown", 7),
    ("black", 8),
    ("white", 9),
];

const CIRCLES: [&str; 9] = ["🔴", "🟠", "🟡", "🟢", "🔵", "🟣", "🟤", "⚫", "⚪"];

pub fn digit(word: &str) -> Option<u8> {
    let mut known = NAMES.into_iter().chain(CIRCLES.into_iter().zip(1..));
    known.find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, digit)| digit)
}

/// A run of circles, one by one. Any other word stays whole.
pub fn split(word: &str) -> impl Iterator<Item = &str> {
    let is_run = word.split_inclusive(|_| true).all(|part| CIRCLES.contains(&part));
    word.split_inclusive(move |_| is_run)
}
