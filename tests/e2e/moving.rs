//! Moving between SQLite and PostgreSQL.

use std::fs;

use crate::backups::{names_in, pass, use_the_hosts_clock};
use crate::restore::shell;
use crate::support::{BINARY, Discord, TICKS, execute, fresh_postgres, has, long_guess, numbers};

const DAILY_CODE: &str = "SELECT CAST(secret AS BIGINT) FROM daily_codes";

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_manuals_steps_go_there_and_back_and_never_serve_the_old_file() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    discord.seat("ben", discord.dm()).say("daily").await;
    let code = numbers(&discord.sqlite_url(), DAILY_CODE).await;
    let url = fresh_postgres().await;
    let settings = discord.folder().join(".env");
    fs::write(&settings, format!("DATABASE_URL={url}")).unwrap();
    has(&shell(&discord, "$0 restore data/mastermind.db", 1).await, &["Stop the bot first"]);
    bot.stop("TERM").await;
    for task in ["serve", "doctor"] {
        has(&discord.spawn(&[BINARY, task], &[]).exits(1).await, &["are still in", "data/mastermind.db`"]);
    }
    has(
        &shell(&discord, "$0 restore data/mastermind.db", 0).await,
        &["mastermind.db.replaced-1, for 7 days"],
    );
    assert_eq!(numbers(&url, DAILY_CODE).await, code);
    let bot = discord.start(&[]).await;
    ann.say(&format!("!g {}", long_guess(1))).await.says("9 rounds left");
    bot.stop("TERM").await;

    fs::remove_file(&settings).unwrap();
    has(&discord.spawn(&[BINARY], &[]).exits(1).await, &["is missing", "correct DATABASE_URL"]);
    shell(&discord, &format!("DATABASE_URL={url} $0 backup data/mastermind.db"), 0).await;
    let _bot = discord.start(&[]).await;
    ann.say("!board").await.says("9 rounds left");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn backup_to_a_server_retires_a_file_of_any_name_and_all_its_copies_expire() {
    let discord = Discord::new().await;
    use_the_hosts_clock(&discord);
    let old = [("DATABASE_URL", "old/games.db"), TICKS];
    let bot = discord.start(&old).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm --solo").await;
    pass(24, &discord, &bot).await;
    let url = fresh_postgres().await;
    has(&discord.spawn(&[BINARY, "backup", &url], &old).exits(1).await, &["Stop the bot first"]);
    bot.stop("TERM").await;
    has(&discord.spawn(&[BINARY, "backup", &url], &old).exits(0).await, &["games.db.replaced-1"]);
    for env in [&old[..], &[]] {
        has(&discord.spawn(&[BINARY], env).exits(1).await, &["is missing"]);
    }

    let bot = discord.start(&[("DATABASE_URL", &url), TICKS]).await;
    ann.say("!board").await.says("10 rounds left");
    ann.say("!forget confirm").await;
    let old_folder = discord.folder().join("old");
    assert!(old_folder.join("backups/games-ledger.jsonl").exists());
    pass(8 * 24, &discord, &bot).await;
    assert_eq!(names_in(&old_folder), ["backups", "games.db.lock"]);
    assert_eq!(names_in(&old_folder.join("backups")), [""; 0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_file_left_by_an_earlier_move_is_retired_unless_it_is_newer_or_another_apps() {
    let (discord, bot) = Discord::with_bot().await;
    discord.seat("ann", discord.channel()).say("!mm").await;
    bot.stop("TERM").await;
    let url = fresh_postgres().await;
    shell(&discord, &format!("$0 backup - > moved && DATABASE_URL={url} $0 restore moved"), 0).await;
    let is_retired_at_start = async || {
        let bot = discord.start(&[TICKS, ("DATABASE_URL", &url)]).await;
        pass(0, &discord, &bot).await;
        bot.stop("TERM").await;
        !discord.folder().join("data/mastermind.db").exists()
    };
    for table in ["games", "app"] {
        execute(&discord.sqlite_url(), &format!("UPDATE {table} SET id = id + 1")).await;
        assert!(!is_retired_at_start().await, "{table}");
        execute(&discord.sqlite_url(), &format!("UPDATE {table} SET id = id - 1")).await;
    }

    // A newer file is retired within a day of PostgreSQL overtaking it.
    execute(&discord.sqlite_url(), "UPDATE games SET id = id + 1").await;
    let bot = discord.start(&[TICKS, ("DATABASE_URL", &url)]).await;
    pass(0, &discord, &bot).await;
    discord.seat("ben", discord.channel()).say("!mm").await;
    pass(24, &discord, &bot).await;
    assert!(!discord.folder().join("data/mastermind.db").exists());
}
