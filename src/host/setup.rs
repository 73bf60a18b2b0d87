//! The `setup` command: takes a token, turns on the Discord app's optional features (its `Switch`es), and
//! prints the invite links. No other code changes those features.

use std::io::IsTerminal;

use anyhow::{Context, Result};

use super::config::Config;
use super::console::print;
use super::metrics::Metrics;
use crate::discord::{Application, ENDPOINT_ADVICE, Rest, Switch};

const WHERE_TO_FIND_IT: &str = "Open https://discord.com/developers/applications, and choose your app or press \
    New Application.\nUnder Bot, press Reset Token and copy the token.";

pub async fn setup() -> Result<()> {
    let mut config = Config::load()?;
    let is_typed = !config.has_token();
    if is_typed {
        config.near_misses.iter().try_for_each(print)?;
        config.set_token(&ask_for_token()?)?;
    }
    let rest = Rest::new(&config, Metrics::default())?;
    let mut app = Application::fetch(&rest).await.map_err(|error| match error {
        _ if is_typed && error.is_bad_token() => anyhow::anyhow!(
            "Discord rejected the token, and nothing was changed. It is neither the Client Secret nor the Public \
             Key.\n{WHERE_TO_FIND_IT} Then run `mastermind setup` again."
        ),
        _ => error.with_advice(),
    })?;
    print("Discord accepts the token.")?;
    if is_typed {
        config.save_token()?;
        print("Saved it to .env, which only you can read.")?;
    }

    for switch in Switch::ALL {
        if !app.can_have(switch) {
            continue;
        }
        if app.has(switch) {
            print(format_args!("Already on: {switch}."))?;
            continue;
        }
        match app.switch_on(switch, &rest).await {
            Ok(()) => print(format_args!("Switched on: {switch}."))?,
            Err(error) => print(format_args!("Could not switch on {switch}. {error}.\n{}", switch.advice()))?,
        }
    }
    if app.has_endpoint() {
        print(ENDPOINT_ADVICE)?;
    }
    print(format_args!("\n{}\n\nNow run `mastermind`, or restart it if it is running.", app.links()))?;
    Ok(())
}

fn ask_for_token() -> Result<String> {
    let typed = if std::io::stdin().is_terminal() {
        print(WHERE_TO_FIND_IT)?;
        rpassword::prompt_password("Paste it here, where it will not show, and press Enter: ")
    } else {
        std::io::stdin().lines().next().unwrap_or(Ok(String::new()))
    };
    typed.context("The token cannot be read")
}
