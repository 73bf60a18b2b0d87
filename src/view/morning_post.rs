//! The morning post.

use super::context::Voice;
use super::document::Line;
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::game::Standing;
use crate::reply::MorningView;

pub fn screen(morning: &MorningView, voice: Voice) -> Screen {
    let mut lines = vec![say!(voice, "morning-title", date = phrases::date(morning.day, voice))];
    lines.extend((morning.streak > 0).then(|| say!(voice, "morning-streak", days = morning.streak)));
    for part in [yesterday(morning, voice), week(morning, voice)].into_iter().flatten() {
        lines.push(Line::default());
        lines.extend(part);
    }
    let is_early = morning.may_change && morning.players > 0;
    lines.extend(is_early.then(|| say!(voice, "morning-may-change").small()));
    Screen::of(lines).with_buttons([Button::Daily]).written_in(voice.language)
}

fn yesterday(morning: &MorningView, voice: Voice) -> Option<Vec<Line>> {
    let line = |standing @ &Standing { rank, ref player, total }: &Standing| {
        let guesses = standing.guesses();
        match (rank, total) {
            (_, 0) => say!(voice, "top-failed", player = player),
            (1, _) => say!(voice, "morning-best", player = player, guesses = guesses),
            _ => say!(voice, "morning-cracked", rank = rank, player = player, guesses = guesses),
        }
    };
    let title = say!(voice, "top-title", period = say!(voice, "top-yesterday"), players = morning.players);
    part(title, morning.yesterday.iter().map(line).collect(), morning.players, voice)
}

fn week(morning: &MorningView, voice: Voice) -> Option<Vec<Line>> {
    let lines = morning.week.iter();
    if morning.day.begins_a_week() {
        let winner = |it: &Standing| say!(voice, "morning-winner", player = &it.player, points = it.total);
        let title = say!(voice, "morning-last-week", winners = morning.in_the_lead);
        return part(
            title,
            lines.take(morning.in_the_lead).map(winner).collect(),
            morning.in_the_lead,
            voice,
        );
    }
    let line =
        |it: &Standing| say!(voice, "top-points", rank = it.rank, player = &it.player, points = it.total);
    part(say!(voice, "morning-week"), lines.map(line).collect(), morning.in_the_lead, voice)
}

/// `None` without `lines`. If they are fewer than are `owed`, it says how many are left out.
fn part(title: Line, lines: Vec<Line>, owed: usize, voice: Voice) -> Option<Vec<Line>> {
    let more = (owed > lines.len()).then(|| say!(voice, "morning-more", count = owed - lines.len()));
    (!lines.is_empty()).then(|| [title].into_iter().chain(lines).chain(more).collect())
}
