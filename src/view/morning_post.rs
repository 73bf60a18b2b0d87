//! The morning post: a server's scheduled message with the new daily, yesterday's results and the week's.

use super::context::RenderContext;
use super::document::Line;
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::game::Standing;
use crate::reply::MorningPostView;

pub fn screen(morning: &MorningPostView, context: RenderContext) -> Screen {
    let mut lines = vec![say!(context, "morning-title", date = phrases::date(morning.day, context))];
    if morning.streak > 0 {
        lines.push(say!(context, "morning-streak", days = morning.streak));
    }
    for part in [yesterday(morning, context), week(morning, context)].into_iter().flatten() {
        lines.push(Line::default());
        lines.extend(part);
    }
    let is_early = morning.may_change && morning.players > 0;
    if is_early {
        lines.push(say!(context, "morning-may-change").small());
    }
    Screen::of(lines).with_buttons([Button::Daily]).written_in(context.language)
}

fn yesterday(morning: &MorningPostView, context: RenderContext) -> Option<Vec<Line>> {
    let line = |standing @ &Standing { rank, ref player, total }: &Standing| {
        let guesses = standing.guesses();
        match (rank, total) {
            (_, 0) => say!(context, "top-failed", player = player),
            (1, _) => say!(context, "morning-best", player = player, guesses = guesses),
            _ => say!(context, "morning-cracked", rank = rank, player = player, guesses = guesses),
        }
    };
    let title =
        say!(context, "top-title", period = say!(context, "top-yesterday"), players = morning.players);
    part(title, morning.yesterday.iter().map(line).collect(), morning.players, context)
}

fn week(morning: &MorningPostView, context: RenderContext) -> Option<Vec<Line>> {
    let lines = morning.week.iter();
    if morning.day.begins_a_week() {
        let winner = |it: &Standing| say!(context, "morning-winner", player = &it.player, points = it.total);
        let title = say!(context, "morning-last-week", winners = morning.tied_for_first);
        return part(
            title,
            lines.take(morning.tied_for_first).map(winner).collect(),
            morning.tied_for_first,
            context,
        );
    }
    let line =
        |it: &Standing| say!(context, "top-points", rank = it.rank, player = &it.player, points = it.total);
    part(say!(context, "morning-week"), lines.map(line).collect(), morning.tied_for_first, context)
}

/// A titled section, or `None` if `lines` is empty. If there are fewer lines than `owed`, a last line says
/// how many are left out.
fn part(title: Line, lines: Vec<Line>, owed: usize, context: RenderContext) -> Option<Vec<Line>> {
    let more = (owed > lines.len()).then(|| say!(context, "morning-more", count = owed - lines.len()));
    (!lines.is_empty()).then(|| [title].into_iter().chain(lines).chain(more).collect())
}
