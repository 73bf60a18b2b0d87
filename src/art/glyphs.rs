//! The digits and a few other characters as lines to be stroked, so that drawing needs no font.

use tiny_skia::{Path, PathBuilder};

/// Each glyph is drawn in a box of this width and height.
pub const SIZE: (f32, f32) = (10.0, 16.0);

/// One step of a glyph's path.
enum Pen {
    Move(f32, f32),
    Line(f32, f32),
    /// Two control points, and the end.
    Curve([f32; 6]),
    /// The centre, and the radius.
    Circle(f32, f32, f32),
}

use Pen::{Circle, Curve, Line, Move};

#[rustfmt::skip]
const DIGITS: [&[Pen]; 10] = [
    &[Move(5.0, 0.0), Curve([11.4, 0.0, 11.4, 16.0, 5.0, 16.0]), Curve([-1.4, 16.0, -1.4, 0.0, 5.0, 0.0])],
    &[Move(1.8, 3.4), Line(6.2, 0.0), Line(6.2, 16.0)],
    &[Move(0.6, 3.8), Curve([0.9, -1.3, 9.4, -1.3, 9.4, 4.3]), Curve([9.4, 8.0, 4.0, 11.5, 0.6, 16.0]), Line(9.8, 16.0)],
    &[
        Move(0.7, 2.6), Curve([2.2, -1.2, 9.2, -0.9, 9.2, 3.9]), Curve([9.2, 6.5, 7.0, 7.7, 4.5, 7.7]),
        Curve([7.5, 7.7, 9.7, 9.0, 9.7, 11.8]), Curve([9.7, 17.0, 1.9, 17.3, 0.3, 13.2]),
    ],
    &[Move(7.3, 16.0), Line(7.3, 0.0), Line(-0.8, 11.5), Line(10.2, 11.5)],
    &[
        Move(9.0, 0.0), Line(1.8, 0.0), Line(1.0, 7.3), Curve([4.0, 4.9, 9.8, 5.7, 9.8, 10.9]),
        Curve([9.8, 17.0, 2.0, 17.3, 0.4, 13.3]),
    ],
    &[Move(8.4, 0.9), Curve([3.8, -1.8, 0.1, 2.5, 0.1, 11.1]), Circle(5.0, 11.1, 4.9)],
    &[Move(0.3, 0.3), Line(10.0, 0.3), Line(3.8, 16.0)],
    &[Circle(5.0, 3.6, 3.9), Circle(5.0, 11.9, 4.4)],
    &[Move(1.6, 15.1), Curve([6.2, 17.8, 9.9, 13.5, 9.9, 4.9]), Circle(5.0, 4.9, 4.9)],
];

#[rustfmt::skip]
fn steps(character: char) -> Option<&'static [Pen]> {
    Some(match character {
        'A' => &[Move(-0.5, 16.0), Line(5.0, 0.0), Line(10.5, 16.0), Move(1.5, 11.5), Line(8.5, 11.5)],
        'B' => &[
            Move(5.0, 7.6), Curve([10.4, 7.6, 10.4, 0.0, 5.0, 0.0]), Line(0.8, 0.0), Line(0.8, 16.0), Line(5.4, 16.0),
            Curve([11.6, 16.0, 11.6, 7.6, 5.4, 7.6]), Line(0.8, 7.6),
        ],
        'C' => &[Move(10.0, 1.8), Curve([5.5, -2.2, -0.5, 0.5, -0.5, 8.0]), Curve([-0.5, 15.5, 5.5, 18.2, 10.0, 14.2])],
        'D' => &[Move(3.6, 0.0), Line(0.6, 0.0), Line(0.6, 16.0), Line(3.6, 16.0), Curve([13.2, 16.0, 13.2, 0.0, 3.6, 0.0])],
        'E' => &[Move(9.4, 0.0), Line(1.0, 0.0), Line(1.0, 16.0), Line(9.4, 16.0), Move(1.0, 7.8), Line(8.2, 7.8)],
        'F' => &[Move(9.6, 0.0), Line(1.6, 0.0), Line(1.6, 16.0), Move(1.6, 8.0), Line(8.4, 8.0)],
        'X' => &[Move(0.0, 0.0), Line(10.0, 16.0), Move(10.0, 0.0), Line(0.0, 16.0)],
        '/' => &[Move(8.0, -0.5), Line(2.0, 16.5)],
        '%' => &[Move(11.5, 0.0), Line(1.5, 16.0), Circle(1.6, 2.6, 1.2), Circle(11.4, 13.4, 1.2)],
        digit => DIGITS[digit.to_digit(10)? as usize],
    })
}

/// The path of a character, or `None` if it has no glyph.
pub fn path(character: char) -> Option<Path> {
    let mut path = PathBuilder::new();
    for step in steps(character)? {
        match *step {
            Move(x, y) => path.move_to(x, y),
            Line(x, y) => path.line_to(x, y),
            Curve([x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            Circle(x, y, radius) => path.push_circle(x, y, radius),
        }
    }
    path.finish()
}
