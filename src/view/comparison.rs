//! A comparison of the games on one code: a picture with a line for each of its cards, or the same as text.

use super::context::RenderContext;
use super::document::{Line, Marks, Span};
use super::label::Label;
use super::phrases;
use super::screen::{Picture, Screen};
use super::words::say;
use crate::art::{self, Badge};
use crate::command::Button;
use crate::game::{Board, Clue};
use crate::service::reply::{Audience, ComparedGame, ComparisonView, Contender};

pub fn screen(view: &ComparisonView, context: RenderContext) -> Screen {
    let ComparisonView { game, page, png, .. } = view;
    let title = Line::from("👥 ").then(phrases::title(game, context)).small();
    let mut footer = Vec::from_iter(has_beaten_the_bot(view).then(|| say!(context, "compare-beat-the-bot")));
    if page.count > 1 {
        footer.push(say!(context, "review-page", page = page.number, pages = page.count).small());
    } else if game.day.is_some()
        && !context.is_alone()
        && view.games.iter().all(|game| !matches!(game.player, Contender::Other(_)))
    {
        footer.push(say!(context, "compare-nobody-else").small());
    }

    let mut as_text = vec![title.clone()];
    for game in &view.games {
        as_text.extend([Line::default(), heading(Span::Strong(name(game, context)).into(), game, context)]);
        as_text.extend(rows_as_text(&game.board));
    }
    as_text.extend(footer.clone());

    let screen = match png.clone() {
        Some(png) => {
            let captions = view.games_with_badges().map(|(game, badge)| {
                heading(badge_as_text(badge).then(" ").then(name(game, context)), game, context)
            });
            let picture = Picture { png, description: alt_text(view, context), fallback_body: as_text };
            Screen { picture: Some(picture), ..Screen::of([title].into_iter().chain(captions).chain(footer)) }
        }
        None => Screen::of(as_text),
    };
    let next_page = page.next().and_then(|next| u8::try_from(next).ok());
    screen
        .with_buttons(next_page.map(|next| Label::More.on(Button::Compare(game.id, next))))
        .shown_to(Audience::Sender)
        .alone()
}

/// Whether the page begins with the reader's game and the bot's, and the reader cracked the code in fewer
/// guesses than the bot, or the bot did not crack it.
fn has_beaten_the_bot(view: &ComparisonView) -> bool {
    let [own @ ComparedGame { player: Contender::You, .. }, bot, ..] = &view.games[..] else { return false };
    own.board.is_cracked() && (!bot.board.is_cracked() || own.board.clues().len() < bot.board.clues().len())
}

fn name(game: &ComparedGame, context: RenderContext) -> Line {
    match &game.player {
        Contender::You => say!(context, "compare-you"),
        Contender::Bot => say!(context, "compare-bot"),
        Contender::Other(person) => phrases::person(person),
    }
}

fn badge_as_text(badge: Badge) -> Line {
    match badge {
        Badge::You => "👤".into(),
        Badge::Bot => "🤖".into(),
        Badge::Letter(letter) => Span::Literal(format!(" {letter} ").into()).into(),
    }
}

/// `player`, followed by the game's number of guesses and its skill.
fn heading(player: Line, game: &ComparedGame, context: RenderContext) -> Line {
    let skill = game.skill.map(|percent| say!(context, "percent", percent = percent));
    Line::joined([player, art::guesses_out_of_rounds(&game.board).into()].into_iter().chain(skill), " · ")
}

fn rows_as_text(board: &Board) -> impl Iterator<Item = Line> {
    let row = |index: Option<usize>| {
        index.map_or("…".into(), |index| phrases::row(board, index, board.clues().len()))
    };
    art::compared_rows(board).into_iter().map(row)
}

/// The picture's alt text: every card's guesses and scores. Other players are identified by their badge's
/// letter, since their names would not fit Discord's limit on alt text.
fn alt_text(view: &ComparisonView, context: RenderContext) -> Line {
    let describe = |(game, badge): (&ComparedGame, Badge)| {
        let row = |index: Option<usize>| {
            let Some(Clue { guess, score }) = index.map(|index| game.board.clues()[index]) else {
                return "…".into();
            };
            format!("{} {}", guess.compact(), Marks { score, digits: game.board.rules().length() })
        };
        let label =
            if let Badge::Letter(letter) = badge { letter.to_string().into() } else { name(game, context) };
        heading(label, game, context)
            .then(": ")
            .then(Line::joined(art::compared_rows(&game.board).into_iter().map(row), ", "))
    };
    Line::joined(view.games_with_badges().map(describe), "\n")
}
