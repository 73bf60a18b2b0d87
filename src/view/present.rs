//! Chooses the screens for a reply, and who sees each. A front end never shows one to a wider audience.

use super::context::RenderContext;
use super::document::Line;
use super::label::Label;
use super::screen::{Placement, Screen};
use super::words::say;
use super::{
    board, buttons, help, hint, leaderboards, phrases, race, refusal, results, review, settings, solution,
};
use crate::command::{Button, Key, NewGame, Pad, Tapped, Target};
use crate::game::{GameId, MessageId, Mode};
use crate::service::reply::{Audience, News, Refusal, Reply};
use crate::service::request::{Restriction, Venue, Via};

/// The screen that answers the sender.
pub fn answer(reply: &Reply, context: RenderContext) -> Screen {
    // The audience is known only once the screen is built, so build it again if they read another language.
    let screen = placed(reply, context);
    let readers = context.read_by(screen.audience);
    if readers.language == context.language { screen } else { placed(reply, readers) }
}

/// The screen for `reply`, with its audience and placement adapted to how the request was sent.
fn placed(reply: &Reply, context: RenderContext) -> Screen {
    let mut screen = compose(reply, context).written_in(context.language);
    if context.restriction == Some(Restriction::PrivateAnswers) && is_meant_for_others(reply) {
        screen.news.push(say!(context, "seen-by-nobody-else"));
    }
    screen.buttons = buttons::wrap(screen.buttons, context.language);
    match context.via {
        // Edit the pressed message, and keep its audience. A private board never replaces a public message,
        // except in a DM, which has one reader. A public board can be on a private message if Discord forced
        // that.
        Via::Press { audience, .. }
            if screen.placement == Placement::InPlace
                && (screen.audience == Audience::Channel
                    || audience == Audience::Sender
                    || context.venue == Venue::Direct) =>
        {
            return screen.shown_to(audience);
        }
        Via::Text => screen.audience = Audience::Channel,
        // In a DM a private message hides nothing, and the bot could not edit it later to fold the board.
        Via::Press { .. } if context.venue == Venue::Direct && screen.panel.is_some() => {
            screen.audience = Audience::Channel
        }
        Via::Press { .. } | Via::Slash => {}
    }
    if screen.placement == Placement::InPlace {
        screen.placement = Placement::New;
    }
    screen
}

fn is_meant_for_others(reply: &Reply) -> bool {
    match reply {
        Reply::Race(race) => race.code.is_none(),
        Reply::Share { .. } => true,
        Reply::Board { news: News::Started, game, .. } => game.mode == Mode::Friend,
        _ => false,
    }
}

/// The public result, if this reply has ended a race.
pub fn race_result(reply: &Reply, context: RenderContext) -> Option<Screen> {
    reply
        .race()
        .filter(|race| race.code.is_some())
        .map(|race| race::screen(race, context).written_in(context.language))
}

/// The race's public message, if `reply` has made it stale, and the screen that should replace it.
pub fn card(reply: &Reply, context: RenderContext) -> Option<(MessageId, Screen)> {
    if let Reply::Board { news: News::Tapped(_) | News::AskedToGiveUp(_), .. } = reply {
        return None;
    }
    reply.race().and_then(|race| Some((race.card?, race::card(race, context).written_in(context.language))))
}

/// The game that `reply` has ended without showing its board, and the lines that say how the game ended.
pub fn unshown_ending(reply: &Reply, context: RenderContext) -> Option<(GameId, Vec<Line>)> {
    let Reply::Restarted { ended, .. } = reply else { return None };
    Some((ended.id, board::status(ended, context)))
}

/// The short screen that replaces the pressed message, if `answer` makes that message stale.
pub fn folded_press(
    reply: &Reply,
    answer: &Screen,
    button: Target,
    context: RenderContext,
) -> Option<Screen> {
    let Via::Press { audience, .. } = context.via else { return None };
    let context = context.read_by(audience);
    let was_private = audience == Audience::Sender;
    let left = match reply {
        _ if answer.placement == Placement::InPlace => return None,
        // A button that shows the board can be under a refusal, whose other buttons may still be needed.
        Reply::Board { news: News::Shown(_), .. } => return None,
        Reply::Restarted { ended, .. } => Screen::of(board::status(ended, context)),
        // The pressed message was the request to confirm giving up, which had another audience than the
        // board.
        Reply::Board { news: News::Ended, game, .. }
            if game.audience() != audience && !context.is_alone() =>
        {
            Screen::of([say!(context, "given-up")])
        }
        Reply::Board { game, .. } if answer.panel.is_some() && game.id == button.game => {
            Screen::of([board::folded(game, button.turn, context)])
        }
        // If the bot can edit the race's message, `card` updates it instead.
        Reply::Race(race) if race.card.is_none() => race::card(race, context),
        Reply::Refused(Refusal::RaceOver) => Screen::of([say!(context, "result-title")]),
        // A private board can end unseen, when its race is ended or its day passes, so show the ending now.
        Reply::Refused(Refusal::GameOver(Some(game))) if game.mode.is_private() && was_private => {
            board::screen(News::Scored, game, None, context)
        }
        Reply::Refused(Refusal::GameOver(Some(game))) => {
            Screen::of([board::folded(game, button.turn, context)])
        }
        _ => return None,
    };
    Some(left.written_in(context.language))
}

/// The screen for `reply`, with its preferred audience and placement.
fn compose(reply: &Reply, context: RenderContext) -> Screen {
    // Send these alone: the button is the only way to continue, and a merged message may have no room for it.
    let offer = |text, label: Label, button| Screen::of([text]).with_buttons([label.on(button)]).alone();
    match reply {
        Reply::Board { news, game, race } => board::screen(*news, game, race.as_ref(), context),
        Reply::Restarted { next, .. } => compose(next, context),
        Reply::PrivateHint(hint, board) => {
            Screen::of(hint::lines(hint, board, context)).shown_to(Audience::Sender)
        }
        Reply::Review(shown) => review::screen(shown, context),
        Reply::Solution { game, steps, audience } => {
            solution::screen(game, steps, context).shown_to(*audience)
        }
        Reply::Race(race) => race::screen(race, context),
        Reply::DailyInvitation => offer(say!(context, "daily-invitation"), Label::Play, Button::Daily),
        &Reply::ReviewInvitation(daily) => {
            offer(say!(context, "review-invitation"), Label::Review, Button::Review(daily, 1))
        }
        &Reply::ConfirmGiveUp(game, mode) => {
            let pad = Pad { game, turn: 0, tapped: Tapped::default() };
            offer(board::give_up_question(mode, context), Label::ConfirmGiveUp, Button::Pad(pad, Key::GiveUp))
        }
        Reply::Share { player, day, scores, earned } => results::share(player, *day, scores, earned, context),
        Reply::SetCodeInvitation(options) => offer(
            say!(context, "set-code-invitation"),
            Label::SetCode,
            Button::New(NewGame::SetByAsker(*options)),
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
            offer(text, Label::Forget, Button::Forget(*player)).shown_to(Audience::Sender)
        }
        Reply::Forgotten => {
            Screen::of([say!(context, "forgotten", zone = phrases::zone(context))]).shown_to(Audience::Sender)
        }
        Reply::Settings { settings, changed, last_post } => {
            settings::screen(settings, *changed, *last_post, context)
        }
        Reply::Help(topic) => help::screen(*topic, context).shown_to(Audience::Sender),
        Reply::Greeting => Screen::of([say!(context, "greeting")]).with_buttons(help::ways_to_begin()),
        Reply::Refused(refusal) => refusal::screen(refusal, context),
        Reply::Fault(counted) => refusal::fault(*counted, context),
    }
}
