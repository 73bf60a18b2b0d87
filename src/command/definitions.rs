//! The definitions of all commands. The parser, the help text and the slash commands are all built from them.
//! Each command's description is in `locales/`, as `command-NAME` and `option-NAME`.

use strum::VariantNames;

use super::param::{Input, Param, optional, required};
use super::settings;
use crate::game::{Dimension, Level, Period};

/// A page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The options of a new game.
    Options,
    /// Hints and reviews.
    Coach,
    Puzzle,
    /// Games in which the bot guesses the player's code.
    Crack,
    Daily,
    /// Races, and codes set by a friend.
    Friends,
    /// Statistics, leaderboards, and deleting a player's data.
    Stats,
    /// A server's settings.
    Settings,
}

impl Topic {
    pub const ALL: [(Self, &str); 8] = [
        (Self::Options, "options"),
        (Self::Coach, "coach"),
        (Self::Puzzle, "puzzle"),
        (Self::Crack, "crack"),
        (Self::Daily, "daily"),
        (Self::Friends, "friends"),
        (Self::Stats, "stats"),
        (Self::Settings, "settings"),
    ];

    /// Whether the topic applies in the terminal, which has one player and saves nothing.
    pub fn applies_in_terminal(self) -> bool {
        match self {
            Self::Options | Self::Coach | Self::Puzzle | Self::Crack => true,
            Self::Daily | Self::Friends | Self::Stats | Self::Settings => false,
        }
    }
}

/// Identifies a command, without its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Start,
    Guess,
    Board,
    GiveUp,
    Help,
    Hint,
    Review,
    Puzzle,
    Crack,
    Score,
    Undo,
    Reveal,
    Daily,
    Race,
    SetCode,
    Stats,
    Top,
    Forget,
    Settings,
}

/// The definition of one command: a row of [`COMMANDS`].
pub struct Spec {
    pub verb: Verb,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The page of help that lists it. `None` is the first page.
    pub topic: Option<Topic>,
    pub params: &'static [Param],
}

const DIGITS: Param = optional("digits", Input::Size(Dimension::Digits), "--digits ");
const ROUNDS: Param = optional("rounds", Input::Size(Dimension::Rounds), "--rounds ");
const COLORS: Param = optional("colors", Input::Size(Dimension::Colors), "--colors ");
const NO_REPEATS: Param = optional("no-repeats", Input::Switch("--no-repeats", "--repeats"), "");
const HARD: Param = optional("hard", Input::Switch("--hard", "--no-hard"), "");
const CLASSIC: Param = optional("classic", Input::Switch("classic", ""), "");
const TURNS: Param = optional("turns", Input::Switch("--turns", "--no-turns"), "");
const SCOPE: Param = optional("scope", Input::OneOf(&["solo", "shared"]), "--");
const LEVEL: Param = optional("level", Input::OneOf(Level::VARIANTS), "");
const PERIOD: Param = optional("period", Input::OneOf(Period::VARIANTS), "");
const REMOVE: Param = optional("remove", Input::Player, "remove ");
const RESTORE: Param = optional("restore", Input::Player, "restore ");
const PLAYERS: Param = optional("players", Input::Players, "");
const CODE: Param = required("code", Input::Text);
const PAGE: Param = optional("page", Input::Count, "");
const TOPIC: Param = optional("topic", Input::Topic, "");
const PLAYER: Param = optional("player", Input::Player, "");
const SCORE: &[Param] = &[required("in-place", Input::Count), required("out-of-place", Input::Count)];

impl Spec {
    const fn new(verb: Verb, name: &'static str) -> Self {
        Self { verb, name, aliases: &[], topic: None, params: &[] }
    }

    const fn with_aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn with_topic(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    const fn with_params(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
    }

    /// The command that has this name or alias.
    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.names().any(|known| known.eq_ignore_ascii_case(name)))
    }

    /// The command's name and its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }
}

pub static COMMANDS: &[Spec] = &[
    Spec::new(Verb::Start, "mastermind")
        .with_aliases(&["mm"])
        .with_params(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, SCOPE, CLASSIC, TURNS]),
    Spec::new(Verb::Guess, "guess").with_aliases(&["g"]).with_params(&[CODE]),
    Spec::new(Verb::Board, "board").with_params(&[PAGE]),
    Spec::new(Verb::GiveUp, "giveup").with_aliases(&["give up", "give-up"]),
    Spec::new(Verb::Help, "help").with_params(&[TOPIC]),
    Spec::new(Verb::Hint, "hint").with_topic(Topic::Coach),
    Spec::new(Verb::Review, "review").with_topic(Topic::Coach).with_params(&[PAGE]),
    Spec::new(Verb::Puzzle, "puzzle")
        .with_topic(Topic::Puzzle)
        .with_params(&[LEVEL, DIGITS, COLORS, NO_REPEATS, SCOPE]),
    Spec::new(Verb::Crack, "crack")
        .with_topic(Topic::Crack)
        .with_params(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, CLASSIC]),
    Spec::new(Verb::Score, "score").with_topic(Topic::Crack).with_params(SCORE),
    Spec::new(Verb::Undo, "undo").with_topic(Topic::Crack),
    Spec::new(Verb::Reveal, "reveal").with_topic(Topic::Crack).with_params(&[CODE]),
    Spec::new(Verb::Daily, "daily").with_topic(Topic::Daily),
    Spec::new(Verb::Race, "race")
        .with_topic(Topic::Friends)
        .with_params(&[PLAYERS, DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, CLASSIC]),
    Spec::new(Verb::SetCode, "setcode")
        .with_topic(Topic::Friends)
        .with_params(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, CLASSIC, TURNS]),
    Spec::new(Verb::Stats, "stats").with_topic(Topic::Stats).with_params(&[PLAYER]),
    Spec::new(Verb::Top, "top").with_topic(Topic::Stats).with_params(&[PERIOD, REMOVE, RESTORE]),
    Spec::new(Verb::Forget, "forget").with_topic(Topic::Stats),
    Spec::new(Verb::Settings, "settings").with_topic(Topic::Settings).with_params(settings::PARAMS),
];
