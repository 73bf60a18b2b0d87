//! A server's leaderboards.

use super::context::RenderContext;
use super::document::Line;
use super::label::Label;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::game::{FULL_POINTS, Period, Rules, Standing};
use crate::service::reply::{Audience, LeaderboardView};
use crate::service::request::Via;

/// The answer to `top`, with buttons for the other periods.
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
        lines.extend(sharpest(leaderboard, context));
        if !leaderboard.race_wins.is_empty() {
            lines.extend([Line::default(), say!(context, "top-races")]);
            lines.extend(leaderboard.race_wins.iter().map(|Standing { rank, player, total, .. }| {
                say!(context, "top-race-wins", rank = *rank, player = player, wins = *total)
            }));
        }
    }
    lines.push(say!(context, "top-scoring", full = FULL_POINTS).small());
    let is_shown = |period: &Period| matches!(leaderboards, [only] if only.period == *period);
    let others =
        [Period::Yesterday, Period::Week, Period::Month].into_iter().filter(|period| !is_shown(period));
    // Answer a button press privately, so that anyone can browse and see their own rank without filling the
    // channel.
    let audience =
        if matches!(context.via, Via::Press { .. }) { Audience::Sender } else { Audience::Channel };
    Screen::of(lines)
        .with_buttons(others.map(|period| Label::Leaderboard(period).on(Button::Top(period))))
        .shown_to(audience)
}

pub fn title(leaderboard: &LeaderboardView, context: RenderContext) -> Line {
    let period = match leaderboard.period {
        Period::Today => say!(context, "top-today"),
        Period::Yesterday => say!(context, "top-yesterday"),
        Period::Week => say!(context, "top-week"),
        Period::Month => say!(context, "top-month"),
        Period::All => say!(context, "top-all"),
    };
    say!(context, "top-title", period = period, players = leaderboard.players)
}

/// The line that names the player with the best average skill, if there is one.
pub fn sharpest(leaderboard: &LeaderboardView, context: RenderContext) -> Option<Line> {
    let Standing { player, skill, .. } = leaderboard.sharpest.as_ref()?;
    Some(say!(context, "top-sharpest", player = player, percent = (*skill)?))
}

/// One player's row. A single day shows guesses and skill, and a longer period shows points.
fn line(standing: &Standing, period: Period, context: RenderContext) -> Line {
    let &Standing { rank, ref player, total, .. } = standing;
    match period {
        Period::Week | Period::Month | Period::All => points_line(standing, context),
        Period::Today | Period::Yesterday => {
            let guesses = standing.guesses();
            let cracked = say!(
                context,
                "top-cracked",
                rank = rank,
                player = player,
                points = total,
                guesses = guesses,
                rounds = Rules::STANDARD.rounds()
            );
            daily_line(standing, cracked, context)
        }
    }
}

/// One player's row with their rank and points.
pub fn points_line(standing: &Standing, context: RenderContext) -> Line {
    say!(context, "top-points", rank = standing.rank, player = &standing.player, points = standing.total)
}

/// One player's row for one daily, with its skill. `cracked` is how the row begins if the player won.
pub fn daily_line(standing: &Standing, cracked: Line, context: RenderContext) -> Line {
    let result =
        if standing.total > 0 { cracked } else { say!(context, "top-failed", player = &standing.player) };
    match standing.skill {
        Some(percent) => result.then(" · ").then(say!(context, "percent", percent = percent)),
        None => result,
    }
}
