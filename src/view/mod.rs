//! Every word that a player reads. A [`Reply`] becomes a [`Screen`] of Discord's markdown and buttons.

mod board;
mod coaching;
mod controls;
mod help;
mod mistake;
mod race;
mod records;
mod refusal;
mod words;

use crate::command::{Button, Form};
use crate::game::{GameId, MessageId, UserId};
use crate::reply::{RaceView, Reply};
pub use controls::{form_text, label};
pub use mistake::explain;
pub use words::{mention, plainer};

/// How the reader types a command, and who else is there.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    /// What a command starts with for this reader: the text prefix, or a slash.
    pub prefix: &'a str,
    /// The bot's own text prefix, for a server that has set none.
    pub default_prefix: &'a str,
    pub company: Company,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Server,
    /// Only the person who installed the app has its commands, so the others need buttons.
    GroupChat,
    Alone,
}

impl Voice<'_> {
    fn command(&self, text: &str) -> String {
        format!("`{}{text}`", self.prefix)
    }

    fn is_slash(&self) -> bool {
        self.prefix == "/"
    }
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// What has just happened.
    pub text: String,
    /// The state of the game, which a later screen of the same game makes redundant.
    pub panel: Option<Panel>,
    pub buttons: Vec<Button>,
    /// For the sender alone, where an answer can be.
    pub private: bool,
    /// It may take the place of the board whose button was pressed.
    pub updates_board: bool,
    /// It must not be merged with other screens.
    pub stands_alone: bool,
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub game: GameId,
    pub text: String,
}

impl Screen {
    fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// For a screen whose button is the only way on.
    fn offering(text: impl Into<String>, button: Button) -> Self {
        Self { buttons: vec![button], stands_alone: true, ..Self::of(text) }
    }

    fn in_private(self) -> Self {
        Self { private: true, ..self }
    }

    pub fn content(&self) -> String {
        match &self.panel {
            Some(panel) if self.text.is_empty() => panel.text.clone(),
            Some(panel) => [&*self.text, &*panel.text].join("\n\n"),
            None => self.text.clone(),
        }
    }
}

pub fn render(reply: &Reply, voice: Voice) -> Screen {
    match reply {
        Reply::Board { news, game, race } => board::screen(*news, game, race.as_ref(), voice),
        Reply::Review { game, review, page } => coaching::review(game, review, *page, voice),
        Reply::Race(race) => race::screen(race),
        Reply::DailyInvitation => Screen::offering(
            "**The daily code** is the same for everyone, so it is played in private. You have one attempt.",
            Button::Daily,
        ),
        Reply::Share { player, day, scores, streak } => records::share(*player, *day, scores, *streak),
        Reply::SetCodeInvitation => Screen::offering(
            "Set a code for the others to crack. Nobody sees what you enter.",
            Button::Open(Form::SetCode),
        ),
        Reply::Stats(player, stats) => records::stats(*player, stats, voice),
        Reply::Top(tables) => records::top(tables),
        Reply::ConfirmForget(player) => {
            let typed = format!(", or send {}", voice.command("forget confirm"));
            let text = format!(
                "This deletes your games, statistics and streak for good, and takes your name off shared games. \
                 To go ahead, press the button{}.",
                if voice.is_slash() { "" } else { &typed }
            );
            Screen::offering(text, Button::Forget(*player)).in_private()
        }
        Reply::Forgotten => Screen::of(
            "Your data is deleted. If you played today's daily, a mark of that stays until midnight UTC.",
        )
        .in_private(),
        Reply::Settings { settings, changed } => records::settings(settings, *changed, voice),
        Reply::Help(topic) => help::screen(*topic, voice).in_private(),
        Reply::Refused(refusal) => refusal::screen(refusal, voice).in_private(),
        Reply::Fault { counted } => {
            let upshot = match counted {
                true => format!("but your move counted. See {}.", voice.command("board")),
                false => "and that did not count. Please try again.".into(),
            };
            Screen::of(format!("⚠ Sorry, something went wrong on my side, {upshot}")).in_private()
        }
    }
}

/// What stands under the bot's name. `prefix` is there if text commands are heard.
pub fn status(prefix: Option<&str>) -> String {
    prefix.map_or("Play with /mastermind".into(), |prefix| {
        format!("Play with /mastermind or {prefix}mastermind")
    })
}

/// The public result, if this reply has ended a race.
pub fn race_result(reply: &Reply) -> Option<Screen> {
    race_of(reply).filter(|race| race.code.is_some()).map(race::screen)
}

/// The race card that a reply has outdated, and what it should now show.
pub fn card(reply: &Reply) -> Option<(MessageId, Screen)> {
    race_of(reply).and_then(|race| Some((race.card?, race::card(race))))
}

fn race_of(reply: &Reply) -> Option<&RaceView> {
    match reply {
        Reply::Board { race: Some(race), .. } | Reply::Race(race) => Some(race),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
