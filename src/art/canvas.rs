//! A drawing surface with the basic shapes, and the colours that all pictures share.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::glyphs;

pub type Rgb = [u8; 3];
pub type Point = (f32, f32);

pub const DARK: Rgb = [0x17, 0x18, 0x1b];
pub const LIGHT: Rgb = [0xff, 0xff, 0xff];
/// Visible on both the dark and the light theme.
pub const GREY: Rgb = [0x85, 0x8a, 0x93];
pub const SILVER: Rgb = [0xb9, 0xbe, 0xc7];
/// A picture's background. An opaque one makes the picture look the same on the dark and the light theme.
pub const BACKGROUND: Rgb = [0x23, 0x25, 0x2a];

// The width of a digit's stroke, and the distance from one digit to the next, in the units of a glyph.
const GLYPH_WEIGHT: f32 = 3.33;
const GLYPH_STEP: f32 = 15.0;

/// An image to draw on. A drawing method returns `None` only for a shape of zero size, or for a character
/// that has no glyph.
pub struct Canvas {
    pub pixels: Pixmap,
    view: Transform,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Some(Self { pixels: Pixmap::new(width, height)?, view: Transform::identity() })
    }

    /// Runs `draw` with the origin moved to `corner` and all sizes multiplied by `scale`.
    pub fn with_transform(
        &mut self,
        corner: Point,
        scale: f32,
        draw: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let outer = self.view;
        self.view = outer.pre_translate(corner.0, corner.1).pre_scale(scale, scale);
        let drawn = draw(self);
        self.view = outer;
        drawn
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, color: Rgb) -> Option<()> {
        PathBuilder::from_circle(x, y, radius).map(|circle| self.fill(&circle, color))
    }

    /// Draws the outline of a circle. `radius` is measured to the outer edge.
    pub fn ring(&mut self, (x, y): Point, radius: f32, width: f32, color: Rgb) -> Option<()> {
        PathBuilder::from_circle(x, y, radius - width / 2.0).map(|circle| self.stroke(&circle, width, color))
    }

    /// Draws a line through `points`, with round ends and corners.
    pub fn line(&mut self, points: &[Point], width: f32, color: Rgb) -> Option<()> {
        let mut path = PathBuilder::new();
        let &(x, y) = points.first()?;
        path.move_to(x, y);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        path.finish().map(|path| self.stroke(&path, width, color))
    }

    /// Draws a filled rectangle with round corners.
    pub fn rounded_rect(
        &mut self,
        (left, top): Point,
        (right, bottom): Point,
        radius: f32,
        color: Rgb,
    ) -> Option<()> {
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        for ((x, y), (dx, dy)) in [
            ((right, top), (1.0, 0.0)),
            ((right, bottom), (0.0, 1.0)),
            ((left, bottom), (-1.0, 0.0)),
            ((left, top), (0.0, -1.0)),
        ] {
            path.line_to(x - dx * radius, y - dy * radius);
            path.quad_to(x, y, x - dy * radius, y + dx * radius);
        }
        path.finish().map(|path| self.fill(&path, color))
    }

    /// Draws `number` centred on `center`.
    pub fn number(&mut self, number: usize, center: Point, height: f32, color: Rgb) -> Option<()> {
        self.centered_text(&number.to_string(), center, height, color)
    }

    pub fn centered_text(&mut self, text: &str, (x, y): Point, height: f32, color: Rgb) -> Option<()> {
        self.text(text, (x - text_width(text, height) / 2.0, y), height, color)
    }

    /// Draws `text` with its left edge at `x`, centred vertically on `y`. Each of its characters must have a
    /// glyph.
    pub fn text(&mut self, text: &str, (x, y): Point, height: f32, color: Rgb) -> Option<()> {
        let scale = height / glyphs::SIZE.1;
        for (character, index) in text.chars().zip(0u8..) {
            self.with_transform(
                (x + scale * GLYPH_STEP * f32::from(index), y - height / 2.0),
                scale,
                |canvas| glyphs::path(character).map(|path| canvas.stroke(&path, GLYPH_WEIGHT, color)),
            )?;
        }
        Some(())
    }

    /// Draws `number`, placed as by `text`, with a gap as the thousands separator. Unlike a comma or a point,
    /// a gap means the same in every language.
    pub fn grouped_number(&mut self, number: u64, (x, y): Point, height: f32, color: Rgb) -> Option<()> {
        let mut left = x;
        for group in number.to_string().as_bytes().rchunks(3).rev() {
            self.text(str::from_utf8(group).ok()?, (left, y), height, color)?;
            left += height / glyphs::SIZE.1 * GLYPH_STEP * (group.len() as f32 + 0.4);
        }
        Some(())
    }

    fn fill(&mut self, path: &Path, color: Rgb) {
        self.pixels.fill_path(path, &paint(color), FillRule::Winding, self.view, None);
    }

    fn stroke(&mut self, path: &Path, width: f32, color: Rgb) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixels.stroke_path(path, &paint(color), &stroke, self.view, None);
    }

    /// Encodes a review or a comparison as a PNG. On flat colours, these settings compress as well as the
    /// defaults, in an eighth of the time.
    pub fn picture_png(self) -> Option<Vec<u8>> {
        self.png(png::DeflateCompression::Level(1), png::Filter::NoFilter)
    }

    pub fn png(self, compression: png::DeflateCompression, filter: png::Filter) -> Option<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_deflate_compression(compression);
        encoder.set_filter(filter);
        encoder.write_header().ok()?.write_image_data(&self.pixels.take_demultiplied()).ok()?;
        Some(png)
    }
}

/// The width of `text` when it is drawn at this height.
pub fn text_width(text: &str, height: f32) -> f32 {
    (glyphs::SIZE.0 + GLYPH_STEP * text.len().saturating_sub(1) as f32) * height / glyphs::SIZE.1
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// The contrast ratio of two colours, as WCAG defines it.
#[cfg(test)]
pub fn contrast(a: Rgb, b: Rgb) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] = [a, b].map(|[r, g, b]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    a.max(b) / a.min(b)
}
