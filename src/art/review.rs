//! Draws a review. The picture has no words, so it needs no font and no translation.

use std::f32::consts::TAU;
use std::ops::Range;

use super::canvas::{BACKGROUND, Canvas, DARK, GREY, LIGHT, Point, Rgb, SILVER};
use super::icon::{self, IN_PLACE, Icon, OUT_OF_PLACE};
use crate::solver::{Grade, Review};

/// In pixels: twice the width at which a phone shows the picture.
const WIDTH: f32 = 600.0;
const MARGIN: f32 = 12.0;
/// The right edge of a row, from its left edge.
const RIGHT: f32 = WIDTH - 2.0 * MARGIN;
const ROW: f32 = 60.0;
/// The width of the column of turn numbers.
const NUMBERS: f32 = 44.0;
const TILE: f32 = 54.0;
/// The room for a row's pegs. A long code's pegs shrink to fit.
const MAX_PEGS_WIDTH: f32 = 420.0;
/// With more digits than this, the count of codes left has a line of its own under the pegs.
const MAX_DIGITS_BESIDE_COUNT: usize = 5;
/// The height of that line.
const COUNT_LINE: f32 = 40.0;

fn grade_color(grade: Grade) -> Rgb {
    match grade {
        Grade::Best => IN_PLACE,
        Grade::Good => [0x6c, 0xb8, 0xff],
        Grade::Weak => OUT_OF_PLACE,
        Grade::Wasted => [0xff, 0x6b, 0x6b],
    }
}

/// A PNG of the turns in `rows`, or `None` if the range is empty.
pub fn review_png(review: &Review, rows: Range<usize>) -> Option<Vec<u8>> {
    draw(review, rows)?.picture_png()
}

fn draw(review: &Review, rows: Range<usize>) -> Option<Canvas> {
    let digits = review.turns.get(rows.clone())?.first()?.clue.guess.digits().len();
    let row_height = if digits > MAX_DIGITS_BESIDE_COUNT { ROW + COUNT_LINE } else { ROW };
    let height = 2.0 * MARGIN + row_height * rows.len() as f32;
    let mut canvas = Canvas::new(WIDTH as u32, height as u32)?;
    canvas.rounded_rect((0.0, 0.0), (WIDTH, height), 20.0, BACKGROUND)?;
    let lessons = review.lessons();
    for (index, at) in rows.zip(0u8..) {
        canvas.with_transform((MARGIN, MARGIN + row_height * f32::from(at)), 1.0, |canvas| {
            if lessons.contains(&index) {
                draw_frame(canvas, row_height, grade_color(review.verdicts[index].grade()))?;
            }
            draw_row(canvas, review, index)
        })?;
    }
    Some(canvas)
}

/// Draws a frame around a row that the review's text discusses.
fn draw_frame(canvas: &mut Canvas, height: f32, ink: Rgb) -> Option<()> {
    canvas.rounded_rect((-5.0, 0.0), (RIGHT + 5.0, height), 14.0, ink)?;
    canvas.rounded_rect((-3.0, 2.0), (RIGHT + 3.0, height - 2.0), 12.0, DARK)
}

/// Draws a turn's number, guess, score and grade, and the number of codes left after it.
fn draw_row(canvas: &mut Canvas, review: &Review, index: usize) -> Option<()> {
    let clue = review.turns[index].clue;
    let verdict = &review.verdicts[index];
    let digits = clue.guess.digits();
    let middle = ROW / 2.0;
    canvas.number(index + 1, (NUMBERS / 2.0 - 2.0, middle), if index < 99 { 16.0 } else { 13.0 }, SILVER)?;

    let mut left = NUMBERS;
    let peg = TILE.min(MAX_PEGS_WIDTH / digits.len() as f32);
    for &digit in digits {
        canvas.with_transform((left, middle - peg / 2.0), peg / icon::SIDE, |canvas| {
            Icon::Peg(digit).draw(canvas)
        })?;
        left += peg;
    }
    let tile = Icon::Tile(digits.len() as u8, clue.score);
    canvas
        .with_transform((left + 6.0, middle - TILE / 2.0), TILE / icon::SIDE, |canvas| tile.draw(canvas))?;
    left += 6.0 + TILE;
    canvas.with_transform((left + 28.0, middle), 1.0, |canvas| draw_grade_symbol(canvas, verdict.grade()))?;

    if verdict.has_won {
        return Some(());
    }
    let start = if digits.len() > MAX_DIGITS_BESIDE_COUNT {
        (NUMBERS + 8.0, ROW + 16.0)
    } else {
        (left + 66.0, middle)
    };
    draw_codes_left(
        canvas,
        start,
        review.turns[index].left,
        review.verdicts[0].before,
        grade_color(verdict.grade()),
    )
}

/// Draws a grade's symbol around the origin: a star, a tick, a question mark or a cross.
fn draw_grade_symbol(canvas: &mut Canvas, grade: Grade) -> Option<()> {
    let ink = grade_color(grade);
    let on_a_circle = |radius: f32, turns: f32| (radius * (TAU * turns).sin(), -radius * (TAU * turns).cos());
    match grade {
        Grade::Best => {
            // Joining every second of five points draws a star, and the wide stroke fills it.
            let points = [0.0, 0.4, 0.8, 0.2, 0.6, 0.0].map(|turns| on_a_circle(15.0, turns));
            canvas.line(&points, 5.0, ink)?;
            canvas.disc((0.0, 0.0), 8.0, ink)
        }
        Grade::Good => canvas.line(&[(-12.0, 1.0), (-4.0, 10.0), (12.0, -10.0)], 7.0, ink),
        Grade::Weak => {
            let hook = (0..9u8)
                .map(|step| on_a_circle(8.0, 0.78 + 0.08 * f32::from(step)))
                .map(|(x, y)| (x, y - 7.0));
            canvas.line(&Vec::from_iter(hook.chain([(0.0, 3.0), (0.0, 5.0)])), 6.0, ink)?;
            canvas.disc((0.0, 14.5), 3.8, ink)
        }
        Grade::Wasted => {
            canvas.line(&[(-10.0, -10.0), (10.0, 10.0)], 7.0, ink)?;
            canvas.line(&[(-10.0, 10.0), (10.0, -10.0)], 7.0, ink)
        }
    }
}

/// Draws the number of codes left, over a bar on a logarithmic scale that is full at `all` codes.
fn draw_codes_left(canvas: &mut Canvas, (x, y): Point, left: u64, all: u64, ink: Rgb) -> Option<()> {
    let share = (left as f32).ln() / (all as f32).ln();
    let end = RIGHT - 12.0;
    canvas.grouped_number(left, (x, y - 6.0), 20.0, LIGHT)?;
    canvas.line(&[(x, y + 15.0), (end, y + 15.0)], 2.0, GREY)?;
    canvas.line(&[(x, y + 15.0), (x + (end - x) * share, y + 15.0)], 7.0, ink)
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
        let grades = [Grade::Best, Grade::Good, Grade::Weak, Grade::Wasted].map(grade_color);
        for ink in grades.into_iter().chain([GREY, SILVER]) {
            assert!(contrast(BACKGROUND, ink) >= 4.0 && contrast(DARK, ink) >= 4.0, "{ink:?}");
        }
    }

    #[test]
    fn each_grade_has_a_shape_of_its_own() {
        let shape = |grade| {
            let mut canvas = Canvas::new(40, 40).unwrap();
            canvas.with_transform((20.0, 20.0), 1.0, |canvas| draw_grade_symbol(canvas, grade)).unwrap();
            Vec::from_iter(canvas.pixels.pixels().iter().map(|pixel| pixel.alpha() > 127))
        };
        let shapes = [Grade::Best, Grade::Good, Grade::Weak, Grade::Wasted].map(shape);
        for (at, one) in shapes.iter().enumerate() {
            for other in &shapes[..at] {
                assert!(one.iter().zip(other).filter(|(a, b)| a != b).count() > 150);
            }
        }
    }

    #[test]
    fn a_bar_shrinks_with_the_codes_left() {
        // These leave 4,096 codes of 6,561, and then 2,401 and 1,296.
        let reviewed = review(&board(Rules::STANDARD, code("9876"), &["1111", "2222", "3333"].map(code)));
        let canvas = draw(&reviewed, 0..3).unwrap();
        let length = |index: usize| {
            let ink = grade_color(reviewed.verdicts[index].grade());
            let y = MARGIN + ROW * (index as f32 + 0.5) + 15.0;
            let pixels = (385..585).filter_map(|x| canvas.pixels.pixel(x, y as u32));
            pixels.filter(|it| [it.red(), it.green(), it.blue()] == ink).count()
        };
        assert!(length(0) > length(1) && length(1) > length(2) && length(2) > 100);
    }

    #[test]
    fn every_size_of_game_is_drawn_a_page_at_a_time() {
        for digits in 1..=12 {
            // Two colours keep the solver fast, and the layout does not depend on the number of colours.
            let [secret, guess] = ["121122111222", "211122111222"].map(|it| code(&it[..digits]));
            let mut guesses = vec![guess; 12];
            guesses.push(secret);
            let reviewed = review(&board(
                Rules::new(digits as u8, 2, 100).unwrap(),
                secret,
                &guesses[10 * (digits % 2)..],
            ));
            let rows = reviewed.turns.len() - 3..reviewed.turns.len();
            assert_eq!(draw(&reviewed, rows).unwrap().pixels.height(), if digits > 5 { 324 } else { 204 });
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
        assert_eq!(pixels.height(), 324);
        let has_ink = |x| {
            let column = (MARGIN as u32..324 - MARGIN as u32).filter_map(|y| pixels.pixel(x, y));
            column.map(|it| [it.red(), it.green(), it.blue()]).any(|it| it != BACKGROUND && it != DARK)
        };
        assert!(has_ink(pixels.width() / 2) && !has_ink(4) && !has_ink(pixels.width() - 5));
        assert!(review_png(&reviewed, 0..3).unwrap().starts_with(b"\x89PNG"));
    }
}
