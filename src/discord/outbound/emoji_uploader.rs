//! Uploads the app's emoji that are missing, and keeps the list of those that can be used.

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

use crate::discord::render::emoji::{Emojis, LENGTHS, icons, name};
use crate::discord::rest::response::{Response, RestError};
use crate::discord::rest::{Rest, json_body, retry_until_ok};
use crate::game::Time;
use crate::service::Clock;

/// A deleted emoji in a message's text may bring no error, so the list is read again this often.
const BETWEEN_CHECKS: Duration = Duration::from_secs(60);
/// The same, while Discord refuses uploads.
const BETWEEN_REFUSED_UPLOADS: Duration = Duration::from_secs(3600);
/// However many messages are refused, the list is read no more often than this.
const LEAST_BETWEEN_CHECKS: Duration = Duration::from_secs(5);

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
pub struct EmojiUploader {
    usable: RwLock<Arc<Emojis>>,
    in_doubt: Notify,
}

impl EmojiUploader {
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
            let outcome =
                retry_until_ok("Could not upload the pegs", || self.supply_or_give_up(rest, route, clock))
                    .await;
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
        clock: &Clock,
    ) -> Result<Result<(), RestError>, RestError> {
        match self.supply(rest, route, clock).await {
            Err(error) if !error.is_final() => Err(error),
            outcome => Ok(outcome),
        }
    }

    async fn supply(&self, rest: &Rest, route: Route<'_>, clock: &Clock) -> Result<(), RestError> {
        let mut uploaded = self.list(rest, route, clock).await?;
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
                        uploaded = self.list(rest, route, clock).await?;
                        uploaded.get(&name).ok_or(error)?;
                    }
                    Err(error) => return Err(error),
                }
            }
            self.set(&uploaded);
        }
        Ok(())
    }

    async fn list(
        &self,
        rest: &Rest,
        route: Route<'_>,
        clock: &Clock,
    ) -> Result<BTreeMap<String, EmojiId>, RestError> {
        let response = send(rest, Request::new(route, LightMethod::Get)).await?;
        // In a bot that hears no message, this regular request is what keeps the clock right.
        if let Some(now) = response.time() {
            clock.advance_to(now);
        }
        let listing: Listing = response.json()?;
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
