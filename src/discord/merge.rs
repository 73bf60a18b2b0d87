//! Makes one message of the answers that wait for a channel.

use std::collections::VecDeque;

use super::admission::Pass;
use super::payload::MAX_CONTENT;
use crate::game::{EventId, GameId, UserId};
use crate::view::{Screen, mention};

/// The answer to a text command.
pub struct Post {
    pub screen: Screen,
    pub answers: EventId,
    pub asker: UserId,
    /// `None` for what goes to the front of the queue: the busy notice, or a rescued race result.
    pub pass: Option<Pass>,
}

impl Post {
    fn game(&self) -> Option<GameId> {
        self.screen.panel.as_ref().map(|panel| panel.game)
    }
}

pub struct Merged {
    pub screen: Screen,
    pub posts: Vec<Post>,
}

/// Takes as many answers from the front as fit. Those of different games go together only if `is_behind`.
pub fn take(queue: &mut VecDeque<Post>, is_behind: bool) -> Option<Merged> {
    let waiting = queue.make_contiguous();
    let first = waiting.first()?;
    let may_join = |post: &&Post| {
        !post.screen.stands_alone && (is_behind || (post.game().is_some() && post.game() == first.game()))
    };
    // Leaving out boards can make a longer run shorter, so this looks on past one that does not fit, while the
    // answers' own lines still do.
    let mut lines = 0;
    let candidates = waiting.iter().take_while(may_join).take_while(|post| {
        lines += post.screen.text.len();
        lines <= 3 * MAX_CONTENT
    });
    let fits = |screen: &Screen| screen.text.encode_utf16().count() <= MAX_CONTENT;
    let joined = (2..=candidates.count())
        .rev()
        .map(|count| (count, join(waiting, count)))
        .find(|(_, screen)| fits(screen));
    let (count, screen) = joined.unwrap_or_else(|| (1, std::mem::take(&mut queue[0].screen)));
    Some(Merged { screen, posts: queue.drain(..count).collect() })
}

/// Every answer keeps its line. A game's board appears once, with the last of its waiting answers.
fn join(waiting: &[Post], count: usize) -> Screen {
    let posts = &waiting[..count];
    let said = posts.iter().filter(|post| !post.screen.text.is_empty());
    let lines: Vec<_> = said.map(|post| format!("{} {}", mention(post.asker), post.screen.text)).collect();

    let is_last_of_its_game = |(at, post): &(usize, &Post)| {
        // A message must say something, so with no line of its own it keeps its boards.
        let rivals = if lines.is_empty() { &posts[at + 1..] } else { &waiting[at + 1..] };
        post.game().is_some() && rivals.iter().all(|later| later.game() != post.game())
    };
    let boards: Vec<_> =
        posts.iter().enumerate().filter(is_last_of_its_game).map(|(_, post)| &post.screen).collect();
    // A button may replace its message, which must then hold nothing of another game's.
    let is_one_game = posts.iter().all(|post| post.game() == posts[0].game());
    let buttons =
        boards.first().filter(|_| is_one_game).map(|screen| screen.buttons.clone()).unwrap_or_default();

    let parts = (!lines.is_empty()).then(|| lines.join("\n")).into_iter();
    let text = parts
        .chain(boards.iter().flat_map(|screen| &screen.panel).map(|panel| panel.text.clone()))
        .collect::<Vec<_>>()
        .join("\n\n");
    Screen { text, buttons, ..Screen::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Button;
    use crate::view::Panel;

    fn post(game: u64, version: usize, text: &str) -> Post {
        let panel = Panel { game: EventId(game), text: format!("board {game}.{version}") };
        let buttons = vec![Button::Hint(panel.game)];
        let screen = Screen { text: text.into(), panel: Some(panel), buttons, ..Screen::default() };
        Post { screen, answers: EventId(1), asker: UserId(7), pass: None }
    }

    fn messages(posts: impl IntoIterator<Item = Post>, is_behind: bool) -> Vec<(String, usize)> {
        let mut queue = VecDeque::from_iter(posts);
        let merged = std::iter::from_fn(|| take(&mut queue, is_behind));
        merged.map(|merged| (merged.screen.content(), merged.screen.buttons.len())).collect()
    }

    #[test]
    fn different_games_share_a_message_only_when_behind_and_then_without_buttons() {
        let posts = || [post(1, 1, "a"), post(1, 2, "c"), post(2, 1, "b")];
        let apart = [("<@7> a\n<@7> c\n\nboard 1.2".into(), 1), ("b\n\nboard 2.1".into(), 1)];
        assert_eq!(messages(posts(), false), apart);
        assert_eq!(messages(posts(), true), [("<@7> a\n<@7> c\n<@7> b\n\nboard 1.2\n\nboard 2.1".into(), 0)]);
    }

    #[test]
    fn a_race_card_is_never_merged() {
        let mut card = post(3, 0, "card");
        card.screen.stands_alone = true;
        assert_eq!(messages([post(1, 1, "a"), card, post(1, 2, "b")], true).len(), 3);
    }

    #[test]
    fn a_long_queue_keeps_every_line_and_shows_the_board_once() {
        let sent = messages((0..200).map(|turn| post(1, turn, &format!("guess {turn:040}"))), true);
        assert!(sent.len() < 8 && sent.iter().all(|(text, _)| text.chars().count() <= MAX_CONTENT));
        let all: String = sent.into_iter().map(|(text, _)| text).collect();
        assert_eq!((all.matches("guess").count(), all.matches("board").count()), (200, 1));
    }
}
