use super::*;
use crate::command::{COMMANDS, Spec, Topic};
use crate::discord::emoji::Emojis;
use crate::discord::markdown::{self, Style};
use crate::game::testing::{board, code};
use crate::game::{Cracker, Day, EventId, Mode, Outcome, Person, Rules, UserId};
use crate::page::Page;
use crate::reply::{GameView, News, Progress, RaceView, Racer, Reply, ReviewView};
use crate::request::Venue;
use crate::solver::{Advice, Turn, review};

const VOICE: Voice =
    Voice { invocation: Invocation::Prefix("!!!!!"), venue: Venue::Guest(None), ..Voice::TERMINAL };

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
        cracker: None,
        outcome: None,
        code: None,
    }
}

/// Every guess on its page is wasted, and they list as many codes as any game can.
fn longest_review(game: GameView) -> ReviewView {
    let (clue, most) = (game.board.clues()[0], 9u64.pow(12));
    let turn = Turn { clue, left: most, contradicts: Some(98), advised: clue.guess };
    let mut review = review(&board(*game.board.rules(), code("123456789123"), &[clue.guess]));
    review.verdicts[0].played.bits = 0.0;
    review.verdicts[0].played.chance_to_win = 0.0;
    review.verdicts = vec![review.verdicts[0].clone(); 100];
    review.turns = vec![turn; 100];
    for (verdict, few) in review.verdicts[84..].iter_mut().zip((1..=6).rev()) {
        verdict.few_left = vec![clue.guess; few];
    }
    review.turns[84..90].iter_mut().for_each(|turn| turn.left = 6);
    ReviewView { game, review, page: Page::new(100, ReviewView::TURNS_ON_A_PAGE, 9), png: Some([].into()) }
}

#[test]
fn the_largest_game_fits_discords_limits() {
    let (guess, possible) = (code("999999999999"), 9u64.pow(12));
    let hint = News::Hint { advice: Advice { possible, guess, probe: true, sampled: true }, rows: 99 };
    let revealed = GameView { outcome: Some(Outcome::Revealed), code: Some(guess), ..largest(Mode::Crack) };
    for reply in [
        Reply::Board { news: hint, game: largest(Mode::Friend), race: None },
        Reply::Board { news: hint, game: largest(Mode::Solo), race: None },
        Reply::Board {
            news: News::Scored,
            game: GameView { cracker: Some(Cracker::Stumped), ..largest(Mode::Crack) },
            race: None,
        },
        Reply::Board { news: News::Ended, game: revealed.clone(), race: None },
        Reply::Review(longest_review(GameView { mode: Mode::Friend, ..revealed })),
    ] {
        let screen = answer(&reply, VOICE);
        let content = Style::TEXT.render(&screen);
        assert!(
            markdown::length(&content) <= 1950 && screen.buttons.iter().all(|row| row.len() <= 5),
            "{content}"
        );
    }
}

#[test]
fn a_game_that_starts_with_pegs_has_room_for_them_to_its_end() {
    let emojis = Emojis::new(|_| Some((i64::MAX as u64).into()));
    let (style, mut drawn) = (Style::with(&emojis), Vec::new());
    let racers = vec![
        Racer {
            player: Person { id: UserId(i64::MAX as u64), name: None },
            progress: Progress::Playing { guesses: 10 }
        };
        25
    ];
    for (digits, rounds, mode) in
        (1..=7).flat_map(|n| (1..=25).flat_map(move |r| Mode::all().map(move |mode| (n, r, mode))))
    {
        let rules = Rules::new(digits, 9, rounds).unwrap().with_hard(true).with_repeats(false).unwrap();
        let (secret, guess) = (code(&"1234567"[..digits.into()]), code(&"9876543"[..digits.into()]));
        let after =
            |rows: u8| GameView { board: board(rules, secret, &vec![guess; rows.into()]), ..largest(mode) };
        let race = RaceView {
            id: EventId(1),
            host: None,
            rules,
            invited: Vec::new(),
            racers: racers.clone(),
            card: None,
            code: None,
        };
        let hint = News::Hint {
            advice: Advice { possible: rules.code_count(), guess, probe: true, sampled: true },
            rows: 0,
        };
        let ended = |outcome| GameView { outcome: Some(outcome), code: Some(guess), ..after(rounds) };
        let stumped = GameView { cracker: Some(Cracker::Stumped), ..after(rounds) };
        let states = match mode {
            Mode::Crack => [(News::Shown(1), stumped), (News::Ended, ended(Outcome::Revealed))],
            Mode::Daily | Mode::Race | Mode::Racer => {
                [(News::Shown(1), after(rounds - 1)), (News::Scored, ended(Outcome::Cracked))]
            }
            _ => [(hint, after(rounds - 1)), (News::Scored, ended(Outcome::Cracked))],
        };
        for (news, game) in states {
            let screen = answer(
                &Reply::Board { news, game, race: (mode == Mode::Racer).then(|| race.clone()) },
                VOICE,
            );
            assert!(style.fits(&screen), "{digits} digits, {rounds} rounds:\n{}", style.render(&screen));
            drawn.extend(style.render(&screen).contains("<:peg9").then_some((digits, rounds)));
        }
    }
    for size in [(4, 10), (5, 8)] {
        assert_eq!(drawn.iter().filter(|&&it| it == size).count(), 2 * Mode::all().count());
    }
}

fn help(voice: Voice) -> Vec<String> {
    let topics = Topic::ALL.map(|(topic, _)| Some(topic)).into_iter().chain([None]);
    topics.map(|topic| Style::TEXT.render(&answer(&Reply::Help(topic), voice))).collect()
}

#[test]
fn whatever_follows_a_slash_command_names_one_of_its_options() {
    let slash = Voice { invocation: Invocation::Slash, ..VOICE };
    let locale = include_str!("../../locales/en.ftl").lines().filter(|line| !line.starts_with('#'));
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
fn each_page_of_help_fits_a_phone_and_together_they_list_every_command() {
    const PHONE: (usize, usize) = (40, 22);
    let voice = Voice { invocation: Invocation::Prefix("!"), ..VOICE };
    let pages = [voice, Voice { invocation: Invocation::Slash, ..voice }].map(help).concat();
    for page in &pages {
        let wrapped: usize = page
            .lines()
            .map(|line| line.replace(['`', '*'], "").chars().count().div_ceil(PHONE.0).max(1))
            .sum();
        assert!(wrapped <= PHONE.1, "{page}");
    }
    assert!(COMMANDS.iter().all(|spec| pages.concat().contains(&format!("`!{}", spec.name))));
}

#[test]
fn the_manual_lists_exactly_the_commands() {
    let rows = include_str!("../../docs/playing.md").lines().filter(|line| line.starts_with("| `!"));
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
        let (review, page) = (review(&board), Page::new(guesses.len(), ReviewView::TURNS_ON_A_PAGE, 1));
        let view = ReviewView { game: GameView { board, ..largest(Mode::Shared) }, review, page, png: None };
        Style::TEXT.render(&answer(&Reply::Review(view), VOICE))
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
