//! A server's tables.

use super::context::Voice;
use super::document::Line;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::game::{FULL_POINTS, Period, Standing};
use crate::reply::{Audience, TableView};
use crate::request::Via;

pub fn screen(tables: &[TableView], voice: Voice) -> Screen {
    let mut lines = Vec::new();
    for table in tables {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.push(title(table, voice));
        lines.extend(table.points.iter().map(|standing| line(standing, table.period, voice)));
        lines.extend(table.points.is_empty().then(|| say!(voice, "top-empty")));
        if !table.race_wins.is_empty() {
            lines.extend([Line::default(), say!(voice, "top-races")]);
            lines.extend(table.race_wins.iter().map(|Standing { rank, player, total }| {
                say!(voice, "top-race-wins", rank = *rank, player = player, wins = *total)
            }));
        }
    }
    lines.push(say!(voice, "top-scoring", full = FULL_POINTS).small());
    let is_shown = |period: &Period| matches!(tables, [only] if only.period == *period);
    let others =
        [Period::Yesterday, Period::Week, Period::Month].into_iter().filter(|period| !is_shown(period));
    // Anyone may leaf through them, and sees their own place, without filling the channel.
    let audience = if matches!(voice.via, Via::Press { .. }) { Audience::Sender } else { Audience::Channel };
    Screen::of(lines).with_buttons(others.map(Button::Top)).shown_to(audience)
}

fn title(table: &TableView, voice: Voice) -> Line {
    let period = match table.period {
        Period::Today => say!(voice, "top-today"),
        Period::Yesterday => say!(voice, "top-yesterday"),
        Period::Week => say!(voice, "top-week"),
        Period::Month => say!(voice, "top-month"),
    };
    say!(voice, "top-title", period = period, players = table.players)
}

fn line(standing @ &Standing { rank, ref player, total }: &Standing, period: Period, voice: Voice) -> Line {
    match (period, total) {
        (Period::Week | Period::Month, _) => {
            say!(voice, "top-points", rank = rank, player = player, points = total)
        }
        (_, 0) => say!(voice, "top-failed", player = player),
        _ => say!(
            voice,
            "top-cracked",
            rank = rank,
            player = player,
            points = total,
            guesses = standing.guesses()
        ),
    }
}
