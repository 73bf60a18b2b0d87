//! The app's emoji: which there are, and their names and ids.

use std::collections::BTreeMap;

use serenity::all::EmojiId;

use crate::art::{Icon, MAX_TILE_DIGITS};
use crate::game::Score;

/// The commonest come first, since each can be used as soon as it is whole. The legend needs those of 1.
pub const LENGTHS: [u8; MAX_TILE_DIGITS as usize] = [1, 4, 5, 3, 6, 2];

pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
    pub markdown: String,
}

/// The emoji that can be used. A length of code has all that it needs, or is not listed.
#[derive(Default)]
pub struct Emojis {
    by_icon: BTreeMap<Icon, Emoji>,
    lengths: Vec<u8>,
}

pub static NO_EMOJIS: Emojis = Emojis { by_icon: BTreeMap::new(), lengths: Vec::new() };

impl Emojis {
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

    pub fn can_draw(&self, digits: u8) -> bool {
        self.lengths.contains(&digits)
    }

    pub fn get(&self, icon: Icon) -> Option<&Emoji> {
        self.by_icon.get(&icon)
    }
}

/// All that a board of this length shows.
pub fn icons(digits: u8) -> impl Iterator<Item = Icon> {
    let scores = (0..=digits).flat_map(move |in_place| {
        (0..=digits - in_place).map(move |out_of_place| Score { in_place, out_of_place })
    });
    // With all but one in place, that one cannot be elsewhere. The legend shows it all the same.
    let can_be = move |score: &Score| digits == 1 || (score.in_place, score.out_of_place) != (digits - 1, 1);
    (1..=9)
        .map(Icon::Peg)
        .chain([Icon::Hole])
        .chain(scores.filter(can_be).map(move |score| Icon::Tile(digits, score)))
}

/// Every character counts against a message's length. An image cannot be changed, so a new drawing needs a new name.
pub fn name(icon: Icon) -> String {
    match icon {
        Icon::Peg(digit) => format!("peg{digit}"),
        Icon::Hole => "hole".into(),
        Icon::Tile(digits, score) => format!("k{digits}{}{}", score.in_place, score.out_of_place),
    }
}
