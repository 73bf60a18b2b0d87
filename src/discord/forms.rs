//! Forms: their ids, their JSON, and whether Discord takes one that shows the board.

use std::time::Duration;

use parking_lot::Mutex;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateInputText, InputTextStyle};

use crate::command::{Button, Form, Mistake, Prompt};
use crate::game::{EventId, Time};
use crate::language::Language;
use crate::view;

/// serenity drops the fields of a form's submit that tell whether the bot is in the chat, so its id carries that.
const AS_A_GUEST: &str = "guest";

/// How long forms stay plain after Discord has refused one with text in it.
const PLAIN_AFTER_REFUSAL: Duration = Duration::from_secs(3600);

const TEXT_DISPLAY: u8 = 10;

/// A phone keeps what was typed under a form's id, and shows it in the next form of that id. So each id has the
/// interaction that `opened` it.
pub fn id(form: Form, is_guest: bool, opened: EventId) -> String {
    let button = Button::Open(form);
    if is_guest { format!("{button}/{opened}/{AS_A_GUEST}") } else { format!("{button}/{opened}") }
}

pub fn parse_id(id: &str) -> Result<Form, Mistake> {
    match Button::parse(id.split('/').next().unwrap_or_default())? {
        Button::Open(form) => Ok(form),
        _ => Err(Mistake::UnknownButton),
    }
}

pub fn was_opened_as_a_guest(id: &str) -> bool {
    id.rsplit('/').next() == Some(AS_A_GUEST)
}

/// The form, with the markdown of `board` above its field. serenity's builder has no text for forms.
pub fn body(prompt: Prompt, id: &str, board: Option<&str>, language: Language) -> Value {
    let text = view::form_text(prompt, language);
    let mut field = CreateInputText::new(InputTextStyle::Short, text.label, "value")
        .placeholder(text.placeholder)
        .max_length(100);
    if !prompt.draft.is_empty() {
        field = field.value(prompt.draft.to_string());
    }
    let board = board.map(|content| json!({ "type": TEXT_DISPLAY, "content": content }));
    let components: Vec<_> = board.into_iter().chain([json!(CreateActionRow::InputText(field))]).collect();
    json!({ "custom_id": id, "title": text.title, "components": components })
}

/// When Discord last refused a form with text in it. Each refusal costs a player a round trip.
#[derive(Default)]
pub struct TextInForms(Mutex<Option<Time>>);

impl TextInForms {
    pub fn may_work(&self, now: Time) -> bool {
        self.0.lock().is_none_or(|refused| now.since(refused) >= PLAIN_AFTER_REFUSAL)
    }

    pub fn note_refusal(&self, now: Time) {
        *self.0.lock() = Some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::parse_options;

    #[test]
    fn the_longest_id_fits_and_released_ids_keep_their_meaning() {
        let longest = parse_options("-n 12 -c 9 -r 100 --no-repeats --no-hard --shared --no-turns").unwrap();
        let id = id(Form::SetCode(longest), true, EventId(i64::MAX as u64));
        assert!(id.len() <= 100 && was_opened_as_a_guest(&id));
        assert_eq!(parse_id(&id), Ok(Form::SetCode(longest)));
        for (id, is_guest) in [("guess:7:2", false), ("guess:7:2/guest", true)] {
            assert_eq!((parse_id(id), was_opened_as_a_guest(id)), (Ok(Form::Guess(EventId(7), 2)), is_guest));
        }
    }
}
