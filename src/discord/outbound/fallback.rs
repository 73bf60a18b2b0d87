//! What is left out of a message that Discord has refused, to get the rest through.

use super::emoji_uploader::EmojiUploader;
use crate::discord::render::emoji::{Emojis, NO_EMOJIS};
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::RestError;
use crate::view::Screen;

/// Nothing that has been left out comes back, so the tries come to an end.
#[derive(Clone, Copy)]
pub struct Fallback<'a> {
    pub has_picture: bool,
    style: Style<'a>,
}

impl<'a> Fallback<'a> {
    pub fn new(emojis: &'a Emojis, may_attach: bool) -> Self {
        Self { has_picture: may_attach, style: Style::with(emojis) }
    }

    pub fn payload(self, screen: &Screen) -> Payload {
        match screen.picture {
            Some(_) if !self.has_picture => {
                Payload::new(&Screen { picture: None, ..screen.clone() }, self.style)
            }
            _ => Payload::new(screen, self.style),
        }
    }

    /// What may get `screen` past `error`, or else that error.
    pub fn after(self, error: RestError, screen: &Screen, stock: &EmojiUploader) -> Result<Self, RestError> {
        if self.has_picture && screen.picture.is_some() && error.may_refuse_files() {
            return Ok(Self { has_picture: false, ..self });
        }
        let mut style = Style { emojis: &NO_EMOJIS, ..self.style };
        if error.is_blocked_content() {
            style.safe_for_automod = Some(screen.language);
        } else if !error.is_invalid_body() {
            return Err(error);
        }
        let plainer = Self { style, ..self };
        if plainer.payload(screen).reads_as(&self.payload(screen)) {
            return Err(error);
        }
        if error.is_invalid_body() {
            stock.check_again();
        }
        Ok(plainer)
    }
}
