//! Encodes and parses the custom ids of buttons. An id holds a command and its target, so buttons keep
//! working after a restart. The view chooses the labels.

use std::fmt;

use super::{
    Command, Draft, Entry, Form, Key, KeypadState, Mistake, NewGame, Pad, Prompt, Target, flags, text,
};
use crate::game::{EventId, GameId, Options, Period, Rules, Scope, UserId};

/// `Display` writes a button's id, and `parse` reads it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
pub enum Button {
    /// Opens a board's form. If `owner` is set, only that player may open it. The fields are enough to build
    /// the form without reading the database.
    Enter {
        form: Form,
        rules: Rules,
        draft: Draft,
        owner: Option<UserId>,
    },
    /// A key under an open board.
    Pad(Pad, Key),
    /// Confirms that a code which this player typed without a command was a guess, and plays it.
    ConfirmGuess(GameId, Draft, UserId),
    /// Takes back the last score that the player gave the bot. The `u8` is the number of rows on the board.
    Undo(GameId, u8),
    /// Shows this page of the board, where page 1 has the newest rows.
    Board(GameId, u8),
    /// Shows this page of the review.
    Review(GameId, u8),
    /// Shows this page of the comparison for a daily, a race or a racer's board.
    Compare(GameId, u8),
    New(NewGame),
    /// Starts a game with exactly these rules, whatever the server's defaults.
    WithRules(Rules, Scope),
    /// Gives up this game, and starts the new game that could not start while this one was open.
    StartAnew(GameId, NewGame),
    Daily,
    Share(GameId),
    Race(Options),
    Join(GameId),
    EndRace(GameId),
    Top(Period),
    Forget(UserId),
}

/// What pressing a button does.
#[derive(Debug, PartialEq, Eq)]
pub enum Press {
    Open(Prompt),
    Run(Command, Option<Target>),
}

impl Button {
    /// Parses a button's id. Any id that this bot would not have written is rejected.
    pub fn parse(id: &str) -> Result<Self, Mistake> {
        // The round trip rejects any stray sign, leading zero or extra field.
        Self::parse_fields(id).filter(|button| button.to_string() == id).ok_or(Mistake::UnknownButton)
    }

    fn parse_fields(id: &str) -> Option<Self> {
        let game = |digits| text::snowflake(digits).map(EventId);
        let number = |digits: &str| digits.parse::<u8>().ok();
        Some(match id.split(':').collect::<Vec<_>>()[..] {
            ["enter", digits, colors, rounds, repeats, hard, draft, owner, ref form @ ..] => Self::Enter {
                form: Form::parse(&form.join(":"))?,
                rules: parse_rules(&[digits, colors, rounds, repeats, hard])?,
                draft: Draft::parse(draft)?,
                owner: text::snowflake(owner).map(UserId),
            },
            ["solo", ref rules @ ..] => Self::WithRules(parse_rules(rules)?, Scope::Solo),
            ["shared", ref rules @ ..] => Self::WithRules(parse_rules(rules)?, Scope::Shared),
            ["turns", ref rules @ ..] => Self::WithRules(parse_rules(rules)?.with_turns(true), Scope::Shared),
            ["pad", id, turn, draft, hint, key] => {
                let pad =
                    Pad { game: game(id)?, turn: number(turn)?, tapped: KeypadState::parse(draft, hint)? };
                Self::Pad(pad, Key::parse(key)?)
            }
            ["confirm", id, guess, player] => {
                Self::ConfirmGuess(game(id)?, Draft::parse(guess)?, UserId(text::snowflake(player)?))
            }
            ["undo", id, turn] => Self::Undo(game(id)?, number(turn)?),
            ["board", id, page] => Self::Board(game(id)?, number(page)?),
            ["review", id, page] => Self::Review(game(id)?, number(page)?),
            ["compare", id, page] => Self::Compare(game(id)?, number(page)?),
            ["anew", id, ref next @ ..] => Self::StartAnew(game(id)?, NewGame::parse(&next.join(":"))?),
            ["daily"] => Self::Daily,
            ["share", id] => Self::Share(game(id)?),
            ["race", options] => Self::Race(flags::parse_options(options).ok()?),
            ["join", id] => Self::Join(game(id)?),
            ["end", id] => Self::EndRace(game(id)?),
            ["top", period] => Self::Top(period.parse().ok()?),
            ["forget", player] => Self::Forget(UserId(text::snowflake(player)?)),
            _ => Self::New(NewGame::parse(id)?),
        })
    }

    /// The game, if this button identifies its message as a board: a key of the keypad, the first page of a
    /// review, or a request to confirm a guess. It tells which game a reply is for.
    pub fn board(self) -> Option<GameId> {
        match self {
            Self::Pad(Pad { game, .. }, _) | Self::ConfirmGuess(game, ..) | Self::Review(game, 1) => {
                Some(game)
            }
            _ => None,
        }
    }

    /// What happens when the user `by` presses this button.
    pub fn press(self, by: UserId) -> Press {
        let run = |command| Press::Run(command, None);
        let on = |command, game| Press::Run(command, Some(Target { game, turn: None }));
        let on_turn = |command, game, turn| Press::Run(command, Some(Target { game, turn: Some(turn) }));
        match self {
            // The form is another player's. Send the press to the service, which refuses it before the
            // presser has typed anything.
            Self::Enter { form, owner: Some(owner), .. } if owner != by => {
                Press::Run(Command::BoardForForm, form.target())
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
                on_turn(command, game, turn)
            }
            Self::ConfirmGuess(game, guess, asked) => {
                on(Command::ConfirmGuess(Entry::new(&guess.to_string()), asked), game)
            }
            Self::Undo(game, turn) => on_turn(Command::Undo, game, turn),
            Self::Board(game, page) => on(Command::Board(page), game),
            Self::Review(game, page) => on(Command::Review(page), game),
            Self::Compare(game, page) => on(Command::Compare(page), game),
            Self::New(NewGame::Random(options)) => run(Command::Start(options)),
            Self::New(NewGame::SetByPlayer(options)) => Press::Open(Form::SetCode(options).into()),
            Self::New(NewGame::Puzzle(puzzle)) => run(Command::Puzzle(puzzle)),
            Self::New(NewGame::Crack(options)) => run(Command::Crack(options)),
            Self::WithRules(rules, scope) => {
                run(Command::Start(Options { scope: Some(scope), ..rules.into() }))
            }
            Self::StartAnew(game, next) => on(Command::StartAnew(next), game),
            Self::Daily => run(Command::Daily),
            Self::Share(game) => on(Command::Share, game),
            Self::Race(options) => run(Command::Race(Vec::new(), options)),
            Self::Join(game) => on(Command::Join, game),
            Self::EndRace(game) => on(Command::EndRace, game),
            Self::Top(period) => run(Command::Top(Some(period))),
            Self::Forget(asker) if asker == by => run(Command::ConfirmForget),
            // Pressing another player's button confirms nothing, so the presser gets their own prompt.
            Self::Forget(_) => run(Command::Forget),
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter { form, rules, draft, owner } => {
                write!(f, "enter:{}:{draft}:{}:{form}", write_rules(rules), owner.map_or(0, |owner| owner.0))
            }
            Self::Pad(Pad { game, turn, tapped }, key) => write!(f, "pad:{game}:{turn}:{tapped}:{key}"),
            Self::ConfirmGuess(game, guess, asked) => write!(f, "confirm:{game}:{guess}:{asked}"),
            Self::Undo(game, turn) => write!(f, "undo:{game}:{turn}"),
            Self::Board(game, page) => write!(f, "board:{game}:{page}"),
            Self::Review(game, page) => write!(f, "review:{game}:{page}"),
            Self::Compare(game, page) => write!(f, "compare:{game}:{page}"),
            Self::New(game) => game.fmt(f),
            Self::WithRules(rules, Scope::Solo) => write!(f, "solo:{}", write_rules(rules)),
            Self::WithRules(rules, Scope::Shared) if rules.turns() => {
                write!(f, "turns:{}", write_rules(rules))
            }
            Self::WithRules(rules, Scope::Shared) => write!(f, "shared:{}", write_rules(rules)),
            Self::StartAnew(game, next) => write!(f, "anew:{game}:{next}"),
            Self::Daily => f.write_str("daily"),
            Self::Share(game) => write!(f, "share:{game}"),
            Self::Race(options) => write!(f, "race:{}", flags::write_options(options)),
            Self::Join(game) => write!(f, "join:{game}"),
            Self::EndRace(game) => write!(f, "end:{game}"),
            Self::Top(period) => write!(f, "top:{period}"),
            Self::Forget(asker) => write!(f, "forget:{asker}"),
        }
    }
}

/// Parses the five fields that `write_rules` writes.
fn parse_rules(fields: &[&str]) -> Option<Rules> {
    let [digits, colors, rounds, repeats, hard] = fields else { return None };
    let rules = Rules::new(digits.parse().ok()?, colors.parse().ok()?, rounds.parse().ok()?).ok()?;
    rules.with_hard(*hard == "1").with_repeats(*repeats == "1").ok()
}

fn write_rules(rules: &Rules) -> String {
    let [repeats, hard] = [rules.repeats(), rules.hard()].map(u8::from);
    format!("{}:{}:{}:{repeats}:{hard}", rules.length(), rules.colors(), rules.rounds())
}
