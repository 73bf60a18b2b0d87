//! Plans how a reply is delivered: as a new message or an edit, who sees it, and which older message is
//! collapsed. These functions are pure. The code in `send` carries out the effects that they return.

use crate::command::Target;
use crate::game::{GameId, MessageId};
use crate::service::reply::{Audience, BoardEvent, GameView, Refusal, Reply};
use crate::service::request::{Venue, Via};
use crate::view::{self, Line, RenderContext, Screen, collapsed};

/// One step of answering an interaction.
#[derive(Debug)]
pub enum Effect {
    /// Acknowledges the press, which leaves its token able to edit the pressed message. After a direct
    /// answer, the token would edit that answer instead.
    Defer,
    /// Sends a new message. The pressed message is collapsed only once that has been shown.
    Send { screen: Screen, collapse: Option<Collapse> },
    /// Overwrites the pressed message.
    Update(Screen),
    /// Collapses the live board of a game that has ended with no new board, and adds these lines to it.
    EndBoard(GameId, Vec<Line>),
    /// Makes sure that the channel sees a race's result, which no later answer repeats. If
    /// `is_in_the_answer`, the result is posted separately only if the answer could not be sent.
    Announce { result: Screen, is_in_the_answer: bool },
}

/// A collapse of the pressed message: the short content that replaces it, and the game that its button
/// belongs to.
#[derive(Debug)]
pub struct Collapse {
    pub game: GameId,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Screen(Box<Screen>),
    /// Text that was rendered when the message was sent.
    Markdown(String),
}

/// The message whose button was pressed.
#[derive(Clone, Debug)]
pub struct PressedMessage {
    pub audience: Audience,
    /// The button's game and round. `None` if it has none, or the message has since lost its buttons.
    pub target: Option<Target>,
    /// The message's text, if it holds several answers.
    pub merged_text: Option<String>,
    /// Whether nothing has been posted in the channel since.
    pub is_newest: bool,
    /// Whether the message can be edited only with an interaction's token, and not with the bot's token.
    pub needs_token: bool,
    pub board: BoardStatus,
}

/// Whether a message is still its game's current board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardStatus {
    /// It is the live board, and this is the text that it collapses to.
    Live(String),
    /// Another message has replaced it, so its collapse may be waiting in a queue.
    Outdated,
    /// No live board is on record, as after a restart.
    Unknown,
}

/// The effects that answer an interaction, in order. `pressed` is `None` for a slash command.
pub fn plan(reply: &Reply, context: RenderContext, pressed: Option<&PressedMessage>) -> Vec<Effect> {
    let screen = view::answer(reply, context);
    let continued =
        pressed.filter(|pressed| is_next_state_of_pressed_board(pressed, reply, &screen, context));
    let audience = continued.map_or_else(|| audience_of(&screen, context), |pressed| pressed.audience);
    let readers = context.read_by(audience);
    let screen = if readers.language == context.language { screen } else { view::answer(reply, readers) };
    let screen = screen.shown_to(audience);

    let mut effects = Vec::new();
    if continued.is_some_and(may_be_overwritten) {
        effects.push(Effect::Update(screen));
    } else {
        let collapse = pressed.and_then(|pressed| collapse(pressed, reply, &screen, context));
        if collapse.is_some() && pressed.is_some_and(|pressed| pressed.needs_token) {
            effects.push(Effect::Defer);
        }
        effects.push(Effect::Send { screen, collapse });
    }
    if let Reply::Restarted { ended, .. } = reply {
        effects.push(Effect::EndBoard(ended.id, collapsed::ending(ended, context)));
    }
    if let Some(race) = reply.race().filter(|race| race.code.is_some()) {
        let result = view::race_result(race, context);
        effects.push(Effect::Announce { result, is_in_the_answer: audience == Audience::Channel });
    }
    effects
}

/// The answer to a chat message, which is always a new message that the whole channel sees.
pub fn chat_answer(reply: &Reply, context: RenderContext) -> Screen {
    view::answer(reply, context).shown_to(Audience::Channel)
}

/// The edits of a race's card, if `reply` has changed the standings. They go to the card through which the
/// racers joined, and to the newest copy of it, which `newest_card` looks up.
///
/// This is not an `Effect`, since answers are sent concurrently and these edits must be queued in the order
/// of the replies.
pub fn card_edits(
    reply: &Reply,
    context: RenderContext,
    newest_card: impl FnOnce(GameId) -> Option<MessageId>,
) -> Vec<(MessageId, Screen)> {
    let is_tap =
        matches!(reply, Reply::Board { event: BoardEvent::Tapped(_) | BoardEvent::AskedToGiveUp(_), .. });
    let Some(race) = reply.race().filter(|_| !is_tap) else { return Vec::new() };
    let Some(joined_through) = race.race_message else { return Vec::new() };
    let copy = newest_card(race.id).filter(|&card| card != joined_through);
    [joined_through].into_iter().chain(copy).map(|card| (card, view::race_card(race, context))).collect()
}

/// Whether `answer` is the next state of the board that was pressed, and so belongs in its place.
fn is_next_state_of_pressed_board(
    pressed: &PressedMessage,
    reply: &Reply,
    answer: &Screen,
    context: RenderContext,
) -> bool {
    let (Reply::Board { event, game, .. }, Some(_)) = (reply, &answer.panel) else { return false };
    let is_private = pressed.audience == Audience::Sender;
    // A private board never replaces a public message, except in a DM, which has one reader.
    if answer.audience == Audience::Sender && !is_private && context.venue != Venue::Direct {
        return false;
    }
    // In a user install, the bot never sends a private confirmation prompt for a shared game. So a private
    // message there is the board itself, which Discord forced to be private.
    let is_forced_private = is_private && matches!(context.venue, Venue::UserInstall(_));
    match event {
        BoardEvent::Started | BoardEvent::Shown(_) => false,
        BoardEvent::Tapped(_) | BoardEvent::AskedToGiveUp(_) => true,
        // A shared board is posted again below any newer messages, so that it stays in view.
        BoardEvent::Scored
        | BoardEvent::Undone
        | BoardEvent::Ended
        | BoardEvent::Hint { .. }
        | BoardEvent::Step { .. } => !game.mode.is_shared() || pressed.is_newest || is_forced_private,
    }
}

/// Whether the pressed message can safely be overwritten: it holds no other answers, and no queued collapse
/// could overwrite the edit in turn.
fn may_be_overwritten(pressed: &PressedMessage) -> bool {
    // A merged message is recognised only by its buttons' ids, so a message that has lost its buttons may be
    // merged too.
    let may_be_merged = pressed.merged_text.is_some() || pressed.target.is_none();
    let may_be_collapsed = pressed.audience == Audience::Channel && pressed.board == BoardStatus::Outdated;
    !may_be_merged && !may_be_collapsed
}

/// Who sees `screen` as a new message.
fn audience_of(screen: &Screen, context: RenderContext) -> Audience {
    match context.via {
        Via::Text => Audience::Channel,
        _ if context.is_read_only => Audience::Sender,
        // In a DM a private message hides nothing, and the bot could not edit it later to collapse the board.
        Via::Press { .. } if context.venue == Venue::Direct && screen.panel.is_some() => Audience::Channel,
        Via::Press { .. } | Via::Slash => screen.audience,
    }
}

/// The collapse of the pressed message, if the new message `answer` makes it stale.
fn collapse(
    pressed: &PressedMessage,
    reply: &Reply,
    answer: &Screen,
    context: RenderContext,
) -> Option<Collapse> {
    let target = pressed.target?;
    let summary = summary(pressed, target, reply, answer, context.read_by(pressed.audience))?;
    let content = match (&pressed.board, &pressed.merged_text) {
        // Collapse the live board only if the answer has a new board. A double tap on the last guess is
        // answered with a refusal, which must leave the final board in place.
        (BoardStatus::Live(text), _) if summary.panel.is_none() => {
            answer.panel.as_ref().map(|_| Content::Markdown(text.clone()))?
        }
        // It is no longer known which lines of a merged message answer other people, so keep all its text and
        // remove only the buttons.
        (_, Some(text)) => Content::Markdown(text.clone()),
        _ => Content::Screen(summary.into()),
    };
    Some(Collapse { game: target.game, content })
}

/// The collapsed form of the pressed message, built from the reply alone. `None` if the message is not
/// outdated.
fn summary(
    pressed: &PressedMessage,
    target: Target,
    reply: &Reply,
    answer: &Screen,
    context: RenderContext,
) -> Option<Screen> {
    let old_board = |game: &GameView| collapsed::old_board(game, target.turn, context);
    Some(match reply {
        // The button that shows the board may be on a refusal. Leave that message alone, since its other
        // buttons may still be needed.
        Reply::Board { event: BoardEvent::Shown(_), .. } => return None,
        Reply::Restarted { ended, .. } => {
            Screen::of(collapsed::ending(ended, context)).written_in(context.language)
        }
        // The pressed message has a different audience from the board, so it is the prompt to confirm giving
        // up.
        Reply::Board { event: BoardEvent::Ended, game, .. }
            if game.audience() != pressed.audience && !context.is_alone() =>
        {
            collapsed::given_up(context)
        }
        Reply::Board { game, .. } if answer.panel.is_some() && game.id == target.game => old_board(game),
        // If the bot can edit the race's card, `card_edits` updates it instead.
        Reply::Race(race) if race.race_message.is_none() => view::race_card(race, context),
        Reply::Refused(Refusal::RaceOver(_)) => collapsed::race_over(context),
        // A private board can end unseen, when its race is ended or its day passes, so show the ending now.
        Reply::Refused(Refusal::GameOver(Some(game)))
            if game.mode.is_private() && pressed.audience == Audience::Sender =>
        {
            collapsed::last_board(game, context)
        }
        Reply::Refused(Refusal::GameOver(Some(game))) => old_board(game),
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
