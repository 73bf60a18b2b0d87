//! Formats a Fluent message from `locales/` as a [`Line`].
//!
//! Fluent handles only strings. So a code, a player or a player's text is passed in as a placeholder
//! character, which is then replaced with a span. Only the locale's own text is ever parsed for markup.

mod numbers;

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};

use super::context::RenderContext;
use super::document::{Line, Marks, Span};
use crate::command::Quote;
use crate::game::{Code, Person, Time};
use crate::language::Language;

/// The placeholder characters, one for each variable of a message, from Unicode's private use area.
const PLACEHOLDERS: [char; 6] = ['\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}'];

/// A language's messages, parsed on first use.
fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
        [const { OnceLock::new() }; _];
    BUNDLES[language.index()].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.locale().parse().into_iter().collect());
        // Fluent's invisible bidi isolation marks would break mentions.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(numbers::whole(number.value as u64)),
            _ => None,
        }));
        // Skip an entry that fails to parse and keep the rest. The tests catch broken entries.
        let resource = FluentResource::try_new(language.source().into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle
    })
}

/// `say!(context, "id", name = value, …)` formats a message as a [`Line`]. A test checks every call against
/// the locale files.
macro_rules! say {
    ($context:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::view::words::line(&$context, $id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// `plain!(language, "id", name = value, …)` formats a message as a `String`, for a place that shows no
/// markup, such as a button.
macro_rules! plain {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)*) => {
        $crate::view::words::text($language, $id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use plain;

/// A variable's value. A message can choose its wording by a number or a flag.
pub enum Value {
    Number(u64),
    /// A number, and how many decimal places to show.
    Decimal(f64, usize),
    Flag(bool),
    Line(Line),
}

macro_rules! values {
    ($($type:ty => $convert:expr;)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                ($convert)(value)
            }
        }
    )*};
}

values! {
    u8 => |number: u8| Value::Number(number.into());
    usize => |number| Value::Number(number as u64);
    u64 => Value::Number;
    bool => Value::Flag;
    Line => Value::Line;
    String => |text| Line::from(text).into();
    &'static str => |text| Line::from(text).into();
    Span => |span| Line::from(span).into();
    Code => |code| Span::Code(code).into();
    Marks => |marks| Span::Marks(marks).into();
    &Person => |person| super::phrases::person(person).into();
    Time => |time| Span::When(time).into();
    &Quote => |quote: &Quote| Span::UserText(quote.clone()).into();
}

/// Formats the message `id` with its markup: `**` for bold, and backticks for text to type, where a leading
/// `!` becomes the reader's prefix or `/`. A reader who has no commands gets the `by-button` wording, if
/// there is one.
pub fn line(context: &RenderContext, id: &str, variables: &[(&'static str, Value)]) -> Line {
    let arguments = variables.iter().zip(PLACEHOLDERS).map(|((name, value), placeholder)| {
        let value: FluentValue = match value {
            Value::Number(number) => number.into(),
            Value::Decimal(number, places) => numbers::decimal(*number, *places).into(),
            Value::Flag(is_set) => if *is_set { "yes" } else { "no" }.into(),
            Value::Line(_) => placeholder.to_string().into(),
        };
        (*name, value)
    });
    let fill = |text: &str| {
        let mut spans = Vec::new();
        for piece in text.split_inclusive(PLACEHOLDERS) {
            let words = piece.trim_end_matches(PLACEHOLDERS);
            if !words.is_empty() {
                spans.push(Span::Text(words.to_owned().into()));
            }
            if let Some(((_, Value::Line(line)), _)) =
                variables.iter().zip(PLACEHOLDERS).find(|(_, it)| piece.ends_with(*it))
            {
                spans.extend_from_slice(&line.0);
            }
        }
        Line(spans)
    };
    let literal = |both: &str| {
        let text = as_typed(both, context);
        Span::Literal(match text.strip_prefix('!') {
            Some(command) => Line::from(context.command_start().to_owned()).then(fill(command)),
            None => fill(text),
        })
    };
    let prose = |text: &str| split_markup(text, "`", fill, literal);
    let wording = (!context.everyone_can_send_commands()).then_some("by-button");
    split_markup(&format(context.language, id, wording, &arguments.collect()), "**", prose, |text| {
        Span::Strong(prose(text))
    })
}

/// Picks the half of `text form|slash form` that the reader would type. The forms differ because Discord
/// drops text after a slash command unless the text names an option.
pub fn as_typed<'a>(both: &'a str, context: &RenderContext) -> &'a str {
    both.split_once('|').map_or(both, |(text, slash)| if context.is_slash() { slash } else { text })
}

/// Splits `text` at each `marker`, and converts the text between a pair of markers with `inside` and the rest
/// with `outside`.
fn split_markup(
    text: &str,
    marker: &str,
    outside: impl Fn(&str) -> Line,
    inside: impl Fn(&str) -> Span,
) -> Line {
    let mut line = Line::default();
    for (index, part) in text.split(marker).enumerate() {
        line = if index % 2 == 1 { line.then(inside(part)) } else { line.then(outside(part)) };
    }
    line
}

/// Formats the message `id` as plain text. Use it through `plain!`.
pub fn text(language: Language, id: &str, variables: &[(&str, FluentValue)]) -> String {
    format(language, id, None, &variables.iter().cloned().collect()).into_owned()
}

/// The text of a message's attribute, if it has that one.
pub fn attribute(language: Language, id: &str, name: &str) -> Option<Cow<'static, str>> {
    let bundle = bundle(language);
    Some(bundle.format_pattern(bundle.get_message(id)?.get_attribute(name)?.value(), None, &mut Vec::new()))
}

/// Formats the message `id`. If the message has an attribute named `wording`, that is used instead of its
/// value.
fn format(language: Language, id: &str, wording: Option<&str>, arguments: &FluentArgs) -> Cow<'static, str> {
    let bundle = bundle(language);
    let worded = |message: FluentMessage<'static>| {
        wording.and_then(|name| message.get_attribute(name)).map(|it| it.value()).or(message.value())
    };
    let Some(pattern) = bundle.get_message(id).and_then(worded) else { return id.to_owned().into() };
    let text = bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
    numbers::localize(&text, language).map_or(text, Cow::Owned)
}

#[cfg(test)]
mod tests;
