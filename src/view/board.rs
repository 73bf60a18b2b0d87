//! A game's board: what has just happened, the rows so far, and what comes next.

use std::fmt::{self, Display, Write};

use super::words::{self, LEGEND, counted};
use super::{Company, Panel, Screen, Voice, coaching, race};
use crate::command::{Button, Form};
use crate::game::{Clue, Cracker, Mode, Outcome, Scope};
use crate::reply::{GameView, News, RaceView};

/// With 12 digits and a name on each, this many rows leave room in a message for a hint.
const ROWS: usize = 20;

pub fn screen(news: News, game: &GameView, race: Option<&RaceView>, voice: Voice) -> Screen {
    let wanted = if let News::Shown(page) = news { page } else { 1 };
    let (page, pages) = words::page(game.board.clues().len(), ROWS, wanted);
    let mut lines = vec![title(game, voice)];
    if page < pages {
        let folded = game.board.clues().len() - page * ROWS;
        let command = format!(" ({})", voice.command(&format!("board {}", page + 1)));
        let is_reached_by_commands = game.outcome.is_none() && !game.mode.is_private();
        lines.push(format!(
            "… {}{}",
            counted(folded, "older row"),
            if is_reached_by_commands { &command } else { "" }
        ));
    }
    lines.extend(rows(game, page));
    lines.extend(status(game, voice));
    lines.extend(race.filter(|race| race.card.is_none() && race.code.is_none()).map(race::progress_in_brief));

    let mut buttons = if page == 1 { buttons(game, voice) } else { Vec::new() };
    buttons.extend((page < pages).then_some(Button::Older(game.id, page as u8 + 1)));
    let text = lines.join("\n");
    let screen = Screen {
        buttons,
        private: game.mode.is_private(),
        updates_board: !game.mode.is_shared() && !matches!(news, News::Started | News::Shown(_)),
        ..Screen::of(headline(news, game, voice))
    };
    match page {
        1 => Screen { panel: Some(Panel { game: game.id, text }), ..screen },
        _ => Screen { text, private: true, ..screen },
    }
}

fn headline(news: News, game: &GameView, voice: Voice) -> String {
    match (news, game.board.clues().last()) {
        (News::Started, _) if game.mode == Mode::Crack => {
            "Think of a code, and I will try to crack it.".into()
        }
        (News::Started, _) => {
            let digits = counted(game.board.rules().digits(), "digit");
            match voice.company {
                Company::Alone if !voice.is_slash() => format!("The code is set. Type {digits} to guess it."),
                Company::Server if !game.mode.is_private() => {
                    format!("The code is set. Press Guess, or send {} and {digits}.", voice.command("guess"))
                }
                _ => "The code is set. Press Guess.".into(),
            }
        }
        (News::Scored, Some(clue)) => format!("**{}** → {}", clue.guess, words::score(clue.score)),
        (News::Undone, _) => "Your last answer is taken back.".into(),
        (News::Hint { advice, rows }, _) => {
            coaching::hint(&advice, (rows < game.board.clues().len()).then_some(rows))
        }
        _ => String::new(),
    }
}

pub fn title(game: &GameView, voice: Voice) -> String {
    let owner = words::name(game.owner);
    let kind = match (game.mode, voice.company) {
        (Mode::Solo, Company::Alone) => "**Solo game**".into(),
        (Mode::Solo, _) => format!("**Solo game** of {owner}"),
        (Mode::Shared, _) => "**Shared game**".into(),
        (Mode::Friend, _) => format!("**Shared game**, set by {owner}"),
        (Mode::Crack, Company::Alone) => "**Cracking your code**".into(),
        (Mode::Crack, _) => format!("**Cracking the code** of {owner}"),
        (Mode::Daily, _) => format!("**Daily**, {}", words::date(game.id.time().day())),
        (Mode::Race | Mode::Racer, _) => "**Race**".into(),
    };
    format!("{kind} · {}", words::rules(game.board.rules()))
}

pub fn row(index: usize, clue: &Clue, game: &GameView) -> impl Display {
    let width = game.board.clues().len().max(1).ilog10() as usize + 1;
    let marks = words::marks(clue.score, game.board.rules());
    fmt::from_fn(move |f| write!(f, "`{:0width$}` `{}` {marks}", index + 1, clue.guess))
}

/// Page 1 has the newest rows. Every guess draws them all, so they go straight into one string.
fn rows(game: &GameView, page: usize) -> Option<String> {
    const ROW_BYTES: usize = 64;
    let end = game.board.clues().len() - (page - 1) * ROWS;
    let mut text = String::with_capacity(ROW_BYTES * (end.min(ROWS) + 1));
    for (index, clue) in game.board.clues().iter().enumerate().take(end).skip(end.saturating_sub(ROWS)) {
        let _ = match game.guessers.get(index) {
            Some(&guesser) => writeln!(text, "{} {}", row(index, clue, game), words::name(guesser)),
            None => writeln!(text, "{}", row(index, clue, game)),
        };
    }
    (end > 0).then(|| text + "-# " + LEGEND)
}

fn status(game: &GameView, voice: Voice) -> Vec<String> {
    let Some(outcome) = game.outcome else {
        let assisted = if game.assisted { " · assisted" } else { "" };
        let rounds = format!("**{} left**{assisted}", counted(game.board.rounds_left(), "round"));
        return game.cracker.map(|cracker| question(cracker, voice)).into_iter().chain([rounds]).collect();
    };
    let guesses = counted(game.board.clues().len(), "guess");
    let help = if game.assisted { ", with hints" } else { "" };
    let mut lines = vec![match (outcome, game.mode, game.guessers.last()) {
        (Outcome::Revealed, ..) => verdict(game),
        (Outcome::Cracked, Mode::Crack, _) => format!("I cracked it in {guesses}."),
        (Outcome::OutOfRounds, Mode::Crack, _) => "🎉 I am out of rounds. You win!".into(),
        (Outcome::Cracked, _, Some(&winner)) => {
            format!("🎉 {} cracked it in {guesses}{help}!", words::name(winner))
        }
        (Outcome::Cracked, ..) => format!("🎉 You cracked it in {guesses}{help}!"),
        (Outcome::OutOfRounds, ..) => "Out of rounds.".into(),
        (Outcome::GaveUp, ..) => "Given up.".into(),
        (Outcome::Stopped, ..) => "The race is over.".into(),
    }];
    match (game.code, game.mode) {
        (Some(code), _) => lines.push(format!("The code was **{code}**")),
        (None, Mode::Racer) => lines.push("You will see the code when the race ends.".into()),
        (None, _) => {}
    }
    if game.mode == Mode::Daily {
        let next = game.id.time().day().next().start();
        lines.push(if game.last_move < next {
            format!("Next code {}", words::when(next))
        } else {
            format!("A new code came {}", words::when(next))
        });
    }
    lines
}

fn question(cracker: Cracker, voice: Voice) -> String {
    match cracker {
        Cracker::Thinking => "I am thinking about my next guess.".into(),
        Cracker::Asking { guess, possible } => format!(
            "{}\nTry **{guess}** on your code.\nAnswer with {} and two numbers: in place, then out of place.",
            coaching::still_possible(possible),
            voice.command("score")
        ),
        Cracker::Stumped => format!(
            "Your answers contradict each other: no code fits them all. Take one back with {}, \
             or send {} with your code and I will find the wrong one.",
            voice.command("undo"),
            voice.command("reveal")
        ),
    }
}

/// Holds the player's answers against the code that they have revealed.
fn verdict(game: &GameView) -> String {
    const SHOWN: usize = 4;
    let wrong = |(index, clue): (usize, &Clue)| {
        let truth = game.code.filter(|code| !clue.allows(code))?.score(&clue.guess);
        Some(format!("Answer {} was wrong: `{}` scores {}.", index + 1, clue.guess, words::score(truth)))
    };
    let mut lines: Vec<_> = game.board.clues().iter().enumerate().filter_map(wrong).collect();
    if let more @ 1.. = lines.len().saturating_sub(SHOWN) {
        lines.splice(SHOWN.., [format!("… and {more} more.")]);
    }
    if lines.is_empty() { "No answer was wrong.".into() } else { lines.join("\n") }
}

fn buttons(game: &GameView, voice: Voice) -> Vec<Button> {
    let (id, rules, turn) = (game.id, *game.board.rules(), game.board.clues().len() as u8);
    let (guess, give_up, review) =
        (Button::Open(Form::Guess(id, turn)), Button::GiveUp(id), Button::Review(id, 1));
    let mut buttons = match (game.mode, game.outcome) {
        (Mode::Crack, None) => {
            let is_asking = matches!(game.cracker, Some(Cracker::Asking { .. }));
            let score = is_asking.then_some(Button::Open(Form::Score(id, turn)));
            score.into_iter().chain((turn > 0).then_some(Button::Undo(id, turn))).chain([give_up]).collect()
        }
        (mode, None) if mode.is_private() => vec![guess, give_up],
        (_, None) => vec![guess, Button::Hint(id), give_up],
        (Mode::Crack, _) => vec![Button::CrackAgain(rules)],
        (Mode::Daily, _) => vec![Button::Share(id), review],
        (Mode::Race | Mode::Racer, _) => vec![review],
        (Mode::Solo, _) => vec![Button::PlayAgain(rules, Scope::Solo), review],
        (Mode::Shared | Mode::Friend, _) => vec![Button::PlayAgain(rules, Scope::Shared), review],
    };
    buttons.extend(
        (game.mode == Mode::Solo && voice.company == Company::GroupChat).then_some(Button::MyOwnGame(rules)),
    );
    buttons
}
