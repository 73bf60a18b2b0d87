//! The daily post: a server's message with the new daily, and the results of today, yesterday and the week.

use super::context::RenderContext;
use super::document::Line;
use super::label::Label;
use super::screen::Screen;
use super::words::say;
use super::{leaderboards, phrases};
use crate::command::Button;
use crate::game::{Rules, Standing};
use crate::service::reply::{DailyPostView, LeaderboardView};

pub fn screen(post: &DailyPostView, context: RenderContext) -> Screen {
    let mut lines = vec![say!(context, "post-title", date = phrases::date(post.day, context))];
    if post.streak > 0 {
        lines.push(say!(context, "post-streak", days = post.streak));
    }
    let week = match &post.week {
        Some(week) if post.day.is_monday() => last_week(week, context),
        Some(week) => this_week(week, context),
        None => Vec::new(),
    };
    let yesterday = titled(leaderboards::title(&post.yesterday, context), results(&post.yesterday, context));
    let sections = [today(post, context), yesterday, week];
    for section in sections.into_iter().filter(|section| !section.is_empty()) {
        lines.push(Line::default());
        lines.extend(section);
    }
    if post.may_change && post.yesterday.players > 0 {
        lines.push(say!(context, "post-may-change").small());
    }
    if post.is_first_in_home {
        lines.push(say!(context, "post-how-to-move").small());
    }
    Screen::of(lines).with_buttons([Label::Play.on(Button::Daily)]).written_in(context.language)
}

/// The section with today's results so far.
fn today(post: &DailyPostView, context: RenderContext) -> Vec<Line> {
    let mut lines = results(&post.today, context);
    if post.still_playing > 0 {
        lines.push(say!(context, "post-still-playing", players = post.still_playing));
    }
    let title = match post.today.players {
        0 => leaderboards::title(&post.today, context),
        finished => say!(context, "post-today", finished = finished),
    };
    titled(title, lines)
}

/// One day's best results. Those who did not crack the code are counted, and not named.
fn results(day: &LeaderboardView, context: RenderContext) -> Vec<Line> {
    let line = |standing: &Standing| {
        let player = &standing.player;
        let guesses = standing.guesses();
        let rounds = Rules::STANDARD.rounds();
        let cracked = match standing.rank {
            1 => say!(context, "post-best", player = player, guesses = guesses, rounds = rounds),
            rank => say!(
                context,
                "post-cracked",
                rank = rank,
                player = player,
                guesses = guesses,
                rounds = rounds
            ),
        };
        leaderboards::daily_line(standing, cracked, context)
    };
    let uncracked =
        (day.without_points > 0).then(|| say!(context, "post-not-cracked", players = day.without_points));
    day.points
        .iter()
        .filter(|standing| standing.total > 0)
        .map(line)
        .chain(uncracked.map(Line::small))
        .collect()
}

/// The section with the week's leaders so far.
fn this_week(week: &LeaderboardView, context: RenderContext) -> Vec<Line> {
    let scorers = week.points.iter().filter(|standing| standing.total > 0);
    let lines = scorers.map(|standing| leaderboards::points_line(standing, context)).collect();
    titled(say!(context, "post-week"), with_other_leaders(lines, week, context))
}

/// Monday's section, with last week's winners and sharpest player.
fn last_week(week: &LeaderboardView, context: RenderContext) -> Vec<Line> {
    let winners = week.points.iter().filter(|standing| standing.rank == 1 && standing.total > 0);
    let line =
        |winner: &Standing| say!(context, "post-winner", player = &winner.player, points = winner.total);
    let mut lines = with_other_leaders(winners.map(line).collect(), week, context);
    lines.extend(leaderboards::sharpest(week, context));
    titled(say!(context, "post-last-week", winners = week.tied_for_first), lines)
}

/// `lines`, followed by a count of the players who share first place but are not listed, if there are any.
fn with_other_leaders(mut lines: Vec<Line>, week: &LeaderboardView, context: RenderContext) -> Vec<Line> {
    if (1..week.tied_for_first).contains(&lines.len()) {
        lines.push(say!(context, "post-more", count = week.tied_for_first - lines.len()));
    }
    lines
}

/// `lines` under `title`, or nothing if there are no lines.
fn titled(title: Line, mut lines: Vec<Line>) -> Vec<Line> {
    if !lines.is_empty() {
        lines.insert(0, title);
    }
    lines
}
