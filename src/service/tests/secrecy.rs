//! Random commands from several players never show a code to anyone who is still guessing it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::prelude::*;

use super::{Chat, GROUP, SERVER, buttons_of, content, context, dm, shown_by};
use crate::command::{Button, Form, Key, NewGame};
use crate::discord::plan::{Collapse, Content, Effect, card_edits};
use crate::game::testing::seeded;
use crate::game::{Calendar, Code, EventId, Game, GuildId, Mode, Rules, Secret, UserId};
use crate::service::daily_post;
use crate::service::reply::{Audience, BoardEvent, Contender, GameView, Reply};
use crate::service::request::{Venue, Via};
use crate::view::{self, Control, Line, RenderContext, Screen, Span};

const COMMANDS: [&str; 24] = [
    "puzzle",
    "puzzle --solo",
    "mm",
    "mm --solo",
    "mm --shared -r 2",
    "guess",
    "guess",
    "guess",
    "board",
    "giveup",
    "hint",
    "review",
    "review",
    "daily",
    "daily",
    "race -r 2",
    "race <@1> <@2> -r 2",
    "race <@3>",
    "setcode",
    "stats <@1>",
    "top",
    "board 2",
    "forget",
    "help",
];

/// Who acts, where, what they do, and a number for whatever else must be chosen.
type Step = (u64, usize, usize, usize);

/// The `number`th secret code. It has no digit below 5, so that neither a wrong guess nor the solver's
/// opening guess is ever a secret.
fn nth_secret(number: usize) -> Code {
    Code::unchecked(&[5, 6, 7, 8].map(|shift| 5 + ((number * 7 + 3) / 5usize.pow(shift - 5) % 5) as u8))
}

/// Whether `player` may still make a guess at `code`, judged from the stored games alone.
fn is_guessing(player: UserId, code: Code, games: &[Game], now: EventId) -> bool {
    let with_code = || games.iter().filter(|game| game.secret() == Some(Secret::new(code)));
    let has_finished =
        with_code().any(|game| game.mode().is_private() && game.owner == Some(player) && !game.is_open());
    !has_finished
        && with_code().any(|game| match game.mode() {
            Mode::Daily if game.day() == Some(Calendar::UTC.day(now.time())) => true,
            Mode::Shared | Mode::Friend | Mode::Race => game.is_open(),
            _ => game.is_open() && game.owner == Some(player),
        })
}

/// The codes that a line shows, however a front end draws them.
fn codes_in(line: &Line) -> Vec<Code> {
    let codes = |span: &Span| match span {
        Span::Code(code) => vec![*code],
        Span::Draft(row) => vec![row.draft.into()],
        Span::Row(row) => vec![row.clue.guess],
        Span::Strong(line)
        | Span::Literal(line)
        | Span::Small(line)
        | Span::Spoiler(line)
        | Span::Pegs(_, line) => codes_in(line),
        Span::Text(_)
        | Span::Marks(_)
        | Span::Player(_)
        | Span::Name(_)
        | Span::Channel(_)
        | Span::UserText(_)
        | Span::When(_) => Vec::new(),
    };
    line.0.iter().flat_map(codes).collect()
}

/// Panics if an open puzzle's board shows its code, other than as a hint behind a spoiler. The solver chooses
/// that code, so it is not among the secrets that this test generates.
fn check_an_open_puzzle(board: &Screen, code: Code, hinted: &[Code]) {
    let text = content(board);
    let in_the_open: String = text.split("||").step_by(2).collect();
    assert!(!in_the_open.contains(&code.to_string()), "{text}");
    let has_it =
        |control: &Control| control.button.to_string().split([':', '-']).any(|field| field == code.compact());
    assert!(hinted.contains(&code) || !board.buttons.iter().flatten().any(has_it), "{text}");
}

/// Panics if the server's daily post, as an edit would now show it, has one of `codes` or any guess.
async fn check_the_daily_post(chat: &Chat, codes: &[Code]) {
    let today = Calendar::UTC.day(chat.now);
    let post = daily_post::content::read(&chat.service.state, GuildId(1), today, chat.now).await.unwrap();
    let screen = view::daily_post(&post, RenderContext { venue: SERVER.venue, ..RenderContext::TERMINAL });
    let text = content(&screen).replace(' ', "");
    assert_eq!(screen.lines().flat_map(codes_in).next(), None, "{text}");
    assert!(codes.iter().all(|code| !text.contains(&code.compact())), "{text}");
}

/// Plays `steps`, and panics if a code leaks. Returns how often a code was shown legitimately.
async fn play(steps: Vec<Step>) -> usize {
    let dealt = Arc::new(Mutex::new(Vec::new()));
    let deck = Arc::clone(&dealt);
    let draw = move || {
        let mut dealt = deck.lock().unwrap();
        let code = nth_secret(dealt.len());
        dealt.push(code);
        code
    };
    let deal = draw.clone();
    let mut chat = Chat::new(Box::new(move |_: &Rules| Secret::new(deal()))).await;
    let mut buttons = Vec::<(_, (Button, Audience))>::new();
    let mut events = Vec::new();
    let mut shown = 0;
    for (who, place, choice, number) in steps {
        let who = UserId(who);
        chat.now = chat.now.plus(Duration::from_secs([0, 0, 0, 0, 0, 0, 700, 9000][number % 8]));
        // A typed right guess could land on another game's board and look like a leak. So right guesses go
        // only into forms, which name their game.
        let wrong = format!("1{}{}1", 1 + number % 4, 1 + number / 4 % 4);
        let request = match (COMMANDS.get(choice), buttons.len()) {
            (None, 1..) => {
                // Anyone may press any recent button, even one that was shown to someone else in private.
                let (place, button) = buttons[buttons.len() - 1 - number / 8 % buttons.len().min(8)];
                let value = match button.0 {
                    Button::New(NewGame::SetByPlayer(_)) => draw().compact(),
                    Button::Enter { form: Form::Guess(game, _), .. } if choice % 2 == 0 => {
                        let secret =
                            chat.service.state.store.game(game).await.unwrap().and_then(|game| game.secret());
                        secret.map_or(wrong, |secret| secret.expose().compact())
                    }
                    _ => wrong,
                };
                chat.pressed(who, place, button, &value)
            }
            (command, _) => {
                let (place, prefix) = [(SERVER, "!"), (SERVER, "/"), (GROUP, "/"), (dm(who), "!")][place];
                let command = command.unwrap_or(&"daily").replace("guess", &format!("guess {wrong}"));
                chat.typed(who, place, &format!("{prefix}{command}"))
            }
        };
        let place = request.place;
        let now = request.id;
        let context = context(&request);
        let (reply, effects) = chat.plan(request).await;
        let screens = shown_by(&effects);
        assert!(!matches!(reply, Reply::Fault(_)));
        assert!(!matches!(&reply, Reply::Solution { game, .. } if game.outcome.is_none()));
        events.extend(chat.service.state.store.game(now).await.unwrap().map(|game| game.id));
        // Most digit keys are left out, or they would crowd out the other buttons. No secret contains a digit
        // that is kept.
        let is_kept = |(button, _): &(Button, _)| !matches!(button, Button::Pad(_, Key::Digit(2..)));
        buttons.extend(screens.iter().flat_map(buttons_of).filter(is_kept).map(|button| (place, button)));

        // The solver sees no secret, so a guess of its own that happens to be a code gives nothing away.
        let mut exempt_codes: Vec<_> = match &reply {
            Reply::Board { event: BoardEvent::Hint { hint, .. }, .. } | Reply::PrivateHint(hint, _) => {
                vec![hint.advice.guess]
            }
            Reply::Board {
                event: BoardEvent::Tapped(tapped) | BoardEvent::AskedToGiveUp(tapped), ..
            } => {
                vec![tapped.hint.into()]
            }
            Reply::Review(view) => view.review.turns.iter().map(|turn| turn.advised).collect(),
            Reply::Comparison(view) => {
                let bots = view.games.iter().filter(|game| matches!(game.player, Contender::Bot));
                let guesses = bots.flat_map(|game| game.board.clues()).map(|clue| clue.guess);
                guesses.filter(|&guess| Some(guess) != view.game.code).collect()
            }
            _ => Vec::new(),
        };
        if place == GROUP {
            let is_read_by_anyone =
                |screen: &&Screen| context.via != Via::Slash || screen.audience == Audience::Channel;
            let dead_end =
                screens.iter().filter(is_read_by_anyone).map(content).find(|text| text.contains("`/"));
            assert_eq!(dead_end, None, "most people in a group chat have no slash commands");
        }
        let codes = dealt.lock().unwrap().clone();
        if let Reply::Board { game: GameView { id, puzzle: Some(_), outcome: None, .. }, .. } = &reply {
            let puzzle = chat.service.state.store.game(*id).await.unwrap().unwrap();
            check_an_open_puzzle(&screens[0], puzzle.secret().unwrap().expose(), &exempt_codes);
        }

        // A picture shows the same codes as its fallback text, so check the text instead.
        let mut screens = screens;
        screens.iter_mut().for_each(Screen::drop_picture);
        let mut edits =
            Vec::from_iter(card_edits(&reply, context, |_| None).into_iter().map(|(_, card)| card));
        edits.extend(
            screens[0].panel.clone().map(|panel| Screen::of(panel.collapsed).shown_to(screens[0].audience)),
        );
        for effect in effects {
            match (effect, context.via) {
                (
                    Effect::Send { collapse: Some(Collapse { content: Content::Screen(left), .. }), .. },
                    Via::Press { audience, .. },
                ) => edits.push(left.shown_to(audience)),
                (Effect::EndBoard(_, ending), _) => edits.push(Screen::of(ending)),
                _ => {}
            }
        }
        // A puzzle's given rows and code are not generated by this test, so one that equals a generated
        // secret is a coincidence and not a leak.
        if let Reply::Board { game, .. } | Reply::Solution { game, .. } = &reply
            && game.puzzle.is_some()
        {
            exempt_codes
                .extend(game.board.clues()[..game.given].iter().map(|row| row.guess).chain(game.code));
        }
        if matches!(&reply, Reply::Board { game, .. } if game.mode == Mode::Daily) {
            check_the_daily_post(&chat, &codes).await;
        }
        for screen in screens.into_iter().chain(edits) {
            let text = content(&screen);
            let drawn = screen.lines().flat_map(codes_in).collect::<Vec<_>>();
            // Also search the buttons' ids, and the plain text, in case a code was written out there.
            let ids: Vec<_> =
                screen.buttons.iter().flatten().map(|control| control.button.to_string()).collect();
            let is_in_an_id = |code: &Code| {
                ids.iter().flat_map(|id| id.split([':', '-'])).any(|field| field == code.compact())
            };
            let is_shown = |code: &&Code| {
                (drawn.contains(code) || is_in_an_id(code) || text.contains(&code.to_string()))
                    && !exempt_codes.contains(code)
            };
            for &code in codes.iter().filter(is_shown) {
                shown += 1;
                let mut games = Vec::new();
                for &id in &events {
                    games.extend(chat.service.state.store.game(id).await.unwrap());
                }
                let is_public = screen.audience == Audience::Channel && place.venue != Venue::Direct;
                let readers = (1..=3).map(UserId).filter(|&reader| is_public || reader == who);
                let spoiled: Vec<_> =
                    readers.filter(|&reader| is_guessing(reader, code, &games, now)).collect();
                assert!(spoiled.is_empty(), "{spoiled:?} can read {code} in:\n{text}");
            }
        }
    }
    shown
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(16) })]

    #[test]
    fn no_reply_reveals_a_code_to_anyone_still_guessing_it(
        steps in prop::collection::vec((1..=3u64, 0..4usize, 0..2 * COMMANDS.len(), 0..1024usize), 200),
    ) {
        let shown = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play(steps));
        prop_assert!(shown > 0, "the check never came into play");
    }
}
