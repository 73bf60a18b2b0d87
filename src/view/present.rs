//! Chooses the screens for a reply, and who sees each. No front end widens that choice.

use super::context::Voice;
use super::document::Line;
use super::screen::{Placement, Screen};
use super::words::say;
use super::{board, buttons, help, hint, leaderboards, phrases, race, refusal, results, review, settings};
use crate::command::{Button, Form, Key, Pad, Tapped, Target};
use crate::game::{GameId, MessageId, Mode};
use crate::reply::{Audience, News, Refusal, Reply};
use crate::request::{Restriction, Venue, Via};

/// What the sender is answered with.
pub fn answer(reply: &Reply, voice: Voice) -> Screen {
    // Who reads it is known only once it is written.
    let screen = placed(reply, voice);
    let readers = voice.read_by(screen.audience);
    if readers.language == voice.language { screen } else { placed(reply, readers) }
}

fn placed(reply: &Reply, voice: Voice) -> Screen {
    let mut screen = compose(reply, voice).written_in(voice.language);
    if voice.restriction == Some(Restriction::PrivateAnswers) && is_meant_for_others(reply) {
        screen.news.push(say!(voice, "seen-by-nobody-else"));
    }
    screen.buttons = buttons::wrap(screen.buttons, voice.language);
    match voice.via {
        // A private board never replaces a public message, unless that is in a DM and so has one reader. A public
        // board is on a private message where Discord has forced that.
        Via::Press { audience, .. }
            if screen.placement == Placement::InPlace
                && (screen.audience == Audience::Channel
                    || audience == Audience::Sender
                    || voice.venue == Venue::Direct) =>
        {
            return screen.shown_to(audience);
        }
        Via::Text => screen.audience = Audience::Channel,
        // There a private message would hide nothing, and the bot could not fold it.
        Via::Press { .. } if voice.venue == Venue::Direct && screen.panel.is_some() => {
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
pub fn race_result(reply: &Reply, voice: Voice) -> Option<Screen> {
    reply
        .race()
        .filter(|race| race.code.is_some())
        .map(|race| race::screen(race, voice).written_in(voice.language))
}

/// The race card that a reply has outdated, and what it should now show.
pub fn card(reply: &Reply, voice: Voice) -> Option<(MessageId, Screen)> {
    if let Reply::Board { news: News::Tapped(_) | News::AskedToGiveUp(_), .. } = reply {
        return None;
    }
    reply.race().and_then(|race| Some((race.card?, race::card(race, voice).written_in(voice.language))))
}

/// The game that a reply has ended without showing its board, and how that board should now end.
pub fn unshown_ending(reply: &Reply, voice: Voice) -> Option<(GameId, Vec<Line>)> {
    let Reply::Restarted { ended, .. } = reply else { return None };
    Some((ended.id, board::status(ended, voice)))
}

/// What is left of the pressed message, if the `answer` to its button outdates it.
pub fn folded_press(reply: &Reply, answer: &Screen, button: Target, voice: Voice) -> Option<Screen> {
    let Via::Press { audience, .. } = voice.via else { return None };
    let (voice, was_private) = (voice.read_by(audience), audience == Audience::Sender);
    let left = match reply {
        _ if answer.placement == Placement::InPlace => return None,
        // These buttons stand under a refusal, whose others may still be wanted.
        Reply::Board { news: News::Shown(_), .. } => return None,
        Reply::Restarted { ended, .. } => Screen::of(board::status(ended, voice)),
        // It was the question that came before, for other eyes than the board.
        Reply::Board { news: News::Ended, game, .. } if game.audience() != audience && !voice.is_alone() => {
            Screen::of([say!(voice, "given-up")])
        }
        Reply::Board { game, .. } if answer.panel.is_some() && game.id == button.game => {
            Screen::of([board::folded(game, button.turn, voice)])
        }
        // Where the bot can edit, `card` sees to these.
        Reply::Race(race) if race.card.is_none() => race::card(race, voice),
        Reply::Refused(Refusal::RaceOver) => Screen::of([say!(voice, "result-title")]),
        // A race can be ended and a day can pass, and then no answer has shown how this board ended.
        Reply::Refused(Refusal::GameOver(Some(game))) if game.mode.is_private() && was_private => {
            board::screen(News::Scored, game, None, voice)
        }
        Reply::Refused(Refusal::GameOver(Some(game))) => {
            Screen::of([board::folded(game, button.turn, voice)])
        }
        _ => return None,
    };
    Some(left.written_in(voice.language))
}

/// The screen as it would best be shown.
fn compose(reply: &Reply, voice: Voice) -> Screen {
    // The button is the only way on, and a merged message would lose it.
    let offer = |text, button| Screen::of([text]).with_buttons([button]).alone();
    match reply {
        Reply::Board { news, game, race } => board::screen(*news, game, race.as_ref(), voice),
        Reply::Restarted { next, .. } => compose(next, voice),
        Reply::PrivateHint { advice, missed } => {
            Screen::of(hint::lines(advice, *missed, voice)).shown_to(Audience::Sender)
        }
        Reply::Review(shown) => review::screen(shown, voice),
        Reply::Race(race) => race::screen(race, voice),
        Reply::DailyInvitation => offer(say!(voice, "daily-invitation"), Button::Daily),
        &Reply::ConfirmGiveUp(game, mode) => {
            let pad = Pad { game, turn: 0, tapped: Tapped::default() };
            offer(board::give_up_question(mode, voice), Button::Pad(pad, Key::GiveUp))
        }
        Reply::Share { player, day, scores, streak } => results::share(player, *day, scores, *streak, voice),
        Reply::SetCodeInvitation(options) => {
            offer(say!(voice, "set-code-invitation"), Button::Open(Form::SetCode(*options)))
        }
        Reply::Stats(player, stats) => results::stats(player, stats, voice),
        Reply::Top(shown) => leaderboards::screen(shown, voice),
        Reply::ConfirmForget(player) => {
            let text = if voice.is_slash() {
                say!(voice, "forget-press")
            } else {
                say!(voice, "forget-press-or-send")
            };
            offer(text, Button::Forget(*player)).shown_to(Audience::Sender)
        }
        Reply::Forgotten => {
            Screen::of([say!(voice, "forgotten", zone = phrases::zone(voice))]).shown_to(Audience::Sender)
        }
        Reply::Settings { settings, changed, last_post } => {
            settings::screen(settings, *changed, *last_post, voice)
        }
        Reply::Help(topic) => help::screen(*topic, voice).shown_to(Audience::Sender),
        Reply::Greeting => {
            Screen::of([say!(voice, "greeting")]).with_buttons([Button::Start, Button::NamedDaily])
        }
        Reply::Refused(refusal) => refusal::screen(refusal, voice),
        Reply::Fault { counted } => refusal::fault(*counted, voice),
    }
}
