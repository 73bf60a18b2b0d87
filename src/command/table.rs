//! The table of commands. The parser, the help text and the slash commands all come from it. Each command's
//! text is in `locales/`, as `command-NAME` and `option-NAME`.

use strum::VariantNames;

use super::param::{Input, Param, optional, required};
use super::settings;
use crate::game::{Dimension, Level, Period};

/// A page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The options of a new game.
    Options,
    /// Hints, reviews and puzzles.
    Coach,
    /// The bot guessing.
    Crack,
    /// The daily.
    Daily,
    /// Races, and codes set by a friend.
    Friends,
    /// Statistics, and being forgotten.
    Stats,
    /// A server's settings.
    Settings,
}

impl Topic {
    pub(crate) const ALL: [(Self, &str); 7] = [
        (Self::Options, "options"),
        (Self::Coach, "coach"),
        (Self::Crack, "crack"),
        (Self::Daily, "daily"),
        (Self::Friends, "friends"),
        (Self::Stats, "stats"),
        (Self::Settings, "settings"),
    ];

    /// Whether the topic applies in the terminal, which has one player and saves nothing.
    pub(crate) fn applies_in_terminal(self) -> bool {
        match self {
            Self::Options | Self::Coach | Self::Crack => true,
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

    const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn under(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    const fn with(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.names().any(|known| known.eq_ignore_ascii_case(name)))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }
}

pub static COMMANDS: &[Spec] = &[
    Spec::new(Verb::Start, "mastermind")
        .or(&["mm"])
        .with(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, SCOPE, CLASSIC, TURNS]),
    Spec::new(Verb::Guess, "guess").or(&["g"]).with(&[CODE]),
    Spec::new(Verb::Board, "board").with(&[PAGE]),
    Spec::new(Verb::GiveUp, "giveup").or(&["give up", "give-up"]),
    Spec::new(Verb::Help, "help").with(&[TOPIC]),
    Spec::new(Verb::Hint, "hint").under(Topic::Coach),
    Spec::new(Verb::Review, "review").under(Topic::Coach).with(&[PAGE]),
    Spec::new(Verb::Puzzle, "puzzle").under(Topic::Coach).with(&[LEVEL, DIGITS, COLORS, NO_REPEATS, SCOPE]),
    Spec::new(Verb::Crack, "crack")
        .under(Topic::Crack)
        .with(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, CLASSIC]),
    Spec::new(Verb::Score, "score").under(Topic::Crack).with(SCORE),
    Spec::new(Verb::Undo, "undo").under(Topic::Crack),
    Spec::new(Verb::Reveal, "reveal").under(Topic::Crack).with(&[CODE]),
    Spec::new(Verb::Daily, "daily").under(Topic::Daily),
    Spec::new(Verb::Race, "race")
        .under(Topic::Friends)
        .with(&[PLAYERS, DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, CLASSIC]),
    Spec::new(Verb::SetCode, "setcode")
        .under(Topic::Friends)
        .with(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, CLASSIC, TURNS]),
    Spec::new(Verb::Stats, "stats").under(Topic::Stats).with(&[PLAYER]),
    Spec::new(Verb::Top, "top").under(Topic::Stats).with(&[PERIOD, REMOVE]),
    Spec::new(Verb::Forget, "forget").under(Topic::Stats),
    Spec::new(Verb::Settings, "settings").under(Topic::Settings).with(settings::PARAMS),
];
