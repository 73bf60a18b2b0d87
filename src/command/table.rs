//! The table of commands. The parser, the help text and the slash commands all come from it.

use crate::game::Dimension;

/// A page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The options of a new game.
    Options,
    /// Hints and reviews.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Start,
    Guess,
    Board,
    GiveUp,
    Help,
    Hint,
    Review,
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

pub struct Spec {
    pub verb: Verb,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// What follows the name in the help text.
    pub usage: &'static str,
    pub summary: &'static str,
    /// The page of help that lists it. `None` is the first page.
    pub topic: Option<Topic>,
    pub params: &'static [Param],
}

/// An option of a slash command. Its value is spelled out as text for the one parser.
pub struct Param {
    pub name: &'static str,
    pub summary: &'static str,
    pub input: Input,
    pub required: bool,
    /// What stands before the value in the text form.
    pub lead: &'static str,
}

#[derive(Clone, Copy)]
pub enum Input {
    Text,
    Size(Dimension),
    Count,
    Player,
    /// The text for yes, and for no.
    Switch(&'static str, &'static str),
    Scope,
    Topic,
}

const fn optional(name: &'static str, summary: &'static str, input: Input, lead: &'static str) -> Param {
    Param { name, summary, input, required: false, lead }
}

const fn required(name: &'static str, summary: &'static str, input: Input) -> Param {
    Param { name, summary, input, required: true, lead: "" }
}

const DIGITS: Param = optional("digits", "Length of the code", Input::Size(Dimension::Digits), "--digits ");
const ROUNDS: Param = optional("rounds", "Number of guesses", Input::Size(Dimension::Rounds), "--rounds ");
const COLORS: Param = optional("colors", "The highest digit", Input::Size(Dimension::Colors), "--colors ");
const NO_REPEATS: Param =
    optional("no-repeats", "No digit appears twice", Input::Switch("--no-repeats", "--repeats"), "");
const HARD: Param = optional("hard", "Guesses must fit all clues", Input::Switch("--hard", "--no-hard"), "");
const SCOPE: Param = optional("scope", "Your own game, or everyone's", Input::Scope, "--");
const PLAYERS: Param = optional("players", "Mention the racers, or leave empty for anyone", Input::Text, "");
const CODE: Param = required("code", "The digits, such as 1225", Input::Text);
const PAGE: Param = optional("page", "For a long game", Input::Count, "");
const TOPIC: Param = optional("topic", "What to explain", Input::Topic, "");
const PLAYER: Param = optional("player", "Whose statistics", Input::Player, "");
const SCORE: &[Param] = &[
    required("in-place", "Right digits in the right position", Input::Count),
    required("out-of-place", "Right digits in a wrong position", Input::Count),
];
const SETTINGS: &[Param] = &[
    optional("reset", "Go back to the bot's own defaults", Input::Switch("reset", ""), ""),
    optional("prefix", "What text commands start with, such as ?", Input::Text, "prefix "),
    optional("defaults", "Options for new games, such as -n 5 --solo", Input::Text, "defaults "),
    optional("channels", "Where to play: #channel mentions, or all", Input::Text, "channels "),
];

impl Spec {
    const fn new(verb: Verb, name: &'static str, usage: &'static str, summary: &'static str) -> Self {
        Self { verb, name, aliases: &[], usage, summary, topic: None, params: &[] }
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
    Spec::new(Verb::Start, "mastermind", "", "Start a game")
        .or(&["mm"])
        .with(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD, SCOPE]),
    Spec::new(Verb::Guess, "guess", "1 2 3 4", "Make a guess").or(&["g"]).with(&[CODE]),
    Spec::new(Verb::Board, "board", "", "Show the board").with(&[PAGE]),
    Spec::new(Verb::GiveUp, "giveup", "", "End it and see the code").or(&["give up", "give-up"]),
    Spec::new(Verb::Help, "help", "TOPIC", "Read more").with(&[TOPIC]),
    Spec::new(Verb::Hint, "hint", "", "Get a guess to try").under(Topic::Coach),
    Spec::new(Verb::Review, "review", "", "Go over your last game").under(Topic::Coach).with(&[PAGE]),
    Spec::new(Verb::Crack, "crack", "", "Let the bot guess your code")
        .under(Topic::Crack)
        .with(&[DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD]),
    Spec::new(Verb::Score, "score", "1 2", "Answer the bot's guess").under(Topic::Crack).with(SCORE),
    Spec::new(Verb::Undo, "undo", "", "Take back your last answer").under(Topic::Crack),
    Spec::new(Verb::Reveal, "reveal", "1 2 2 5", "Find your wrong answer").under(Topic::Crack).with(&[CODE]),
    Spec::new(Verb::Daily, "daily", "", "Play today's code").under(Topic::Daily),
    Spec::new(Verb::Race, "race", "@friends", "Race for one code")
        .under(Topic::Friends)
        .with(&[PLAYERS, DIGITS, ROUNDS, COLORS, NO_REPEATS, HARD]),
    Spec::new(Verb::SetCode, "setcode", "", "Set a code for the others").under(Topic::Friends),
    Spec::new(Verb::Stats, "stats", "@player", "Show a player's record").under(Topic::Stats).with(&[PLAYER]),
    Spec::new(Verb::Top, "top", "", "Show the best players here").under(Topic::Stats),
    Spec::new(Verb::Forget, "forget", "", "Delete your data").under(Topic::Stats),
    Spec::new(Verb::Settings, "settings", "", "Show or change settings")
        .under(Topic::Settings)
        .with(SETTINGS),
];
