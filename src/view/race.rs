//! A race's card and its result. Neither shows a guess.

use super::context::Voice;
use super::document::{Line, Span};
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::Button;
use crate::reply::{Progress, RaceView, Racer};
use crate::request::Venue;

/// A private board has its own rows to fit as well.
const RACERS_ON_A_BOARD: usize = 5;

/// The first showing of the card, which calls the players named, or else the result.
pub fn screen(race: &RaceView, voice: Voice) -> Screen {
    let Some(code) = race.code else { return Screen { pings: race.invited.clone(), ..card(race, voice) } };
    let mut lines = vec![say!(voice, "result-title"), say!(voice, "code-was", code = code)];
    lines.extend(race.racers.iter().zip(1usize..).map(
        |(Racer { player, progress }, rank)| match *progress {
            Progress::Cracked { guesses, time } => {
                let time = format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
                say!(voice, "result-cracked", rank = rank, player = player, guesses = guesses, time = time)
            }
            Progress::Absent => say!(voice, "result-absent", player = player),
            Progress::Playing { .. } | Progress::Failed => say!(voice, "result-failed", player = player),
        },
    ));
    Screen::of(lines).with_buttons([Button::NewRace(race.rules)]).alone()
}

pub fn card(race: &RaceView, voice: Voice) -> Screen {
    let mut lines = vec![
        match race.racers.iter().find(|racer| Some(racer.player.id) == race.host) {
            Some(host) => say!(voice, "race-title", host = &host.player),
            None => say!(voice, "race-title", host = phrases::name(race.host, voice)),
        },
        say!(voice, "race-rules", rules = phrases::rules(&race.rules, voice), rounds = race.rules.rounds()),
    ];
    // A card that cannot be kept up to date says only what stays true.
    if matches!(voice.venue, Venue::Server(_)) && voice.restriction.is_none() || race.code.is_some() {
        lines.extend(race.racers.iter().map(|racer| progress(racer, voice)));
    } else if !race.invited.is_empty() {
        let players = Line::joined(race.invited.iter().copied().map(Span::Player), " ");
        lines.push(say!(voice, "race-invited", players = players));
    }
    lines.push(match (race.code, race.invited.len()) {
        (Some(_), _) => say!(voice, "race-closed"),
        (None, 0) => say!(voice, "race-open-to-all", most = RaceView::MAX_RACERS),
        (None, _) => say!(voice, "race-open-to-named"),
    });
    let buttons = [Button::Join(race.id), Button::End(race.id)].into_iter().filter(|_| race.code.is_none());
    Screen::of(lines).with_buttons(buttons).alone()
}

pub fn progress_in_brief(race: &RaceView, voice: Voice) -> Vec<Line> {
    let more = race.racers.len().saturating_sub(RACERS_ON_A_BOARD);
    let lines = race.racers.iter().take(RACERS_ON_A_BOARD).map(|racer| progress(racer, voice));
    lines.chain((more > 0).then(|| say!(voice, "racers-more", count = more))).collect()
}

fn progress(Racer { player, progress }: &Racer, voice: Voice) -> Line {
    match *progress {
        Progress::Cracked { guesses, .. } => say!(voice, "racer-cracked", player = player, guesses = guesses),
        Progress::Playing { guesses } => say!(voice, "racer-playing", player = player, guesses = guesses),
        Progress::Failed => say!(voice, "racer-failed", player = player),
        Progress::Absent => say!(voice, "racer-absent", player = player),
    }
}
