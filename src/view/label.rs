//! The labels of buttons, and their emphasis.

use super::words::plain;
use crate::game::Period;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Digit(u8),
    /// A digit that is ruled out because a guess with it earned no marks. Its key has no colour.
    DimmedDigit(u8),
    Erase,
    /// Opens the form for a guess.
    Guess,
    /// Sends the digits that have been tapped in.
    Send,
    Hint,
    GiveUp,
    ConfirmGiveUp,
    KeepPlaying,
    Score,
    Undo,
    Reveal,
    ShowGame,
    Older,
    Review,
    Compare,
    More,
    /// Starts a game with the default options.
    NewGame,
    /// Starts a game with the options of the one that has ended.
    PlayAgain,
    MyOwnGame,
    /// Gives up the open game that is in the way of a new one, and starts the new one.
    StartAnew,
    Puzzle,
    AnotherPuzzle,
    SetCode,
    /// Like `SetCode` but with plain emphasis, for use beside more important buttons.
    SetCodeSecondary,
    Daily,
    Play,
    Share,
    NewRace,
    End,
    Leaderboard(Period),
    Forget,
}

/// How much a button stands out, which Discord shows as its colour.
#[derive(Clone, Copy)]
pub enum Emphasis {
    Plain,
    /// The likely next step.
    Main,
    /// The button sends a guess whose digits have all been entered.
    Ready,
    Destructive,
}

impl Label {
    pub fn text(self, language: Language) -> String {
        match self {
            Self::Digit(digit) | Self::DimmedDigit(digit) => digit.to_string(),
            Self::Erase => plain!(language, "button-erase"),
            Self::Guess | Self::Send => plain!(language, "button-guess"),
            Self::Hint => plain!(language, "button-hint"),
            Self::GiveUp => plain!(language, "button-give-up"),
            Self::ConfirmGiveUp => plain!(language, "button-confirm-give-up"),
            Self::KeepPlaying => plain!(language, "button-keep-playing"),
            Self::Score => plain!(language, "button-score"),
            Self::Undo => plain!(language, "button-undo"),
            Self::Reveal => plain!(language, "button-reveal"),
            Self::ShowGame => plain!(language, "button-show"),
            Self::Older => plain!(language, "button-older"),
            Self::Review => plain!(language, "button-review"),
            Self::Compare => plain!(language, "button-compare"),
            Self::More => plain!(language, "button-more"),
            Self::NewGame => plain!(language, "button-start"),
            Self::PlayAgain => plain!(language, "button-play-again"),
            Self::MyOwnGame => plain!(language, "button-my-own-game"),
            Self::StartAnew => plain!(language, "button-start-anew"),
            Self::Puzzle => plain!(language, "button-puzzle"),
            Self::AnotherPuzzle => plain!(language, "button-another-puzzle"),
            Self::SetCode | Self::SetCodeSecondary => plain!(language, "button-set-code"),
            Self::Daily => plain!(language, "button-daily"),
            Self::Play => plain!(language, "button-play"),
            Self::Share => plain!(language, "button-share"),
            Self::NewRace => plain!(language, "button-race"),
            Self::End => plain!(language, "button-end"),
            Self::Leaderboard(Period::Today) => plain!(language, "top-today"),
            Self::Leaderboard(Period::Yesterday) => plain!(language, "top-yesterday"),
            Self::Leaderboard(Period::Week) => plain!(language, "button-week"),
            Self::Leaderboard(Period::Month) => plain!(language, "button-month"),
            Self::Leaderboard(Period::All) => plain!(language, "top-all"),
            Self::Forget => plain!(language, "button-forget"),
        }
    }

    pub fn emphasis(self) -> Emphasis {
        match self {
            Self::Digit(_) => Emphasis::Main,
            Self::Send => Emphasis::Ready,
            Self::Guess | Self::Score | Self::Reveal | Self::SetCode | Self::Play | Self::Compare => {
                Emphasis::Main
            }
            Self::NewGame | Self::PlayAgain | Self::AnotherPuzzle => Emphasis::Main,
            Self::ConfirmGiveUp | Self::Forget => Emphasis::Destructive,
            _ => Emphasis::Plain,
        }
    }
}
