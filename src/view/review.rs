//! A finished game, graded guess by guess.

use super::context::RenderContext;
use super::document::{Line, Span};
use super::phrases;
use super::screen::{Picture, Screen};
use super::words::{Value, say};
use crate::command::Button;
use crate::game::Code;
use crate::reply::ReviewView;
use crate::request::Via;
use crate::solver::{Grade, Luck, Review, Turn};

/// Beyond this many digits, a row leaves a phone no room for its grade.
const MAX_DIGITS_BESIDE_GRADE: u8 = 4;

/// How many digits of listed codes fit a phone's line.
const LISTED_IN_A_LINE: usize = 15;

pub fn screen(view: &ReviewView, context: RenderContext) -> Screen {
    let ReviewView { game, review, page, png } = view;
    let mut lines = vec![Line::from("🔎 ").then(phrases::title(game, context)).small()];
    lines.extend(page.rows.clone().flat_map(|index| turn(view, index, context)));
    let next = page.next();
    lines.extend(next.map(|next| match context.via {
        // Suggest the command only in answer to a command: it reviews the sender's last game, and a button
        // may belong to an older game.
        Via::Text | Via::Slash if context.has_commands() => {
            say!(context, "review-more", page = page.number, pages = page.count, next = next)
        }
        _ => say!(context, "review-page", page = page.number, pages = page.count),
    }));
    lines.push(Line::default());
    lines.extend(lesson(review, context));
    lines.extend(game.code.map(|code| say!(context, "code-was", code = code)));
    lines.extend(rating(review, game.assisted, context));
    if review.sampled {
        lines.push(say!(context, "review-sampled").small());
    }
    let picture = png.clone().map(|png| Picture {
        png,
        description: say!(context, "review-picture", first = page.rows.start + 1, last = page.rows.end),
        legend: say!(context, "review-legend").small(),
    });
    let more = next.map(|next| Button::Review(game.id, next as u8));
    Screen { picture, ..Screen::of(lines) }.with_buttons(more).shown_to(game.audience()).alone()
}

fn turn(
    ReviewView { game, review, page, .. }: &ReviewView,
    index: usize,
    context: RenderContext,
) -> Vec<Line> {
    let turn = &review.turns[index];
    let verdict = &review.verdicts[index];
    let grade = match verdict.grade() {
        Grade::Best => say!(context, "grade-best"),
        Grade::Good => say!(context, "grade-good"),
        Grade::Weak => say!(context, "grade-weak"),
        Grade::Wasted => say!(context, "grade-wasted"),
    };
    let result = match turn.has_won() {
        true => say!(context, "review-turn-won", grade = grade),
        false => say!(context, "review-turn", grade = grade, codes = turn.left),
    };
    let row = phrases::row(&game.board, index, page.rows.end);
    let digits = game.board.rules().digits();
    let mut lines =
        if digits <= MAX_DIGITS_BESIDE_GRADE { vec![row.then(" ").then(result)] } else { vec![row, result] };
    if !turn.has_won() {
        let literal = |&code: &Code| Span::Literal(Span::Code(code).into());
        let listed = verdict.few_left.chunks((LISTED_IN_A_LINE / usize::from(digits)).max(1));
        lines.extend(
            listed.map(|codes| Line::from("↳ ").then(Line::joined(codes.iter().map(literal), ", ")).small()),
        );
    }
    lines
}

/// The guess that cost most, the better one, and why that is better.
fn lesson(review: &Review, context: RenderContext) -> Vec<Line> {
    let Some(index) = review.costliest() else {
        let is_flawless = review.verdicts.iter().map(|it| it.grade()).min() == Some(Grade::Best);
        return Vec::from_iter(is_flawless.then(|| say!(context, "review-flawless")));
    };
    let Turn { advised: better, contradicts, .. } = review.turns[index];
    let verdict = &review.verdicts[index];
    let [yours, its] = [verdict.played, verdict.advised].map(|it| verdict.typically_left(it));
    let reason = if verdict.before == 1 {
        say!(context, "review-only-code", better = better)
    } else if verdict.threw_away_a_win() && (verdict.is_last_round || yours - its < 0.5) {
        say!(context, "review-could-have-won", better = better)
    } else {
        let [its, yours] = round_to_differ(its, yours, verdict.before as f64);
        say!(context, "review-splits-better", better = better, its = its, yours = yours)
    };
    let costliest = match contradicts.filter(|_| verdict.threw_away_a_win() && verdict.grade() <= Grade::Weak)
    {
        Some(earlier) => say!(context, "review-costliest-broke-clue", row = index + 1, clue = earlier + 1),
        None => say!(context, "review-costliest", row = index + 1),
    };
    vec![costliest, reason]
}

/// Rounds two counts of codes to the fewest decimal places that show their difference. Both are first rounded
/// to three significant figures, the precision of a sample on a large board.
fn round_to_differ(fewer: f64, more: f64, before: f64) -> [Value; 2] {
    let figures = [fewer, more].map(|codes| {
        let step = 10f64.powi(codes.log10() as i32 - 2);
        // A guess that gives no information leaves exactly `before` codes, so do not round that number.
        if before - codes < step { before } else { (codes / step).round() * step }
    });
    let differ = |places: usize| {
        let [fewer, more] = figures.map(|codes| (codes * 10f64.powi(places as i32)).round());
        fewer < more
    };
    let places = (usize::from(fewer < 10.0)..2).find(|&places| differ(places)).unwrap_or(2);
    figures.map(|codes| Value::Decimal(codes, places))
}

fn rating(review: &Review, assisted: bool, context: RenderContext) -> Vec<Line> {
    let Some(percent) = review.skill_percent() else { return vec![say!(context, "review-empty")] };
    let skill = match assisted {
        true => say!(context, "review-skill-assisted", percent = percent),
        false => say!(context, "review-skill", percent = percent),
    };
    let luck = match review.fortune() {
        Luck::VeryBad => say!(context, "luck-very-bad"),
        Luck::Bad => say!(context, "luck-bad"),
        Luck::Even => say!(context, "luck-even"),
        Luck::Good => say!(context, "luck-good"),
        Luck::VeryGood => say!(context, "luck-very-good"),
    };
    vec![skill, luck]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_figures_differ_and_never_pass_the_codes_that_there_were() {
        let shown = |fewer, more| {
            let [its, yours] = round_to_differ(fewer, more, 4096.0);
            say!(RenderContext::TERMINAL, "review-splits-better", better = "", its = its, yours = yours)
                .to_string()
        };
        for (fewer, more, expected) in [
            (1.26, 1.32, "1.26 left, to your 1.32."),
            (1.0, 2.0, "1.0 left, to your 2.0."),
            (10.2, 10.4, "10.2 left, to your 10.4."),
            (934.2, 1024.0, "934 left, to your 1,020."),
            (511.0, 4095.99, "511 left, to your 4,096."),
        ] {
            assert!(shown(fewer, more).ends_with(expected), "{}", shown(fewer, more));
        }
    }
}
