//! Screens as Discord's JSON. Mentions are switched off here, and nowhere else.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText, CreateModal,
    InputTextStyle, MessageFlags, ReactionType,
};

use super::emoji::{EmojiStock, NO_EMOJIS};
use super::markdown::{self, MAX_CONTENT, Style};
use super::response::RestError;
use crate::art::Icon;
use crate::command::{Button, Key, Prompt};
use crate::game::EventId;
use crate::reply::Audience;
use crate::view::{self, Control, Screen};

/// The body of a new message, an edit, a follow-up or an interaction's response.
#[derive(Clone, Serialize)]
pub struct Payload {
    content: String,
    components: Vec<CreateActionRow>,
    /// Always sent, since an edit without it goes back to pinging everyone named.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Nonce>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_reference: Option<Reference>,
}

#[derive(Clone, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Clone, Serialize)]
struct Reference {
    message_id: String,
    fail_if_not_exists: bool,
}

impl Payload {
    pub fn new(screen: &Screen, style: Style) -> Self {
        let row = |row: &Vec<Control>| {
            CreateActionRow::Buttons(row.iter().map(|control| button(control, style)).collect())
        };
        let content = Some(style.render(screen)).filter(|content| markdown::length(content) <= MAX_CONTENT);
        Self {
            content: content.unwrap_or_else(|| Style { emojis: &NO_EMOJIS, ..style }.render(screen)),
            components: screen.buttons.iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(screen.pings.iter().map(|player| player.0)),
            ..Self::text(String::new())
        }
    }

    /// `content` is markdown that has been rendered before.
    pub fn text(content: String) -> Self {
        Self {
            content,
            components: Vec::new(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            once: None,
            message_reference: None,
        }
    }

    pub fn shown_to(self, audience: Audience) -> Self {
        Self { flags: (audience == Audience::Sender).then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// However often it is sent, Discord shows it once.
    pub fn once_for(self, nonce: impl ToString) -> Self {
        Self { once: Some(Nonce { nonce: nonce.to_string(), enforce_nonce: true }), ..self }
    }

    /// If that message has been deleted, Discord sends this as a plain one.
    pub fn replying_to(self, event: EventId) -> Self {
        Self {
            message_reference: Some(Reference { message_id: event.to_string(), fail_if_not_exists: false }),
            ..self
        }
    }

    /// The same message in a form that may get past `error`, if there is one.
    pub fn plainer(&self, screen: &Screen, error: &RestError, stock: &EmojiStock) -> Option<Self> {
        let is_safe_for_automod = error.is_blocked_content();
        let Self { content, components, .. } =
            Self::new(screen, Style { is_safe_for_automod, ..Style::TEXT });
        let differs = content != self.content || components != self.components;
        if differs && error.is_invalid_body() {
            stock.check_again();
        }
        (differs && (is_safe_for_automod || error.is_invalid_body())).then(|| Self {
            content,
            components,
            ..self.clone()
        })
    }
}

fn button(&Control { button, is_enabled, peg }: &Control, style: Style) -> CreateButton {
    let color = match button {
        Button::Pad(_, Key::Send) => ButtonStyle::Success,
        Button::Open(_) | Button::Enter { .. } | Button::Join(_) | Button::Daily | Button::Share(_) => {
            ButtonStyle::Primary
        }
        Button::Start | Button::PlayAgain(..) | Button::CrackAgain(_) => ButtonStyle::Primary,
        Button::Forget(_) | Button::Pad(_, Key::GiveUp) => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    };
    let bare = CreateButton::new(button.to_string()).style(color).disabled(!is_enabled);
    match peg.and_then(|digit| style.emojis.get(Icon::Peg(digit))) {
        Some(emoji) => {
            bare.emoji(ReactionType::Custom { animated: false, id: emoji.id, name: Some(emoji.name.clone()) })
        }
        None => bare.label(view::label(button)),
    }
}

pub fn modal(prompt: Prompt, id: String) -> CreateModal {
    let text = view::form_text(prompt);
    let mut field =
        CreateInputText::new(InputTextStyle::Short, text.label, "value").placeholder(text.placeholder);
    if !prompt.draft.is_empty() {
        field = field.value(prompt.draft.to_string());
    }
    CreateModal::new(id, text.title).components(vec![CreateActionRow::InputText(field.max_length(100))])
}
