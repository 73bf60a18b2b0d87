//! Chooses the screen for a reply, and who should see it.

use super::context::RenderContext;
use super::document::Line;
use super::label::Label;
use super::screen::Screen;
use super::words::say;
use super::{
    board, buttons, comparison, help, hint, leaderboards, phrases, race, refusal, results, review, settings,
    solution,
};
use crate::command::{Button, Key, KeypadState, NewGame, Pad};
use crate::game::Mode;
use crate::service::reply::{Audience, BoardEvent, RaceView, Reply};
use crate::service::request::Restriction;

/// The screen that answers the sender, in the context's language.
pub fn answer(reply: &Reply, context: RenderContext) -> Screen {
    let mut screen = compose(reply, context).written_in(context.language);
    if context.restriction == Some(Restriction::PrivateAnswers) && is_meant_for_others(reply) {
        screen.body.push(say!(context, "seen-by-nobody-else"));
    }
    if context.is_read_only || context.allows_only_the_daily {
        buttons::remove_public_ones(&mut screen.buttons);
    }
    screen.buttons = buttons::wrap(screen.buttons, context.language);
    screen
}

/// Whether the reply is pointless unless other people can see it.
fn is_meant_for_others(reply: &Reply) -> bool {
    match reply {
        Reply::Race(race) => race.code.is_none(),
        Reply::Share { .. } => true,
        Reply::Board { event: BoardEvent::Started, game, .. } => game.mode == Mode::Friend,
        _ => false,
    }
}

/// The public result of a race that is over.
pub fn race_result(race: &RaceView, context: RenderContext) -> Screen {
    race::screen(race, context).written_in(context.language)
}

/// A race's card (its public message) in its current state.
pub fn race_card(race: &RaceView, context: RenderContext) -> Screen {
    race::card(race, context).written_in(context.language)
}

/// Dispatches each kind of reply to the function that builds its screen.
fn compose(reply: &Reply, context: RenderContext) -> Screen {
    // An offer is a line with one button. It is never merged with other answers: the button is the only way
    // to continue, and a merged message may have no room for it.
    let offer = |text, label: Label, button| Screen::of([text]).with_buttons([label.on(button)]).alone();
    match reply {
        Reply::Board { event, game, race } => board::screen(*event, game, race.as_ref(), context),
        Reply::Restarted { next, .. } => compose(next, context),
        Reply::PrivateHint(hint, board) => {
            Screen::of(hint::lines(hint, board, context)).shown_to(Audience::Sender)
        }
        Reply::Review(shown) => review::screen(shown, context),
        Reply::Comparison(shown) => comparison::screen(shown, context),
        Reply::Solution { game, steps, audience } => {
            solution::screen(game, steps, context).shown_to(*audience)
        }
        Reply::Race(race) => race::screen(race, context),
        Reply::RaceCard { race, blocks_new_race } => {
            let mut card = race::card(race, context);
            if *blocks_new_race {
                card.body
                    .splice(..0, [Line::from("⚠ ").then(say!(context, "already-hosting")), Line::default()]);
            }
            card
        }
        Reply::DailyInvitation => offer(say!(context, "daily-invitation"), Label::Play, Button::Daily),
        &Reply::ReviewInvitation(daily) => {
            offer(say!(context, "review-invitation"), Label::Review, Button::Review(daily, 1))
        }
        &Reply::ConfirmGuess { game, guess, player } => {
            let button = Button::ConfirmGuess(game, guess.into(), player);
            Screen {
                is_question: true,
                ..offer(say!(context, "confirm-guess", guess = guess), Label::Send, button)
            }
        }
        &Reply::PlayInPrivate { race } => {
            let button = race.map_or(Button::Daily, Button::Join);
            Screen { is_question: true, ..offer(say!(context, "play-in-private"), Label::Play, button) }
        }
        &Reply::ConfirmGiveUp(game, mode) => {
            let pad = Pad { game, turn: 0, tapped: KeypadState::default() };
            offer(board::give_up_question(mode, context), Label::ConfirmGiveUp, Button::Pad(pad, Key::GiveUp))
        }
        Reply::Share { player, day, guesses, earned } => {
            results::share(player, *day, *guesses, earned, context)
        }
        Reply::SetCodeInvitation(options) => offer(
            say!(context, "set-code-invitation"),
            Label::SetCode,
            Button::New(NewGame::SetByPlayer(*options)),
        ),
        Reply::Stats(player, stats) => results::stats(player, stats, context),
        Reply::Top(shown) => leaderboards::screen(shown, context),
        Reply::Removed(player) => Screen::of([say!(context, "removed", player = player)]),
        Reply::Restored(player) => Screen::of([say!(context, "restored", player = player)]),
        Reply::ConfirmForget(player) => {
            let text = if context.is_slash() {
                say!(context, "forget-press")
            } else {
                say!(context, "forget-press-or-send")
            };
            let mut screen = offer(text, Label::Forget, Button::Forget(*player));
            screen.body.extend(phrases::privacy_policy(context));
            screen.shown_to(Audience::Sender)
        }
        Reply::Forgotten => {
            let text = say!(context, "forgotten", zone = phrases::zone(context));
            Screen::of([text].into_iter().chain(phrases::privacy_policy(context))).shown_to(Audience::Sender)
        }
        Reply::Settings { settings, changed, last_post } => {
            settings::screen(settings, *changed, *last_post, context)
        }
        Reply::Help(topic) => help::screen(*topic, context).shown_to(Audience::Sender),
        Reply::Greeting => Screen::of([say!(context, "greeting")]).with_buttons(help::start_buttons()),
        Reply::Refused(refusal) => refusal::screen(refusal, context),
        Reply::Fault(counted) => refusal::fault(*counted, context),
    }
}
