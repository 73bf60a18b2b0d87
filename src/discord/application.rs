//! What the Developer Portal says about the app, and what a host should change there.

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::{ApplicationFlags, ApplicationId, Permissions};
use serenity::http::Route;

use super::response::RestError;
use super::rest::{Rest, persist};
use crate::game::Time;

pub const INTENT_ADVICE: &str = "The Message Content intent is off, so in servers the bot hears only mentions and \
    slash commands. Switch it on in the Developer Portal > Bot > Privileged Gateway Intents, then restart.";

pub const USER_INSTALL_ADVICE: &str = "User installs are off, so the bot cannot play in group chats. Switch them \
    on in the Developer Portal > Installation > User Install, then restart.";

pub const ENDPOINT_ADVICE: &str = "An Interactions Endpoint URL is set, and takes every slash command and button \
    away from the bot. Clear it in the Developer Portal > General Information.";

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// serenity's own model refuses the whole answer over fields that the bot never reads.
#[derive(Deserialize)]
struct Fields {
    id: ApplicationId,
    flags: Option<u64>,
    integration_types_config: Option<Map<String, Value>>,
    interactions_endpoint_url: Option<String>,
}

const USER_INSTALL: &str = "1";

pub struct Application {
    pub(super) id: ApplicationId,
    pub(super) fetched_at: Option<Time>,
    pub has_content_intent: bool,
    pub has_user_install: bool,
    pub has_endpoint: bool,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        let response = rest.get(Route::Oauth2ApplicationCurrent).await?;
        let info: Fields = response.json()?;
        let content =
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        Ok(Self {
            id: info.id,
            fetched_at: response.time(),
            has_content_intent: info.flags.unwrap_or(0) & content.bits() != 0,
            has_user_install: info
                .integration_types_config
                .is_some_and(|installs| installs.contains_key(USER_INSTALL)),
            has_endpoint: info.interactions_endpoint_url.is_some_and(|url| !url.is_empty()),
        })
    }

    pub(super) async fn wait_for(rest: &Rest) -> anyhow::Result<Self> {
        persist("Could not log in", || Self::fetch(rest)).await
    }

    pub fn links(&self) -> String {
        let link = format!("https://discord.com/oauth2/authorize?client_id={}", self.id);
        let server = format!(
            "{link}&scope=bot+applications.commands&permissions={}&integration_type=0",
            PERMISSIONS.bits()
        );
        let mut text = format!("Invite the bot to a server:\n  {server}");
        if self.has_user_install {
            text += &format!(
                "\nAdd it to your account, for group chats:\n  {link}&scope=applications.commands&integration_type=1"
            );
        }
        text
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = &'static str> {
        [
            (!self.has_content_intent).then_some(INTENT_ADVICE),
            (!self.has_user_install).then_some(USER_INSTALL_ADVICE),
            self.has_endpoint.then_some(ENDPOINT_ADVICE),
        ]
        .into_iter()
        .flatten()
    }
}
