//! A server's leaderboards.

use super::context::RenderContext;
use super::document::Line;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::game::{FULL_POINTS, Period, Standing};
use crate::reply::{Audience, LeaderboardView};
use crate::request::Via;

pub fn screen(leaderboards: &[LeaderboardView], context: RenderContext) -> Screen {
    let mut lines = Vec::new();
    for leaderboard in leaderboards {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.push(title(leaderboard, context));
        lines.extend(leaderboard.points.iter().map(|standing| line(standing, leaderboard.period, context)));
        if leaderboard.points.is_empty() {
            lines.push(say!(context, "top-empty"));
        }
        if !leaderboard.race_wins.is_empty() {
            lines.extend([Line::default(), say!(context, "top-races")]);
            lines.extend(leaderboard.race_wins.iter().map(|Standing { rank, player, total }| {
                say!(context, "top-race-wins", rank = *rank, player = player, wins = *total)
            }));
        }
    }
    lines.push(say!(context, "top-scoring", full = FULL_POINTS).small());
    let is_shown = |period: &Period| matches!(leaderboards, [only] if only.period == *period);
    let others =
        [Period::Yesterday, Period::Week, Period::Month].into_iter().filter(|period| !is_shown(period));
    // Answer a button privately, so that anyone can browse and see their own rank without filling the
    // channel.
    let audience =
        if matches!(context.via, Via::Press { .. }) { Audience::Sender } else { Audience::Channel };
    Screen::of(lines).with_buttons(others.map(Button::Top)).shown_to(audience)
}

fn title(leaderboard: &LeaderboardView, context: RenderContext) -> Line {
    let period = match leaderboard.period {
        Period::Today => say!(context, "top-today"),
        Period::Yesterday => say!(context, "top-yesterday"),
        Period::Week => say!(context, "top-week"),
        Period::Month => say!(context, "top-month"),
    };
    say!(context, "top-title", period = period, players = leaderboard.players)
}

fn line(
    standing @ &Standing { rank, ref player, total }: &Standing,
    period: Period,
    context: RenderContext,
) -> Line {
    match (period, total) {
        (Period::Week | Period::Month, _) => {
            say!(context, "top-points", rank = rank, player = player, points = total)
        }
        (_, 0) => say!(context, "top-failed", player = player),
        _ => say!(
            context,
            "top-cracked",
            rank = rank,
            player = player,
            points = total,
            guesses = standing.guesses()
        ),
    }
}
