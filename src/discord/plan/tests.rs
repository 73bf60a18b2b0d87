//! Table-driven tests of how replies are delivered.

use super::*;
use crate::command::KeypadState;
use crate::game::testing::{board, code};
use crate::game::{EventId, GuildId, Mode, Outcome, Rules, Time};
use crate::language::Language;
use crate::service::reply::RaceView;

const GAME: GameId = EventId(1);
const SERVER: Venue = Venue::Server(GuildId(1));
const GROUP: Venue = Venue::UserInstall(None);

fn rules() -> Rules {
    Rules::new(4, 9, 10).unwrap()
}

fn game(mode: Mode) -> GameView {
    GameView {
        id: GAME,
        moves: 1,
        last_move: Time(0),
        mode,
        day: None,
        owner: None,
        board: board(rules(), code("1225"), &[code("1111")]),
        puzzle: None,
        given: 0,
        steps: None,
        ordinary_rules: rules(),
        guessers: Vec::new(),
        assisted: false,
        bot_turn: None,
        outcome: None,
        is_settled: false,
        code: None,
        points: 0,
        earned: None,
    }
}

fn ended(mode: Mode) -> GameView {
    GameView { outcome: Some(Outcome::GaveUp), code: Some(code("1225")), ..game(mode) }
}

fn shows(event: BoardEvent, mode: Mode) -> Reply {
    Reply::Board {
        event,
        game: if event == BoardEvent::Ended { ended(mode) } else { game(mode) },
        race: None,
    }
}

fn is_over(mode: Mode) -> Reply {
    Reply::Refused(Refusal::GameOver(Some(ended(mode).into())))
}

fn race(is_over: bool) -> RaceView {
    RaceView {
        id: GAME,
        host: None,
        rules: rules(),
        invited: Vec::new(),
        racers: Vec::new(),
        has_forgotten_rival: false,
        race_message: Some(MessageId(9)),
        code: is_over.then(|| code("1225")),
    }
}

/// A public live board with newer messages below it, changed by each of the words in `traits`.
fn pressed(traits: &str) -> PressedMessage {
    let has = |word| traits.split(' ').any(|it| it == word);
    let board = [("outdated", BoardStatus::Outdated), ("unknown", BoardStatus::Unknown)]
        .into_iter()
        .find_map(|(word, status)| has(word).then_some(status));
    PressedMessage {
        audience: if has("private") { Audience::Sender } else { Audience::Channel },
        target: (!has("buttonless")).then_some(Target { game: GAME, turn: Some(1) }),
        merged_text: has("merged").then(|| "its merged text".into()),
        is_newest: has("newest"),
        needs_token: has("private") || has("unreachable"),
        board: board.unwrap_or(BoardStatus::Live("its recorded text".into())),
    }
}

fn context(venue: Venue, pressed: Option<&PressedMessage>) -> RenderContext<'static> {
    let via = pressed.map_or(Via::Slash, |it| Via::Press { message: MessageId(2), audience: it.audience });
    RenderContext { venue, via, ..RenderContext::TERMINAL }
}

fn in_words(effect: &Effect) -> String {
    let to = |screen: &Screen| if screen.audience == Audience::Sender { "private" } else { "public" };
    match effect {
        Effect::Defer => "defer".into(),
        Effect::Update(screen) => format!("update {}", to(screen)),
        Effect::Send { screen, collapse: None } => format!("send {}", to(screen)),
        Effect::Send { screen, collapse: Some(Collapse { content, .. }) } => {
            let left = match content {
                Content::Markdown(text) => text,
                Content::Screen(screen) if screen.panel.is_some() => "the whole board",
                Content::Screen(_) => "a summary",
            };
            format!("send {}, collapse to {left}", to(screen))
        }
        Effect::EndBoard(..) => "end board".into(),
        Effect::Announce { is_in_the_answer: true, .. } => "announce if lost".into(),
        Effect::Announce { .. } => "announce".into(),
    }
}

/// Checks rows of a reply, a venue, the pressed message's traits (or `slash`) and the expected effects.
fn check<const N: usize>(table: [(Reply, Venue, &str, &str); N]) {
    for (row, (reply, venue, traits, expected)) in table.into_iter().enumerate() {
        let pressed = (traits != "slash").then(|| pressed(traits));
        let effects = plan(&reply, context(venue, pressed.as_ref()), pressed.as_ref());
        assert_eq!(Vec::from_iter(effects.iter().map(in_words)).join(", "), expected, "row {row}");
    }
}

#[test]
fn placing() {
    let tapped = BoardEvent::Tapped(KeypadState::default());
    let asked = BoardEvent::AskedToGiveUp(KeypadState::default());
    check([
        (shows(BoardEvent::Scored, Mode::Solo), SERVER, "slash", "send public"),
        (shows(BoardEvent::Scored, Mode::Daily), SERVER, "slash", "send private"),
        (shows(BoardEvent::Scored, Mode::Solo), SERVER, "", "update public"),
        (shows(tapped, Mode::Solo), SERVER, "unknown", "update public"),
        (shows(BoardEvent::Scored, Mode::Shared), SERVER, "newest", "update public"),
        (shows(BoardEvent::Scored, Mode::Shared), GROUP, "private", "update private"),
        (shows(BoardEvent::Scored, Mode::Daily), SERVER, "private", "update private"),
        (shows(BoardEvent::Scored, Mode::Daily), SERVER, "private outdated", "update private"),
        (shows(BoardEvent::Scored, Mode::Daily), Venue::Direct, "", "update public"),
        (shows(BoardEvent::Started, Mode::Daily), SERVER, "buttonless", "send private"),
        (shows(BoardEvent::Started, Mode::Daily), Venue::Direct, "buttonless", "send public"),
        (shows(BoardEvent::Scored, Mode::Solo), SERVER, "buttonless", "send public"),
        (shows(asked, Mode::Shared), SERVER, "newest", "send private"),
        (shows(asked, Mode::Shared), GROUP, "unreachable", "update public"),
    ]);
}

#[test]
fn collapsing() {
    let restarted = Reply::Restarted {
        ended: ended(Mode::Shared).into(),
        next: shows(BoardEvent::Started, Mode::Shared).into(),
    };
    check([
        (shows(BoardEvent::Scored, Mode::Shared), SERVER, "", "send public, collapse to its recorded text"),
        (shows(BoardEvent::Scored, Mode::Shared), SERVER, "unknown", "send public, collapse to a summary"),
        (shows(BoardEvent::Scored, Mode::Solo), SERVER, "outdated", "send public, collapse to a summary"),
        (
            shows(BoardEvent::Scored, Mode::Solo),
            SERVER,
            "merged",
            "send public, collapse to its recorded text",
        ),
        (
            shows(BoardEvent::Scored, Mode::Solo),
            SERVER,
            "merged unknown",
            "send public, collapse to its merged text",
        ),
        (shows(BoardEvent::Ended, Mode::Daily), SERVER, "unknown", "send private, collapse to a summary"),
        (shows(BoardEvent::Shown(1), Mode::Solo), SERVER, "outdated", "send public"),
        (is_over(Mode::Solo), SERVER, "", "send private"),
        (is_over(Mode::Solo), SERVER, "outdated", "send private, collapse to a summary"),
        (restarted, SERVER, "outdated", "send public, collapse to a summary, end board"),
        (Reply::Refused(Refusal::NoHints), SERVER, "outdated", "send private"),
    ]);
}

#[test]
fn deferring() {
    let guess = || shows(BoardEvent::Scored, Mode::Shared);
    check([
        (guess(), GROUP, "unreachable", "defer, send public, collapse to its recorded text"),
        (
            shows(BoardEvent::Ended, Mode::Shared),
            SERVER,
            "private outdated",
            "defer, send public, collapse to a summary",
        ),
        (is_over(Mode::Daily), SERVER, "private", "defer, send private, collapse to the whole board"),
        (guess(), GROUP, "unreachable newest", "update public"),
        (guess(), GROUP, "unreachable buttonless", "send public"),
    ]);
}

#[test]
fn a_races_result_reaches_the_channel() {
    let guess = |is_over| Reply::Board {
        event: BoardEvent::Scored,
        game: game(Mode::Racer),
        race: Some(race(is_over)),
    };
    check([
        (guess(false), SERVER, "private", "update private"),
        (guess(true), SERVER, "private", "update private, announce"),
        (Reply::Race(race(true)), SERVER, "slash", "send public, announce if lost"),
    ]);
}

#[test]
fn a_guess_updates_the_card_and_a_tap_does_not() {
    let card = |event| {
        let reply = Reply::Board { event, game: game(Mode::Racer), race: Some(race(false)) };
        card_edits(&reply, context(SERVER, None), |_| None).pop().map(|(message, _)| message)
    };
    assert_eq!(
        (card(BoardEvent::Scored), card(BoardEvent::Tapped(KeypadState::default()))),
        (Some(MessageId(9)), None)
    );
}

#[test]
fn only_a_private_answer_is_in_the_senders_language() {
    let german = Language::of_locale("de").unwrap();
    let context = RenderContext { own_language: Some(german), ..context(SERVER, None) };
    for (mode, is_german) in [(Mode::Daily, true), (Mode::Solo, false)] {
        let effects = plan(&shows(BoardEvent::Scored, mode), context, None);
        assert!(
            matches!(&effects[..], [Effect::Send { screen, .. }] if (screen.language == german) == is_german)
        );
    }
}
