//! A puzzle's worked solution: a sentence for each step. Once few candidates remain, a line under the step
//! lists the digits that each position can still have.

use super::context::RenderContext;
use super::document::{Line, Marks, Span, with_gaps};
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::game::Clue;
use crate::service::reply::{GameView, HintedSteps};
use crate::solver::{Deduction, Limit, Notes, Pattern, Step};

/// The candidate digits are listed only if there are at most this many per position, on average. A longer
/// list cannot be read at a glance.
const FEW_CANDIDATES: usize = 3;

/// How many characters a puzzle's earlier steps may take, so that the newest step and the board still fit a
/// message.
const ROOM_FOR_EARLIER_STEPS: usize = 800;

/// The whole worked solution, which is a puzzle's review.
pub fn screen(game: &GameView, steps: &[Step], context: RenderContext) -> Screen {
    let mut worked = Vec::new();
    let mut shown = None;
    for (Step { deduction, notes }, number) in steps.iter().zip(1..) {
        worked.push(numbered(number, deduction, context));
        let line = candidates(notes);
        if is_short(notes) && !notes.is_solved() && shown.as_ref() != Some(&line) {
            worked.push(Line::from("↳ ").then(line.clone()).small());
            shown = Some(line);
        }
    }
    let mut lines = vec![
        Line::from("🔎 ").then(phrases::title(game, context)).small(),
        say!(context, "legend", in_place = Marks::IN_PLACE, out_of_place = Marks::OUT_OF_PLACE).small(),
    ];
    lines.extend(shown.map(|_| say!(context, "solution-legend").small()));
    lines.extend(worked);
    lines.extend(game.code.map(|code| say!(context, "code-was", code = code)));
    Screen::of(lines).alone()
}

/// A step's sentence, after its number.
fn numbered(number: usize, deduction: &Deduction, context: RenderContext) -> Line {
    Line::from(Span::Strong(format!("{number})").into())).then(" ").then(sentence(deduction, context))
}

/// A puzzle's hints: the earlier steps in small print, and then the newest. The oldest are left out if there
/// is no room.
pub fn hints_so_far(game: &GameView, context: RenderContext) -> Vec<Line> {
    let Some(steps) = &game.steps else { return Vec::new() };
    let newest_first = steps.earlier.iter().enumerate().rev();
    let mut length = 0;
    let fits = |line: &Line| {
        length += line.to_string().chars().count();
        length <= ROOM_FOR_EARLIER_STEPS
    };
    let earlier = newest_first.map(|(index, step)| numbered(index + 1, &step.deduction, context).small());
    let mut lines = Vec::from_iter(earlier.take_while(fits));
    lines.reverse();
    lines.extend(newest_hint(game, context));
    lines
}

/// A puzzle's newest step, and what is known after it.
pub fn newest_hint(game: &GameView, context: RenderContext) -> Vec<Line> {
    let Some(steps @ HintedSteps { newest: Step { deduction, notes }, count, .. }) = game.steps.as_deref()
    else {
        return Vec::new();
    };
    let number = steps.number();
    let ruled_out = Vec::from_iter(notes.ruled_out());
    let known = if notes.is_solved() {
        Some(say!(context, "step-positions", positions = Span::Spoiler(candidates(notes))))
    } else if is_short(notes) {
        Some(say!(context, "step-positions", positions = candidates(notes)))
    } else {
        (number > 1 && !ruled_out.is_empty())
            .then(|| say!(context, "step-ruled-out", digits = list(&ruled_out)))
    };
    let step =
        say!(context, "hint-step", number = number, steps = *count, step = sentence(deduction, context));
    [step].into_iter().chain(known.map(Line::small)).collect()
}

/// Whether few enough digits are left to list them for every position.
fn is_short(notes: &Notes) -> bool {
    notes.positions().flat_map(|at| notes.candidates(at)).count()
        <= FEW_CANDIDATES * notes.positions().count()
}

/// A deduction in words.
fn sentence(deduction: &Deduction, context: RenderContext) -> Line {
    let out = |limits: &[Limit]| ruled_out(limits, context);
    match deduction {
        Deduction::UsedUp(digits) => say!(context, "step-used-up", digits = list(digits)),
        Deduction::CodeIsFull(digits) => say!(context, "step-code-is-full", digits = list(digits)),
        Deduction::OnlyDigitsLeft(digits) => say!(context, "step-only-digits-left", digits = list(digits)),
        Deduction::LastPositions(digit, placed) => {
            say!(context, "step-last-positions", digit = *digit, placed = pattern(placed))
        }
        Deduction::MarksAreTaken { row, known, ruled_out } if known.is_empty() => {
            say!(context, "step-no-marks", row = quote(row), out = out(ruled_out))
        }
        Deduction::MarksAreTaken { row, known, ruled_out } => {
            say!(
                context,
                "step-marks-are-taken",
                row = quote(row),
                digits = list(known),
                out = out(ruled_out)
            )
        }
        Deduction::MarksNeed { row, digits } => {
            say!(context, "step-marks-need", row = quote(row), digits = list(digits))
        }
        Deduction::PlacesAreTaken { row, .. } if row.score.in_place == 0 => {
            say!(context, "step-none-in-place", row = quote(row))
        }
        Deduction::PlacesAreTaken { row, known } => {
            let others =
                row.guess.digits().iter().zip(known).map(|(&digit, known)| known.is_none().then_some(digit));
            let others = pattern(&others.collect());
            say!(context, "step-places-are-taken", row = quote(row), placed = pattern(known), others = others)
        }
        Deduction::PlacesNeed { row, placed } => {
            say!(context, "step-places-need", row = quote(row), placed = pattern(placed))
        }
        Deduction::MustBeInPlace { row, digit } => {
            say!(context, "step-must-be-in-place", row = quote(row), digit = *digit)
        }
        Deduction::CannotBeInPlace { row, digit } => {
            say!(context, "step-cannot-be-in-place", row = quote(row), digit = *digit)
        }
        Deduction::RowsFillTheCode { rows: [row, other], digits } => {
            say!(
                context,
                "step-rows-fill-the-code",
                row = quote(row),
                other = quote(other),
                digits = list(digits)
            )
        }
        Deduction::MoreMarks { rows: [row, other], shared, digits, ruled_out } if digits.is_empty() => {
            say!(
                context,
                "step-same-marks",
                row = quote(row),
                other = quote(other),
                shared = list(shared),
                out = out(ruled_out)
            )
        }
        Deduction::MoreMarks { rows: [row, other], shared, digits, ruled_out } => {
            let found = say!(
                context,
                "step-more-marks",
                row = quote(row),
                other = quote(other),
                shared = list(shared),
                digits = list(digits)
            );
            if ruled_out.is_empty() {
                return found;
            }
            let other = phrases::quoted(other.guess);
            found.then(" ").then(say!(
                context,
                "step-others-add-none",
                other = other,
                shared = list(shared),
                out = out(ruled_out)
            ))
        }
        Deduction::MoreInPlace { rows: [row, other], placed } => {
            say!(
                context,
                "step-more-in-place",
                row = quote(row),
                other = quote(other),
                placed = pattern(placed)
            )
        }
    }
}

/// A row with its marks, so that the sentence can be followed without the board.
fn quote(&Clue { guess, score }: &Clue) -> Line {
    let marks = Marks { score, digits: guess.digits().len() as u8 };
    phrases::quoted(guess).then("\u{a0}").then(Span::Marks(marks))
}

fn list(digits: &[u8]) -> Line {
    Line::joined(digits.iter().map(u8::to_string), ", ")
}

/// A partly known code, such as `· 7 · 2`. It uses non-breaking spaces, since positions are hard to count
/// across a line break.
fn pattern(pattern: &Pattern) -> Line {
    Span::Literal(with_gaps(pattern.iter().copied()).replace(' ', "\u{a0}").into()).into()
}

/// The list of digits that a step rules out, as in "6, 7, a second 2".
fn ruled_out(limits: &[Limit], context: RenderContext) -> Line {
    let (absent, repeats): (Vec<Limit>, Vec<Limit>) = limits.iter().partition(|limit| limit.most == 0);
    let absent = absent.iter().map(|limit| Line::from(limit.digit.to_string()));
    let repeats =
        repeats.iter().map(|it| say!(context, "step-one-more", digit = it.digit, nth = it.most + 1));
    Line::joined(absent.chain(repeats), ", ")
}

/// The digits that each position can still have, as in "12 | 9 | 35 | 4".
fn candidates(notes: &Notes) -> Line {
    let of_position = |position| String::from_iter(notes.candidates(position).map(|digit| digit.to_string()));
    Line::joined(notes.positions().map(of_position), " | ")
}
