//! The `doctor` command: checks everything that the bot needs, and says how to fix what is wrong. It changes
//! nothing.

use std::fmt::Display;

use anyhow::{Result, ensure};

use super::http;
use crate::config::Config;
use crate::console::{games_and_players, pluralize, print};
use crate::discord::{Application, ENDPOINT_ADVICE, PortalSetting, Rest, RestError};
use crate::game::ALL_TIME;
use crate::metrics::Metrics;
use crate::store;

pub async fn doctor() -> Result<()> {
    let mut report = Report::default();
    match Config::load() {
        Ok(config) => {
            check_settings(&config, &mut report)?;
            check_database(&config, &mut report).await?;
            let is_readable = !report.has_failed;
            check_backups(&config, is_readable, &mut report).await?;
            check_http(&config, &mut report).await?;
            check_app(&config, is_readable, &mut report).await?;
        }
        Err(error) => report.fail("settings", error)?,
    }
    ensure!(!report.has_failed, "The bot cannot run as it should until each FAIL is fixed.");
    Ok(())
}

fn check_settings(config: &Config, report: &mut Report) -> Result<()> {
    report.ok("settings", "valid")?;
    if config.is_unreadable_to_the_bot() {
        report.warn(
            "settings",
            "The bot's user cannot read .env. If the bot needs it, give it to them with `chown`.",
        )?;
    }
    for hint in config.near_misses.iter().chain(&config.misleading).chain(&config.database.warning()) {
        report.warn("settings", hint)?;
    }
    Ok(())
}

async fn check_database(config: &Config, report: &mut Report) -> Result<()> {
    match store::check_health(&config.database, &config.backups()).await {
        Ok(condition) => {
            report.ok("database", format_args!("{} {condition}", config.database))?;
            check_usage(config, report).await
        }
        Err(error) => report.fail("database", error),
    }
}

/// Reports how many servers, games and players the database has.
async fn check_usage(config: &Config, report: &Report) -> Result<()> {
    let today = config.today();
    let yesterday = today.minus(1);
    let ranges = [today..=today, yesterday..=yesterday, ALL_TIME];
    match store::usage(&config.database, &ranges, today).await.as_deref() {
        Ok([today, yesterday, ever]) => {
            let servers = pluralize(ever.servers, "server");
            let [today, yesterday, ever] = [today, yesterday, ever].map(games_and_players);
            report.ok(
                "use",
                format_args!("{servers}. Finished {today} today, {yesterday} yesterday, and {ever} in all"),
            )
        }
        Ok(_) => Ok(()),
        Err(error) => report.warn("use", format_args!("The games cannot be counted: {error}")),
    }
}

/// Checks the backups. `may_open_database` is as in `check_app`.
async fn check_backups(config: &Config, may_open_database: bool, report: &mut Report) -> Result<()> {
    let backups = config.backups();
    if backups.days == 0 {
        return report.ok("backups", "off, since BACKUP_DAYS is 0");
    }
    if !config.makes_backups() {
        return report.ok("backups", "made by the process with shard 0");
    }
    if may_open_database && let Err(error) = backups.reject_if_folder_is_foreign().await {
        return report.fail("backups", error);
    }
    match backups.check_health().await {
        Ok(Some(newest)) => report.ok("backups", format_args!("the newest is {}", newest.display()))?,
        Ok(None) => report.ok("backups", "none yet. The running bot makes one each day")?,
        Err(error) => return report.fail("backups", error),
    }
    match backups.last_failure() {
        Some(failure) => report.fail("backups", format_args!("{failure} The bot tries again each hour.")),
        None => Ok(()),
    }
}

async fn check_http(config: &Config, report: &mut Report) -> Result<()> {
    let Some(address) = config.http_addr else { return Ok(()) };
    match http::check_address(address).await {
        Ok(state) => report.ok("HTTP_ADDR", format_args!("{address} {state}")),
        Err(error) => report.fail("HTTP_ADDR", error),
    }
}

/// Checks the token, and the app's settings in the Developer Portal. With `may_open_database`, also checks
/// that the database belongs to this app. That is false if the database has failed its own check, since
/// opening it could then leave files that the bot's user cannot open.
async fn check_app(config: &Config, may_open_database: bool, report: &mut Report) -> Result<()> {
    let app = match log_in(config).await {
        Ok(app) => app,
        Err(error) => return report.fail("token", error),
    };
    let failure =
        if may_open_database { store::check_app(&config.database, app.id().get()).await.err() } else { None };
    match failure {
        Some(error) if error.is_of_another_app() => report.fail("token", error)?,
        _ => report.ok("token", "accepted by Discord")?,
    }
    for (what, switch, when_on) in [
        ("intent", PortalSetting::ContentIntent, "Message Content is on"),
        ("user installs", PortalSetting::UserInstalls, "on"),
        ("Add App", PortalSetting::AddApp, "the button adds the bot"),
    ] {
        if !app.can_have(switch) {
            continue;
        }
        if app.has(switch) {
            report.ok(what, when_on)?;
        } else {
            report.warn(what, switch.advice_with_setup())?;
        }
    }
    match app.privacy_policy() {
        Some(link) => report.ok("privacy policy", link)?,
        None => report.warn(
            "privacy policy",
            "The app links none, and Discord's terms require one. Publish docs/privacy.md, put its address in the \
             Developer Portal > General Information > Privacy Policy URL, and restart the bot.",
        )?,
    }
    if app.has_endpoint() {
        report.fail("interactions", ENDPOINT_ADVICE)
    } else {
        report.ok("interactions", "no Interactions Endpoint URL is set")
    }
}

/// Fetches the app's settings from Discord, which also checks the token.
async fn log_in(config: &Config) -> Result<Application> {
    Application::fetch(&Rest::new(config, Metrics::default())?).await.map_err(RestError::with_advice)
}

/// Prints a line for each check. A warning is a problem that the bot can run with. A failure stops the bot or
/// puts its data at risk.
#[derive(Default)]
struct Report {
    has_failed: bool,
}

impl Report {
    fn ok(&self, what: &str, detail: impl Display) -> Result<()> {
        print(format_args!("ok    {what}: {detail}"))
    }

    fn warn(&self, what: &str, detail: impl Display) -> Result<()> {
        print(format_args!("warn  {what}: {detail}"))
    }

    fn fail(&mut self, what: &str, error: impl Display) -> Result<()> {
        self.has_failed = true;
        print(format_args!("FAIL  {what}: {error:#}"))
    }
}
