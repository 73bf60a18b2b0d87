//! Chooses the screens for a reply, and who sees each. No front end widens that choice.

use super::context::RenderContext;
use super::document::Line;
use super::screen::{Placement, Screen};
use super::words::say;
use super::{board, buttons, help, hint, leaderboards, phrases, race, refusal, results, review, settings};
use crate::command::{Button, Form, Key, Pad, Tapped, Target};
use crate::game::{GameId, MessageId, Mode};
use crate::reply::{Audience, News, Refusal, Reply};
use crate::request::{Restriction, Venue, Via};

/// What the sender is answered with.
pub fn answer(reply: &Reply, context: RenderContext) -> Screen {
    // Who reads it is known only once it is written.
    let screen = placed(reply, context);
    let readers = context.read_by(screen.audience);
    if readers.language == context.language { screen } else { placed(reply, readers) }
}

fn placed(reply: &Reply, context: RenderContext) -> Screen {
    let mut screen = compose(reply, context).written_in(context.language);
    if context.restriction == Some(Restriction::PrivateAnswers) && is_meant_for_others(reply) {
        screen.news.push(say!(context, "seen-by-nobody-else"));
    }
    screen.buttons = buttons::wrap(screen.buttons, context.language);
    match context.via {
        // A private board never replaces a public message, unless that is in a DM and so has one reader. A public
        // board is on a private message where Discord has forced that.
        Via::Press { audience, .. }
            if screen.placement == Placement::InPlace
                && (screen.audience == Audience::Channel
                    || audience == Audience::Sender
                    || context.venue == Venue::Direct) =>
        {
            return screen.shown_to(audience);
        }
        Via::Text => screen.audience = Audience::Channel,
        // There a private message would hide nothing, and the bot could not fold it.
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

/// The race card that a reply has outdated, and what it should now show.
pub fn card(reply: &Reply, context: RenderContext) -> Option<(MessageId, Screen)> {
    if let Reply::Board { news: News::Tapped(_) | News::AskedToGiveUp(_), .. } = reply {
        return None;
    }
    reply.race().and_then(|race| Some((race.card?, race::card(race, context).written_in(context.language))))
}

/// The game that a reply has ended without showing its board, and how that board should now end.
pub fn unshown_ending(reply: &Reply, context: RenderContext) -> Option<(GameId, Vec<Line>)> {
    let Reply::Restarted { ended, .. } = reply else { return None };
    Some((ended.id, board::status(ended, context)))
}

/// What is left of the pressed message, if the `answer` to its button outdates it.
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
        // These buttons stand under a refusal, whose others may still be wanted.
        Reply::Board { news: News::Shown(_), .. } => return None,
        Reply::Restarted { ended, .. } => Screen::of(board::status(ended, context)),
        // It was the question that came before, for other eyes than the board.
        Reply::Board { news: News::Ended, game, .. }
            if game.audience() != audience && !context.is_alone() =>
        {
            Screen::of([say!(context, "given-up")])
        }
        Reply::Board { game, .. } if answer.panel.is_some() && game.id == button.game => {
            Screen::of([board::folded(game, button.turn, context)])
        }
        // Where the bot can edit, `card` sees to these.
        Reply::Race(race) if race.card.is_none() => race::card(race, context),
        Reply::Refused(Refusal::RaceOver) => Screen::of([say!(context, "result-title")]),
        // A race can be ended and a day can pass, and then no answer has shown how this board ended.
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

/// The screen as it would best be shown.
fn compose(reply: &Reply, context: RenderContext) -> Screen {
    // The button is the only way on, and a merged message may have no room for it.
    let offer = |text, button| Screen::of([text]).with_buttons([button]).alone();
    match reply {
        Reply::Board { news, game, race } => board::screen(*news, game, race.as_ref(), context),
        Reply::Restarted { next, .. } => compose(next, context),
        Reply::PrivateHint { advice, missed } => {
            Screen::of(hint::lines(advice, *missed, context)).shown_to(Audience::Sender)
        }
        Reply::Review(shown) => review::screen(shown, context),
        Reply::Race(race) => race::screen(race, context),
        Reply::DailyInvitation => offer(say!(context, "daily-invitation"), Button::Daily),
        &Reply::ConfirmGiveUp(game, mode) => {
            let pad = Pad { game, turn: 0, tapped: Tapped::default() };
            offer(board::give_up_question(mode, context), Button::Pad(pad, Key::GiveUp))
        }
        Reply::Share { player, day, scores, streak } => {
            results::share(player, *day, scores, *streak, context)
        }
        Reply::SetCodeInvitation(options) => {
            offer(say!(context, "set-code-invitation"), Button::Open(Form::SetCode(*options)))
        }
        Reply::Stats(player, stats) => results::stats(player, stats, context),
        Reply::Top(shown) => leaderboards::screen(shown, context),
        Reply::ConfirmForget(player) => {
            let text = if context.is_slash() {
                say!(context, "forget-press")
            } else {
                say!(context, "forget-press-or-send")
            };
            offer(text, Button::Forget(*player)).shown_to(Audience::Sender)
        }
        Reply::Forgotten => {
            Screen::of([say!(context, "forgotten", zone = phrases::zone(context))]).shown_to(Audience::Sender)
        }
        Reply::Settings { settings, changed, last_post } => {
            settings::screen(settings, *changed, *last_post, context)
        }
        Reply::Help(topic) => help::screen(*topic, context).shown_to(Audience::Sender),
        Reply::Greeting => {
            Screen::of([say!(context, "greeting")]).with_buttons([Button::Start, Button::NamedDaily])
        }
        Reply::Refused(refusal) => refusal::screen(refusal, context),
        Reply::Fault { counted } => refusal::fault(*counted, context),
    }
}
