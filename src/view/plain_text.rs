//! Plain text outside messages: forms, descriptions of commands, and the bot's status.

use super::context::RenderContext;
use super::words::{self, plain};
use crate::command::{Form, Param, Prompt, Spec};
use crate::game::{MAX_DIGITS, Rules};
use crate::language::Language;

/// The text of a form (a Discord modal) with one field.
pub struct FormText {
    pub title: String,
    pub label: String,
    pub placeholder: String,
}

/// The title, label and placeholder of a form.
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
            |it| shape(it.length(), it.colors(), it.repeats()),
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

/// A command's one-line description.
pub fn command_summary(spec: &Spec, language: Language) -> &'static str {
    language.plain_line(&format!("command-{}", spec.name))
}

/// A slash command option's one-line description.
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
