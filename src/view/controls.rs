//! The plain words on buttons, forms and the list of commands.

use super::voice::Voice;
use super::words::{self, plain};
use crate::command::{Button, Form, Key, Param, Prompt, Spec};
use crate::game::{MAX_DIGITS, Period, Rules};

pub fn label(button: Button) -> String {
    match button {
        Button::Open(form) | Button::Enter { form, .. } => match form {
            Form::Guess(..) => plain!("button-guess"),
            Form::Score(..) => plain!("button-score"),
            Form::Reveal(_) => plain!("button-reveal"),
            Form::SetCode(_) => plain!("button-set-code"),
        },
        Button::Pad(_, Key::Digit(digit)) => digit.to_string(),
        Button::Pad(_, Key::Erase) => plain!("button-erase"),
        Button::Pad(_, Key::Send) => plain!("button-guess"),
        Button::Pad(_, Key::KeepPlaying) => plain!("button-keep-playing"),
        Button::Pad(_, Key::GiveUp) => plain!("button-confirm-give-up"),
        Button::Hint(_) | Button::Pad(_, Key::Hint) => plain!("button-hint"),
        Button::GiveUp(_) | Button::Pad(_, Key::AskToGiveUp) => plain!("button-give-up"),
        Button::Undo(..) => plain!("button-undo"),
        Button::Older(_, 1) => plain!("button-show"),
        Button::Older(..) => plain!("button-older"),
        Button::NewRace(_) => plain!("button-race"),
        Button::Review(_, 1) | Button::LastReview => plain!("button-review"),
        Button::Review(..) => plain!("button-more"),
        Button::Share(_) => plain!("button-share"),
        Button::Join(_) | Button::Daily => plain!("button-play"),
        Button::Top(Period::Today) => plain!("top-today"),
        Button::Top(Period::Yesterday) => plain!("top-yesterday"),
        Button::Top(Period::Week) => plain!("button-week"),
        Button::Top(Period::Month) => plain!("button-month"),
        Button::Start => plain!("button-start"),
        Button::NamedDaily => plain!("button-daily"),
        Button::End(_) | Button::EndFromAfar(_) => plain!("button-end"),
        Button::PlayAgain(..) | Button::CrackAgain(_) => plain!("button-play-again"),
        Button::MyOwnGame(_) => plain!("button-my-own-game"),
        Button::Forget(_) => plain!("button-forget"),
    }
}

pub struct FormText {
    pub title: String,
    pub label: String,
    pub placeholder: String,
}

pub fn form_text(Prompt { form, rules, .. }: Prompt) -> FormText {
    let shape = |digits: u8, colors: u8, repeats: bool| match repeats || digits == 1 {
        true => plain!("form-shape", digits = digits, colors = colors),
        false => plain!("form-shape-no-repeats", digits = digits, colors = colors),
    };
    let guess_label = || {
        rules.map_or_else(|| plain!("form-guess-label"), |it| shape(it.digits(), it.colors(), it.repeats()))
    };
    let (title, label, placeholder) = match form {
        Form::Guess(..) => (plain!("form-guess"), guess_label(), plain!("form-guess-placeholder")),
        Form::Score(..) => {
            (plain!("form-score"), plain!("form-score-label"), plain!("form-score-placeholder"))
        }
        Form::Reveal(_) => {
            (plain!("form-reveal"), plain!("form-code-label"), plain!("form-guess-placeholder"))
        }
        Form::SetCode(options) => {
            let (colors, repeats) =
                (options.colors.unwrap_or(Rules::STANDARD.colors()), options.repeats != Some(false));
            let placeholder = match options.digits {
                Some(digits) => shape(digits, colors, repeats),
                None if repeats => plain!("form-any-length", most = MAX_DIGITS, colors = colors),
                None => plain!("form-any-length-no-repeats", colors = colors),
            };
            (plain!("form-set-code"), plain!("form-code-label"), placeholder)
        }
    };
    FormText { title, label, placeholder }
}

pub fn command_summary(spec: &Spec) -> String {
    words::text(&format!("command-{}", spec.name), &[])
}

pub fn option_summary(param: &Param) -> String {
    words::text(&format!("option-{}", param.name), &[])
}

/// A command's name, and what may follow it.
pub fn usage(spec: &Spec, voice: Voice) -> String {
    match words::attribute(&format!("command-{}", spec.name), "arguments") {
        Some(arguments) => format!("{} {}", spec.name, words::as_typed(&arguments, &voice)),
        None => spec.name.into(),
    }
}

/// What stands under the bot's name. `prefix` is there if text commands are heard.
pub fn status(prefix: Option<&str>) -> String {
    prefix.map_or_else(|| plain!("status-slash"), |prefix| plain!("status-slash-or-text", prefix = prefix))
}
