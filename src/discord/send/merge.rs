//! Merges the answers that are queued for a channel into one message.

use std::collections::VecDeque;

use crate::discord::admission::AdmissionPermit;
use crate::discord::render::markdown::{self, MAX_CONTENT, Style};
use crate::game::{EventId, GameId, Time, UserId};
use crate::view::{Control, Line, Panel, Screen, Span};

const MAX_ROWS_OF_BUTTONS: usize = 5;

/// A message that waits to be sent.
pub struct QueuedMessage {
    pub screen: Screen,
    /// Lets Discord discard a duplicate, if the request is retried.
    pub nonce: u64,
    /// The time of the event that caused the message.
    pub at: Time,
    /// The command that the message answers, and who sent that command.
    pub answers: Option<(EventId, UserId)>,
    /// Counts the command as in progress until this value is dropped.
    pub _permit: Option<AdmissionPermit>,
}

impl QueuedMessage {
    pub fn answer(screen: Screen, to: EventId, asker: UserId) -> Self {
        Self { screen, nonce: to.0, at: to.time(), answers: Some((to, asker)), _permit: None }
    }

    /// A message that answers no command, and is never merged.
    pub fn notice(screen: Screen, nonce: u64, at: Time) -> Self {
        Self { screen: screen.alone(), nonce, at, answers: None, _permit: None }
    }

    /// If the message asks a player whether a code that they typed was a guess, returns that player.
    pub fn question_for(&self) -> Option<UserId> {
        self.answers.filter(|_| self.screen.is_question).map(|(_, player)| player)
    }

    /// The game whose board the message shows, if any.
    fn game(&self) -> Option<GameId> {
        self.screen.panel.as_ref().map(|panel| panel.game)
    }
}

/// One message to send, and the one or more queued messages that it was made from.
pub struct Merged {
    pub screen: Screen,
    pub parts: Vec<QueuedMessage>,
}

/// Takes as many answers from the front of `queue` as fit in one message. Unless `is_behind` (the channel's
/// rate limit cannot keep up), only answers with boards of the same game are merged.
pub fn take(queue: &mut VecDeque<QueuedMessage>, is_behind: bool, style: Style) -> Option<Merged> {
    let waiting = queue.make_contiguous();
    let first = waiting.first()?;
    let may_join = |queued: &&QueuedMessage| {
        !queued.screen.stands_alone
            && queued.screen.language == first.screen.language
            && (is_behind || (queued.game().is_some() && queued.game() == first.game()))
    };
    // Merging more answers can make the message shorter, since superseded boards are left out. So the
    // candidates are limited only by the answers' own lines, and the longest run that fits is chosen.
    let mut length = 0;
    let candidates = waiting.iter().take_while(may_join).take_while(|queued| {
        length += markdown::length(&style.render_lines(&queued.screen.body));
        length <= MAX_CONTENT
    });
    let most = if waiting.len() > 1 { candidates.count() } else { 1 };
    let joined = (2..=most)
        .rev()
        .map(|count| (count, join(waiting, count).written_in(first.screen.language)))
        .find(|(_, screen)| style.fits(screen));
    let (count, screen) = joined.unwrap_or_else(|| (1, std::mem::take(&mut queue[0].screen)));
    Some(Merged { screen, parts: queue.drain(..count).collect() })
}

/// Merges the first `count` of the `waiting` answers. Every answer keeps its own lines. A game's board
/// appears once, with the last of that game's waiting answers, which may be in a later message.
fn join(waiting: &[QueuedMessage], count: usize) -> Screen {
    let parts = &waiting[..count];
    let named = parts.iter().filter_map(|queued| Some(addressed(queued.answers?.1, &queued.screen.body)));
    let mut lines: Vec<_> = named.flatten().collect();

    let is_last_of_its_game = |(at, queued): &(usize, &QueuedMessage)| {
        // A message cannot be empty, so if the answers have no lines, keep boards that a later message will
        // supersede.
        let rivals = if lines.is_empty() { &parts[at + 1..] } else { &waiting[at + 1..] };
        queued.game().is_some() && rivals.iter().all(|later| later.game() != queued.game())
    };
    let boards: Vec<_> =
        parts.iter().enumerate().filter(is_last_of_its_game).map(|(_, queued)| &queued.screen).collect();
    // Pressing a board's button may overwrite the whole message, so a board keeps its buttons only if no
    // other game shares the message.
    let first_game = parts.iter().find_map(QueuedMessage::game);
    let is_one_game = parts.iter().filter_map(QueuedMessage::game).all(|game| Some(game) == first_game);
    let mut buttons = match boards.first() {
        Some(screen) if is_one_game => screen.buttons.clone(),
        _ => Vec::new(),
    };
    for queued in parts.iter().filter(|queued| queued.game().is_none()) {
        add_buttons(&mut buttons, &queued.screen);
    }

    if let [Screen { panel: Some(panel), .. }] = boards[..] {
        let collapsed = if lines.is_empty() { panel.collapsed.clone() } else { lines.clone() };
        return Screen {
            panel: Some(Panel { collapsed, ..panel.clone() }),
            buttons,
            is_merged: true,
            ..Screen::of(lines)
        };
    }
    for panel in boards.iter().flat_map(|screen| &screen.panel) {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend_from_slice(&panel.lines);
    }
    Screen { buttons, is_merged: true, ..Screen::of(lines) }
}

/// Adds the buttons of an answer without a board, such as a refusal, while there is room for more rows.
/// Duplicates are skipped, since Discord forbids the same id twice in a message.
fn add_buttons(rows: &mut Vec<Vec<Control>>, answer: &Screen) {
    for row in &answer.buttons {
        let is_new = |it: &Control| {
            rows.iter().flatten().all(|known| known.button.to_string() != it.button.to_string())
        };
        let row: Vec<_> = row.iter().copied().filter(is_new).collect();
        if !row.is_empty() && rows.len() < MAX_ROWS_OF_BUTTONS {
            rows.push(row);
        }
    }
}

/// Returns `lines`, with a mention of the asker at the start of the first line.
pub fn addressed(asker: UserId, lines: &[Line]) -> Vec<Line> {
    let mut lines = lines.to_vec();
    if let Some(first) = lines.first_mut() {
        // The markdown for small text must start its line, so the mention goes inside the small span.
        let first = if let [Span::Small(inner)] = &mut first.0[..] { inner } else { first };
        first.0.splice(..0, [Span::Player(asker), Span::Text(" ".into())]);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Button;
    use crate::view::Label;

    fn queued(game: u64, version: usize, text: &str) -> QueuedMessage {
        let lines = vec![format!("board {game}.{version}").into()];
        let panel = Panel { game: EventId(game), moves: version, lines, collapsed: Vec::new() };
        let buttons = vec![vec![Label::Share.on(Button::Share(panel.game))]];
        let screen = Screen { panel: Some(panel), buttons, ..Screen::of([text.to_owned().into()]) };
        QueuedMessage::answer(screen, EventId(1), UserId(7))
    }

    fn messages(parts: impl IntoIterator<Item = QueuedMessage>, is_behind: bool) -> Vec<(String, usize)> {
        let mut queue = VecDeque::from_iter(parts);
        let merged = std::iter::from_fn(|| take(&mut queue, is_behind, Style::TEXT));
        merged.map(|merged| (Style::TEXT.render(&merged.screen), merged.screen.buttons.len())).collect()
    }

    #[test]
    fn different_games_share_a_message_only_when_behind_and_then_without_buttons() {
        let parts = || [queued(1, 1, "a"), queued(1, 2, "c"), queued(2, 1, "b")];
        let apart = [("<@7> a\n<@7> c\n\nboard 1.2".into(), 1), ("b\n\nboard 2.1".into(), 1)];
        assert_eq!(messages(parts(), false), apart);
        assert_eq!(messages(parts(), true), [("<@7> a\n<@7> c\n<@7> b\n\nboard 1.2\n\nboard 2.1".into(), 0)]);
    }

    #[test]
    fn a_merged_board_collapses_to_the_lines_of_all_its_answers() {
        let merged = take(&mut [queued(1, 1, "a"), queued(1, 2, "b")].into(), false, Style::TEXT).unwrap();
        let Panel { moves, collapsed, .. } = merged.screen.panel.unwrap();
        assert_eq!((moves, Style::TEXT.render_lines(&collapsed)), (2, "<@7> a\n<@7> b".into()));
    }

    #[test]
    fn an_answer_without_a_board_costs_no_board_its_buttons() {
        let refusal = QueuedMessage::answer(Screen::of(["no".into()]), EventId(2), UserId(7));
        assert_eq!(
            messages([refusal, queued(1, 1, "a")], true),
            [("<@7> no\n<@7> a\n\nboard 1.1".into(), 1)]
        );
    }

    #[test]
    fn a_merged_refusal_keeps_its_buttons_and_none_is_there_twice() {
        let refusal = |game| {
            let screen =
                Screen::of(["no".into()]).with_buttons([Label::ShowGame.on(Button::Board(EventId(game), 1))]);
            QueuedMessage::answer(screen, EventId(2), UserId(7))
        };
        assert_eq!(messages([refusal(1), refusal(1)], true)[0].1, 1);
        assert_eq!(messages([refusal(1), queued(1, 1, "a")], true)[0].1, 2);
        assert_eq!(messages((1..9).map(refusal), true)[0].1, MAX_ROWS_OF_BUTTONS);
    }

    #[test]
    fn small_print_stays_small_with_a_name_before_it() {
        let lines = addressed(UserId(7), &[Line::from("title").small(), "row".into()]);
        assert_eq!(Style::TEXT.render_lines(&lines), "-# <@7> title\nrow");
    }

    #[test]
    fn a_race_card_or_a_notice_is_never_merged() {
        let mut card = queued(3, 0, "card");
        card.screen.stands_alone = true;
        let notice = QueuedMessage::notice(Screen::of(["notice".into()]), 1, Time(0));
        assert_eq!(messages([notice, queued(1, 1, "a"), card, queued(1, 2, "b")], true).len(), 4);
    }

    #[test]
    fn answers_from_before_and_after_a_change_of_language_stay_apart() {
        let german = crate::language::Language::of_locale("de").unwrap();
        let mut queue = VecDeque::from([queued(1, 1, "a"), queued(1, 2, "b"), queued(1, 3, "c")]);
        queue.range_mut(1..).for_each(|queued| queued.screen.language = german);
        let merged = std::iter::from_fn(|| take(&mut queue, true, Style::TEXT));
        assert_eq!(
            Vec::from_iter(merged.map(|it| (it.parts.len(), it.screen.language == german))),
            [(1, false), (2, true)]
        );
    }

    #[test]
    fn a_long_queue_keeps_every_line_and_shows_the_board_once() {
        let sent = messages((0..200).map(|turn| queued(1, turn, &format!("guess {turn:040}"))), true);
        assert!(sent.len() < 8 && sent.iter().all(|(text, _)| text.chars().count() <= MAX_CONTENT));
        let all: String = sent.into_iter().map(|(text, _)| text).collect();
        assert_eq!((all.matches("guess").count(), all.matches("board").count()), (200, 1));
    }
}
