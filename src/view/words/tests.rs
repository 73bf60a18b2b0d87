//! Checks each locale against every `say!` and `plain!` in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use proc_macro2::{TokenStream, TokenTree};

use super::{PLACEHOLDERS, text};
use crate::command::COMMANDS;
use crate::command::settings::keys;
use crate::language::Language;

/// A message's id, and the variables that are passed to it.
type Call = (String, BTreeSet<String>);

/// The calls of `say!` and `plain!` in all source files under a folder.
fn calls_under(path: &Path) -> Vec<Call> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| calls_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            calls_in(std::fs::read_to_string(path).unwrap().parse().unwrap())
        }
        Err(_) => Vec::new(),
    }
}

fn calls_in(code: TokenStream) -> Vec<Call> {
    let tokens = Vec::from_iter(code);
    let mut calls = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before: String = tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string).collect();
        if before == "say!" || before == "plain!" {
            let words: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let id = words.iter().find(|word| word.starts_with('"')).unwrap().trim_matches('"');
            let names = words.windows(3).filter(|it| it[0] == "," && it[2] == "=").map(|it| it[1].clone());
            calls.push((id.into(), names.collect()));
        }
        calls.extend(calls_in(group.stream()));
    }
    calls
}

/// The variables and messages that a pattern names.
fn references<'a>(pattern: &Pattern<&'a str>, found: &mut Vec<InlineExpression<&'a str>>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                found.push(inline.clone())
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.push(selector.clone());
                variants.iter().for_each(|variant| references(&variant.value, found));
            }
        }
    }
}

/// The mismatches between the calls and a locale's messages.
fn faults(locale: &str, calls: &[Call]) -> Vec<String> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(locale).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let patterns = message.value.into_iter().chain(message.attributes.into_iter().map(|it| it.value));
        assert!(
            messages.insert(message.id.name, Vec::from_iter(patterns)).is_none(),
            "{} is there twice",
            message.id.name
        );
    }
    let mut faults = Vec::new();
    let mut unused = BTreeSet::from_iter(messages.keys().copied());
    for (id, passed) in calls {
        let mut to_read = vec![id.as_str()];
        let mut wanted = BTreeSet::new();
        while let Some(id) = to_read.pop() {
            let mut found = Vec::new();
            match messages.get(id) {
                Some(patterns) => patterns.iter().for_each(|pattern| references(pattern, &mut found)),
                None => faults.push(format!("{id} is missing")),
            }
            unused.remove(id);
            for reference in found {
                match reference {
                    InlineExpression::VariableReference { id } => drop(wanted.insert(id.name.to_owned())),
                    InlineExpression::MessageReference { id, .. } => to_read.push(id.name),
                    _ => {}
                }
            }
        }
        if wanted != *passed {
            faults.push(format!("{id} takes {wanted:?}, and gets {passed:?}"));
        }
    }
    faults.extend(unused.iter().map(|id| format!("{id} is unused")));
    faults
}

/// The message ids of the descriptions of the slash commands and their options.
fn descriptions() -> impl Iterator<Item = String> {
    COMMANDS.iter().flat_map(|spec| {
        spec.params
            .iter()
            .map(|param| format!("option-{}", param.name))
            .chain([format!("command-{}", spec.name)])
    })
}

#[test]
fn the_code_and_every_locale_have_the_same_messages_and_variables() {
    let mut calls = calls_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    calls.extend(descriptions().map(|id| (id, BTreeSet::new())));
    calls.extend(keys().map(|key| (format!("help-setting-{key}"), BTreeSet::new())));
    for id in
        ["language-names", "number-example", "typed-help", "typed-and", "typed-greetings", "typed-colors"]
    {
        calls.push((id.into(), BTreeSet::new()));
    }
    for language in Language::all() {
        assert_eq!(faults(language.source(), &calls), [""; 0], "{language:?}");
    }
    assert!(calls.iter().all(|(_, variables)| variables.len() <= PLACEHOLDERS.len()));
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let calls = calls_in(r#"f(say!(voice, "a", wrong = plain!(language, "gone")))"#.parse().unwrap());
    let expected = [r#"a takes {"right"}, and gets {"wrong"}"#, "gone is missing", "c is unused"];
    assert_eq!(faults("a = { b }\nb = { $right }\nc = spare", &calls), expected);
}

/// What no translation may change in each message: the names of its attributes, and the text in backticks,
/// which a player types literally.
fn fixed_parts(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let entries = fluent_syntax::parser::parse(language.source()).unwrap().body.into_iter();
    let messages =
        entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let parts = messages.map(|mut message| {
        let attributes = Vec::from_iter(message.attributes.iter().map(|it| format!(".{}", it.id.name)));
        let id = message.id.name.to_owned();
        message.comment = None;
        let written = fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        assert!(written.matches("**").count().is_multiple_of(2), "{language:?}: {written}");
        (id, written.split('`').skip(1).step_by(2).map(String::from).chain(attributes).collect())
    });
    parts.collect()
}

#[test]
fn every_language_names_the_same_commands_in_the_same_messages() {
    let english = fixed_parts(Language::ENGLISH);
    for language in Language::all() {
        let translated = fixed_parts(language);
        assert!(translated.keys().eq(english.keys()), "{language:?}");
        translated.iter().for_each(|(id, parts)| assert_eq!(*parts, english[id], "{language:?}: {id}"));
    }
}

#[test]
fn what_is_read_without_fluent_is_plain_text_that_fits_discord() {
    for language in Language::all() {
        for id in descriptions() {
            let line = language.plain_line(&id);
            assert_eq!(line, text(language, &id, &[]), "{language:?}");
            assert!((1..=100).contains(&line.chars().count()), "{language:?}: {line}");
        }
    }
}

#[test]
fn plurals_are_each_languages_own() {
    let forms = |locale, numbers: &[u64]| {
        let guesses = |&number: &u64| {
            text(Language::of_locale(locale).unwrap(), "guesses", &[("guesses", number.into())])
        };
        assert!(numbers.iter().all(|number| guesses(number).contains(&number.to_string())), "{locale}");
        BTreeSet::from_iter(numbers.iter().map(|it| guesses(it).replace(char::is_numeric, ""))).len()
    };
    assert_eq!([forms("ru", &[1, 2, 5]), forms("ru", &[1, 21]), forms("ru", &[5, 11, 12])], [3, 1, 1]);
    assert_eq!(
        [forms("de", &[1, 21]), forms("fr", &[0, 1]), forms("pt", &[1, 2]), forms("ja", &[1, 2])],
        [2, 1, 2, 1]
    );
}
