//! The icons: numbered pegs for a code's digits, and tiles of key pegs (the small pegs that show a score).

use super::canvas::{Canvas, DARK, GREY, LIGHT, Point, Rgb};
use crate::game::Score;

pub const IN_PLACE: Rgb = [0x3d, 0xe8, 0x80];
pub const OUT_OF_PLACE: Rgb = [0xff, 0xd2, 0x1f];

/// The colours of each peg's body and of its digit. The bodies are red, orange, yellow, green, blue, purple,
/// brown, black and white.
const PEGS: [(Rgb, Rgb); 9] = [
    ([0xdc, 0x2c, 0x35], LIGHT),
    ([0xff, 0x8c, 0x1a], DARK),
    ([0xff, 0xdc, 0x2e], DARK),
    ([0x13, 0x87, 0x3f], LIGHT),
    ([0x1a, 0x6f, 0xe8], LIGHT),
    ([0x93, 0x47, 0xdb], LIGHT),
    ([0x8a, 0x56, 0x2e], LIGHT),
    (DARK, LIGHT),
    (LIGHT, DARK),
];

/// An icon's width and height, in the pixels of an emoji.
pub const SIDE: f32 = 128.0;
const MIDDLE: Point = (64.0, 64.0);

/// More key pegs than this would be too small to count, so a longer code's tile has numbers.
pub const MAX_TILE_DIGITS: u8 = 6;

/// A small image, which is uploaded as one of the app's emoji and is also a part of larger pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Icon {
    Peg(u8),
    /// An empty position in a guess.
    Hole,
    /// The score of a code of this many digits.
    Tile(u8, Score),
}

impl Icon {
    pub fn png(self) -> Option<Vec<u8>> {
        // The other compressors allocate working memory that the process would never return to the system.
        self.to_canvas()?.png(png::DeflateCompression::FdeflateUltraFast, png::Filter::Paeth)
    }

    fn to_canvas(self) -> Option<Canvas> {
        let mut canvas = Canvas::new(SIDE as u32, SIDE as u32)?;
        self.draw(&mut canvas).map(|()| canvas)
    }

    pub(super) fn draw(self, canvas: &mut Canvas) -> Option<()> {
        match self {
            Self::Peg(digit) => draw_peg(canvas, digit),
            Self::Hole => canvas.ring(MIDDLE, 30.0, 9.0, GREY),
            Self::Tile(digits, score) => draw_tile(canvas, digits, score),
        }
    }
}

/// Draws a peg with a margin, so that peg emoji need no spaces between them. Spaces would count towards a
/// message's length limit.
fn draw_peg(canvas: &mut Canvas, digit: u8) -> Option<()> {
    const RADIUS: f32 = 60.0;
    let (body, ink) = PEGS[usize::from(digit - 1)];
    canvas.disc(MIDDLE, RADIUS, body)?;
    if body == DARK || body == LIGHT {
        canvas.ring(MIDDLE, RADIUS, 6.0, GREY)?;
    }
    canvas.number(digit.into(), MIDDLE, 62.4, ink)
}

/// Draws a score. The key pegs are sorted and never in one row, so they cannot be mistaken for positions.
fn draw_tile(canvas: &mut Canvas, digits: u8, score: Score) -> Option<()> {
    canvas.rounded_rect((2.0, 2.0), (126.0, 126.0), 26.0, GREY)?;
    canvas.rounded_rect((5.0, 5.0), (123.0, 123.0), 23.0, DARK)?;
    if digits > MAX_TILE_DIGITS {
        for (count, y, is_in_place) in [(score.in_place, 37.0, true), (score.out_of_place, 91.0, false)] {
            canvas.number(count.into(), (45.0, y), 34.0, LIGHT)?;
            draw_key_peg(canvas, (98.0, y), 16.0, is_in_place)?;
        }
        return Some(());
    }
    let (radius, places): (f32, &[Point]) = match digits {
        1 => (36.0, &[MIDDLE]),
        2 => (25.0, &[(43.0, 43.0), (85.0, 85.0)]),
        3 => (24.0, &[(37.0, 39.0), (91.0, 39.0), (64.0, 88.0)]),
        4 => (24.0, &[(37.0, 37.0), (91.0, 37.0), (37.0, 91.0), (91.0, 91.0)]),
        5 => (21.0, &[(32.0, 32.0), (96.0, 32.0), (64.0, 64.0), (32.0, 96.0), (96.0, 96.0)]),
        _ => (18.0, &[(26.0, 42.0), (64.0, 42.0), (102.0, 42.0), (26.0, 86.0), (64.0, 86.0), (102.0, 86.0)]),
    };
    for (&place, index) in places.iter().zip(0u8..) {
        if index < score.in_common() {
            draw_key_peg(canvas, place, radius, index < score.in_place)?;
        } else {
            canvas.disc(place, 5.0, GREY)?;
        }
    }
    Some(())
}

/// Draws one mark of a score: a disc for a digit in place, or a ring for a digit out of place.
fn draw_key_peg(canvas: &mut Canvas, place: Point, radius: f32, is_in_place: bool) -> Option<()> {
    if is_in_place {
        canvas.disc(place, radius, IN_PLACE)
    } else {
        canvas.ring(place, radius, 0.45 * radius, OUT_OF_PLACE)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::art::canvas::contrast;

    #[test]
    fn every_digit_and_key_peg_stands_out() {
        for (body, ink) in PEGS.into_iter().chain([(DARK, IN_PLACE), (DARK, OUT_OF_PLACE)]) {
            assert!(contrast(body, ink) >= 4.5, "{ink:?} on {body:?}");
        }
        assert!([LIGHT, [0x31, 0x33, 0x38]].iter().all(|&theme| contrast(theme, GREY) >= 3.0));
    }

    #[test]
    fn icons_differ_in_shape_and_not_just_in_colour() {
        let shape = |icon: Icon, inks: &[Rgb]| -> Vec<bool> {
            let is_inked = |pixel: &tiny_skia::PremultipliedColorU8| {
                inks.contains(&[pixel.red(), pixel.green(), pixel.blue()])
            };
            icon.to_canvas().unwrap().pixels.pixels().iter().map(is_inked).collect()
        };
        let pegs: HashSet<_> =
            (1..=9).zip(PEGS).map(|(digit, (_, ink))| shape(Icon::Peg(digit), &[ink])).collect();
        assert_eq!(pegs.len(), 9);
        for digits in 1..=MAX_TILE_DIGITS + 1 {
            let scores = (0..=digits).flat_map(|in_place| {
                (0..=digits - in_place).map(move |out_of_place| Score { in_place, out_of_place })
            });
            let tiles: Vec<_> = scores
                .map(|score| shape(Icon::Tile(digits, score), &[IN_PLACE, OUT_OF_PLACE, LIGHT]))
                .collect();
            assert_eq!(HashSet::<_>::from_iter(&tiles).len(), tiles.len());
        }
    }
}
