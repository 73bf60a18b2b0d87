mod limits;

use super::*;
use crate::command::{COMMANDS, Spec, Topic};
use crate::discord::render::markdown::Style;
use crate::game::testing::{board, code};
use crate::game::{Day, EventId, Mode, Rules, UserId};
use crate::language::Language;
use crate::reply::Page;
use crate::reply::{Earned, GameView, Placing, Reply, ReviewView};
use crate::request::Venue;
use crate::solver::review;

const CONTEXT: RenderContext = RenderContext {
    invocation: Invocation::Prefix("!!!!!"),
    venue: Venue::UserInstall(None),
    ..RenderContext::TERMINAL
};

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
        guessers: vec![player; if mode.is_shared() { 100 } else { 0 }],
        assisted: true,
        bot_turn: None,
        outcome: None,
        code: None,
        earned: Some(Earned {
            skill: Some(100),
            streak: 9999,
            place: Some(Placing { rank: 99_999, players: 99_999 }),
        }),
    }
}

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
    let rows = include_str!("../../../docs/playing.md").lines().filter(|line| line.starts_with("| `!"));
    let named = |row: &'static str| {
        row.split('|').nth(1).unwrap().split("`!").skip(1).map(|it| it.split(['`', ' ']).next().unwrap())
    };
    let expected =
        COMMANDS.iter().flat_map(|spec| spec.names().filter(|name| name.chars().all(char::is_alphabetic)));
    assert_eq!(rows.flat_map(named).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn a_broken_clue_is_named_only_where_it_made_the_guess_worse() {
    let lines = |guesses: &[&str]| {
        let board = board(
            Rules::new(4, 6, 10).unwrap(),
            code("3632"),
            &Vec::from_iter(guesses.iter().copied().map(code)),
        );
        let review = review(&board);
        let page = Page::new(guesses.len(), ReviewView::TURNS_ON_A_PAGE, 1);
        let view = ReviewView { game: GameView { board, ..largest(Mode::Shared) }, review, page, png: None };
        Style::TEXT.render(&answer(&Reply::Review(view), CONTEXT))
    };
    // The fourth guess is a probe that the first clue had ruled out.
    let knuths = ["1122", "1344", "3526", "1462", "3631"];
    let probing = lines(&knuths[..4]);
    assert!(
        probing.contains("`1 4 6 2` ●○·· **best**, 1 left\n-# ↳ `3 6 3 2`") && !probing.contains("clue "),
        "{probing}"
    );
    let careless = lines(&knuths);
    assert!(careless.contains("**Guess 5 cost most.** It broke clue 1.\nOnly `3 6 3 2` still"), "{careless}");
}
