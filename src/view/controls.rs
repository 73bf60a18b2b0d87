//! The plain text of buttons, forms and the list of commands.

use super::context::RenderContext;
use super::words::{self, plain};
use crate::command::{Button, Form, Key, Param, Prompt, Spec};
use crate::game::{MAX_DIGITS, Period, Rules};
use crate::language::Language;

pub fn label(button: Button, language: Language) -> String {
    match button {
        Button::Open(form) | Button::Enter { form, .. } => match form {
            Form::Guess(..) => plain!(language, "button-guess"),
            Form::Score(..) => plain!(language, "button-score"),
            Form::Reveal(_) => plain!(language, "button-reveal"),
            Form::SetCode(_) => plain!(language, "button-set-code"),
        },
        Button::Pad(_, Key::Digit(digit)) => digit.to_string(),
        Button::Pad(_, Key::Erase) => plain!(language, "button-erase"),
        Button::Pad(_, Key::Send) => plain!(language, "button-guess"),
        Button::Pad(_, Key::KeepPlaying) => plain!(language, "button-keep-playing"),
        Button::Pad(_, Key::GiveUp) => plain!(language, "button-confirm-give-up"),
        Button::Hint(_) | Button::Pad(_, Key::Hint) => plain!(language, "button-hint"),
        Button::GiveUp(_) | Button::Pad(_, Key::AskToGiveUp) => plain!(language, "button-give-up"),
        Button::Undo(..) => plain!(language, "button-undo"),
        Button::Older(_, 1) => plain!(language, "button-show"),
        Button::Older(..) => plain!(language, "button-older"),
        Button::NewRace(_) => plain!(language, "button-race"),
        Button::Review(_, 1) | Button::LastReview => plain!(language, "button-review"),
        Button::Review(..) => plain!(language, "button-more"),
        Button::Share(_) => plain!(language, "button-share"),
        Button::Join(_) | Button::Daily => plain!(language, "button-play"),
        Button::Top(Period::Today) => plain!(language, "top-today"),
        Button::Top(Period::Yesterday) => plain!(language, "top-yesterday"),
        Button::Top(Period::Week) => plain!(language, "button-week"),
        Button::Top(Period::Month) => plain!(language, "button-month"),
        Button::Top(Period::All) => plain!(language, "top-all"),
        Button::Start => plain!(language, "button-start"),
        Button::NamedDaily => plain!(language, "button-daily"),
        Button::End(_) | Button::EndRaceOffCard(_) => plain!(language, "button-end"),
        Button::PlayAgain(..) | Button::CrackAgain(_) => plain!(language, "button-play-again"),
        Button::Puzzle => plain!(language, "button-puzzle"),
        Button::AnotherPuzzle(_) => plain!(language, "button-another-puzzle"),
        Button::MyOwnGame(_) | Button::MyOwnPuzzle(_) => plain!(language, "button-my-own-game"),
        Button::StartAnew(..) => plain!(language, "button-start-anew"),
        Button::Forget(_) => plain!(language, "button-forget"),
    }
}

/// The text of a form (a Discord modal) with one field.
pub struct FormText {
    pub title: String,
    pub label: String,
    pub placeholder: String,
}

pub fn form_text(Prompt { form, rules, .. }: Prompt, language: Language) -> FormText {
    let shape = |digits: u8, colors: u8, repeats: bool| {
        if repeats || digits == 1 {
            plain!(language, "form-shape", digits = digits, colors = colors)
        } else {
            plain!(language, "form-shape-no-repeats", digits = digits, colors = colors)
        }
    };
    let guess_label = || {
        rules.map_or_else(
            || plain!(language, "form-guess-label"),
            |it| shape(it.digits(), it.colors(), it.repeats()),
        )
    };
    let (title, label, placeholder) = match form {
        Form::Guess(..) => {
            (plain!(language, "form-guess"), guess_label(), plain!(language, "form-guess-placeholder"))
        }
        Form::Score(..) => (
            plain!(language, "form-score"),
            plain!(language, "form-score-label"),
            plain!(language, "form-score-placeholder"),
        ),
        Form::Reveal(_) => (
            plain!(language, "form-reveal"),
            plain!(language, "form-code-label"),
            plain!(language, "form-guess-placeholder"),
        ),
        Form::SetCode(options) => {
            let colors = options.colors.unwrap_or(Rules::STANDARD.colors());
            let repeats = options.repeats != Some(false);
            let placeholder = match options.digits {
                Some(digits) => shape(digits, colors, repeats),
                None if repeats => plain!(language, "form-any-length", most = MAX_DIGITS, colors = colors),
                None => plain!(language, "form-any-length-no-repeats", colors = colors),
            };
            (plain!(language, "form-set-code"), plain!(language, "form-code-label"), placeholder)
        }
    };
    FormText { title, label, placeholder }
}

pub fn command_summary(spec: &Spec, language: Language) -> &'static str {
    language.plain_line(&format!("command-{}", spec.name))
}

pub fn option_summary(param: &Param, language: Language) -> &'static str {
    language.plain_line(&format!("option-{}", param.name))
}

/// A command's name, and what may follow it.
pub fn usage(spec: &Spec, context: RenderContext) -> String {
    match words::attribute(context.language, &format!("command-{}", spec.name), "arguments") {
        Some(arguments) => format!("{} {}", spec.name, words::as_typed(&arguments, &context)),
        None => spec.name.into(),
    }
}

/// The status text under the bot's name. `prefix` is `Some` if text commands are enabled.
pub fn status(prefix: Option<&str>, language: Language) -> String {
    prefix.map_or_else(
        || plain!(language, "status-slash"),
        |prefix| plain!(language, "status-slash-or-text", prefix = prefix),
    )
}
