//! Forms: their JSON, and whether Discord takes one that shows the board.

use std::time::Duration;

use parking_lot::Mutex;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateInputText, InputTextStyle};

use crate::command::Prompt;
use crate::game::Time;
use crate::language::Language;
use crate::view;

/// How long forms stay plain after Discord has refused one with text in it. It is short, since Discord also refuses
/// good requests at random.
const PLAIN_AFTER_REFUSAL: Duration = Duration::from_secs(5 * 60);

const TEXT_DISPLAY: u8 = 10;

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
