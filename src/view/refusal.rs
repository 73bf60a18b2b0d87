//! Each "no", with its reason and the way on.

use super::context::Voice;
use super::document::Line;
use super::mistake::explain;
use super::phrases;
use super::screen::Screen;
use super::words::say;
use crate::command::{Button, Form, Mistake};
use crate::game::{Clue, Dimension, Mode, Options, Score};
use crate::reply::{Audience, RaceView, Refusal};

pub fn screen(refusal: &Refusal, voice: Voice) -> Screen {
    warning(reason(refusal, voice)).with_buttons(way_on(refusal, voice))
}

fn way_on(refusal: &Refusal, voice: Voice) -> Vec<Button> {
    let show = |game| Button::Older(game, 1);
    match *refusal {
        Refusal::AlreadyHosting(race) => vec![Button::EndFromAfar(race)],
        Refusal::SoloGameOpen(game)
        | Refusal::BotIsGuessing(game)
        | Refusal::BotHasNotAsked(game)
        | Refusal::OutOfTurn(game)
        | Refusal::TooManyUndos(game) => vec![show(game)],
        Refusal::SharedGameOpen { game, wanted, own_rules, may_end_at } => {
            let mut buttons = vec![show(game), Button::MyOwnGame(own_rules)];
            if may_end_at.is_none() {
                buttons.push(Button::StartAnew(game, wanted));
            }
            buttons
        }
        Refusal::NotYourGame(rules)
        | Refusal::NotTheStarter { rules, .. }
        | Refusal::SetterCannotPlay(rules) => {
            vec![Button::MyOwnGame(rules)]
        }
        Refusal::RaceIsPrivate(race) => vec![Button::Join(race)],
        Refusal::DailyIsPrivate => vec![Button::NamedDaily],
        Refusal::NoGame | Refusal::NothingToReview => vec![Button::Start],
        Refusal::Mistake(Mistake::CodeInTheOpen) if !voice.is_alone() => {
            vec![Button::Open(Form::SetCode(Options::default()))]
        }
        Refusal::GameOver(Some(ref game)) if game.mode == Mode::Daily => vec![Button::NamedDaily],
        Refusal::GameOver(_) | Refusal::GameGone | Refusal::Mistake(Mistake::UnknownButton) => {
            vec![Button::Start]
        }
        Refusal::NotInvited(rules) | Refusal::RaceSealed(rules) => vec![Button::NewRace(rules)],
        Refusal::RaceOver => vec![Button::LastReview],
        _ => Vec::new(),
    }
}

pub fn fault(counted: bool, voice: Voice) -> Screen {
    warning(if counted { say!(voice, "fault-but-counted") } else { say!(voice, "fault") })
}

fn warning(text: Line) -> Screen {
    Screen::of([Line::from("⚠ ").then(text)]).shown_to(Audience::Sender)
}

fn reason(refusal: &Refusal, voice: Voice) -> Line {
    match *refusal {
        Refusal::Mistake(ref mistake) => explain(mistake, voice),
        Refusal::NoGame => say!(voice, "no-game"),
        Refusal::RaceIsPrivate(_) => say!(voice, "race-is-private"),
        Refusal::DailyIsPrivate => say!(voice, "daily-is-private"),
        Refusal::SoloGameOpen(_) => say!(voice, "solo-game-open"),
        Refusal::SharedGameOpen { may_end_at: None, .. } => say!(voice, "shared-game-open-to-end"),
        Refusal::SharedGameOpen { may_end_at: Some(when), .. } => {
            say!(voice, "shared-game-open", when = when)
        }
        Refusal::NotTheStarter { anyone_may_end_at, .. } => {
            say!(voice, "not-the-starter", when = anyone_may_end_at)
        }
        Refusal::GameOver(Some(ref game)) if game.mode == Mode::Daily => say!(voice, "daily-over"),
        Refusal::GameOver(_) => say!(voice, "game-over"),
        Refusal::GameGone => say!(voice, "game-gone"),
        Refusal::NotYourGame(_) => say!(voice, "not-your-game"),
        Refusal::AlreadyGuessed(guess) => say!(voice, "already-guessed", guess = guess),
        Refusal::BreaksClue(Clue { guess, score: Score { in_place, out_of_place } }) => {
            say!(voice, "breaks-clue", guess = guess, in_place = in_place, out_of_place = out_of_place)
        }
        Refusal::NotYourTurn { next } => say!(voice, "not-your-turn", when = next),
        Refusal::SetterCannotPlay(_) => say!(voice, "setter-cannot-play"),
        Refusal::CodeLength => {
            let (least, most) = Dimension::Digits.range().into_inner();
            say!(voice, "code-length", least = least, most = most)
        }
        Refusal::NoHints => say!(voice, "no-hints"),
        Refusal::SolverBusy => say!(voice, "solver-busy"),
        Refusal::NothingToReview => say!(voice, "nothing-to-review"),
        Refusal::NotWhileRacing => say!(voice, "not-while-racing"),
        Refusal::BotIsGuessing(_) => say!(voice, "bot-is-guessing"),
        Refusal::BotIsNotGuessing => say!(voice, "bot-is-not-guessing"),
        Refusal::BotHasNotAsked(_) => say!(voice, "bot-has-not-asked"),
        Refusal::OutOfTurn(_) => say!(voice, "out-of-turn"),
        Refusal::ImpossibleScore(Clue { guess, score: Score { in_place, out_of_place } }) => {
            say!(voice, "impossible-score", guess = guess, in_place = in_place, out_of_place = out_of_place)
        }
        Refusal::NothingToUndo => say!(voice, "nothing-to-undo"),
        Refusal::TooManyUndos(_) => say!(voice, "too-many-undos"),
        Refusal::DailyTaken { next } => say!(voice, "daily-taken", when = next),
        Refusal::AlreadyShared => say!(voice, "already-shared"),
        Refusal::NeedsCompany => say!(voice, "needs-company"),
        Refusal::NeedsDiscord => say!(voice, "needs-discord"),
        Refusal::NeedsServer => say!(voice, "needs-server"),
        Refusal::NeedsManager => say!(voice, "needs-manager"),
        Refusal::PostNeedsBot => say!(voice, "post-needs-bot", link = format!("<{}>", voice.invite_link)),
        Refusal::PostNeedsView => say!(voice, "post-needs-view"),
        Refusal::AlreadyHosting(_) => say!(voice, "already-hosting"),
        Refusal::TooManyRacers => say!(voice, "too-many-racers", most = RaceView::MAX_RACERS),
        Refusal::NotInvited(_) => say!(voice, "not-invited"),
        Refusal::RaceSealed(_) => say!(voice, "race-sealed"),
        Refusal::RaceOver => say!(voice, "race-over"),
        Refusal::RaceIsYoung { host_may_end_at } => say!(voice, "race-is-young", when = host_may_end_at),
        Refusal::RaceNotIdle { anyone_may_end_at } => say!(voice, "race-not-idle", when = anyone_may_end_at),
        Refusal::WrongChannel(ref channels) => {
            say!(voice, "wrong-channel", channels = phrases::channels(channels))
        }
        Refusal::ChannelBusy => say!(voice, "channel-busy"),
    }
}
