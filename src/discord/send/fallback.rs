//! Sends a screen, and retries with plainer versions while Discord refuses it. A plainer version drops the
//! reply reference, the picture, the custom emoji, or the text that a server's AutoMod may block.

use std::borrow::Cow;

use super::emoji_uploader::EmojiUploader;
use super::merge;
use crate::discord::render::emoji::{Emojis, NO_EMOJIS};
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::RestError;
use crate::game::{EventId, UserId};
use crate::view::Screen;

/// Discord's error code for a reply without the Read Message History permission.
const REPLY_NEEDS_HISTORY: u32 = 160_002;

/// A screen, and which version of it to try next. A fallback only ever removes something, so the retries come
/// to an end.
#[derive(Clone, Copy)]
pub struct Fallback<'a> {
    screen: &'a Screen,
    style: Style<'a>,
    /// The message that the screen answers, and its sender.
    answers: Option<(EventId, UserId)>,
    /// Whether to attach the screen's picture, if it has one.
    may_attach: bool,
    /// Whether an answer is sent as a Discord reply. If not, an answer without a board starts with a mention
    /// of its asker, if that fits.
    may_reply: bool,
}

/// The outcome of sending a screen, including the fallbacks that were needed.
pub struct Delivery<T> {
    pub response: T,
    /// The error that caused the picture to be left out, if it was left out.
    pub file_refusal: Option<RestError>,
    pub was_reply_refused: bool,
}

impl<'a> Fallback<'a> {
    pub fn new(screen: &'a Screen, emojis: &'a Emojis, may_attach: bool) -> Self {
        Self { screen, style: Style::with(emojis), answers: None, may_attach, may_reply: false }
    }

    /// Makes the screen the answer to a message, either as a Discord reply or with a mention of its sender.
    pub fn answering(self, answers: Option<(EventId, UserId)>, may_reply: bool) -> Self {
        Self { answers, may_reply, ..self }
    }

    /// Calls `send` until it succeeds, or until no plainer version could help.
    pub async fn send<T, F>(
        mut self,
        uploader: &EmojiUploader,
        mut send: impl FnMut(Payload) -> F,
    ) -> Result<Delivery<T>, RestError>
    where
        F: Future<Output = Result<T, RestError>>,
    {
        let was_a_reply = self.may_reply;
        let mut file_refusal = None;
        loop {
            let error = match send(self.payload()).await {
                Ok(response) => {
                    let was_reply_refused = was_a_reply && !self.may_reply;
                    return Ok(Delivery { response, file_refusal, was_reply_refused });
                }
                Err(error) => error,
            };
            let Some(plainer) = self.plainer(&error, uploader) else { return Err(error) };
            if self.may_attach && !plainer.may_attach {
                file_refusal = Some(error);
            }
            self = plainer;
        }
    }

    /// Renders the current version of the screen.
    fn payload(self) -> Payload {
        let mut screen = Cow::Borrowed(self.screen);
        if screen.picture.is_some() && !self.may_attach {
            screen.to_mut().drop_picture();
        }
        match self.answers {
            Some((message, _)) if self.may_reply => {
                return Payload::new(&screen, self.style).replying_to(message);
            }
            Some((_, asker)) if screen.panel.is_none() => {
                let named = Screen { body: merge::addressed(asker, &screen.body), ..screen.as_ref().clone() };
                if self.style.fits(&named) {
                    screen = Cow::Owned(named);
                }
            }
            _ => {}
        }
        Payload::new(&screen, self.style)
    }

    /// A plainer version that may avoid `error`, if there is one.
    fn plainer(self, error: &RestError, uploader: &EmojiUploader) -> Option<Self> {
        if self.may_reply && error.code() == Some(REPLY_NEEDS_HISTORY) {
            return Some(Self { may_reply: false, ..self });
        }
        if self.may_attach && self.screen.picture.is_some() && error.may_be_caused_by_a_file() {
            return Some(Self { may_attach: false, ..self });
        }
        let mut style = Style { emojis: &NO_EMOJIS, ..self.style };
        if error.is_blocked_content() {
            style.safe_for_automod = Some(self.screen.language);
        } else if !error.is_invalid_body() {
            return None;
        }
        let plainer = Self { style, ..self };
        if plainer.payload().has_same_content(&self.payload()) {
            return None;
        }
        if error.is_invalid_body() {
            uploader.check_again();
        }
        Some(plainer)
    }
}
