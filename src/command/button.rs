//! The ids of buttons and forms. An id holds everything needed to handle a press, so it works after a
//! restart.
//!
//! Old messages keep their buttons for ever, so an id that was once released must always parse.

use std::fmt;

use super::{Command, Draft, Entry, Key, Mistake, NewGame, Pad, PuzzleOptions, Tapped, flags, text};
use crate::game::{EventId, GameId, Options, Period, Rules, Scope, UserId};

/// The game that a button belongs to. `turn` is how many rows the board had when the button was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub game: GameId,
    pub turn: Option<u8>,
}

/// A form (a Discord modal) with one text field. A `u8` is how many rows the board had when it offered the
/// form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Guess(GameId, u8),
    Score(GameId, u8),
    Reveal(GameId),
    SetCode(Options),
}

/// A button and its data. `Display` writes the button's id, and `parse` reads it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
pub enum Button {
    Open(Form),
    /// Opens a board's form, only for `owner` if that is set. It holds enough to do so without the database.
    Enter {
        form: Form,
        rules: Rules,
        draft: Draft,
        owner: Option<UserId>,
    },
    /// A key under an open board.
    Pad(Pad, Key),
    Hint(GameId),
    /// Only old messages have this. A new board has [`Key::AskToGiveUp`].
    GiveUp(GameId),
    /// Takes back the last answer, on a board with this many rows.
    Undo(GameId, u8),
    /// Shows this page of the board, where page 1 has the newest rows.
    Older(GameId, u8),
    /// Shows this page of the review.
    Review(GameId, u8),
    Share(GameId),
    Join(GameId),
    /// Ends a race, from its card (the race's public message).
    End(GameId),
    /// Ends a race, from any other message.
    EndRaceOffCard(GameId),
    PlayAgain(Rules, Scope),
    CrackAgain(Rules),
    /// Starts a solo game for whoever presses it.
    MyOwnGame(Rules),
    /// Gives up this shared game, and starts the new game that it was blocking.
    StartAnew(GameId, NewGame),
    /// Starts a puzzle with the default options.
    Puzzle,
    AnotherPuzzle(PuzzleOptions),
    /// Like `AnotherPuzzle`, with the label of `MyOwnGame`. Its options are solo.
    MyOwnPuzzle(PuzzleOptions),
    NewRace(Rules),
    /// Reviews the presser's last game in this channel.
    LastReview,
    /// Starts a game with the default options.
    Start,
    Daily,
    /// Like `Daily`, with a label that names the daily, for a message that does not.
    NamedDaily,
    Top(Period),
    Forget(UserId),
}

/// A form, with what is known of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub form: Form,
    pub rules: Option<Rules>,
    pub draft: Draft,
}

impl From<Form> for Prompt {
    fn from(form: Form) -> Self {
        Self { form, rules: None, draft: Draft::default() }
    }
}

/// What pressing a button does.
#[derive(Debug, PartialEq, Eq)]
pub enum Press {
    Open(Prompt),
    Run(Command, Option<Target>),
}

impl Button {
    pub fn parse(id: &str) -> Result<Self, Mistake> {
        // The round trip rejects any stray sign, leading zero or extra field.
        Self::read(id).filter(|button| button.to_string() == id).ok_or(Mistake::UnknownButton)
    }

    fn read(id: &str) -> Option<Self> {
        let fields: Vec<_> = id.split(':').collect();
        let id = || text::snowflake(fields.get(1)?);
        let game = || id().map(EventId);
        let number = |at: usize| fields.get(at)?.parse::<u8>().ok();
        let draft = |at: usize| Draft::parse(fields.get(at)?);
        let puzzle = |at: usize| PuzzleOptions::parse(fields.get(at)?).ok();
        let rules = || {
            let rules = Rules::new(number(1)?, number(2)?, number(3)?).ok()?;
            rules.with_hard(number(5)? == 1).with_repeats(number(4)? == 1).ok()
        };
        Some(match *fields.first()? {
            "guess" => Self::Open(Form::Guess(game()?, number(2)?)),
            "score" => Self::Open(Form::Score(game()?, number(2)?)),
            "setcode" => Self::Open(Form::SetCode(flags::parse_options(fields.get(1).unwrap_or(&"")).ok()?)),
            "reveal" => Self::Open(Form::Reveal(game()?)),
            "enter" => {
                let Self::Open(form) = Self::read(&fields.get(8..)?.join(":"))? else { return None };
                Self::Enter {
                    form,
                    rules: rules()?,
                    draft: draft(6)?,
                    owner: text::snowflake(fields[7]).map(UserId),
                }
            }
            "pad" => {
                let tapped = Tapped::parse(fields.get(3)?, fields.get(4)?)?;
                Self::Pad(Pad { game: game()?, turn: number(2)?, tapped }, Key::parse(fields.get(5)?)?)
            }
            "hint" => Self::Hint(game()?),
            "giveup" => Self::GiveUp(game()?),
            "undo" => Self::Undo(game()?, number(2)?),
            "board" => Self::Older(game()?, number(2)?),
            "review" if fields.len() == 1 => Self::LastReview,
            "review" => Self::Review(game()?, number(2)?),
            "share" => Self::Share(game()?),
            "join" => Self::Join(game()?),
            "end" => Self::End(game()?),
            "close" => Self::EndRaceOffCard(game()?),
            "solo" => Self::PlayAgain(rules()?, Scope::Solo),
            "shared" => Self::PlayAgain(rules()?, Scope::Shared),
            "turns" => Self::PlayAgain(rules()?.with_turns(true), Scope::Shared),
            "crack" => Self::CrackAgain(rules()?),
            "own" => Self::MyOwnGame(rules()?),
            "anew" => Self::StartAnew(game()?, NewGame::Random(flags::parse_options(fields.get(2)?).ok()?)),
            "anewcode" => {
                Self::StartAnew(game()?, NewGame::SetByAsker(flags::parse_options(fields.get(2)?).ok()?))
            }
            "anewpuzzle" => Self::StartAnew(game()?, NewGame::Puzzle(puzzle(2)?)),
            "puzzle" if fields.len() == 1 => Self::Puzzle,
            "puzzle" => Self::AnotherPuzzle(puzzle(1)?),
            "ownpuzzle" => Self::MyOwnPuzzle(puzzle(1)?),
            "race" => Self::NewRace(rules()?),
            "start" => Self::Start,
            "daily" => Self::Daily,
            "today" => Self::NamedDaily,
            "top" => Self::Top(fields.get(1)?.parse().ok()?),
            "forget" => Self::Forget(UserId(id()?)),
            _ => return None,
        })
    }

    /// The game, if this button is one that only an open board has.
    pub fn open_game(self) -> Option<GameId> {
        match self {
            Self::Pad(Pad { game, .. }, _) | Self::GiveUp(game) => Some(game),
            _ => None,
        }
    }

    pub fn press(self, by: UserId) -> Press {
        let on = |command, game| Press::Run(command, Some(Target { game, turn: None }));
        let start = |rules: Rules, scope| Command::Start(Options { scope: Some(scope), ..rules.into() });
        match self {
            Self::Open(form) => Press::Open(form.into()),
            // The service refuses someone else's form, before they have typed anything.
            Self::Enter { form, owner: Some(owner), .. } if owner != by => {
                Press::Run(Command::OpenForm, form.target())
            }
            Self::Enter { form, rules, draft, .. } => Press::Open(Prompt { form, rules: Some(rules), draft }),
            Self::Pad(Pad { game, turn, tapped }, key) => {
                let command = match key {
                    Key::Digit(_) | Key::Erase | Key::KeepPlaying => Command::Tap(tapped, key),
                    Key::Send => Command::Guess(Entry::new(&tapped.draft.to_string())),
                    Key::Hint => Command::Hint,
                    Key::AskToGiveUp => Command::AskToGiveUp(tapped),
                    Key::GiveUp => Command::GiveUp,
                };
                Press::Run(command, Some(Target { game, turn: Some(turn) }))
            }
            Self::Hint(game) => on(Command::Hint, game),
            Self::GiveUp(game) => on(Command::GiveUp, game),
            Self::Undo(game, turn) => Press::Run(Command::Undo, Some(Target { game, turn: Some(turn) })),
            Self::Older(game, page) => on(Command::Board(page), game),
            Self::Review(game, page) => on(Command::Review(page), game),
            Self::Share(game) => on(Command::Share, game),
            Self::Join(game) => on(Command::Join, game),
            Self::End(game) => on(Command::EndRace, game),
            Self::EndRaceOffCard(game) => on(Command::EndRace, game),
            Self::PlayAgain(rules, scope) => Press::Run(start(rules, scope), None),
            Self::CrackAgain(rules) => Press::Run(Command::Crack(rules.into()), None),
            Self::MyOwnGame(rules) => Press::Run(start(rules, Scope::Solo), None),
            Self::StartAnew(game, next) => on(Command::StartAnew(next), game),
            Self::Puzzle => Press::Run(Command::Puzzle(PuzzleOptions::default()), None),
            Self::AnotherPuzzle(wanted) | Self::MyOwnPuzzle(wanted) => {
                Press::Run(Command::Puzzle(wanted), None)
            }
            Self::NewRace(rules) => Press::Run(Command::Race(Vec::new(), rules.into()), None),
            Self::LastReview => Press::Run(Command::Review(1), None),
            Self::Top(period) => Press::Run(Command::Top(Some(period)), None),
            Self::Start => Press::Run(Command::Start(Options::default()), None),
            Self::Daily | Self::NamedDaily => Press::Run(Command::Daily, None),
            Self::Forget(asker) if asker == by => Press::Run(Command::ConfirmForget, None),
            // Pressing another player's button confirms nothing, so the presser gets their own prompt.
            Self::Forget(_) => Press::Run(Command::Forget, None),
        }
    }
}

impl Form {
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Guess(game, turn) | Self::Score(game, turn) => Some(Target { game, turn: Some(turn) }),
            Self::Reveal(game) => Some(Target { game, turn: None }),
            Self::SetCode(_) => None,
        }
    }

    pub fn submit(self, value: &str) -> Result<Command, Mistake> {
        let entry = Entry::new(value);
        Ok(match self {
            Self::Guess(..) => Command::Guess(entry),
            Self::Reveal(_) => Command::Reveal(entry),
            Self::Score(..) => Command::Score(entry.score()?),
            Self::SetCode(options) => Command::SubmitCode(entry, options),
        })
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut with_rules = |action: &str, rules: &Rules| {
            let [repeats, hard] = [rules.repeats(), rules.hard()].map(u8::from);
            write!(f, "{action}:{}:{}:{}:{repeats}:{hard}", rules.digits(), rules.colors(), rules.rounds())
        };
        match self {
            Self::PlayAgain(rules, Scope::Solo) => with_rules("solo", rules),
            Self::PlayAgain(rules, Scope::Shared) if rules.turns() => with_rules("turns", rules),
            Self::PlayAgain(rules, Scope::Shared) => with_rules("shared", rules),
            Self::CrackAgain(rules) => with_rules("crack", rules),
            Self::MyOwnGame(rules) => with_rules("own", rules),
            Self::NewRace(rules) => with_rules("race", rules),
            Self::Enter { form, rules, draft, owner } => {
                with_rules("enter", rules)?;
                write!(f, ":{draft}:{}:{}", owner.map_or(0, |owner| owner.0), Self::Open(*form))
            }
            Self::Pad(Pad { game, turn, tapped }, key) => write!(f, "pad:{game}:{turn}:{tapped}:{key}"),
            Self::Open(Form::Guess(game, turn)) => write!(f, "guess:{game}:{turn}"),
            Self::Open(Form::Score(game, turn)) => write!(f, "score:{game}:{turn}"),
            Self::Open(Form::SetCode(options)) if *options == Options::default() => f.write_str("setcode"),
            Self::Open(Form::SetCode(options)) => write!(f, "setcode:{}", flags::write_options(options)),
            Self::StartAnew(game, NewGame::Random(options)) => {
                write!(f, "anew:{game}:{}", flags::write_options(options))
            }
            Self::StartAnew(game, NewGame::SetByAsker(options)) => {
                write!(f, "anewcode:{game}:{}", flags::write_options(options))
            }
            Self::StartAnew(game, NewGame::Puzzle(wanted)) => write!(f, "anewpuzzle:{game}:{wanted}"),
            Self::Puzzle => f.write_str("puzzle"),
            Self::AnotherPuzzle(wanted) => write!(f, "puzzle:{wanted}"),
            Self::MyOwnPuzzle(wanted) => write!(f, "ownpuzzle:{wanted}"),
            Self::Hint(game) => write!(f, "hint:{game}"),
            Self::GiveUp(game) => write!(f, "giveup:{game}"),
            Self::Undo(game, turn) => write!(f, "undo:{game}:{turn}"),
            Self::Older(game, page) => write!(f, "board:{game}:{page}"),
            Self::Review(game, page) => write!(f, "review:{game}:{page}"),
            Self::Share(game) => write!(f, "share:{game}"),
            Self::Join(game) => write!(f, "join:{game}"),
            Self::End(game) => write!(f, "end:{game}"),
            Self::EndRaceOffCard(game) => write!(f, "close:{game}"),
            Self::Open(Form::Reveal(game)) => write!(f, "reveal:{game}"),
            Self::LastReview => f.write_str("review"),
            Self::Top(period) => write!(f, "top:{period}"),
            Self::Start => f.write_str("start"),
            Self::Daily => f.write_str("daily"),
            Self::NamedDaily => f.write_str("today"),
            Self::Forget(asker) => write!(f, "forget:{asker}"),
        }
    }
}
