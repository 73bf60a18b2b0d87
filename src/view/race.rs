//! A race's card and its result. Neither shows a guess.

use super::Screen;
use super::words::{self, counted, mention};
use crate::command::Button;
use crate::reply::{Progress, RaceView, Racer};

/// A private board has its own rows to fit as well.
const RACERS_ON_A_BOARD: usize = 8;

/// The first showing of the card, which calls the players named, or else the result.
pub fn screen(race: &RaceView) -> Screen {
    let Some(code) = race.code else { return Screen { pings: race.invited.clone(), ..card(race) } };
    let mut lines = vec!["🏁 **The race is over**".into(), format!("The code was **{code}**")];
    lines.extend(race.racers.iter().zip(1..).map(|(racer, rank)| match racer.progress {
        Progress::Cracked { guesses, time } => {
            let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
            format!(
                "`{rank}` {} · {}, {minutes}:{seconds:02}",
                mention(racer.player),
                counted(guesses, "guess")
            )
        }
        Progress::Absent => format!("`–` {} · did not start", mention(racer.player)),
        _ => format!("`–` {} · not cracked", mention(racer.player)),
    }));
    Screen { stands_alone: true, ..Screen::of(lines.join("\n")) }
}

pub fn card(race: &RaceView) -> Screen {
    let rounds = counted(race.rules.rounds(), "round");
    let mut lines = vec![format!("🏁 **Race** by {}", words::name(race.host))];
    lines.push(format!("{} · {rounds}", words::rules(&race.rules)));
    lines.extend(race.racers.iter().map(progress));
    lines.push(match (race.code, race.invited.len()) {
        (Some(_), _) => "This race is over.".into(),
        (None, 0) => {
            format!("Anyone may join, up to {}. Press Play for a private board.", RaceView::MAX_RACERS)
        }
        (None, _) => "Press Play for a private board.".into(),
    });
    let buttons =
        if race.code.is_none() { vec![Button::Join(race.id), Button::End(race.id)] } else { Vec::new() };
    Screen { buttons, stands_alone: true, ..Screen::of(lines.join("\n")) }
}

pub fn progress_in_brief(race: &RaceView) -> String {
    let more =
        race.racers.len().checked_sub(RACERS_ON_A_BOARD + 1).map(|more| format!("… and {} more", more + 1));
    let lines = race.racers.iter().take(RACERS_ON_A_BOARD).map(progress).chain(more);
    lines.map(|line| format!("\n{line}")).collect()
}

fn progress(racer: &Racer) -> String {
    let state = match racer.progress {
        Progress::Cracked { guesses, .. } => format!("cracked it in {guesses}"),
        Progress::Playing { guesses } => format!("{} so far", counted(guesses, "guess")),
        Progress::Failed => "out".into(),
        Progress::Absent => "not started".into(),
    };
    format!("{} · {state}", mention(racer.player))
}
