//! A review as a picture. It holds no words, so it needs no font and no translation.

use std::ops::Range;

use super::canvas::{Canvas, DARK, GREY, Rgb};
use super::icon::{self, IN_PLACE, Icon, OUT_OF_PLACE};
use crate::solver::{Grade, Review};

/// In pixels: twice the width at which a phone shows the picture.
const WIDTH: f32 = 600.0;
const MARGIN: f32 = 12.0;
const ROW: f32 = 60.0;
/// The width of the column of turn numbers.
const NUMBERS: f32 = 44.0;
const TILE: f32 = 54.0;
/// The greatest width of a row of pegs. A long code's pegs shrink to fit, which leaves room for the bars.
const MAX_PEGS: f32 = 372.0;

/// The background. An opaque one makes the picture look the same on the dark and the light theme.
const CARD: Rgb = [0x23, 0x25, 0x2a];
const SILVER: Rgb = [0xb9, 0xbe, 0xc7];

fn color(grade: Grade) -> Rgb {
    match grade {
        Grade::Best => IN_PLACE,
        Grade::Good => [0x6c, 0xb8, 0xff],
        Grade::Weak => OUT_OF_PLACE,
        Grade::Wasted => [0xff, 0x6b, 0x6b],
    }
}

/// A PNG of the turns in `rows`, or `None` if the range is empty.
pub fn review_png(review: &Review, rows: Range<usize>) -> Option<Vec<u8>> {
    // On flat colours, these settings compress as well as the defaults, in an eighth of the time.
    draw(review, rows)?.png(png::DeflateCompression::Level(1), png::Filter::NoFilter)
}

fn draw(review: &Review, rows: Range<usize>) -> Option<Canvas> {
    let most_bits = rows.clone().flat_map(|index| bits(review, index)).reduce(f32::max)?.max(1.0);
    let height = 2.0 * MARGIN + ROW * rows.len() as f32;
    let mut canvas = Canvas::new(WIDTH as u32, height as u32)?;
    canvas.rounded_rect((0.0, 0.0), (WIDTH, height), 20.0, CARD)?;
    for (index, at) in rows.zip(0u8..) {
        let corner = (MARGIN, MARGIN + ROW * f32::from(at));
        canvas.within(corner, 1.0, |canvas| row(canvas, review, index, most_bits))?;
    }
    Some(canvas)
}

/// The bits of information that a turn gained, and the bits expected of the solver's guess. One bit halves
/// the possible codes.
fn bits(review: &Review, index: usize) -> [f32; 2] {
    let verdict = &review.verdicts[index];
    [(verdict.before as f32 / review.turns[index].left as f32).log2(), verdict.advised.bits as f32]
}

fn row(canvas: &mut Canvas, review: &Review, index: usize, most_bits: f32) -> Option<()> {
    let clue = review.turns[index].clue;
    let ink = color(review.verdicts[index].grade());
    let digits = clue.guess.digits();
    let middle = ROW / 2.0;
    let right = WIDTH - 2.0 * MARGIN;
    if review.costliest() == Some(index) {
        canvas.rounded_rect((-5.0, -1.0), (right + 5.0, ROW + 1.0), 14.0, ink)?;
        canvas.rounded_rect((-3.0, 1.0), (right + 3.0, ROW - 1.0), 12.0, DARK)?;
    }
    canvas.number(index + 1, (NUMBERS / 2.0 - 2.0, middle), if index < 99 { 16.0 } else { 13.0 }, SILVER)?;

    let mut left = NUMBERS;
    let peg = TILE.min(MAX_PEGS / digits.len() as f32);
    let tile = Icon::Tile(digits.len() as u8, clue.score);
    for (icon, side, gap) in
        digits.iter().map(|&digit| (Icon::Peg(digit), peg, 0.0)).chain([(tile, TILE, 6.0)])
    {
        canvas.within((left + gap, middle - side / 2.0), side / icon::SIDE, |canvas| icon.draw(canvas))?;
        left += gap + side;
    }

    let start = left + 20.0;
    let room = right - left - 36.0;
    let [narrowed, expected] = bits(review, index).map(|bits| start + room * bits / most_bits);
    if review.turns[index].has_won() && review.verdicts[index].before == 1 {
        // Draw a tick: with one code left there was nothing to narrow, and two empty bars would look like a
        // bug.
        return canvas.line(
            &[(start - 4.0, middle), (start + 6.0, middle + 10.0), (start + 26.0, middle - 12.0)],
            8.0,
            ink,
        );
    }
    canvas.line(&[(start, middle - 7.0), (narrowed, middle - 7.0)], 18.0, ink)?;
    canvas.line(&[(start - 5.0, middle + 13.0), (expected + 5.0, middle + 13.0)], 8.0, GREY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::canvas::contrast;
    use crate::game::Rules;
    use crate::game::testing::{board, code};
    use crate::solver::review;

    #[test]
    fn every_bar_and_number_stands_out() {
        let grades = [Grade::Best, Grade::Good, Grade::Weak, Grade::Wasted].map(color);
        for ink in grades.into_iter().chain([GREY, SILVER]) {
            assert!(contrast(CARD, ink) >= 4.0 && contrast(DARK, ink) >= 4.0, "{ink:?}");
        }
    }

    #[test]
    fn a_bar_is_as_long_as_its_guess_narrowed_the_codes() {
        // These leave 4,096 codes of 6,561, and then 2,401 and 1,296.
        let reviewed = review(&board(Rules::STANDARD, code("9876"), &["1111", "2222", "1234"].map(code)));
        let canvas = draw(&reviewed, 0..3).unwrap();
        let length = |index: usize| {
            let ink = color(reviewed.verdicts[index].grade());
            let y = MARGIN + ROW * (index as f32 + 0.5) - 7.0;
            let pixels = (335..585).filter_map(|x| canvas.pixels.pixel(x, y as u32));
            pixels.filter(|it| [it.red(), it.green(), it.blue()] == ink).count() as f32
        };
        let per_bit = [0, 1, 2].map(|index| (length(index) - 10.0) / bits(&reviewed, index)[0]);
        assert!(per_bit.iter().all(|it| (it / per_bit[0] - 1.0).abs() < 0.1), "{per_bit:?}");
    }

    #[test]
    fn every_size_of_game_is_drawn_a_page_at_a_time() {
        for digits in 1..=12 {
            // Two colours keep the solver's share small, and the layout does not depend on them.
            let [secret, guess] = ["121122111222", "211122111222"].map(|it| code(&it[..digits]));
            let mut guesses = vec![guess; 12];
            guesses.push(secret);
            let reviewed = review(&board(
                Rules::new(digits as u8, 2, 100).unwrap(),
                secret,
                &guesses[10 * (digits % 2)..],
            ));
            let rows = reviewed.turns.len() - 3..reviewed.turns.len();
            assert_eq!(draw(&reviewed, rows).unwrap().pixels.height(), 204);
            assert!(review_png(&reviewed, 0..0).is_none());
        }
    }

    /// This board has every peg, the widest rows, and counts of twelve figures.
    #[test]
    fn the_largest_board_is_drawn_inside_its_margins() {
        let secret = code("123456789123");
        let guesses = [code("111111111111"), code("231564897231"), secret];
        let reviewed = review(&board(Rules::new(12, 9, 100).unwrap(), secret, &guesses));
        let pixels = draw(&reviewed, 0..3).unwrap().pixels;
        assert_eq!(pixels.height(), 204);
        let has_ink = |x| {
            let column = (MARGIN as u32..204 - MARGIN as u32).filter_map(|y| pixels.pixel(x, y));
            column.map(|it| [it.red(), it.green(), it.blue()]).any(|it| it != CARD && it != DARK)
        };
        assert!(has_ink(pixels.width() / 2) && !has_ink(4) && !has_ink(pixels.width() - 5));
        assert!(review_png(&reviewed, 0..3).unwrap().starts_with(b"\x89PNG"));
    }
}
