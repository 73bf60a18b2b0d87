//! Tests of the help pages, the review and the keypad.

mod limits;

use super::*;
use crate::command::{BoardStyle, COMMANDS, Spec, Topic};
use crate::discord::render::markdown::Style;
use crate::game::testing::{board, code};
use crate::game::{Day, EventId, Mode, Rules, UserId};
use crate::language::Language;
use crate::service::reply::Page;
use crate::service::reply::{Audience, BoardEvent, Earned, GameView, Placing, Reply, ReviewView};
use crate::service::request::Venue;
use crate::solver::review;

const CONTEXT: RenderContext = RenderContext {
    invocation: Invocation::Prefix("!!!!!"),
    venue: Venue::UserInstall(None),
    ..RenderContext::TERMINAL
};

/// An open game of the largest size, with a full board and the longest ids.
fn largest(mode: Mode) -> GameView {
    let player = Some(UserId(i64::MAX as u64));
    let rules = Rules::new(12, 9, 100).unwrap().with_hard(true);
    GameView {
        id: EventId(i64::MAX as u64),
        moves: 100,
        last_move: EventId(1).time(),
        mode,
        day: (mode == Mode::Daily).then_some(Day(20_000)),
        owner: player,
        board: board(rules, code("123456789123"), &[code("231564897231"); 100]),
        puzzle: None,
        given: 0,
        steps: None,
        ordinary_rules: rules,
        guessers: vec![player; if mode.is_shared() { 100 } else { 0 }],
        assisted: true,
        bot_turn: None,
        outcome: None,
        is_settled: true,
        code: None,
        points: 10,
        earned: Some(Earned {
            skill: Some(100),
            streak: 9999,
            place: Some(Placing { rank: 99_999, players: 99_999 }),
        }),
    }
}

/// The text of every page of help.
fn help(context: RenderContext) -> Vec<String> {
    let topics = Topic::ALL.map(|(topic, _)| Some(topic)).into_iter().chain([None]);
    topics.map(|topic| Style::TEXT.render(&answer(&Reply::Help(topic), context))).collect()
}

#[test]
fn whatever_follows_a_slash_command_names_one_of_its_options() {
    let slash = RenderContext { invocation: Invocation::Slash, ..CONTEXT };
    let locale = Language::ENGLISH.source().lines().filter(|line| !line.starts_with('#'));
    let written = locale
        .filter(|line| !line.starts_with("forget-press-or-send"))
        .flat_map(|line| line.split('`').skip(1).step_by(2));
    let shown = help(slash).concat();
    let literals =
        written.map(|both| words::as_typed(both, &slash)).chain(shown.split('`').skip(1).step_by(2));
    let with_arguments: Vec<_> = literals
        .filter_map(|literal| literal.strip_prefix(['!', '/'])?.split_once(' '))
        .filter(|it| it.0 != "{")
        .collect();
    assert!(with_arguments.len() > 20);
    for (name, arguments) in with_arguments {
        let option = arguments.split_once(':').unwrap_or_default().0;
        assert!(
            Spec::named(name).unwrap().params.iter().any(|param| param.name == option),
            "/{name} {arguments}"
        );
    }
}

#[test]
fn the_pages_of_help_list_every_command() {
    let pages = help(RenderContext { invocation: Invocation::Prefix("!"), ..CONTEXT }).concat();
    assert!(COMMANDS.iter().all(|spec| pages.contains(&format!("`!{}", spec.name))));
}

#[test]
fn the_manual_lists_exactly_the_commands() {
    let rows = include_str!("../../../docs/reference.md").lines().filter(|line| line.starts_with("| `!"));
    let named = |row: &'static str| {
        row.split('|').nth(1).unwrap().split("`!").skip(1).map(|it| it.split(['`', ' ']).next().unwrap())
    };
    let expected =
        COMMANDS.iter().flat_map(|spec| spec.names().filter(|name| name.chars().all(char::is_alphabetic)));
    assert_eq!(rows.flat_map(named).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

/// The review of `guesses` against 1 2 2 5, with a picture.
fn reviewed(guesses: &str, context: RenderContext) -> Screen {
    let board = board(Rules::STANDARD, code("1225"), &Vec::from_iter(guesses.split(' ').map(code)));
    let review = review(&board);
    let page = Page::new(review.turns.len(), ReviewView::TURNS_ON_A_PAGE, 1);
    let game = GameView { board, code: Some(code("1225")), assisted: false, ..largest(Mode::Shared) };
    let view = ReviewView { game, review, page, png: Some([].into()), audience: Audience::Channel };
    answer(&Reply::Review(view), context)
}

#[test]
fn a_review_says_what_was_overlooked_or_else_the_better_guess_and_scolds_no_sound_game() {
    let sentences = |guesses| {
        let text = Style::TEXT.render(&reviewed(guesses, CONTEXT)).replace('\u{a0}', " ");
        Vec::from_iter(text.lines().filter(|line| line.ends_with('.')).map(String::from))
    };
    let careless = sentences("6789 7777 7777 1111 8888 9999 1225");
    assert_eq!(careless.len(), 3);
    assert_eq!(careless[0], "**Guess 2** missed this: `6 7 8 9` shows that there is no 6, 7, 8 or 9.");
    assert!(!careless[1].contains("no 7"), "{careless:?}");
    assert_eq!(sentences("1111")[0], "**Guess 1:** `1 2 3 4` was likely to tell more.");
    assert_eq!(sentences("1234 1225"), ["Every guess was sound.", "You were very lucky."]);
}

#[test]
fn a_reviews_rows_are_in_its_picture_or_in_its_text_and_never_in_both() {
    let row = "`1` `1 2 3 4` ●●·· **best**, 294 left";
    let mut drawn = reviewed("1234 1225", CONTEXT);
    assert!(!Style::TEXT.render(&drawn).contains("1 2 3 4"));
    let alt_text = drawn.picture.as_ref().unwrap().description.to_string();
    assert_eq!(alt_text, "1.  1 2 3 4 ●●·· best, 294 left\n2.  1 2 2 5 ●●●● good, cracked");
    drawn.drop_picture();
    let plain = reviewed("1234 1225", RenderContext { board_style: BoardStyle::Plain, ..CONTEXT });
    for screen in [drawn, plain] {
        assert!(screen.picture.is_none() && Style::TEXT.render(&screen).contains(row));
    }
}

#[test]
fn the_keys_of_a_row_with_no_marks_are_dimmed_and_stay_usable() {
    let board = board(Rules::STANDARD, code("1225"), &["6677", "1389"].map(code));
    let game = GameView { board, ..largest(Mode::Solo) };
    let screen = answer(&Reply::Board { event: BoardEvent::Scored, game, race: None }, CONTEXT);
    let keys = screen.buttons.iter().flatten();
    let dimmed = keys.filter(|key| matches!(key.label, Label::DimmedDigit(_)));
    let dimmed = Vec::from_iter(dimmed.map(|key| (key.label, key.peg, key.is_enabled)));
    assert_eq!(dimmed, [6, 7].map(|digit| (Label::DimmedDigit(digit), None, true)));
}
