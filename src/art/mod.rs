//! Draws pegs and the tiles of key pegs. Nothing is told by colour alone, and all of it reads on dark and light.

mod glyphs;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::game::Score;

type Rgb = [u8; 3];

const DARK: Rgb = [0x17, 0x18, 0x1b];
const LIGHT: Rgb = [0xff, 0xff, 0xff];
/// Shows against both themes.
const GREY: Rgb = [0x85, 0x8a, 0x93];
const IN_PLACE: Rgb = [0x3d, 0xe8, 0x80];
const OUT_OF_PLACE: Rgb = [0xff, 0xd2, 0x1f];

/// Each peg's body and digit: red, orange, yellow, green, blue, purple, brown, black and white.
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

/// An icon's width and height, in pixels.
const SIDE: u32 = 128;
const MIDDLE: (f32, f32) = (64.0, 64.0);

/// More key pegs than this would be too small to count.
pub const MAX_TILE_DIGITS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Icon {
    Peg(u8),
    /// Where a peg is yet to go.
    Hole,
    /// The score of a code of this many digits.
    Tile(u8, Score),
}

impl Icon {
    pub fn png(self) -> Option<Vec<u8>> {
        self.draw()?.encode_png().ok()
    }

    fn draw(self) -> Option<Pixmap> {
        let mut canvas = Canvas(Pixmap::new(SIDE, SIDE)?);
        match self {
            Self::Peg(digit) => canvas.peg(digit),
            Self::Hole => canvas.ring(MIDDLE, 30.0, 9.0, GREY),
            Self::Tile(digits, score) => canvas.tile(digits, score),
        }?;
        Some(canvas.0)
    }
}

/// Each method gives `None` only for a shape of no size.
struct Canvas(Pixmap);

impl Canvas {
    /// The margin keeps pegs apart in a row, where a space would cost a character.
    fn peg(&mut self, digit: u8) -> Option<()> {
        const RADIUS: f32 = 60.0;
        const SCALE: f32 = 3.9;
        let (body, ink) = PEGS[usize::from(digit - 1)];
        self.disc(MIDDLE, RADIUS, body)?;
        if body == DARK || body == LIGHT {
            self.ring(MIDDLE, RADIUS, 6.0, GREY)?;
        }
        let corner = (MIDDLE.0 - SCALE * glyphs::SIZE.0 / 2.0, MIDDLE.1 - SCALE * glyphs::SIZE.1 / 2.0);
        let placed = Transform::from_scale(SCALE, SCALE).post_translate(corner.0, corner.1);
        self.stroke(&glyphs::path(digit)?.transform(placed)?, 13.0, ink);
        Some(())
    }

    /// The key pegs are sorted and never in one row, so they cannot be read as positions.
    fn tile(&mut self, digits: u8, score: Score) -> Option<()> {
        let (radius, places): (f32, &[(f32, f32)]) = match digits {
            1 => (36.0, &[MIDDLE]),
            2 => (25.0, &[(43.0, 43.0), (85.0, 85.0)]),
            3 => (24.0, &[(37.0, 39.0), (91.0, 39.0), (64.0, 88.0)]),
            4 => (24.0, &[(37.0, 37.0), (91.0, 37.0), (37.0, 91.0), (91.0, 91.0)]),
            5 => (21.0, &[(32.0, 32.0), (96.0, 32.0), (64.0, 64.0), (32.0, 96.0), (96.0, 96.0)]),
            _ => (
                18.0,
                &[(26.0, 42.0), (64.0, 42.0), (102.0, 42.0), (26.0, 86.0), (64.0, 86.0), (102.0, 86.0)],
            ),
        };
        // A thick stroke with round joins makes the rounded square.
        let square = PathBuilder::from_rect(Rect::from_ltrb(24.0, 24.0, 104.0, 104.0)?);
        self.stroke(&square, 44.0, GREY);
        self.stroke(&square, 38.0, DARK);
        self.fill(&square, DARK);
        for (&place, index) in places.iter().zip(0..) {
            match index {
                _ if index < score.in_place => self.disc(place, radius, IN_PLACE),
                _ if index < score.in_place + score.out_of_place => {
                    self.ring(place, radius, 0.45 * radius, OUT_OF_PLACE)
                }
                _ => self.disc(place, 5.0, GREY),
            }?;
        }
        Some(())
    }

    fn disc(&mut self, (x, y): (f32, f32), radius: f32, color: Rgb) -> Option<()> {
        PathBuilder::from_circle(x, y, radius).map(|circle| self.fill(&circle, color))
    }

    /// `radius` is that of its outer edge.
    fn ring(&mut self, (x, y): (f32, f32), radius: f32, width: f32, color: Rgb) -> Option<()> {
        PathBuilder::from_circle(x, y, radius - width / 2.0).map(|circle| self.stroke(&circle, width, color))
    }

    fn fill(&mut self, path: &Path, color: Rgb) {
        self.0.fill_path(path, &paint(color), FillRule::Winding, Transform::identity(), None);
    }

    fn stroke(&mut self, path: &Path, width: f32, color: Rgb) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(path, &paint(color), &stroke, Transform::identity(), None);
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// As WCAG defines it.
    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [a, b] =
            [a, b].map(|[r, g, b]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
        a.max(b) / a.min(b)
    }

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
            icon.draw().unwrap().pixels().iter().map(is_inked).collect()
        };
        let pegs: HashSet<_> =
            (1..=9).zip(PEGS).map(|(digit, (_, ink))| shape(Icon::Peg(digit), &[ink])).collect();
        assert_eq!(pegs.len(), 9);
        for digits in 1..=MAX_TILE_DIGITS {
            let scores = (0..=digits).flat_map(|in_place| {
                (0..=digits - in_place).map(move |out_of_place| Score { in_place, out_of_place })
            });
            let tiles: Vec<_> =
                scores.map(|score| shape(Icon::Tile(digits, score), &[IN_PLACE, OUT_OF_PLACE])).collect();
            assert_eq!(HashSet::<_>::from_iter(&tiles).len(), tiles.len());
        }
    }
}
