//! Shows a review: a finished game, graded guess by guess.

use super::context::RenderContext;
use super::document::Line;
use super::label::Label;
use super::screen::{Picture, Screen};
use super::words::say;
use super::{hint, phrases};
use crate::command::{BoardStyle, Button};
use crate::service::reply::ReviewView;
use crate::service::request::Via;
use crate::solver::{Grade, Luck};

/// Beyond this many digits, a row and its grade do not fit on one line of a phone's screen.
const MAX_DIGITS_BESIDE_GRADE: u8 = 4;

/// How many digits fit on one line of a phone's screen, in the list of codes that are still possible.
const LISTED_IN_A_LINE: usize = 15;

pub fn screen(view: &ReviewView, context: RenderContext) -> Screen {
    let ReviewView { game, page, png, audience, .. } = view;
    let title = vec![Line::from("🔎 ").then(phrases::title(game, context)).small()];
    let page_number = Vec::from_iter(page_number(view, context));
    let summary = summary(view, context);
    let rows = page.rows.clone().flat_map(|index| row_as_text(view, index, context)).collect();
    let as_text = [title.clone(), rows, page_number.clone(), vec![Line::default()], summary.clone()].concat();
    let screen = match png.clone().filter(|_| context.board_style == BoardStyle::Pegs) {
        Some(png) => {
            let described =
                page.rows.clone().map(|index| row(view, index).then(" ").then(result(view, index, context)));
            let picture = Picture { png, description: Line::joined(described, "\n"), fallback_body: as_text };
            let lines = [title, summary, page_number, vec![legend(view, context)]].concat();
            Screen { picture: Some(picture), ..Screen::of(lines) }
        }
        None => Screen::of(as_text),
    };
    let more = page.next().map(|next| Label::More.on(Button::Review(game.id, next as u8)));
    screen.with_buttons(more).shown_to(*audience).alone()
}

/// The line that says which page this is. `None` on the last page.
fn page_number(ReviewView { page, .. }: &ReviewView, context: RenderContext) -> Option<Line> {
    let next = page.next()?;
    // Suggest the command only in answer to a command: it reviews the sender's last game, and a button may
    // belong to an older game.
    Some(match context.via {
        Via::Text | Via::Slash if context.everyone_can_send_commands() => {
            say!(context, "review-more", page = page.number, pages = page.count, next = next)
        }
        _ => say!(context, "review-page", page = page.number, pages = page.count),
    })
}

fn row(view: &ReviewView, index: usize) -> Line {
    phrases::row(&view.game.board, index, view.page.rows.end)
}

/// A row with its result, and the codes left after it if they are few.
fn row_as_text(view: &ReviewView, index: usize, context: RenderContext) -> Vec<Line> {
    let verdict = &view.review.verdicts[index];
    let row = row(view, index);
    let result = result(view, index, context);
    let digits = view.game.board.rules().length();
    let mut lines =
        if digits <= MAX_DIGITS_BESIDE_GRADE { vec![row.then(" ").then(result)] } else { vec![row, result] };
    if !verdict.has_won {
        let listed = verdict.few_left.chunks((LISTED_IN_A_LINE / usize::from(digits)).max(1));
        lines.extend(listed.map(|codes| {
            Line::from("↳ ").then(Line::joined(codes.iter().copied().map(phrases::quoted), ", ")).small()
        }));
    }
    lines
}

/// A guess's grade, and the number of codes that it left.
fn result(ReviewView { review, .. }: &ReviewView, index: usize, context: RenderContext) -> Line {
    let verdict = &review.verdicts[index];
    let grade = grade(verdict.grade(), context);
    if verdict.has_won {
        say!(context, "review-turn-won", grade = grade)
    } else {
        say!(context, "review-turn", grade = grade, codes = review.turns[index].left)
    }
}

fn grade(grade: Grade, context: RenderContext) -> Line {
    match grade {
        Grade::Best => say!(context, "grade-best"),
        Grade::Good => say!(context, "grade-good"),
        Grade::Weak => say!(context, "grade-weak"),
        Grade::Wasted => say!(context, "grade-wasted"),
    }
}

/// The legend for the symbols and numbers in this page's picture, which has no words of its own.
fn legend(view: &ReviewView, context: RenderContext) -> Line {
    let symbols = [(Grade::Best, "★ "), (Grade::Good, "✓ "), (Grade::Weak, "? "), (Grade::Wasted, "✕ ")];
    let is_shown =
        |wanted| view.review.verdicts[view.page.rows.clone()].iter().any(|it| it.grade() == wanted);
    let shown = symbols.into_iter().filter(|&(it, _)| is_shown(it));
    let grades = Line::joined(shown.map(|(it, symbol)| Line::from(symbol).then(grade(it, context))), "  ");
    say!(context, "review-legend", grades = grades).small()
}

/// The summary of a review: the code, the skill, praise or up to two lessons, and the luck.
fn summary(view @ ReviewView { game, review, .. }: &ReviewView, context: RenderContext) -> Vec<Line> {
    let mut lines = Vec::from_iter(game.code.map(|code| say!(context, "code-was", code = code)));
    let Some(percent) = review.skill_percent() else {
        lines.push(say!(context, "review-empty"));
        return lines;
    };
    lines.push(if game.assisted {
        say!(context, "review-skill-assisted", percent = percent)
    } else {
        say!(context, "review-skill", percent = percent)
    });
    match review.verdicts.iter().map(|verdict| verdict.grade()).min() {
        Some(Grade::Best) => lines.push(say!(context, "review-flawless")),
        Some(Grade::Good) => lines.push(say!(context, "review-sound")),
        _ => lines.extend(review.lessons().into_iter().map(|index| lesson(view, index, context))),
    }
    lines.push(match review.luck_level() {
        Luck::VeryBad => say!(context, "luck-very-bad"),
        Luck::Bad => say!(context, "luck-bad"),
        Luck::Even => say!(context, "luck-even"),
        Luck::Good => say!(context, "luck-good"),
        Luck::VeryGood => say!(context, "luck-very-good"),
    });
    lines
}

/// What a weak or wasted guess overlooked, or else the better guess.
fn lesson(ReviewView { game, review, .. }: &ReviewView, index: usize, context: RenderContext) -> Line {
    let verdict = &review.verdicts[index];
    let better = review.turns[index].advised;
    let row = index + 1;
    if let Some(reason) = verdict.overlooked {
        say!(context, "review-overlooked", row = row, reason = hint::explain(reason, &game.board, context))
    } else if verdict.before == 1 {
        say!(context, "review-only-code", row = row, better = better)
    } else if verdict.lost_a_chance_to_win() {
        say!(context, "review-could-have-won", row = row, better = better)
    } else {
        say!(context, "review-tells-more", row = row, better = better)
    }
}
