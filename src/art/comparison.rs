//! Several games on one code as a picture: a grid with a card for each game. It holds no names, since there
//! is no font. Each card has a badge, which the message's text repeats beside the player's name.

use super::canvas::{BACKGROUND, Canvas, DARK, GREY, LIGHT, Point, Rgb, SILVER, text_width};
use super::icon::{self, IN_PLACE, Icon};
use crate::game::{Board, Clue};

/// The picture's width in pixels: nearly three times the width at which a small phone shows it.
const WIDTH: f32 = 810.0;
/// The space around and between the cards.
const GAP: f32 = 8.0;
/// The space between a card's edge and its content.
const PADDING: f32 = 9.0;
/// The size of a peg in a card that has room to spare.
const MAX_PEG: f32 = 72.0;
/// A card's header is laid out at this width and height, and then scaled.
const HEADER: (f32, f32) = (240.0, 50.0);
const MAX_HEADER_SCALE: f32 = 1.35;
/// The most rows on a card. A longer game has its middle rows left out.
const MAX_ROWS: usize = 10;

const CARD: Rgb = [0x33, 0x36, 0x3d];
const YOU: Rgb = [0x8c, 0x9e, 0xff];
const FAILED: Rgb = [0xff, 0x8a, 0x8a];

/// One game in the picture.
pub struct Card<'a> {
    pub badge: Badge,
    pub board: &'a Board,
    /// In percent.
    pub skill: Option<u64>,
}

/// Whose game a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    You,
    Bot,
    /// Another player, by a letter from A to F.
    Letter(char),
}

/// How many cards with codes of this length fit a picture that is readable on a phone.
pub fn cards_per_picture(digits: u8) -> usize {
    match digits {
        ..=4 => 6,
        5..=7 => 4,
        _ => 3,
    }
}

/// The indices of the rows that a comparison shows of `board`, with `None` where rows are left out.
pub fn compared_rows(board: &Board) -> Vec<Option<usize>> {
    let rows = board.clues().len();
    if rows <= MAX_ROWS {
        return (0..rows).map(Some).collect();
    }
    let last = rows - (MAX_ROWS / 2 - 1)..rows;
    (0..MAX_ROWS / 2).map(Some).chain([None]).chain(last.map(Some)).collect()
}

/// A game's number of guesses out of its rounds, as in `5/10`, or `X/10` if the code was not cracked.
pub fn guesses_out_of_rounds(board: &Board) -> String {
    let guesses = if board.is_cracked() { board.clues().len().to_string() } else { "X".into() };
    format!("{guesses}/{}", board.rules().rounds())
}

/// A PNG of `cards`, whose games must have the same rules. `None` if there are no cards.
pub fn comparison_png(cards: &[Card]) -> Option<Vec<u8>> {
    draw(cards)?.picture_png()
}

/// The sizes that all cards of a picture share, in pixels.
struct Layout {
    columns: usize,
    card_width: f32,
    peg: f32,
    header_scale: f32,
}

impl Layout {
    fn new(digits: u8, cards: usize) -> Self {
        let columns = match (digits, cards) {
            (..=4, 3 | 5..) => 3,
            (..=7, _) => 2,
            _ => 1,
        };
        let card_width = (WIDTH - GAP) / columns as f32 - GAP;
        let content_width = card_width - 2.0 * PADDING;
        // A row has a peg for each digit, a small gap, and the score's tile.
        let peg = MAX_PEG.min(content_width / (f32::from(digits) + 1.1));
        Self { columns, card_width, peg, header_scale: MAX_HEADER_SCALE.min(content_width / HEADER.0) }
    }

    fn header_height(&self) -> f32 {
        HEADER.1 * self.header_scale + PADDING
    }

    fn row_height(&self) -> f32 {
        1.06 * self.peg
    }

    /// The height of cards that stand side by side. The longest game decides it.
    fn card_height(&self, cards: &[Card]) -> f32 {
        let rows = cards.iter().map(|card| compared_rows(card.board).len()).max().unwrap_or(0);
        self.header_height() + self.row_height() * rows as f32 + 2.0 * PADDING
    }
}

fn draw(cards: &[Card]) -> Option<Canvas> {
    let layout = Layout::new(cards.first()?.board.rules().length(), cards.len());
    let grid_rows = || cards.chunks(layout.columns);
    let height = GAP + grid_rows().map(|cards| layout.card_height(cards) + GAP).sum::<f32>();
    let mut canvas = Canvas::new(WIDTH as u32, height.ceil() as u32)?;
    canvas.rounded_rect((0.0, 0.0), (WIDTH, height), 24.0, BACKGROUND)?;
    let mut top = GAP;
    for cards in grid_rows() {
        let card_height = layout.card_height(cards);
        for (card, column) in cards.iter().zip(0u8..) {
            let left = GAP + (layout.card_width + GAP) * f32::from(column);
            canvas
                .with_transform((left, top), 1.0, |canvas| draw_card(canvas, card, &layout, card_height))?;
        }
        top += card_height + GAP;
    }
    Some(canvas)
}

fn draw_card(canvas: &mut Canvas, card: &Card, layout: &Layout, height: f32) -> Option<()> {
    let width = layout.card_width;
    let border = if card.badge == Badge::You { 3.0 } else { 0.0 };
    if card.badge == Badge::You {
        canvas.rounded_rect((0.0, 0.0), (width, height), 18.0, YOU)?;
    }
    canvas.rounded_rect((border, border), (width - border, height - border), 18.0 - border, CARD)?;
    let header_width = (width - 2.0 * PADDING) / layout.header_scale;
    canvas.with_transform((PADDING, PADDING / 2.0), layout.header_scale, |canvas| {
        draw_header(canvas, card, header_width)
    })?;

    for (row, position) in compared_rows(card.board).into_iter().zip(0u8..) {
        let top = layout.header_height() + layout.row_height() * f32::from(position);
        canvas.with_transform((width / 2.0, top), layout.peg, |canvas| match row {
            Some(index) => draw_row(canvas, card.board, card.board.clues()[index]),
            None => [-0.3, 0.0, 0.3].into_iter().try_for_each(|x| canvas.disc((x, 0.5), 0.07, GREY)),
        })?;
    }
    Some(())
}

/// Draws the badge, the number of guesses and the skill.
fn draw_header(canvas: &mut Canvas, card: &Card, width: f32) -> Option<()> {
    const TEXT_LEFT: f32 = 52.0;
    let middle = HEADER.1 / 2.0 + 2.0;
    canvas.with_transform((22.0, middle), 1.0, |canvas| draw_badge(canvas, card.badge))?;
    let guesses = guesses_out_of_rounds(card.board);
    let skill = card.skill.map(|percent| format!("{percent}%")).unwrap_or_default();
    // Shrink both texts by the same factor if they would overlap.
    let room = width - TEXT_LEFT - 22.0;
    let height = (room / (text_width(&guesses, 1.0) + text_width(&skill, 0.8))).min(24.0);
    canvas.text(
        &guesses,
        (TEXT_LEFT, middle),
        height,
        if card.board.is_cracked() { LIGHT } else { FAILED },
    )?;
    canvas.text(&skill, (width - 7.0 - text_width(&skill, 0.8 * height), middle), 0.8 * height, SILVER)
}

/// Draws a badge around the origin. It is a square, so that it is not mistaken for a peg.
fn draw_badge(canvas: &mut Canvas, badge: Badge) -> Option<()> {
    const EYES: [Point; 2] = [(-5.5, 3.0), (5.5, 3.0)];
    let color = match badge {
        Badge::You => YOU,
        Badge::Bot => IN_PLACE,
        Badge::Letter(_) => LIGHT,
    };
    canvas.rounded_rect((-20.0, -20.0), (20.0, 20.0), 10.0, color)?;
    match badge {
        Badge::You => {
            canvas.disc((0.0, -6.5), 7.0, DARK)?;
            canvas.rounded_rect((-12.0, 3.0), (12.0, 15.0), 6.0, DARK)
        }
        Badge::Bot => {
            canvas.line(&[(0.0, -12.0), (0.0, -5.0)], 3.0, DARK)?;
            canvas.disc((0.0, -12.5), 3.2, DARK)?;
            canvas.rounded_rect((-13.5, -6.0), (13.5, 14.0), 6.0, DARK)?;
            EYES.into_iter().try_for_each(|eye| canvas.disc(eye, 3.4, color))
        }
        Badge::Letter(letter) => canvas.centered_text(&letter.to_string(), (0.0, 0.0), 21.0, DARK),
    }
}

/// Draws a guess and its score, centred under the origin. The unit is one peg.
fn draw_row(canvas: &mut Canvas, board: &Board, Clue { guess, score }: Clue) -> Option<()> {
    let digits = board.rules().length();
    let left = -(f32::from(digits) + 1.1) / 2.0;
    let has_won = score.wins(board.rules());
    if has_won {
        // Highlight the winning row with a frame, since the green peg would be hard to see on a green
        // background.
        canvas.rounded_rect((left - 0.09, -0.01), (0.09 - left, 1.16), 0.32, IN_PLACE)?;
        canvas.rounded_rect((left - 0.04, 0.04), (0.04 - left, 1.11), 0.27, DARK)?;
    }
    let pegs = guess.digits().iter().zip(0u8..).map(|(&digit, at)| (Icon::Peg(digit), left + f32::from(at)));
    for (icon, x) in pegs.chain([(Icon::Tile(digits, score), -left - 1.0)]) {
        canvas.with_transform((x, if has_won { 0.075 } else { 0.0 }), 1.0 / icon::SIDE, |canvas| {
            icon.draw(canvas)
        })?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::canvas::contrast;
    use crate::game::Rules;
    use crate::game::testing::{board, code};

    #[test]
    fn every_text_and_badge_stands_out() {
        for (ink, ground) in [(LIGHT, CARD), (SILVER, CARD), (FAILED, CARD), (DARK, YOU), (DARK, IN_PLACE)] {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }

    #[test]
    fn a_long_game_shows_its_first_and_last_rows() {
        let rows =
            |count| compared_rows(&board(Rules::new(1, 9, 100).unwrap(), code("1"), &vec![code("2"); count]));
        assert_eq!(rows(10), Vec::from_iter((0..10).map(Some)));
        let [first, last] = [0..5, 26..30].map(|rows| Vec::from_iter(rows.map(Some)));
        assert_eq!(rows(30), [first, vec![None], last].concat());
    }

    #[test]
    fn a_full_page_of_any_size_is_drawn_with_pegs_that_a_phone_can_show() {
        const POINTS_ON_A_PHONE: f32 = 284.0;
        for digits in 1..=12 {
            let [secret, guess] = ["123456789123", "987654321987"].map(|it| code(&it[..digits.into()]));
            let played = board(Rules::new(digits, 9, 100).unwrap(), secret, &[guess; 100]);
            let badges = ('A'..='F').map(Badge::Letter).take(cards_per_picture(digits));
            let cards = Vec::from_iter(badges.map(|badge| Card { badge, board: &played, skill: Some(100) }));
            assert!(draw(&cards).is_some());
            assert!(
                Layout::new(digits, cards.len()).peg * POINTS_ON_A_PHONE / WIDTH >= 16.0,
                "{digits} digits"
            );
        }
    }
}
