//! Converts screens to Discord's message JSON. This is the only place that controls which mentions ping.

use std::sync::Arc;

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, MessageFlags,
    ReactionType,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::custom_id;
use super::emoji::NO_EMOJIS;
use super::markdown::{self, MAX_CONTENT, Style};
use crate::art::Icon;
use crate::discord::rest::json_body;
use crate::game::EventId;
use crate::service::reply::Audience;
use crate::view::{Control, Emphasis, Picture, Screen};

/// The body of a new message, an edit, a follow-up or an interaction's response.
#[derive(Clone, Serialize)]
pub struct Payload {
    content: String,
    components: Vec<CreateActionRow>,
    /// Always sent, since an edit without this field pings everyone mentioned.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Nonce>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_reference: Option<Reference>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Attachment>,
}

#[derive(Clone, Serialize)]
struct Attachment {
    id: u8,
    filename: &'static str,
    description: String,
    #[serde(skip)]
    png: Arc<[u8]>,
}

impl From<&Picture> for Attachment {
    fn from(Picture { png, description, .. }: &Picture) -> Self {
        Self { id: 0, filename: "mastermind.png", description: description.to_string(), png: Arc::clone(png) }
    }
}

/// The fields that make Discord discard a repeat of the same message.
#[derive(Clone, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

/// The message that a reply refers to.
#[derive(Clone, Serialize)]
struct Reference {
    message_id: String,
    fail_if_not_exists: bool,
}

impl Payload {
    /// Renders `screen`. If custom emoji make its text too long, the text is rendered without them.
    pub fn new(screen: &Screen, style: Style) -> Self {
        let row = |row: &Vec<Control>| {
            CreateActionRow::Buttons(row.iter().map(|control| button(control, style, screen)).collect())
        };
        let mut content = style.render(screen);
        if markdown::length(&content) > MAX_CONTENT {
            content = Style { emojis: &NO_EMOJIS, ..style }.render(screen);
        }
        Self {
            content,
            components: screen.buttons.iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(screen.pings.iter().map(|player| player.0)),
            attachments: screen.picture.iter().map(Attachment::from).collect(),
            ..Self::text(String::new())
        }
    }

    /// A payload with no buttons and no pings. `content` is markdown that is already rendered.
    pub fn text(content: String) -> Self {
        Self {
            content,
            components: Vec::new(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            once: None,
            message_reference: None,
            attachments: Vec::new(),
        }
    }

    /// Makes the message ephemeral if it is for the sender alone.
    pub fn shown_to(self, audience: Audience) -> Self {
        Self { flags: (audience == Audience::Sender).then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// Sends the message without a push notification.
    pub fn silent(self) -> Self {
        Self { flags: Some(MessageFlags::SUPPRESS_NOTIFICATIONS), ..self }
    }

    /// Adds a nonce, so that Discord shows the message once however often the request is retried.
    pub fn with_nonce(self, nonce: String) -> Self {
        Self { once: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }

    /// Makes this a reply to the message `event`. If that message has been deleted, Discord sends a plain
    /// message instead.
    pub fn replying_to(self, event: EventId) -> Self {
        Self {
            message_reference: Some(Reference { message_id: event.to_string(), fail_if_not_exists: false }),
            ..self
        }
    }

    /// A request to `route` with this payload as its body.
    pub fn request<'a>(&self, route: Route<'a>, method: LightMethod) -> Request<'a> {
        self.upload_with(self, Request::new(route, method))
    }

    /// Sets the body of `request` to `body`, which is this payload or wraps it. If the payload has a file,
    /// the request becomes a multipart upload.
    pub fn upload_with<'a>(&self, body: &impl Serialize, request: Request<'a>) -> Request<'a> {
        let Some(Attachment { png, filename, .. }) = self.attachments.first() else {
            return request.body(json_body(body));
        };
        request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(&**png, *filename)]),
            fields: Vec::new(),
            payload_json: serde_json::to_string(body).ok(),
        }))
    }

    /// Whether both payloads have the same text and buttons.
    pub fn has_same_content(&self, other: &Self) -> bool {
        self.content == other.content && self.components == other.components
    }
}

/// Converts a button to Discord's format.
fn button(
    &Control { label, button, is_enabled, peg }: &Control,
    style: Style,
    screen: &Screen,
) -> CreateButton {
    let color = match label.emphasis() {
        Emphasis::Plain => ButtonStyle::Secondary,
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Ready => ButtonStyle::Success,
        Emphasis::Destructive => ButtonStyle::Danger,
    };
    let bare = CreateButton::new(custom_id::of_button(button, screen.is_merged)).disabled(!is_enabled);
    match peg.and_then(|digit| style.emojis.get(Icon::Peg(digit))) {
        // A peg has a colour of its own, so its key is grey.
        Some(emoji) => bare.style(ButtonStyle::Secondary).emoji(ReactionType::Custom {
            animated: false,
            id: emoji.id,
            name: Some(emoji.name.clone()),
        }),
        None => bare.style(color).label(label.text(screen.language)),
    }
}
