//! The app's custom emoji, with their names and ids. Boards are drawn with them: a peg for each digit, a hole
//! for an empty position, and a tile for each score.

use std::collections::BTreeMap;

use serenity::all::EmojiId;

use crate::art::{Icon, MAX_TILE_DIGITS};
use crate::game::Score;

/// The code lengths that have emoji, in upload order. The commonest come first, since a length is usable as
/// soon as its emoji are uploaded. Length 1 leads because the legend uses its tiles.
pub const LENGTHS: [u8; MAX_TILE_DIGITS as usize] = [1, 4, 5, 3, 6, 2];

/// An uploaded emoji, and the markdown that shows it.
pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
    pub markdown: String,
}

/// The emoji that can be used.
#[derive(Default)]
pub struct Emojis {
    by_icon: BTreeMap<Icon, Emoji>,
    /// The code lengths whose emoji are all uploaded.
    lengths: Vec<u8>,
}

pub static NO_EMOJIS: Emojis = Emojis { by_icon: BTreeMap::new(), lengths: Vec::new() };

impl Emojis {
    /// Collects the emoji in upload order, and stops at the first that is missing. `uploaded` looks up an
    /// emoji's id by name.
    pub fn new(uploaded: impl Fn(&str) -> Option<EmojiId>) -> Self {
        let mut emojis = Self::default();
        for digits in LENGTHS {
            for icon in icons(digits) {
                let name = name(icon);
                let Some(id) = uploaded(&name) else { return emojis };
                emojis.by_icon.insert(icon, Emoji { markdown: format!("<:{name}:{id}>"), id, name });
            }
            emojis.lengths.push(digits);
        }
        emojis
    }

    /// Whether all the emoji for codes of `digits` digits are uploaded.
    pub fn can_draw(&self, digits: u8) -> bool {
        self.lengths.contains(&digits)
    }

    pub fn get(&self, icon: Icon) -> Option<&Emoji> {
        self.by_icon.get(&icon)
    }
}

/// Every icon that a board needs for codes of this length.
pub fn icons(digits: u8) -> impl Iterator<Item = Icon> {
    // The legend shows "out of place" with a tile for one-digit codes, although a one-digit code can never
    // get that score.
    let for_the_legend = (digits == 1).then_some(Score { in_place: 0, out_of_place: 1 });
    let tiles = Score::all(digits).chain(for_the_legend).map(move |score| Icon::Tile(digits, score));
    (1..=9).map(Icon::Peg).chain([Icon::Hole]).chain(tiles)
}

/// The emoji's name on Discord. No name is longer than `EMOJI_NAME_LENGTH`, which boards rely on to fit in a
/// message. Discord cannot change an emoji's image, so a new drawing needs a new name.
pub fn name(icon: Icon) -> String {
    match icon {
        Icon::Peg(digit) => format!("peg{digit}"),
        Icon::Hole => "hole".into(),
        Icon::Tile(digits, score) => format!("k{digits}{}{}", score.in_place, score.out_of_place),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_longer_than_a_board_has_room_for() {
        let longest = LENGTHS.into_iter().flat_map(icons).map(|icon| name(icon).len()).max();
        assert_eq!(longest, Some(crate::view::EMOJI_NAME_LENGTH));
    }
}
