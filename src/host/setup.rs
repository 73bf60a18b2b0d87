//! The `setup` command: takes a token, turns on the Discord app's optional features (its `PortalSetting`s),
//! and prints the invite links. No other code changes those features.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail, ensure};

use crate::config::Config;
use crate::console::print;
use crate::discord::{Application, ENDPOINT_ADVICE, PortalSetting, Rest};
use crate::metrics::Metrics;
use crate::store;

const WHERE_TO_FIND_IT: &str = "Open https://discord.com/developers/applications, and choose your app or press \
    New Application.\nUnder Bot, press Reset Token and copy the token.";

pub async fn setup() -> Result<()> {
    let app = set_up(&mut Config::load()?).await?;
    print(format_args!("\n{}\n\nNow start the bot, or restart it if it is running.", app.links()))
}

/// Does the work of `setup` if the bot has no token and someone is at the terminal to give one. The bot
/// prints the invite links itself when it has started.
pub async fn set_up_on_first_start(config: &mut Config) -> Result<()> {
    if !config.has_token() && io::stdin().is_terminal() {
        set_up(config).await?;
        print("\nStarting the bot. Press Ctrl-C to stop it.")?;
    }
    Ok(())
}

/// Makes sure that `config` has a valid token, and switches on the app's features.
async fn set_up(config: &mut Config) -> Result<Application> {
    let (rest, mut app) = match log_in(config).await? {
        Some(session) => {
            print("Discord accepts the token.")?;
            confirm_change_of_app(config, &session.1).await?;
            session
        }
        None => ask_for_new_token(config).await?,
    };

    for switch in PortalSetting::ALL {
        if !app.can_have(switch) {
            continue;
        }
        if app.has(switch) {
            print(format_args!("Already on: {switch}."))?;
            continue;
        }
        match app.switch_on(switch, &rest).await {
            Ok(()) => print(format_args!("Switched on: {switch}."))?,
            Err(error) => print(format_args!("Failed to switch on {switch}. {error}.\n{}", switch.advice()))?,
        }
    }
    if app.has_endpoint() {
        print(ENDPOINT_ADVICE)?;
    }
    Ok(app)
}

/// Logs in with the configured token. `None` if there is no token, or if the token is from `.env` and is
/// malformed or rejected by Discord. A bad token from the environment is an error, since a new one in `.env`
/// would not override it.
async fn log_in(config: &Config) -> Result<Option<(Rest, Application)>> {
    if !config.has_token() || (config.is_token_saved && config.token().is_err()) {
        return Ok(None);
    }
    let rest = Rest::new(config, Metrics::default())?;
    match Application::fetch(&rest).await {
        Ok(app) => Ok(Some((rest, app))),
        Err(error) if error.is_bad_token() && config.is_token_saved => Ok(None),
        Err(error) => Err(error.with_advice()),
    }
}

/// Asks for a token, and saves it once Discord has accepted it.
async fn ask_for_new_token(config: &mut Config) -> Result<(Rest, Application)> {
    if config.has_token() {
        print("Discord rejects the token that is saved in .env. It needs a new one.")?;
    } else {
        print(format_args!(
            "Setting up the bot in {}, where it will keep its token and its data.\n\
             If it is already set up in another folder, press Ctrl-C and run it there.",
            std::env::current_dir()?.display()
        ))?;
    }
    config.near_misses.iter().try_for_each(print)?;
    config.set_token(&ask_for_token()?)?;
    let rest = Rest::new(config, Metrics::default())?;
    let app = match Application::fetch(&rest).await {
        Ok(app) => app,
        Err(error) if error.is_bad_token() => bail!(
            "Discord rejected the token, and nothing was changed. It is neither the Client Secret nor the Public \
             Key.\n{WHERE_TO_FIND_IT} Then run `mastermind setup` again."
        ),
        Err(error) => return Err(error.with_advice()),
    };
    print("Discord accepts the token.")?;
    confirm_change_of_app(config, &app).await?;
    if config.save_token()? {
        print("Saved it to .env, which other users cannot read.")?;
    } else {
        print("Saved it to .env. Keep other users of this machine from reading that file.")?;
    }
    Ok((rest, app))
}

/// If the database belongs to another app, asks whether to assign it to this one. Fails if the host does not
/// agree.
async fn confirm_change_of_app(config: &Config, app: &Application) -> Result<()> {
    let database = &config.database;
    let new = app.id().get();
    // An unreadable database is ignored here. The bot reports it at startup, and so does `doctor`.
    let Some(own) = store::app_of(database).await.ok().flatten().filter(|&own| own != new) else {
        return Ok(());
    };
    print(format_args!(
        "The database {database} belongs to the Discord app {own}, and this token is that of the app {new}.\n\
         If the new app takes it over, each server that does not add that app within 30 days loses its settings and \
         leaderboards.\nHand the database to the new app? [y/N]"
    ))?;
    let answer = read_line().context("The answer cannot be read")?;
    ensure!(
        ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()),
        "Nothing was changed. Use the token of the app {own}, or give the new app another DATABASE_URL."
    );
    store::assign_to_app(database, new).await?;
    print("The database now belongs to the new app.")
}

fn read_line() -> io::Result<String> {
    io::stdin().lines().next().unwrap_or(Ok(String::new()))
}

/// Reads the token: without echo at a terminal, or else as a line of standard input.
fn ask_for_token() -> Result<String> {
    let typed = if io::stdin().is_terminal() {
        print(WHERE_TO_FIND_IT)?;
        rpassword::prompt_password("Paste it here, where it will not show, and press Enter: ")
    } else {
        read_line()
    };
    typed.context("The token cannot be read")
}
