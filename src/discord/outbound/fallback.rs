//! Sends a screen, and then ever plainer forms of it while Discord refuses them.

use std::borrow::Cow;

use super::emoji_uploader::EmojiUploader;
use super::merge;
use crate::discord::render::emoji::{Emojis, NO_EMOJIS};
use crate::discord::render::markdown::Style;
use crate::discord::render::payload::Payload;
use crate::discord::rest::response::RestError;
use crate::game::{EventId, UserId};
use crate::view::Screen;

const REPLY_NEEDS_HISTORY: u32 = 160_002;

/// A screen, and the form in which it is to be tried next. Nothing that has been left out comes back, so the tries
/// come to an end.
#[derive(Clone, Copy)]
pub struct Fallback<'a> {
    screen: &'a Screen,
    style: Style<'a>,
    /// The message that the screen answers, and its sender.
    answers: Option<(EventId, UserId)>,
    /// Whether a picture goes with it, if it has one.
    pub may_attach: bool,
    /// Whether an answer is sent as a reply. If not, it starts with its asker's name.
    pub may_reply: bool,
}

impl<'a> Fallback<'a> {
    pub fn new(screen: &'a Screen, emojis: &'a Emojis, may_attach: bool) -> Self {
        Self { screen, style: Style::with(emojis), answers: None, may_attach, may_reply: false }
    }

    pub fn answering(self, answers: Option<(EventId, UserId)>, may_reply: bool) -> Self {
        Self { answers, may_reply, ..self }
    }

    /// Calls `send` until it succeeds or nothing plainer could. `self` is left as the form that was tried last.
    pub async fn send<T, F>(
        &mut self,
        uploader: &EmojiUploader,
        mut send: impl FnMut(Payload) -> F,
    ) -> Result<T, RestError>
    where
        F: Future<Output = Result<T, RestError>>,
    {
        loop {
            match send(self.payload()).await {
                Err(error) => *self = self.plainer(&error, uploader).ok_or(error)?,
                sent => return sent,
            }
        }
    }

    fn payload(self) -> Payload {
        let mut screen = Cow::Borrowed(self.screen);
        if screen.picture.is_some() && !self.may_attach {
            screen.to_mut().picture = None;
        }
        match self.answers {
            Some((message, _)) if self.may_reply => {
                return Payload::new(&screen, self.style).replying_to(message);
            }
            Some((_, asker)) if screen.panel.is_none() => {
                let named = Screen { news: merge::addressed(asker, &screen.news), ..screen.as_ref().clone() };
                if self.style.fits(&named) {
                    screen = Cow::Owned(named);
                }
            }
            _ => {}
        }
        Payload::new(&screen, self.style)
    }

    /// The form that may get past `error`, if there is one.
    fn plainer(self, error: &RestError, uploader: &EmojiUploader) -> Option<Self> {
        if self.may_reply && error.code() == Some(REPLY_NEEDS_HISTORY) {
            return Some(Self { may_reply: false, ..self });
        }
        if self.may_attach && self.screen.picture.is_some() && error.may_refuse_files() {
            return Some(Self { may_attach: false, ..self });
        }
        let mut style = Style { emojis: &NO_EMOJIS, ..self.style };
        if error.is_blocked_content() {
            style.safe_for_automod = Some(self.screen.language);
        } else if !error.is_invalid_body() {
            return None;
        }
        let plainer = Self { style, ..self };
        if plainer.payload().reads_as(&self.payload()) {
            return None;
        }
        if error.is_invalid_body() {
            uploader.check_again();
        }
        Some(plainer)
    }
}
