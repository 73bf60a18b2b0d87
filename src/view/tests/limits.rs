//! Checks that every language fits Discord's limits and a phone's screen.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{CONTEXT, help, largest};
use crate::command::{COMMANDS, Form, MAX_CHANNELS, Prompt, Settings};
use crate::discord::render::emoji::Emojis;
use crate::discord::render::markdown::{self, Style};
use crate::game::testing::{board, code};
use crate::game::{
    BotTurn, ChannelId, Day, EventId, Fact, Level, Mode, Name, Options, Outcome, Period, Person, PostState,
    Reason, Rules, Standing, UserId,
};
use crate::language::Language;
use crate::service::reply::{
    Audience, BoardEvent, ComparedGame, ComparisonView, Contender, DailyPostView, GameView, Hint,
    HintedSteps, LeaderboardView, Page, Progress, RaceView, Racer, Reply, ReviewView,
};
use crate::service::request::Venue;
use crate::solver::{Advice, Turn, make_puzzle, review, solve};
use crate::view::{self, Control, Invocation, Label, RenderContext, Screen, answer};

/// A rendering context for each language, both with commands and with buttons in their place.
fn contexts() -> impl Iterator<Item = RenderContext<'static>> {
    let venues = [Venue::UserInstall(None), Venue::Server(crate::game::GuildId(1))];
    Language::all().flat_map(move |language| venues.map(|venue| RenderContext { language, venue, ..CONTEXT }))
}

/// Asserts that a screen fits Discord's limits, with room left for a mention of the asker.
#[track_caller]
fn assert_fits(screen: &Screen) {
    let content = Style::TEXT.render(screen);
    assert!(
        markdown::length(&content) <= 1970
            && screen.buttons.len() <= 5
            && screen.buttons.iter().all(|row| row.len() <= 4),
        "{content}"
    );
    let labels = screen.buttons.iter().flatten().map(|control| control.label.text(screen.language));
    labels.for_each(|label| assert!(label.width() <= 20, "{label}"));
    if let Some(picture) = &screen.picture {
        assert!(picture.description.to_string().chars().count() <= 1024);
        assert_fits(&Screen::of(picture.fallback_body.clone()));
    }
}

fn longest_reason() -> Option<Reason> {
    Some(Reason::new(Fact::At { position: 1, digit: 9 }, &[0, 1, 2]))
}

/// The longest possible review: every guess on its page is wasted, and they list as many codes as any game
/// can.
fn longest_review(game: GameView) -> ReviewView {
    let clue = game.board.clues()[0];
    let most = 9u64.pow(12);
    let turn = Turn { clue, left: most, advised: clue.guess };
    let mut review = review(&board(*game.board.rules(), code("123456789123"), &[clue.guess]));
    review.verdicts[0].played.bits = 0.0;
    review.verdicts[0].played.chance_to_win = 0.0;
    review.verdicts[0].overlooked = longest_reason();
    review.verdicts = vec![review.verdicts[0].clone(); 100];
    review.turns = vec![turn; 100];
    for (verdict, few) in review.verdicts[84..].iter_mut().zip((1..=6).rev()) {
        verdict.few_left = vec![clue.guess; few];
    }
    review.turns[84..90].iter_mut().for_each(|turn| turn.left = 6);
    ReviewView {
        game,
        review,
        page: Page::new(100, ReviewView::TURNS_ON_A_PAGE, 9),
        png: Some([].into()),
        audience: Audience::Channel,
    }
}

#[test]
fn the_largest_game_fits_discords_limits() {
    let guess = code("999999999999");
    let possible = 9u64.pow(12);
    let hint = BoardEvent::Hint {
        hint: Hint { advice: Advice { possible, guess, probe: true, sampled: true }, reason: None, rows: 99 },
        asker: UserId(i64::MAX as u64),
    };
    let revealed = GameView { outcome: Some(Outcome::Revealed), code: Some(guess), ..largest(Mode::Crack) };
    for reply in [
        Reply::Board { event: hint, game: largest(Mode::Friend), race: None },
        Reply::Board { event: hint, game: largest(Mode::Solo), race: None },
        Reply::Board {
            event: BoardEvent::Scored,
            game: GameView { bot_turn: Some(BotTurn::Stumped), ..largest(Mode::Crack) },
            race: None,
        },
        Reply::Board { event: BoardEvent::Ended, game: revealed.clone(), race: None },
        Reply::Review(longest_review(GameView { mode: Mode::Friend, ..revealed })),
    ] {
        contexts().for_each(|context| assert_fits(&answer(&reply, context)));
    }
}

#[test]
fn a_full_comparison_of_any_size_fits_discords_limits() {
    for digits in 1..=12 {
        let secret = code(&"123456789123"[..digits.into()]);
        let guesses = [vec![code(&"231564897231"[..digits.into()]); 99], vec![secret]].concat();
        for guesses in [&guesses[..], &guesses[90..]] {
            let board = board(Rules::new(digits, 9, 100).unwrap(), secret, guesses);
            let other =
                Contender::Other(Person { id: UserId(i64::MAX as u64), name: Name::new(&"*".repeat(40)) });
            let players = [Contender::You, Contender::Bot].into_iter().chain(std::iter::repeat(other));
            let games = players.map(|player| ComparedGame { player, board: board.clone(), skill: Some(100) });
            let reply = Reply::Comparison(ComparisonView {
                game: GameView { board: board.clone(), ..largest(Mode::Daily) },
                games: games.take(crate::art::cards_per_picture(digits)).collect(),
                page: Page::new(100_000, 6, 200),
                png: Some([].into()),
            });
            contexts().for_each(|context| assert_fits(&answer(&reply, context)));
        }
    }
}

#[test]
fn the_keypad_is_three_by_three_and_no_row_is_wider_than_a_small_phone() {
    for (context, mode) in contexts().flat_map(|context| Mode::all().map(move |mode| (context, mode))) {
        for outcome in [None, Some(Outcome::Cracked)] {
            let game = GameView { outcome, ..largest(mode) };
            let screen = answer(&Reply::Board { event: BoardEvent::Scored, game, race: None }, context);
            assert_fits(&screen);
            let labels =
                |row: &Vec<Control>| Vec::from_iter(row.iter().map(|it| it.label.text(context.language)));
            let rows: Vec<_> = screen.buttons.iter().map(labels).collect();
            for row in &rows {
                let points: usize = row.iter().map(|label| (32 + 8 * label.width()).max(52) + 8).sum();
                assert!(points - 8 <= 360 - 76, "{row:?}");
            }
            if mode == Mode::Solo && outcome.is_none() {
                let guess = Label::Guess.text(context.language);
                assert_eq!(
                    Vec::from_iter(rows[..3].iter().map(|row| row.concat())),
                    ["123⌫", "456", &format!("789{guess}")]
                );
            }
        }
    }
}

#[test]
fn a_game_that_starts_with_pegs_has_room_for_them_to_its_end() {
    let emojis = Emojis::new(|_| Some((i64::MAX as u64).into()));
    let style = Style::with(&emojis);
    let mut drawn = Vec::new();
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
        let secret = code(&"1234567"[..digits.into()]);
        let guess = code(&"9876543"[..digits.into()]);
        let after =
            |rows: u8| GameView { board: board(rules, secret, &vec![guess; rows.into()]), ..largest(mode) };
        let race = RaceView {
            id: EventId(1),
            host: None,
            rules,
            invited: Vec::new(),
            racers: racers.clone(),
            has_forgotten_rival: false,
            race_message: None,
            code: None,
        };
        let hint = BoardEvent::Hint {
            hint: Hint {
                advice: Advice { possible: rules.code_count(), guess, probe: true, sampled: true },
                reason: longest_reason(),
                rows: 0,
            },
            asker: UserId(i64::MAX as u64),
        };
        let ended = |outcome| GameView { outcome: Some(outcome), code: Some(guess), ..after(rounds) };
        let stumped = GameView { bot_turn: Some(BotTurn::Stumped), ..after(rounds) };
        let states = match mode {
            Mode::Crack => [(BoardEvent::Shown(1), stumped), (BoardEvent::Ended, ended(Outcome::Revealed))],
            Mode::Daily | Mode::Race | Mode::Racer => {
                [(BoardEvent::Shown(1), after(rounds - 1)), (BoardEvent::Scored, ended(Outcome::Cracked))]
            }
            _ => [(hint, after(rounds - 1)), (BoardEvent::Scored, ended(Outcome::Cracked))],
        };
        for (event, game) in states {
            let reply = Reply::Board { event, game, race: (mode == Mode::Racer).then(|| race.clone()) };
            let shown = style.render(&answer(&reply, CONTEXT));
            if shown.contains("<:peg9") {
                drawn.push((digits, rounds));
            }
            // Check every language only if the English text is within 500 characters of the limit. No
            // translation adds more than that.
            for context in contexts().filter(|_| markdown::length(&shown) > 1500) {
                let screen = answer(&reply, context);
                assert!(style.fits(&screen), "{digits} digits, {rounds} rounds:\n{}", style.render(&screen));
            }
        }
    }
    for size in [(4, 10), (5, 8)] {
        assert_eq!(drawn.iter().filter(|&&it| it == size).count(), 2 * Mode::all().count());
    }
}

#[test]
fn the_largest_leaderboard_race_post_and_settings_fit_discords_limits() {
    let id = UserId(i64::MAX as u64);
    let name = Name::new(&"*".repeat(40));
    let player = Person { id, name };
    let standings =
        |count| vec![Standing { rank: 99_999, player: player.clone(), total: 1, skill: Some(100) }; count];
    let leaderboard = |period, count| LeaderboardView {
        period,
        points: standings(count),
        players: 99_999,
        without_points: 9999,
        tied_for_first: 99,
        sharpest: standings(1).pop(),
        race_wins: standings(4),
    };
    let cracked = Progress::Cracked { guesses: 100, time: Duration::from_secs(30 * 86_400) };
    let race = |progress, code| RaceView {
        id: EventId(1),
        host: Some(id),
        rules: *largest(Mode::Race).board.rules(),
        invited: vec![id; RaceView::MAX_RACERS],
        racers: vec![Racer { player: player.clone(), progress }; RaceView::MAX_RACERS],
        has_forgotten_rival: false,
        race_message: None,
        code,
    };
    let settings = Settings { channels: vec![ChannelId(id.0); MAX_CHANNELS], ..Settings::default() };
    let replies = [
        Reply::Top(vec![leaderboard(Period::Yesterday, 11)]),
        Reply::Top(vec![leaderboard(Period::Today, 6), leaderboard(Period::Week, 6)]),
        Reply::Race(race(Progress::Playing { guesses: 99 }, None)),
        Reply::Race(race(Progress::Absent, Some(code("123456789123")))),
        Reply::Race(race(cracked, Some(code("123456789123")))),
        Reply::Settings { settings, changed: true, last_post: Some(PostState::Refused) },
    ];
    let post = DailyPostView {
        day: Day(20_000),
        today: leaderboard(Period::Today, 7),
        still_playing: 99_999,
        yesterday: leaderboard(Period::Yesterday, 1),
        may_change: true,
        streak: 9999,
        is_first_in_home: true,
        week: Some(leaderboard(Period::Week, 3)),
    };
    for context in contexts() {
        replies.iter().for_each(|reply| assert_fits(&answer(reply, context)));
        assert_fits(&view::daily_post(&post, context));
    }
}

#[test]
fn a_worked_solution_and_its_hints_fit_a_message_in_every_language() {
    let rules = Rules::new(5, 9, 10).unwrap();
    for seed in 0..12 {
        let puzzle = make_puzzle(rules, Level::Hard, seed).unwrap();
        let board = board(puzzle.rules, puzzle.secret.expose(), &puzzle.given);
        let steps = solve(rules, board.clues(), Level::Hard).unwrap();
        let code = Some(puzzle.secret.expose());
        let game = GameView {
            board,
            code,
            puzzle: Some(Level::Hard),
            given: puzzle.given.len(),
            ..largest(Mode::Solo)
        };
        let (newest, earlier) = steps.split_last().unwrap();
        let hinted = HintedSteps { earlier: earlier.to_vec(), newest: newest.clone(), count: steps.len() };
        let open = GameView { code: None, steps: Some(hinted.into()), ..game.clone() };
        let last_hint = Reply::Board { event: BoardEvent::Step { asker: UserId(1) }, game: open, race: None };
        contexts().for_each(|context| assert_fits(&answer(&last_hint, context)));
        let reply = Reply::Solution { game, steps, audience: Audience::Channel };
        // With room to spare, since these are only samples.
        for screen in contexts().map(|context| answer(&reply, context)) {
            assert!(markdown::length(&Style::TEXT.render(&screen)) < 1700, "{}", Style::TEXT.render(&screen));
        }
    }
}

#[test]
fn every_form_command_and_status_fits_discords_limits() {
    let length = |text: &str| text.chars().count();
    let game = EventId(1);
    let boards = [Rules::new(12, 9, 1).unwrap(), Rules::new(9, 9, 1).unwrap().with_repeats(false).unwrap()];
    for (language, rules) in Language::all().flat_map(|language| boards.map(|rules| (language, rules))) {
        let any_length = Form::SetCode(Options { digits: None, ..rules.into() });
        for form in [
            Form::Guess(game, 0),
            Form::Score(game, 0),
            Form::Reveal(game),
            Form::SetCode(rules.into()),
            any_length,
        ] {
            for rules in [None, Some(rules)] {
                let text = view::form_text(Prompt { rules, ..form.into() }, language);
                assert!(
                    length(&text.title) <= 45 && length(&text.label) <= 45,
                    "{} {}",
                    text.title,
                    text.label
                );
                assert!(length(&text.placeholder) <= 100);
            }
        }
        assert!(length(&view::status(Some("!!!!!"), language)) <= 128);
    }
    for spec in COMMANDS {
        let words = |language| {
            spec.params
                .iter()
                .map(move |param| param.name.len() + length(view::option_summary(param, language)))
        };
        assert!(Language::all().flat_map(words).sum::<usize>() < 7000, "{}", spec.name);
    }
}

#[test]
fn each_page_of_help_fits_a_phone() {
    const PHONE: (usize, usize) = (40, 24);
    for context in contexts() {
        for page in [Invocation::Prefix("!"), Invocation::Slash]
            .map(|invocation| help(RenderContext { invocation, ..context }))
            .concat()
        {
            let rows = |line: &str| line.replace(['`', '*'], "").width().div_ceil(PHONE.0).max(1);
            assert!(page.lines().map(rows).sum::<usize>() <= PHONE.1, "{page}");
        }
    }
}
