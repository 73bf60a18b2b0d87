//! Builds the JSON of forms (Discord's modals), and tracks whether Discord accepts forms that show the board.

use std::time::Duration;

use parking_lot::Mutex;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateInputText, InputTextStyle};

use crate::command::Prompt;
use crate::game::Time;
use crate::language::Language;
use crate::view;

/// How long forms leave out the board after Discord has refused one that showed it. The time is short, since
/// Discord also refuses valid requests at random.
const PLAIN_AFTER_REFUSAL: Duration = Duration::from_secs(5 * 60);

/// Discord's component type for a block of markdown.
const TEXT_DISPLAY: u8 = 10;

/// The JSON of a form, with the markdown of `board` above its input field. The JSON is built by hand, since
/// serenity's builder cannot put text in a form.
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

/// When Discord last refused a form that showed the board. It is remembered because each refusal delays a
/// player by a round trip.
#[derive(Default)]
pub struct BoardInFormsBackoff(Mutex<Option<Time>>);

impl BoardInFormsBackoff {
    /// Whether a form that shows the board is worth trying.
    pub fn is_worth_trying(&self, now: Time) -> bool {
        self.0.lock().is_none_or(|refused| now.since(refused) >= PLAIN_AFTER_REFUSAL)
    }

    pub fn record_refusal(&self, now: Time) {
        *self.0.lock() = Some(now);
    }
}
