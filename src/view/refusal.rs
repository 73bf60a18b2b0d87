//! The message for each refusal: the reason, and buttons for what to do instead.

use super::context::RenderContext;
use super::document::{Line, Span};
use super::label::Label;
use super::mistake::explain;
use super::screen::{Control, Screen};
use super::words::say;
use super::{buttons, phrases};
use crate::command::{Button, Mistake, NewGame};
use crate::game::{Clue, Dimension, Mode, Options, Scope, Score};
use crate::service::reply::{Audience, RaceView, Refusal, WasSaved};
use crate::service::request::Venue;

pub fn screen(refusal: &Refusal, context: RenderContext) -> Screen {
    warning(reason(refusal, context)).with_buttons(next_steps(refusal, context))
}

/// The buttons that offer a next step after a refusal.
fn next_steps(refusal: &Refusal, context: RenderContext) -> Vec<Control> {
    let show = |game| Label::ShowGame.on(Button::Board(game, 1));
    let my_own = |rules| Label::MyOwnGame.on(Button::WithRules(rules, Scope::Solo));
    let daily = Label::Daily.on(Button::Daily);
    match *refusal {
        Refusal::SoloGameOpen(game, wanted) => {
            vec![show(game), Label::StartAnew.on(Button::StartAnew(game, wanted))]
        }
        Refusal::BotIsGuessing(game)
        | Refusal::BotHasNotAsked(game)
        | Refusal::StaleButton(game)
        | Refusal::TooManyUndos(game) => vec![show(game)],
        Refusal::SharedGameOpen { game, wanted, own_rules, must_wait_until } => {
            let own = match wanted {
                NewGame::Puzzle(puzzle) => {
                    Label::MyOwnGame.on(Button::New(NewGame::Puzzle(puzzle.with_scope(Scope::Solo))))
                }
                _ => my_own(own_rules),
            };
            let mut buttons = vec![show(game), own];
            if must_wait_until.is_none() {
                buttons.push(Label::StartAnew.on(Button::StartAnew(game, wanted)));
            }
            buttons
        }
        Refusal::NotYourGame(rules)
        | Refusal::NotTheStarter { rules, .. }
        | Refusal::SetterCannotPlay(rules) => {
            vec![my_own(rules)]
        }
        Refusal::RaceIsPrivate(race) => vec![Label::Play.on(Button::Join(race))],
        Refusal::DailyIsPrivate => vec![daily],
        Refusal::Mistake(Mistake::CodeInPublic) if !context.is_alone() => {
            vec![Label::SetCode.on(Button::New(NewGame::SetByPlayer(Options::default())))]
        }
        Refusal::GameOver(Some(ref game)) if game.mode == Mode::Daily => vec![daily],
        Refusal::NoGame
        | Refusal::NothingToReview
        | Refusal::GameOver(_)
        | Refusal::GameGone
        | Refusal::Mistake(Mistake::UnknownButton) => {
            vec![buttons::new_game()]
        }
        Refusal::NotInvited(rules) | Refusal::RaceAlreadyPlayed(rules) | Refusal::RaceOver(rules) => {
            vec![Label::NewRace.on(Button::Race(rules.into()))]
        }
        _ => Vec::new(),
    }
}

/// The message for an internal error. `counted` is whether the player's move was saved anyway.
pub fn fault(counted: WasSaved, context: RenderContext) -> Screen {
    warning(match counted {
        WasSaved::Yes => say!(context, "fault-but-counted"),
        WasSaved::No => say!(context, "fault"),
        WasSaved::Unknown => say!(context, "fault-may-have-counted"),
    })
}

fn warning(text: Line) -> Screen {
    Screen::of([Line::from("⚠ ").then(text)]).shown_to(Audience::Sender)
}

/// The sentence that explains a refusal.
fn reason(refusal: &Refusal, context: RenderContext) -> Line {
    match *refusal {
        Refusal::Mistake(ref mistake) => explain(mistake, context),
        Refusal::NoGame => say!(context, "no-game"),
        Refusal::RaceIsPrivate(_) => say!(context, "race-is-private"),
        Refusal::RaceIsElsewhere(channel) => {
            say!(context, "race-is-elsewhere", channel = Span::Channel(channel))
        }
        Refusal::DailyIsPrivate => say!(context, "daily-is-private"),
        Refusal::SoloGameOpen(..) if context.venue == Venue::Terminal => {
            say!(context, "solo-game-open-terminal")
        }
        Refusal::SoloGameOpen(..) => say!(context, "solo-game-open"),
        Refusal::SharedGameOpen { must_wait_until: None, .. } => say!(context, "shared-game-open-to-end"),
        Refusal::SharedGameOpen { must_wait_until: Some(when), .. } => {
            say!(context, "shared-game-open", when = when)
        }
        Refusal::NotTheStarter { anyone_may_end_at, .. } => {
            say!(context, "not-the-starter", when = anyone_may_end_at)
        }
        Refusal::GameOver(Some(ref game)) if game.mode == Mode::Daily => say!(context, "daily-over"),
        Refusal::GameOver(_) => say!(context, "game-over"),
        Refusal::GameGone => say!(context, "game-gone"),
        Refusal::NotYourGame(_) => say!(context, "not-your-game"),
        Refusal::AlreadyGuessed(guess) => say!(context, "already-guessed", guess = guess),
        Refusal::BreaksClue(Clue { guess, score: Score { in_place, out_of_place } }) => {
            say!(context, "breaks-clue", guess = guess, in_place = in_place, out_of_place = out_of_place)
        }
        Refusal::NotYourTurn { next } => say!(context, "not-your-turn", when = next),
        Refusal::SetterCannotPlay(_) => say!(context, "setter-cannot-play"),
        Refusal::CodeLength => {
            let (least, most) = Dimension::Digits.range().into_inner();
            say!(context, "code-length", least = least, most = most)
        }
        Refusal::NotYourGuess => say!(context, "not-your-guess"),
        Refusal::NoHints => say!(context, "no-hints"),
        Refusal::CrackBlockedByPrivateBoard => say!(context, "no-cracking"),
        Refusal::SolverBusy => say!(context, "solver-busy"),
        Refusal::NothingToReview => say!(context, "nothing-to-review"),
        Refusal::NotWhileRacing => say!(context, "not-while-racing"),
        Refusal::NothingToCompare => say!(context, "nothing-to-compare"),
        Refusal::BotIsGuessing(_) => say!(context, "bot-is-guessing"),
        Refusal::BotIsNotGuessing => say!(context, "bot-is-not-guessing"),
        Refusal::BotHasNotAsked(_) => say!(context, "bot-has-not-asked"),
        Refusal::StaleButton(_) => say!(context, "out-of-turn"),
        Refusal::ImpossibleScore(Clue { guess, score: Score { in_place, out_of_place } }) => {
            say!(context, "impossible-score", guess = guess, in_place = in_place, out_of_place = out_of_place)
        }
        Refusal::NothingToUndo => say!(context, "nothing-to-undo"),
        Refusal::TooManyUndos(_) => say!(context, "too-many-undos"),
        Refusal::DailyAlreadyPlayed { next } => say!(context, "daily-taken", when = next),
        Refusal::AlreadyShared => say!(context, "already-shared"),
        Refusal::ReadOnly => say!(context, "read-only"),
        Refusal::NeedsCommunity => say!(context, "needs-company"),
        Refusal::NeedsDiscord => say!(context, "needs-discord"),
        Refusal::NeedsServer => say!(context, "needs-server"),
        Refusal::ServerSetting => say!(context, "server-setting"),
        Refusal::NeedsManager => say!(context, "needs-manager"),
        Refusal::NotAMember => say!(context, "not-a-member"),
        Refusal::NotRemoved => say!(context, "not-removed"),
        Refusal::PostNeedsBot => say!(context, "post-needs-bot", link = format!("<{}>", context.invite_link)),
        Refusal::PostNeedsView => say!(context, "post-needs-view"),
        Refusal::TooManyRacers => say!(context, "too-many-racers", most = RaceView::MAX_RACERS),
        Refusal::NotInvited(_) => say!(context, "not-invited"),
        Refusal::RaceAlreadyPlayed(_) => say!(context, "race-taken"),
        Refusal::RaceOver(_) => say!(context, "race-over"),
        Refusal::TooEarlyToEndRace { host_may_end_at } => {
            say!(context, "race-is-young", when = host_may_end_at)
        }
        Refusal::RaceNotIdle { anyone_may_end_at } => {
            say!(context, "race-not-idle", when = anyone_may_end_at)
        }
        Refusal::WrongChannel(ref channels) => {
            say!(context, "wrong-channel", channels = phrases::channels(channels))
        }
        Refusal::ChannelBusy => say!(context, "channel-busy"),
        Refusal::TooManyCommands => say!(context, "too-many-commands"),
    }
}
