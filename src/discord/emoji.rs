//! The app's emoji: uploads those that are missing, and knows their ids.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::RwLock;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, EmojiId};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Notify;
use tokio::time::sleep_until;

use super::response::{Response, RestError};
use super::rest::{Rest, json_body, persist};
use crate::art::{Icon, MAX_TILE_DIGITS};
use crate::game::{Score, Time};
use crate::service::Clock;

/// The commonest come first, since each can be used as soon as it is whole. The legend needs those of 1.
const LENGTHS: [u8; MAX_TILE_DIGITS as usize] = [1, 4, 5, 3, 6, 2];

/// A deleted emoji in a message's text may bring no error, so the list is read again this often.
const BETWEEN_CHECKS: Duration = Duration::from_secs(60);
/// The same, while Discord refuses uploads.
const BETWEEN_REFUSED_UPLOADS: Duration = Duration::from_secs(3600);
/// However many messages are refused, the list is read no more often than this.
const LEAST_BETWEEN_CHECKS: Duration = Duration::from_secs(5);

pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
    pub markdown: String,
}

/// The emoji that can be used. A length of code has all that it needs, or is not listed.
#[derive(Default)]
pub struct Emojis {
    by_icon: BTreeMap<Icon, Emoji>,
    lengths: Vec<u8>,
}

pub static NO_EMOJIS: Emojis = Emojis { by_icon: BTreeMap::new(), lengths: Vec::new() };

impl Emojis {
    pub fn new(uploaded: impl Fn(&str) -> Option<EmojiId>) -> Self {
        let mut emojis = Self::default();
        for digits in LENGTHS {
            for icon in icons(digits) {
                let name = name(icon);
                let Some(id) = uploaded(&name) else { return emojis };
                emojis.by_icon.insert(icon, Emoji { markdown: format!("<:{name}:{id}>"), id, name });
            }
            emojis.lengths.push(digits);
        }
        emojis
    }

    pub fn can_draw(&self, digits: u8) -> bool {
        self.lengths.contains(&digits)
    }

    pub fn get(&self, icon: Icon) -> Option<&Emoji> {
        self.by_icon.get(&icon)
    }
}

/// All that a board of this length shows.
fn icons(digits: u8) -> impl Iterator<Item = Icon> {
    let scores = (0..=digits).flat_map(move |in_place| {
        (0..=digits - in_place).map(move |out_of_place| Score { in_place, out_of_place })
    });
    // With all but one in place, that one cannot be elsewhere. The legend shows it all the same.
    let can_be = move |score: &Score| digits == 1 || (score.in_place, score.out_of_place) != (digits - 1, 1);
    (1..=9)
        .map(Icon::Peg)
        .chain([Icon::Hole])
        .chain(scores.filter(can_be).map(move |score| Icon::Tile(digits, score)))
}

/// Every character counts against a message's length. An image cannot be changed, so a new drawing needs a new name.
fn name(icon: Icon) -> String {
    match icon {
        Icon::Peg(digit) => format!("peg{digit}"),
        Icon::Hole => "hole".into(),
        Icon::Tile(digits, score) => format!("k{digits}{}{}", score.in_place, score.out_of_place),
    }
}

#[derive(Deserialize)]
struct Listing {
    items: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    id: EmojiId,
    name: String,
}

/// Keeps the app supplied.
#[derive(Default)]
pub struct EmojiStock {
    usable: RwLock<Arc<Emojis>>,
    in_doubt: Notify,
}

impl EmojiStock {
    pub fn usable(&self) -> Arc<Emojis> {
        Arc::clone(&self.usable.read())
    }

    /// For when Discord has refused a message that had some. The host may have deleted one, but Discord also
    /// refuses good ones at random, so all stay in use until the list says otherwise.
    pub fn check_again(&self) {
        self.in_doubt.notify_one();
    }

    pub async fn run(&self, rest: &Rest, application: ApplicationId, clock: &Clock) -> ! {
        let route = Route::Emojis { application_id: application };
        let mut was_complete = None;
        loop {
            let began = clock.now().unwrap_or(Time(0));
            let outcome = persist("Could not upload the pegs", || self.supply_or_give_up(rest, route)).await;
            let is_complete = matches!(outcome, Ok(Ok(())));
            match outcome {
                _ if was_complete == Some(is_complete) => {}
                Ok(Ok(())) => tracing::info!("The pegs are ready"),
                Ok(Err(error)) => {
                    tracing::warn!(
                        "Discord refuses the app's emoji, so boards that lack theirs are text. {error}"
                    )
                }
                // The token is rejected, which ends the bot.
                Err(_) => {}
            }
            was_complete = Some(is_complete);
            clock.sleep_until(began.plus(LEAST_BETWEEN_CHECKS)).await;
            let pause = if is_complete { BETWEEN_CHECKS } else { BETWEEN_REFUSED_UPLOADS };
            tokio::select! {
                () = clock.sleep_until(began.plus(pause)) => {}
                () = self.in_doubt.notified() => {}
            }
        }
    }

    /// The outer error is one that may pass.
    async fn supply_or_give_up(
        &self,
        rest: &Rest,
        route: Route<'_>,
    ) -> Result<Result<(), RestError>, RestError> {
        match self.supply(rest, route).await {
            Err(error) if !error.is_final() => Err(error),
            outcome => Ok(outcome),
        }
    }

    async fn supply(&self, rest: &Rest, route: Route<'_>) -> Result<(), RestError> {
        let mut uploaded = self.list(rest, route).await?;
        for digits in LENGTHS {
            for icon in icons(digits) {
                let name = name(icon);
                if uploaded.contains_key(&name) {
                    continue;
                }
                let image = BASE64_STANDARD.encode(icon.png().unwrap_or_default());
                let body =
                    json_body(&json!({ "name": name, "image": format!("data:image/png;base64,{image}") }));
                match send(rest, Request::new(route, LightMethod::Post).body(body)).await {
                    Ok(response) => drop(uploaded.insert(name, response.json::<Listed>()?.id)),
                    // Another process may have been first.
                    Err(error) if error.is_final() => {
                        uploaded = self.list(rest, route).await?;
                        uploaded.get(&name).ok_or(error)?;
                    }
                    Err(error) => return Err(error),
                }
            }
            self.set(&uploaded);
        }
        Ok(())
    }

    async fn list(&self, rest: &Rest, route: Route<'_>) -> Result<BTreeMap<String, EmojiId>, RestError> {
        let listing: Listing = send(rest, Request::new(route, LightMethod::Get)).await?.json()?;
        let uploaded = listing.items.into_iter().map(|emoji| (emoji.name, emoji.id)).collect();
        self.set(&uploaded);
        Ok(uploaded)
    }

    fn set(&self, uploaded: &BTreeMap<String, EmojiId>) {
        *self.usable.write() = Arc::new(Emojis::new(|name| uploaded.get(name).copied()));
    }
}

/// Yields to play, and waits out an empty bucket before the next.
async fn send(rest: &Rest, request: Request<'_>) -> Result<Response, RestError> {
    let response = rest.call(request, rest.spare_permit().await).await?;
    if let Some(bucket) = response.bucket.filter(|bucket| bucket.remaining == 0) {
        sleep_until(bucket.resets).await;
    }
    Ok(response)
}
