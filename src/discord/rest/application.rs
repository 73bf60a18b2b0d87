//! The app's settings in Discord's Developer Portal: reads them, advises the host on them, and changes them.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use serenity::all::{ApplicationFlags, ApplicationId, Permissions};
use serenity::http::Route;
use url::Url;

use super::response::RestError;
use super::{Rest, retry_until_ok};
use crate::game::Time;

pub const ENDPOINT_ADVICE: &str = "An Interactions Endpoint URL is set, and takes every slash command and button \
    away from the bot. Clear it in the Developer Portal > General Information.";

/// The permissions that the bot asks a server for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ATTACH_FILES);

/// The fields of Discord's application object that the bot reads. serenity's own model fails to parse the
/// whole response over fields that the bot never reads.
#[derive(Deserialize)]
struct Fields {
    id: ApplicationId,
    flags: Option<u64>,
    integration_types_config: Option<Map<String, Value>>,
    interactions_endpoint_url: Option<String>,
    bot_public: Option<bool>,
    custom_install_url: Option<String>,
    privacy_policy_url: Option<String>,
}

/// What the Add App button asks a server for.
#[derive(Default, Deserialize, Serialize)]
struct InstallParams {
    scopes: BTreeSet<String>,
    permissions: Permissions,
}

const BOT_SCOPE: &str = "bot";
/// This and `USER_INSTALL` are the keys of `integration_types_config`.
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

/// A portal setting that the bot can run without, but works better with.
#[derive(Clone, Copy)]
pub enum PortalSetting {
    ContentIntent,
    UserInstalls,
    /// The Add App button adds the bot with its permissions, and not only its commands.
    AddApp,
}

impl PortalSetting {
    pub const ALL: [Self; 3] = [Self::ContentIntent, Self::UserInstalls, Self::AddApp];

    /// Tells the host what is lost while this setting is off, and where it is in the portal.
    pub fn advice(self) -> &'static str {
        match self {
            Self::ContentIntent => {
                "The Message Content intent is off, so in servers the bot hears only mentions and slash commands. \
                 Switch it on in the Developer Portal > Bot > Privileged Gateway Intents, then restart. An app that \
                 reaches 10,000 users needs Discord's review for it, each year."
            }
            Self::UserInstalls => {
                "User installs are off, so the bot cannot play in group chats. Switch them on in the Developer \
                 Portal > Installation > User Install, then restart."
            }
            Self::AddApp => {
                "The Add App button does not add the bot with its permissions, so a server that uses it may get only \
                 slash commands and no daily post. In the Developer Portal > Installation > Guild Install, add the \
                 scope bot, with View Channels, Send Messages, Send Messages in Threads, Read Message History and \
                 Attach Files."
            }
        }
    }

    /// Like `advice`, and adds that `mastermind setup` can turn the setting on.
    pub fn advice_with_setup(self) -> String {
        format!("{} `mastermind setup` can switch it for you.", self.advice())
    }
}

impl fmt::Display for PortalSetting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ContentIntent => "the Message Content intent",
            Self::UserInstalls => "user installs",
            Self::AddApp => "adding the bot by the Add App button",
        })
    }
}

/// The app's settings, as fetched from Discord.
pub struct Application {
    fields: Fields,
    /// When the settings were fetched, by Discord's clock.
    pub fetched_at: Option<Time>,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        let response = rest.get(Route::Oauth2ApplicationCurrent).await?;
        Ok(Self { fields: response.json()?, fetched_at: response.time() })
    }

    /// Like `fetch`, but retries until it succeeds or the token is rejected.
    pub async fn fetch_with_retry(rest: &Rest) -> anyhow::Result<Self> {
        retry_until_ok("Failed to log in", || Self::fetch(rest)).await
    }

    pub fn id(&self) -> ApplicationId {
        self.fields.id
    }

    /// Whether a portal setting is on.
    pub fn has(&self, switch: PortalSetting) -> bool {
        let content =
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        match switch {
            PortalSetting::ContentIntent => self.fields.flags.unwrap_or(0) & content.bits() != 0,
            PortalSetting::UserInstalls => {
                self.fields.integration_types_config.as_ref().is_some_and(|it| it.contains_key(USER_INSTALL))
            }
            PortalSetting::AddApp => {
                let InstallParams { scopes, permissions } = self.server_install();
                scopes.contains(BOT_SCOPE)
                    && (permissions.contains(PERMISSIONS) || permissions.administrator())
            }
        }
    }

    /// Whether the setting is available to this app. Only `AddApp` can be unavailable: a private app has no
    /// Add App button, and a custom install link overrides the button's settings.
    pub fn can_have(&self, switch: PortalSetting) -> bool {
        let has_own_link = self.fields.custom_install_url.as_ref().is_some_and(|url| !url.is_empty());
        match switch {
            PortalSetting::ContentIntent | PortalSetting::UserInstalls => true,
            PortalSetting::AddApp => self.fields.bot_public != Some(false) && !has_own_link,
        }
    }

    /// What the Add App button currently asks a server for.
    fn server_install(&self) -> InstallParams {
        let install = self.fields.integration_types_config.as_ref().and_then(|it| it.get(SERVER_INSTALL));
        install
            .and_then(|it| InstallParams::deserialize(&it["oauth2_install_params"]).ok())
            .unwrap_or_default()
    }

    /// Whether an Interactions Endpoint URL is set. Discord then sends no interactions over the gateway.
    pub fn has_endpoint(&self) -> bool {
        self.fields.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// The link to the host's privacy policy, if the app has one that fits in a message.
    pub fn privacy_policy(&self) -> Option<Url> {
        const MAX_LENGTH: usize = 500;
        let url = Url::parse(self.fields.privacy_policy_url.as_ref()?).ok()?;
        (["http", "https"].contains(&url.scheme()) && url.as_str().len() <= MAX_LENGTH).then_some(url)
    }

    /// Turns a setting on. Each setting gets its own request, so that if Discord refuses one, the others
    /// still apply.
    pub async fn switch_on(&mut self, switch: PortalSetting, rest: &Rest) -> anyhow::Result<()> {
        // A PATCH replaces a field whole, so the field's current contents are sent back with the change.
        let mut installs = self.fields.integration_types_config.clone().unwrap_or_default();
        let change = match switch {
            PortalSetting::ContentIntent => {
                let bit = ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED.bits();
                json!({ "flags": self.fields.flags.unwrap_or(0) | bit })
            }
            PortalSetting::UserInstalls => {
                for kind in [SERVER_INSTALL, USER_INSTALL] {
                    installs.entry(kind).or_insert(json!({}));
                }
                json!({ "integration_types_config": installs })
            }
            PortalSetting::AddApp => {
                let mut params = self.server_install();
                params.scopes.extend([BOT_SCOPE.into(), "applications.commands".into()]);
                params.permissions |= PERMISSIONS;
                installs.insert(SERVER_INSTALL.into(), json!({ "oauth2_install_params": params }));
                json!({ "integration_types_config": installs })
            }
        };
        self.fields = rest.patch("https://discord.com/api/v10/applications/@me", &change).await?.json()?;
        anyhow::ensure!(self.has(switch), "Discord ignored the change");
        Ok(())
    }

    /// An OAuth2 link for installing the app, with these query parameters.
    fn link(&self, query: &str) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id())
    }

    pub fn invite_link(&self) -> String {
        self.link(&format!(
            "scope=bot+applications.commands&permissions={}&integration_type=0",
            PERMISSIONS.bits()
        ))
    }

    /// The install links, as text for the host's console.
    pub fn links(&self) -> String {
        let mut text = format!("Invite the bot to a server:\n  {}", self.invite_link());
        if self.has(PortalSetting::UserInstalls) {
            text += &format!(
                "\nAdd it to your account, for group chats:\n  {}",
                self.link("scope=applications.commands&integration_type=1")
            );
        }
        text
    }

    /// The start-up warnings about portal settings that should change.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        // The Add App button does not change how the bot runs, so `mastermind doctor` reports it instead.
        let off = [PortalSetting::ContentIntent, PortalSetting::UserInstalls]
            .into_iter()
            .filter(|&switch| !self.has(switch));
        off.map(PortalSetting::advice_with_setup).chain(self.has_endpoint().then(|| ENDPOINT_ADVICE.into()))
    }
}
