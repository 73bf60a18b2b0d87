//! A race's card (its public message) and its result. Neither shows a guess.

use super::context::RenderContext;
use super::document::{Line, Span};
use super::label::Label;
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::service::reply::{Progress, RaceView, Racer};
use crate::service::request::Venue;

/// The most racers listed on a racer's private board, which also needs room for its own rows.
const RACERS_ON_A_BOARD: usize = 5;

/// The card as first posted, which pings the invited players, or the result if the race is over.
pub fn screen(race: &RaceView, context: RenderContext) -> Screen {
    let Some(code) = race.code else { return Screen { pings: race.invited.clone(), ..card(race, context) } };
    let mut lines = vec![say!(context, "result-title"), say!(context, "code-was", code = code)];
    lines.extend(race.racers.iter().zip(1usize..).map(
        |(Racer { player, progress }, rank)| match *progress {
            Progress::Cracked { guesses, time } => {
                let time = format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
                say!(context, "result-cracked", rank = rank, player = player, guesses = guesses, time = time)
            }
            Progress::Absent => say!(context, "result-absent", player = player),
            Progress::Playing { .. } | Progress::Failed { .. } => {
                say!(context, "result-failed", player = player)
            }
        },
    ));
    let has_boards = race.racers.iter().any(|racer| racer.progress != Progress::Absent);
    let compare = has_boards.then_some(Label::Compare.on(Button::Compare(race.id, 1)));
    Screen::of(lines)
        .with_buttons(compare.into_iter().chain([Label::NewRace.on(Button::Race(race.rules.into()))]))
        .alone()
}

/// The race's public message: its rules, each racer's progress, and the Play and End buttons.
pub fn card(race: &RaceView, context: RenderContext) -> Screen {
    let mut lines = vec![
        match race.racers.iter().find(|racer| Some(racer.player.id) == race.host) {
            Some(host) => say!(context, "race-title", host = &host.player),
            None => say!(context, "race-title", host = phrases::name(race.host, context)),
        },
        say!(
            context,
            "race-rules",
            rules = phrases::rules(&race.rules, context),
            rounds = race.rules.rounds()
        ),
    ];
    // If the bot cannot edit the card later, leave out progress that would go stale.
    let is_kept_current = matches!(context.venue, Venue::Server(_)) && context.restriction.is_none();
    if is_kept_current || race.code.is_some() {
        lines.extend(race.racers.iter().map(|racer| progress(racer, context)));
    } else if !race.invited.is_empty() {
        let players = Line::joined(race.invited.iter().copied().map(Span::Player), " ");
        lines.push(say!(context, "race-invited", players = players));
    }
    lines.push(match (race.code, race.invited.len()) {
        (Some(_), _) => say!(context, "race-closed"),
        (None, 0) => say!(context, "race-open-to-all"),
        (None, _) => say!(context, "race-open-to-named"),
    });
    if race.is_ready_to_end() {
        lines.push(say!(context, "race-all-finished"));
    } else if !is_kept_current && race.code.is_none() && race.invited.is_empty() {
        lines.push(say!(context, "race-wait-for-all"));
    }
    let screen = Screen::of(lines).alone();
    if race.code.is_some() {
        screen
    } else {
        screen.with_buttons([Label::Play.on(Button::Join(race.id)), Label::End.on(Button::EndRace(race.id))])
    }
}

/// The standings under a racer's own board, for a race whose card cannot be edited to show them.
pub fn progress_in_brief(race: &RaceView, context: RenderContext) -> Vec<Line> {
    let listed = race.racers.iter().take(RACERS_ON_A_BOARD);
    let mut lines: Vec<_> = listed.map(|racer| progress(racer, context)).collect();
    if race.racers.len() > lines.len() {
        lines.push(say!(context, "racers-more", count = race.racers.len() - lines.len()));
    }
    if race.is_ready_to_end() {
        lines.push(say!(context, "race-all-finished"));
    }
    lines
}

/// One racer's line on the card.
fn progress(Racer { player, progress }: &Racer, context: RenderContext) -> Line {
    match *progress {
        Progress::Cracked { guesses, .. } => {
            say!(context, "racer-cracked", player = player, guesses = guesses)
        }
        Progress::Playing { guesses } => say!(context, "racer-playing", player = player, guesses = guesses),
        Progress::Failed { .. } => say!(context, "racer-failed", player = player),
        Progress::Absent => say!(context, "racer-absent", player = player),
    }
}
