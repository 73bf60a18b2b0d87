//! Hints and reviews.

use super::words::{self, counted};
use super::{Screen, Voice, board};
use crate::command::Button;
use crate::reply::GameView;
use crate::solver::{Advice, Review};

/// A turn of 12 digits takes about 140 characters.
const TURNS: usize = 10;

pub fn still_possible(count: u64) -> String {
    format!("{} still possible.", counted(count, "code"))
}

/// `outdated_from` is the index of the first row that was added while the solver worked.
pub fn hint(advice: &Advice, outdated_from: Option<usize>) -> String {
    let mut text = format!("💡 {}\nTry **{}**", still_possible(advice.possible), advice.guess);
    if advice.probe {
        text +=
            "\nIt cannot be the code, but its answer splits the rest better than a possible code's would.";
    }
    if let Some(index) = outdated_from {
        text += &format!("\nThis is from before guess {}. Ask again for a fresh hint.", index + 1);
    }
    if advice.sampled {
        text += "\n-# The count is exact. The guess is the best of a sample.";
    }
    text
}

pub fn review(game: &GameView, review: &Review, wanted: u8, voice: Voice) -> Screen {
    let (page, pages) = words::page(review.turns.len(), TURNS, wanted);
    let mut lines = vec![format!("🔎 {}", board::title(game, voice))];
    // The bar is the information still missing, so each halving of the codes shortens it by the same step.
    let at_start = (game.board.rules().code_count() as f64).log2();
    for (index, turn) in review.turns.iter().enumerate().skip((page - 1) * TURNS).take(TURNS) {
        let advised =
            if turn.advised == turn.clue.guess { "the same".into() } else { format!("`{}`", turn.advised) };
        lines.push(board::row(index, &turn.clue, game).to_string());
        let bar = words::bar((turn.left as f64).log2() / at_start, 6);
        lines.push(format!("{bar} {} left · bot: {advised}", words::number(turn.left)));
        lines.extend(turn.contradicts.map(|earlier| format!("↳ contradicts clue {}", earlier + 1)));
    }
    if page < pages {
        lines.push(format!(
            "Page {page} of {pages}. More: {}",
            voice.command(&format!("review {}", page + 1))
        ));
    }
    lines.extend(game.code.map(|code| format!("The code was **{code}**")));
    if review.sampled {
        lines.push("-# Counts are exact. Some of the bot's guesses are the best of a sample.".into());
    }
    let hints = if game.assisted { ", with hints" } else { "" };
    let luck = match review.luck {
        ..-1.0 => "unlucky",
        1.0.. => "lucky",
        _ => "about even",
    };
    lines.push(match review.turns.len() {
        0 => "No guess was made, so there is no skill or luck to rate.".into(),
        _ => format!(
            "**Skill {:.0}%**{hints}\n**Luck {:+.1} bits** ({luck})",
            100.0 * review.skill,
            review.luck
        ),
    });
    Screen {
        buttons: (page < pages).then_some(Button::Review(game.id, page as u8 + 1)).into_iter().collect(),
        private: game.mode.is_private(),
        ..Screen::of(lines.join("\n"))
    }
}
