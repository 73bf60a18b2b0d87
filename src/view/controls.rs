//! The words on buttons and forms.

use crate::command::{Button, Form};

pub fn label(button: Button) -> &'static str {
    match button {
        Button::Open(Form::Guess(..)) => "Guess",
        Button::Open(Form::Score(..)) => "Score",
        Button::Open(Form::SetCode) => "Set code",
        Button::Hint(_) => "Hint",
        Button::GiveUp(_) => "Give up",
        Button::Undo(..) => "Undo",
        Button::Older(..) => "Older",
        Button::Review(_, 1) => "Review",
        Button::Review(..) => "More",
        Button::Share(_) => "Share",
        Button::Join(_) | Button::Daily => "Play",
        Button::End(_) => "End",
        Button::PlayAgain(..) | Button::CrackAgain(_) => "Play again",
        Button::MyOwnGame(_) => "My own game",
        Button::Forget(_) => "Delete my data",
    }
}

pub struct FormText {
    pub title: &'static str,
    pub label: &'static str,
    pub placeholder: &'static str,
}

pub fn form_text(form: Form) -> FormText {
    let (title, label, placeholder) = match form {
        Form::Guess(..) => ("Make a guess", "Your guess", "The digits, with or without spaces"),
        Form::Score(..) => ("Score my guess", "In place, then out of place", "Two numbers, such as 1 2"),
        Form::SetCode => ("Set a code", "Your secret code", "1 to 12 digits, each from 1 to 9"),
    };
    FormText { title, label, placeholder }
}

/// What stands under the bot's name. `prefix` is there if text commands are heard.
pub fn status(prefix: Option<&str>) -> String {
    prefix.map_or("Play with /mastermind".into(), |prefix| {
        format!("Play with /mastermind or {prefix}mastermind")
    })
}
