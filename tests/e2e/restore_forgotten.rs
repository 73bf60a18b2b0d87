//! A restore undoes no `forget`, and lets nobody play a code that they know.

use std::fs;
use std::time::Duration;

use serde_json::json;

use crate::backups::{folder, pass, store_the_first_release};
use crate::restore::shell;
use crate::support::{
    BINARY, Discord, NO_BACKUPS, START, Seat, TICKS, execute, fresh_postgres, has, long_guess, numbers,
};

const LEDGER: &str = "data/backups/mastermind-ledger.jsonl";

/// Ann and Ben, who each have a game of their own.
async fn two_players(discord: &Discord) -> [Seat; 2] {
    let hall = discord.channel();
    let players = ["ann", "ben"].map(|name| discord.seat(name, hall));
    for player in &players {
        player.say("!mm --solo").await;
    }
    players
}

async fn owners(url: &str) -> Vec<u64> {
    let owners = numbers(url, "SELECT owner FROM games WHERE owner > 0 ORDER BY id").await;
    owners.into_iter().map(i64::cast_unsigned).collect()
}

#[tokio::test]
async fn the_deletion_file_serves_when_the_machine_is_lost_and_expires_with_the_backups() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let hall = discord.channel();
    let [ann, ben, cy] = ["ann", "ben", "cy"].map(|name| discord.seat(name, hall));
    ann.say("!mm -n 12").await;
    for (player, number) in [&ann, &ben, &cy].into_iter().zip(1..) {
        player.say(&format!("!g {}", long_guess(number))).await;
        player.say("!mm --solo").await;
    }
    // This one comes back before the backup is made.
    cy.say("!forget confirm").await;
    cy.say("!mm --solo -r 5").await;
    pass(24, &discord, &bot).await;
    ann.say("!forget confirm").await;
    drop(bot);
    let ledger = || fs::read_to_string(discord.folder().join(LEDGER));
    assert!(!ledger().unwrap().contains(&ann.user.to_string()));

    fs::rename(folder(&discord), discord.folder().join("rescued")).unwrap();
    fs::remove_dir_all(discord.folder().join("data")).unwrap();
    has(
        &shell(&discord, "$0 restore rescued/mastermind-daily-2026-01-08.db", 0).await,
        &["1 forgotten player."],
    );
    let file = fs::read(discord.folder().join("data/mastermind.db")).unwrap();
    let holds = |id: u64| file.windows(8).any(|bytes| bytes == id.to_be_bytes());
    assert_eq!([ann.user, ben.user, cy.user].map(holds), [false, true, true]);

    let bot = discord.start(&[TICKS]).await;
    ann.say("!board").await.says("7 rounds left").says("someone");
    cy.say("!board").await.says("5 rounds left");
    pass(5 * 24, &discord, &bot).await;
    assert_eq!(ledger().unwrap().lines().count(), 2);
    pass(2 * 24, &discord, &bot).await;
    assert!(ledger().is_err());
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM deletion_list").await, [0]);
}

#[tokio::test]
async fn the_list_of_the_replaced_database_serves_without_a_deletion_file() {
    let discord = Discord::new().await;
    let bot = discord.start(&[NO_BACKUPS]).await;
    let [ann, ben] = two_players(&discord).await;
    shell(&discord, "$0 backup - > saved", 0).await;
    ann.say("!forget confirm").await;
    drop(bot);
    assert!(!folder(&discord).exists());
    has(&shell(&discord, "$0 restore - < saved", 0).await, &["1 forgotten player."]);
    assert_eq!(owners(&discord.sqlite_url()).await, [ben.user]);
}

#[tokio::test]
async fn a_deletion_file_that_was_out_of_reach_of_the_restore_is_applied_by_the_bot() {
    let discord = Discord::new().await;
    fs::create_dir(discord.folder().join("drive")).unwrap();
    let on_drive = [TICKS, ("BACKUP_DIR", "drive")];
    let bot = discord.start(&on_drive).await;
    let [ann, ben] = two_players(&discord).await;
    shell(&discord, "$0 backup saved", 0).await;
    ann.say("!forget confirm").await;
    bot.stop("TERM").await;
    has(&shell(&discord, "/bin/rm -r data && $0 restore saved", 0).await, &["0 forgotten players"]);

    let bot = discord.start(&on_drive).await;
    pass(0, &discord, &bot).await;
    has(&bot.log(), &["Found 1 forgotten player"]);
    assert_eq!(owners(&discord.sqlite_url()).await, [ben.user]);
    ann.say("!board").await.refuses("no open game");
}

#[tokio::test]
async fn the_list_in_another_databases_folder_deletes_nobody() {
    let discord = Discord::new().await;
    let other_database = ("DATABASE_URL", "other/mastermind.db");
    let bot = discord.start(&[other_database]).await;
    let [ann, ben] = two_players(&discord).await;
    bot.stop("TERM").await;
    let bot = discord.start(&[TICKS]).await;
    ben.say("!mm").await;
    pass(24, &discord, &bot).await;
    ann.say("!forget confirm").await;
    bot.stop("TERM").await;

    let bot = discord.start(&[TICKS, other_database, ("BACKUP_DIR", "data/backups")]).await;
    pass(0, &discord, &bot).await;
    ann.say("!board").await.says("10 rounds left");
}

#[tokio::test]
async fn the_default_folder_keeps_the_list_while_the_backup_drive_is_absent() {
    let discord = Discord::new().await;
    let bot = discord.start(&[("BACKUP_DIR", "drive")]).await;
    let [ann, ben] = two_players(&discord).await;
    shell(&discord, "$0 backup saved", 0).await;
    ann.say("!forget confirm").await;
    bot.stop("TERM").await;
    shell(&discord, "/bin/rm data/mastermind.db && $0 restore saved", 0).await;
    assert_eq!(owners(&discord.sqlite_url()).await, [ben.user]);
}

#[tokio::test]
async fn the_list_travels_with_a_backup_to_a_new_machine() {
    let (discord, bot) = Discord::with_bot().await;
    let [ann, ben] = two_players(&discord).await;
    shell(&discord, "$0 backup old", 0).await;
    ann.say("!forget confirm").await;
    shell(&discord, "$0 backup - > moved", 0).await;
    bot.stop("TERM").await;
    fs::remove_dir_all(discord.folder().join("data")).unwrap();
    has(&shell(&discord, "$0 restore - < moved", 0).await, &["0 forgotten players"]);
    shell(&discord, "/bin/rm data/mastermind.db* data/backups/*.db && $0 restore - < old", 0).await;
    assert_eq!(owners(&discord.sqlite_url()).await, [ben.user]);
}

#[tokio::test]
async fn a_deletion_file_that_could_not_be_written_is_written_after_a_restart() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let [ann, ben] = two_players(&discord).await;
    pass(24, &discord, &bot).await;
    let ledger = discord.folder().join(LEDGER);
    fs::create_dir(&ledger).unwrap();
    ann.say("!forget confirm").await;
    pass(0, &discord, &bot).await;
    assert_eq!(bot.stop("TERM").await.matches("Failed to copy the deletion list").count(), 1);

    fs::remove_dir(&ledger).unwrap();
    let bot = discord.start(&[TICKS]).await;
    pass(0, &discord, &bot).await;
    bot.stop("TERM").await;
    shell(&discord, "/bin/rm data/mastermind.db && $0 restore data/backups/*-08.db", 0).await;
    assert_eq!(owners(&discord.sqlite_url()).await, [ben.user]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn on_postgres_both_the_replaced_database_and_the_deletion_file_serve() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let bot = discord.start(&[("DATABASE_URL", &url), TICKS]).await;
    let [ann, ben] = two_players(&discord).await;
    pass(24, &discord, &bot).await;
    ann.say("!forget confirm").await;
    bot.stop("TERM").await;
    fs::rename(folder(&discord), discord.folder().join("rescued")).unwrap();
    let backup = "rescued/mastermind-daily-2026-01-08.db";
    let empty = fresh_postgres().await;
    for (url, source) in [(&url, format!("- < {backup}")), (&empty, backup.into())] {
        shell(&discord, &format!("DATABASE_URL={url} $0 restore {source} && /bin/rm -r data"), 0).await;
        assert_eq!(owners(url).await, [ben.user]);
    }
}

#[tokio::test]
async fn a_backup_of_an_older_release_is_restored_without_the_forgotten_too() {
    let discord = Discord::new().await;
    store_the_first_release(&discord).await;
    discord.world().skipped = Duration::from_secs(3_155_806_800) - START;
    let bot = discord.start(&[]).await;
    let mut ann = discord.seat("ann", discord.dm());
    ann.user = 101;
    ann.say("forget confirm").await;
    bot.stop("TERM").await;
    shell(&discord, "/bin/cat data/backups/*schema1* | $0 restore -", 0).await;
    let players = "SELECT player FROM results UNION SELECT player FROM members UNION SELECT owner FROM games WHERE owner > 0";
    assert_eq!(numbers(&discord.sqlite_url(), players).await, [102]);
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM _sqlx_migrations").await, [1]);
}

#[tokio::test]
async fn a_deletion_file_of_2_0_0_keeps_its_players_and_loses_its_codes() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let [ann, ben] = two_players(&discord).await;
    pass(24, &discord, &bot).await;
    ann.say("!forget confirm").await;
    bot.stop("TERM").await;
    execute(&discord.sqlite_url(), "DELETE FROM deletion_list").await;
    let ledger = discord.folder().join(LEDGER);
    let entry = fs::read_to_string(&ledger).unwrap();
    assert!(entry.starts_with(r#"{"day":20461,"forgotten":{"player":""#), "{entry}");
    fs::write(&ledger, format!("\n{{\"day\":20461,\"code\":\"1234\"}}\n{}", entry.trim_end())).unwrap();

    let bot = discord.start(&[TICKS]).await;
    pass(0, &discord, &bot).await;
    bot.stop("TERM").await;
    assert_eq!(fs::read_to_string(&ledger).unwrap(), entry);
    fs::remove_file(&ledger).unwrap();
    shell(&discord, "$0 restore data/backups/*-08.db", 0).await;
    assert_eq!(owners(&discord.sqlite_url()).await, [ben.user]);
}

#[tokio::test]
async fn the_days_code_is_replaced_and_an_open_daily_keeps_its_clues() {
    let (discord, bot) = Discord::with_bot().await;
    let url = discord.sqlite_url();
    let ann = discord.seat("ann", discord.dm());
    ann.say("daily").await;
    execute(&url, "UPDATE daily_codes SET secret = '1225'; UPDATE games SET secret = '1225'").await;
    ann.say("guess 1234").await.says("1 2 3 4 ●●··");
    discord.spawn(&[BINARY, "backup", "saved"], &[]).exits(0).await;
    drop(bot);

    shell(&discord, "$0 restore saved", 0).await;
    assert_eq!(numbers(&url, "SELECT COUNT(*) FROM daily_codes").await, [0]);
    assert_eq!(numbers(&url, "SELECT COUNT(*) FROM games WHERE secret <> '1225'").await, [1]);
    let _bot = discord.start(&[]).await;
    ann.slash("daily", json!({})).await.says("1 2 3 4 ●●··").says("9 rounds left");
}
