//! The `setup` command: takes a token, turns on the Discord app's optional features (its `Switch`es), and
//! prints the invite links. No other code changes those features.

use std::io::IsTerminal;

use anyhow::{Context, Result};

use super::config::Config;
use super::console::say;
use super::metrics::Metrics;
use crate::discord::{Application, ENDPOINT_ADVICE, Rest, Switch};

const WHERE_TO_FIND_IT: &str = "Open https://discord.com/developers/applications, and choose your app or press \
    New Application.\nUnder Bot, press Reset Token and copy the token.";

pub async fn setup() -> Result<()> {
    let mut config = Config::load()?;
    let is_typed = !config.has_token();
    if is_typed {
        config.near_misses.iter().for_each(say);
        config.set_token(&ask_for_token().context("The token cannot be read")?)?;
    }
    let rest = Rest::new(&config, Metrics::default())?;
    let mut app = Application::fetch(&rest).await.map_err(|error| match error {
        _ if is_typed && error.is_bad_token() => anyhow::anyhow!(
            "Discord rejected the token, and nothing was changed. It is neither the Client Secret nor the Public \
             Key.\n{WHERE_TO_FIND_IT} Then run `mastermind setup` again."
        ),
        _ => error.with_advice(),
    })?;
    say("Discord accepts the token.");
    if is_typed {
        config.save_token()?;
        say("Saved it to .env, which only you can read.");
    }

    for switch in Switch::ALL {
        if !app.can_have(switch) {
            continue;
        }
        if app.has(switch) {
            say(format_args!("Already on: {switch}."));
            continue;
        }
        match app.switch_on(switch, &rest).await {
            Ok(()) => say(format_args!("Switched on: {switch}.")),
            Err(error) => say(format_args!("Could not switch on {switch}. {error}.\n{}", switch.advice())),
        }
    }
    if app.has_endpoint() {
        say(ENDPOINT_ADVICE);
    }
    say(format_args!("\n{}\n\nNow run `mastermind`, or restart it if it is running.", app.links()));
    Ok(())
}

fn ask_for_token() -> std::io::Result<String> {
    if !std::io::stdin().is_terminal() {
        return std::io::stdin().lines().next().unwrap_or(Ok(String::new()));
    }
    say(WHERE_TO_FIND_IT);
    rpassword::prompt_password("Paste it here, where it will not show, and press Enter: ")
}
