//! `mastermind setup`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{BINARY, BOT, Discord, Failure, TOKEN, has, numbers};

const NO_TOKEN: (&str, &str) = ("DISCORD_TOKEN", "");

/// The settings of a server's install, with the bot's own permissions and `more`.
fn adds_the_bot(more: u64) -> Value {
    let permissions = (274_878_008_320 | more).to_string();
    json!({ "oauth2_install_params": { "scopes": ["applications.commands", "bot"], "permissions": permissions } })
}

async fn setup(discord: &Discord, typed: &str, status: i32) -> String {
    let said = discord.spawn(&[BINARY, "setup"], &[NO_TOKEN]).with_input(typed).exits(status).await;
    assert!(!said.contains(TOKEN), "{said}");
    said
}

#[tokio::test]
async fn it_saves_the_token_and_switches_on_only_what_is_off() {
    let discord = Discord::new().await;
    let unknown_flag = 1u64 << 40;
    let servers = json!({ "oauth2_install_params": { "scopes": ["bot"], "permissions": "8" } });
    let before = json!({ "flags": unknown_flag, "integration_types_config": { "0": servers } });
    discord.world().application = before.clone();
    has(&discord.start(&[]).await.stop("TERM").await, &["mastermind setup"]);
    discord.spawn(&[BINARY, "doctor"], &[]).exits(0).await;
    assert_eq!(discord.world().application, before);

    let path = discord.folder().join(".env");
    fs::write(&path, "# mine\nDISCORD_TOKEN=\nOTHER='a b'\n").unwrap();
    let said = setup(&discord, &format!(" {TOKEN}\r\n"), 0).await;
    let link = format!("client_id={BOT}");
    has(&said, &["Saved", "Switched on: the Message", "Switched on: user", &link, "integration_type=1"]);
    let after =
        json!({ "flags": unknown_flag | 1 << 19, "integration_types_config": { "0": servers, "1": {} } });
    assert_eq!(discord.world().application, after);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);

    let requests = discord.world().requests;
    let said = setup(&discord, "", 0).await;
    assert!(said.matches("Already on").count() == 3 && !said.contains("Saved"), "{said}");
    assert_eq!(discord.world().requests, requests + 1);
    assert_eq!(fs::read_to_string(path).unwrap(), format!("# mine\nDISCORD_TOKEN={TOKEN}\nOTHER='a b'\n"));
    discord.start(&[NO_TOKEN]).await;
}

#[tokio::test]
async fn a_refused_switch_falls_back_to_the_portal_and_does_not_lose_the_other() {
    let discord = Discord::new().await;
    discord.world().application = json!({});
    discord.world().failures.extend([Failure::Refuse(400, 50_035), Failure::Limit(0.1)]);
    let said = discord.spawn(&[BINARY, "setup"], &[]).exits(0).await;
    has(&said, &["Failed to switch on the Message", "Privileged Gateway Intents", "Switched on: user"]);
    assert_eq!(
        discord.world().application,
        json!({ "integration_types_config": { "0": adds_the_bot(0), "1": {} } })
    );
    assert!(!discord.folder().join(".env").exists(), "a token that was not typed is not saved");
}

#[tokio::test]
async fn a_bad_token_is_not_saved() {
    let discord = Discord::new().await;
    for (typed, advice) in [("", "No token"), ("wrong\n", "Reset Token"), ("two words\n", "Copy it again")] {
        has(&setup(&discord, typed, 1).await, &[advice]);
        assert!(!discord.folder().join(".env").exists());
    }
}

#[tokio::test]
async fn the_add_app_button_is_made_to_add_the_bot_where_the_app_has_one() {
    let discord = Discord::new().await;
    let run = async |command| discord.spawn(&[BINARY, command], &[]).exits(0).await;
    let commands_only =
        json!({ "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "64" } });
    discord.world().application["integration_types_config"]["0"] = commands_only.clone();
    discord.world().application["bot_public"] = false.into();
    assert!(!(run("setup").await + &run("doctor").await).contains("Add App"));
    assert_eq!(discord.world().application["integration_types_config"]["0"], commands_only);

    discord.world().application["bot_public"] = true.into();
    has(&run("doctor").await, &["warn  Add App", "Guild Install", "mastermind setup"]);
    has(&run("setup").await, &["Switched on: adding the bot"]);
    assert_eq!(
        discord.world().application["integration_types_config"],
        json!({ "0": adds_the_bot(64), "1": {} })
    );
    has(&run("doctor").await, &["ok    Add App"]);
}

#[tokio::test]
async fn a_rejected_token_is_replaced_in_the_same_file() {
    let discord = Discord::new().await;
    let path = discord.folder().join(".env");
    let saved = "DISCORD_TOKEN=one.that.was.reset.and.is.quite.long\nCOMMAND_PREFIX=?\n";
    fs::write(&path, saved).unwrap();
    // Like a mount of a single file, a hard link sees only what is written in place.
    let mount = discord.folder().join("mounted");
    fs::hard_link(&path, &mount).unwrap();
    has(&setup(&discord, "wrong\n", 1).await, &["rejects the token that is saved", "nothing was changed"]);
    let overridden = discord.spawn(&[BINARY, "setup"], &[("DISCORD_TOKEN", "other")]).with_input(TOKEN);
    has(&overridden.exits(1).await, &["DISCORD_TOKEN"]);
    assert_eq!(fs::read_to_string(&mount).unwrap(), saved);

    // Compose passes the saved token in the environment too.
    let passed_on = ("DISCORD_TOKEN", "one.that.was.reset.and.is.quite.long");
    has(&discord.spawn(&[BINARY, "setup"], &[passed_on]).with_input(TOKEN).exits(0).await, &["Saved"]);
    assert_eq!(fs::read_to_string(&mount).unwrap(), format!("DISCORD_TOKEN={TOKEN}\nCOMMAND_PREFIX=?\n"));
}

#[tokio::test]
async fn a_database_serves_its_own_app_until_it_is_handed_over() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await;
    bot.stop("TERM").await;
    discord.world().application["id"] = "2000".into();
    for answer in ["", "n\n"] {
        has(&setup(&discord, &format!("{TOKEN}\n{answer}"), 1).await, &["[y/N]", "Nothing was changed"]);
        assert!(!discord.folder().join(".env").exists());
        for task in ["serve", "doctor"] {
            let said = discord.spawn(&[BINARY, task], &[]).exits(1).await;
            has(&said, &["app 1000", "app 2000", "token back", "DATABASE_URL", "mastermind setup"]);
        }
    }
    assert_eq!(discord.world().identifies, 1);

    has(&discord.spawn(&[BINARY, "setup"], &[]).with_input("Yes\r\n").exits(0).await, &["now belongs"]);
    discord.spawn(&[BINARY, "doctor"], &[]).exits(0).await;
    assert_eq!(
        numbers(&discord.sqlite_url(), "SELECT id FROM app UNION ALL SELECT COUNT(*) FROM games").await,
        [2000, 1]
    );
}

/// `script` gives the bot a terminal, and passes on what it is given.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_first_start_at_a_terminal_asks_for_the_token_and_runs_the_bot() {
    let discord = Discord::new().await;
    has(
        &discord.spawn(&[BINARY], &[NO_TOKEN]).with_input(TOKEN).exits(1).await,
        &["DISCORD_TOKEN is not set"],
    );
    assert!(!discord.folder().join(".env").exists());

    let mut bot =
        discord.spawn(&["/usr/bin/script", "-qec", &format!("exec '{BINARY}'"), "/dev/null"], &[NO_TOKEN]);
    bot.logs("Paste it here").await;
    bot.types(&format!("{TOKEN}\n"));
    bot.logs("is connected").await;
    discord.seat("ann", discord.channel()).say("!mastermind -n 5 -r 8").await.says("8 rounds left");
    bot.types("\x03");
    let said = bot.exits(0).await;
    has(&said, &[discord.folder().canonicalize().unwrap().to_str().unwrap(), "Saved it to .env"]);
    assert_eq!(said.matches("integration_type=0").count(), 1, "{said}");
    assert_eq!(
        fs::read_to_string(discord.folder().join(".env")).unwrap(),
        format!("DISCORD_TOKEN={TOKEN}\n")
    );
}
