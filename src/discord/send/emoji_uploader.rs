//! Uploads the app's missing emoji, with which boards are drawn, and keeps the list of usable ones.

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

/// How often the list of emoji is fetched. Polling is needed, since a deleted emoji in a message's text may
/// cause no error.
const CHECK_INTERVAL: Duration = Duration::from_secs(60);
/// How often the list is fetched while Discord refuses uploads.
const CHECK_INTERVAL_WHILE_REFUSED: Duration = Duration::from_secs(3600);
/// The minimum time between checks, however many messages are refused.
const MIN_CHECK_INTERVAL: Duration = Duration::from_secs(5);

/// Discord's list of the app's emoji.
#[derive(Deserialize)]
struct Listing {
    items: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    id: EmojiId,
    name: String,
}

/// Keeps the app's emoji uploaded, and caches their ids.
#[derive(Default)]
pub struct EmojiUploader {
    usable: RwLock<Arc<Emojis>>,
    /// Wakes `run` for an early check.
    early_check: Notify,
}

impl EmojiUploader {
    /// The emoji that messages can use now.
    pub fn usable(&self) -> Arc<Emojis> {
        Arc::clone(&self.usable.read())
    }

    /// Asks for an early check, after Discord has refused a message with emoji. The host may have deleted
    /// one. But Discord also refuses valid emoji at random, so all stay in use until the list shows one
    /// missing.
    pub fn check_again(&self) {
        self.early_check.notify_one();
    }

    /// Checks the list and uploads what is missing, at intervals and for ever.
    pub async fn run(&self, rest: &Rest, application: ApplicationId, clock: &Clock) -> ! {
        let route = Route::Emojis { application_id: application };
        let mut was_complete = None;
        loop {
            let began = clock.now().unwrap_or(Time(0));
            let outcome =
                retry_until_ok("Failed to upload the emoji", || self.upload_or_give_up(rest, route, clock))
                    .await;
            let is_complete = matches!(outcome, Ok(Ok(())));
            if was_complete != Some(is_complete) {
                match outcome {
                    Ok(Ok(())) => tracing::info!("The pegs are ready"),
                    Ok(Err(error)) => {
                        tracing::warn!(
                            "Discord refuses the app's emoji, so boards that lack theirs are text. {error}"
                        )
                    }
                    // The token is rejected, which ends the bot.
                    Err(_) => {}
                }
            }
            was_complete = Some(is_complete);
            clock.sleep_until(began.plus(MIN_CHECK_INTERVAL)).await;
            let pause = if is_complete { CHECK_INTERVAL } else { CHECK_INTERVAL_WHILE_REFUSED };
            tokio::select! {
                () = clock.sleep_until(began.plus(pause)) => {}
                () = self.early_check.notified() => {}
            }
        }
    }

    /// Runs `upload_missing` and sorts its errors. The outer error is for `retry_until_ok`: a temporary one,
    /// or a rejected token. The inner one is Discord's final refusal of the emoji.
    async fn upload_or_give_up(
        &self,
        rest: &Rest,
        route: Route<'_>,
        clock: &Clock,
    ) -> Result<Result<(), RestError>, RestError> {
        match self.upload_missing(rest, route, clock).await {
            Err(error) if !error.is_final() || error.is_bad_token() => Err(error),
            outcome => Ok(outcome),
        }
    }

    /// Fetches the list, and uploads each emoji that is missing from it.
    async fn upload_missing(&self, rest: &Rest, route: Route<'_>, clock: &Clock) -> Result<(), RestError> {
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
                    // Another process may have uploaded this emoji first.
                    Err(error) if error.is_final() => {
                        uploaded = self.list(rest, route, clock).await?;
                        if !uploaded.contains_key(&name) {
                            return Err(error);
                        }
                    }
                    Err(error) => return Err(error),
                }
            }
            self.set(&uploaded);
        }
        Ok(())
    }

    /// Fetches the ids of the uploaded emoji by name, and updates the usable ones.
    async fn list(
        &self,
        rest: &Rest,
        route: Route<'_>,
        clock: &Clock,
    ) -> Result<BTreeMap<String, EmojiId>, RestError> {
        let response = send(rest, Request::new(route, LightMethod::Get)).await?;
        // If the bot receives no messages, this periodic request is what keeps its clock right.
        if let Some(now) = response.time() {
            clock.advance_to(now);
        }
        let listing: Listing = response.json()?;
        let uploaded = listing.items.into_iter().map(|emoji| (emoji.name, emoji.id)).collect();
        self.set(&uploaded);
        Ok(uploaded)
    }

    /// Replaces the usable emoji with those that are `uploaded`.
    fn set(&self, uploaded: &BTreeMap<String, EmojiId>) {
        *self.usable.write() = Arc::new(Emojis::new(|name| uploaded.get(name).copied()));
    }
}

/// Sends a request at low priority. If that uses up the route's rate limit, waits for the reset before
/// returning.
async fn send(rest: &Rest, request: Request<'_>) -> Result<Response, RestError> {
    let response = rest.call(request, rest.low_priority_permit().await).await?;
    if let Some(bucket) = response.bucket.filter(|bucket| bucket.remaining == 0) {
        sleep_until(bucket.resets).await;
    }
    Ok(response)
}
