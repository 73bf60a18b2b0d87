//! Hints and reviews.

use super::document::Line;
use super::phrases;
use super::screen::Screen;
use super::voice::Voice;
use super::words::say;
use crate::command::Button;
use crate::reply::GameView;
use crate::solver::{Advice, Review};

/// A turn of 12 digits takes about 140 characters.
const TURNS: usize = 10;

/// `outdated_from` is the index of the first row that was added while the solver worked.
pub fn hint(advice: &Advice, outdated_from: Option<usize>, voice: Voice) -> Vec<Line> {
    let mut lines = vec![say!(voice, "hint", codes = advice.possible, guess = advice.guess)];
    lines.extend(advice.probe.then(|| say!(voice, "hint-probe")));
    lines.extend(outdated_from.map(|index| say!(voice, "hint-outdated", row = index + 1)));
    lines.extend(advice.sampled.then(|| say!(voice, "hint-sampled").small()));
    lines
}

pub fn review(game: &GameView, review: &Review, wanted: u8, voice: Voice) -> Screen {
    let (page, pages) = phrases::page(review.turns.len(), TURNS, wanted);
    let mut lines = vec![say!(voice, "review-title", title = phrases::title(game, voice))];
    // The bar is the information still missing, so each halving of the codes shortens it by the same step.
    let at_start = (game.board.rules().code_count() as f64).log2();
    for (index, turn) in review.turns.iter().enumerate().skip((page - 1) * TURNS).take(TURNS) {
        let bar = phrases::bar((turn.left as f64).log2() / at_start, 6);
        lines.push(phrases::row(&game.board, index, game.board.clues().len()));
        lines.push(match turn.advised == turn.clue.guess {
            true => say!(voice, "review-turn-as-advised", bar = bar, codes = turn.left),
            false => say!(voice, "review-turn", bar = bar, codes = turn.left, advised = turn.advised),
        });
        lines.extend(turn.contradicts.map(|earlier| say!(voice, "review-contradicts", row = earlier + 1)));
    }
    lines.extend(
        (page < pages).then(|| say!(voice, "review-more", page = page, pages = pages, next = page + 1)),
    );
    lines.extend(game.code.map(|code| say!(voice, "code-was", code = code)));
    lines.extend(review.sampled.then(|| say!(voice, "review-sampled").small()));
    lines.extend(rating(review, game.assisted, voice));
    let more = (page < pages).then_some(Button::Review(game.id, page as u8 + 1));
    Screen::of(lines).with_buttons(more).shown_to(game.audience())
}

fn rating(review: &Review, assisted: bool, voice: Voice) -> Vec<Line> {
    if review.turns.is_empty() {
        return vec![say!(voice, "review-empty")];
    }
    let (percent, bits) = (phrases::percent(review.skill, 1.0), format!("{:+.1}", review.luck));
    let skill = match assisted {
        true => say!(voice, "review-skill-assisted", percent = percent),
        false => say!(voice, "review-skill", percent = percent),
    };
    let luck = match review.luck {
        ..-1.0 => say!(voice, "review-unlucky", bits = bits),
        1.0.. => say!(voice, "review-lucky", bits = bits),
        _ => say!(voice, "review-even", bits = bits),
    };
    vec![skill, luck]
}
