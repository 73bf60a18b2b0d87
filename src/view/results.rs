//! A player's statistics, and the result of a daily: on its board, and as the player shares it.

use super::context::RenderContext;
use super::document::Line;
use super::label::Label;
use super::phrases::{self, with_skill};
use super::screen::Screen;
use super::words::{Value, say};
use crate::command::Button;
use crate::game::{Day, Person, Rules, Stats};
use crate::service::reply::{Earned, GameView, Placing};
use crate::solver::AVERAGE_GUESSES;

/// The lines under a finished daily that show its points, skill, streak and rank.
pub fn earned(daily: &GameView, context: RenderContext) -> Vec<Line> {
    let points = say!(context, "earned-points", points = daily.points);
    let Some(Earned { skill, streak, place }) = daily.earned else { return vec![points] };
    let mut standing = say!(context, "daily-streak", days = streak);
    if let Some(Placing { rank, players }) = place {
        standing = standing.then(" · ").then(say!(context, "earned-place", rank = rank, players = players));
    }
    vec![with_skill(points, skill, context), standing]
}

/// A daily's result as its player posts it. `guesses` is `None` if the code was not cracked.
pub fn share(
    player: &Person,
    day: Day,
    guesses: Option<usize>,
    earned: &Earned,
    context: RenderContext,
) -> Screen {
    let date = phrases::date(day, context);
    let rounds = Rules::STANDARD.rounds();
    let title = match guesses {
        Some(guesses) => {
            say!(context, "share-cracked", date = date, player = player, guesses = guesses, rounds = rounds)
        }
        None => say!(context, "share-failed", date = date, player = player, rounds = rounds),
    };
    let lines = [
        title,
        with_skill(say!(context, "daily-streak", days = earned.streak), earned.skill, context),
        say!(context, "share-compare").small(),
    ];
    Screen::of(lines).with_buttons([Label::Play.on(Button::Daily)])
}

/// The answer to `stats`.
pub fn stats(player: &Person, stats: &Stats, context: RenderContext) -> Screen {
    let wins: u64 = stats.wins_by_guesses.values().sum();
    let mut lines = vec![say!(context, "stats-title", player = player)];
    lines.push(match stats.ranked_games {
        0 => say!(context, "stats-empty"),
        games => say!(context, "stats-ranked", games = games, percent = percent_won(wins, games)),
    });
    if let Some(percent) = stats.daily_skills.average() {
        lines.push(say!(context, "stats-skill", percent = percent));
    }
    if let Some(&tallest) = stats.wins_by_guesses.values().max() {
        let guesses: u64 = stats.wins_by_guesses.iter().map(|(guesses, wins)| guesses * wins).sum();
        lines.push(say!(
            context,
            "stats-average",
            average = Value::Decimal(guesses as f64 / wins as f64, 2),
            solver = Value::Decimal(AVERAGE_GUESSES, 2)
        ));
        lines.push(say!(context, "stats-bars").small());
        let taken = || stats.wins_by_guesses.keys().copied();
        for guesses in taken().min().unwrap_or(1)..=taken().max().unwrap_or(1) {
            let wins = stats.wins_by_guesses.get(&guesses).copied().unwrap_or(0);
            let bar = bar(wins as f64 / tallest as f64);
            lines.push(say!(context, "stats-bar", guesses = format!("{guesses:02}"), bar = bar, wins = wins));
        }
    }
    lines.push(say!(context, "stats-streak", days = stats.streak.current, best = stats.streak.best));
    if stats.unranked_games > 0 {
        lines.push(say!(context, "stats-unranked", games = stats.unranked_games, wins = stats.unranked_wins));
    }
    Screen::of(lines).with_buttons(
        (stats.ranked_games == 0 && !context.everyone_can_send_commands())
            .then_some(Label::Daily.on(Button::Daily)),
    )
}

/// A text bar for a `share` from 0 to 1. It rounds up, so only exactly 0 gives an empty bar.
fn bar(share: f64) -> String {
    const WIDTH: usize = 10;
    let full = (share * WIDTH as f64).ceil() as usize;
    "█".repeat(full) + &"░".repeat(WIDTH - full)
}

/// The share of wins in whole percent. It is 100 only with no loss, and 0 only with no win.
fn percent_won(wins: u64, games: u64) -> u64 {
    let rounded = (100.0 * wins as f64 / games as f64).round_ties_even() as u64;
    rounded.clamp((wins > 0).into(), 100 - u64::from(wins < games))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_hides_neither_a_loss_nor_a_win() {
        let shares = [(200, 201), (201, 201), (1, 300), (0, 300), (2, 3)];
        assert_eq!(shares.map(|(wins, games)| percent_won(wins, games)), [99, 100, 1, 0, 67]);
    }
}
