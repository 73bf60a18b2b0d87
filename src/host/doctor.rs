//! The `doctor` command: checks everything that the bot needs, and says how to fix what is wrong. It changes
//! nothing.

use std::fmt::Display;

use anyhow::{Result, anyhow, ensure};

use super::config::Config;
use super::console::say;
use super::http;
use super::metrics::Metrics;
use crate::discord::{Application, ENDPOINT_ADVICE, Rest, RestError, Switch};
use crate::store;

pub async fn doctor() -> Result<()> {
    let mut report = Report::default();
    if let Some(config) = report.check("settings", Config::load(), |_| "valid".into()) {
        config
            .near_misses
            .iter()
            .chain(&config.database.warning())
            .for_each(|hint| line("warn", "settings", hint));
        let examined = store::examine(&config.database).await.map_err(Into::into);
        report.check("database", examined, |state| format!("{} {state}", config.database));
        if let Some(address) = config.http_addr {
            report.check("HTTP_ADDR", http::examine(address).await, |state| format!("{address} {state}"));
        }
        if let Some(app) = report.check("token", log_in(&config).await, |_| "accepted by Discord".into()) {
            advise("intent", &app, Switch::ContentIntent, "Message Content is on");
            advise("user installs", &app, Switch::UserInstalls, "on");
            if app.can_have(Switch::AddApp) {
                advise("Add App", &app, Switch::AddApp, "the button adds the bot");
            }
            let endpoint = if app.has_endpoint() { Err(anyhow!(ENDPOINT_ADVICE)) } else { Ok(()) };
            report.check("interactions", endpoint, |()| "no Interactions Endpoint URL is set".into());
        }
    }
    ensure!(!report.has_failed, "The bot cannot run as it should until each FAIL is fixed.");
    Ok(())
}

async fn log_in(config: &Config) -> Result<Application> {
    Application::fetch(&Rest::new(config, Metrics::default())?).await.map_err(RestError::with_advice)
}

/// Prints the result of each check, and remembers whether any failed.
#[derive(Default)]
struct Report {
    has_failed: bool,
}

impl Report {
    /// Prints an `ok` or `FAIL` line for `outcome`, and returns its value if it succeeded.
    fn check<T>(&mut self, what: &str, outcome: Result<T>, describe: impl FnOnce(&T) -> String) -> Option<T> {
        match &outcome {
            Ok(found) => line("ok", what, describe(found)),
            Err(error) => line("FAIL", what, format_args!("{error:#}")),
        }
        self.has_failed |= outcome.is_err();
        outcome.ok()
    }
}

/// Reports on an optional feature of the Discord app. One that is off is a warning, not a failure.
fn advise(what: &str, app: &Application, switch: Switch, fine: &str) {
    if app.has(switch) { line("ok", what, fine) } else { line("warn", what, switch.advice_with_setup()) }
}

fn line(verdict: &str, what: &str, detail: impl Display) {
    say(format_args!("{verdict:5} {what}: {detail}"));
}
