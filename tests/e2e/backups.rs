//! The backups that the bot makes by itself.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use crate::support::{
    BINARY, Discord, HTTP, NO_BACKUPS, Process, START, TICKS, execute, has, long_guess, numbers,
};

const HOUR: Duration = Duration::from_secs(3600);
const TWO_DAYS: (&str, &str) = ("BACKUP_DAYS", "2");

fn folder(discord: &Discord) -> PathBuf {
    discord.folder().join("data/backups")
}

/// The names of all files in `backups/`, in order.
fn names(discord: &Discord) -> Vec<String> {
    let entries = folder(discord).read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

async fn pass(hours: u32, discord: &Discord, bot: &Process) {
    discord.world().skipped += hours * HOUR;
    discord.tick(bot).await;
}

async fn doctor(discord: &Discord, status: i32) -> String {
    discord.spawn(&[BINARY, "doctor"], &[]).exits(status).await
}

/// A copy that is made without Discord is dated by the host's clock.
fn use_the_hosts_clock(discord: &Discord) {
    discord.world().skipped = std::time::UNIX_EPOCH.elapsed().unwrap().saturating_sub(START);
}

/// Gives the bot a database of the first release, which it must migrate.
async fn store_the_first_release(discord: &Discord) {
    fs::create_dir(discord.folder().join("data")).unwrap();
    let url = format!("{}?mode=rwc", discord.sqlite_url());
    execute(&url, include_str!("../fixtures/1.0.0/sqlite.sql")).await;
}

#[tokio::test]
async fn each_day_has_one_and_the_newest_are_kept_beside_the_hosts_own_files() {
    let discord = Discord::new().await;
    let env = [TICKS, TWO_DAYS, ("TIME_ZONE", "Asia/Tokyo")];
    let bot = discord.start(&env).await;
    let ann = discord.seat("ann", discord.channel());
    pass(0, &discord, &bot).await;
    ann.say("!mm").await;
    let first = folder(&discord).join("mastermind-daily-2026-01-07.db");
    let hosts_own = ["mastermind-2026-01-01.db", "mastermind-daily-2026-01-01.db", "notes.txt"];
    for name in hosts_own {
        fs::copy(&first, folder(&discord).join(name)).unwrap();
    }

    // It is nine in the evening in Tokyo.
    pass(3, &discord, &bot).await;
    assert!(first.exists());
    pass(24, &discord, &bot).await;
    assert_eq!(bot.stop("TERM").await.matches("The day's backup is").count(), 3);
    let bot = discord.start(&env).await;
    pass(1, &discord, &bot).await;
    assert!(!bot.stop("TERM").await.contains("The day's backup"));
    let kept = ["mastermind-daily-2026-01-08.db", "mastermind-daily-2026-01-09.db"];
    assert_eq!(names(&discord), [hosts_own[0], hosts_own[1], kept[0], kept[1], hosts_own[2]]);
    has(&doctor(&discord, 0).await, &["the newest is /", "data/backups/mastermind-daily-2026-01-09.db"]);

    let _bot = discord.start(&[("DATABASE_URL", &format!("data/backups/{}", kept[0]))]).await;
    ann.say("!board").await.says("10 rounds left");
}

#[tokio::test]
async fn a_failure_is_logged_and_shown_and_costs_no_older_backup() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, HTTP, ("BACKUP_DAYS", "1")]).await;
    pass(0, &discord, &bot).await;
    let last_backup = async || {
        let metrics = bot.get("metrics").await.text().await.unwrap();
        let line =
            metrics.lines().find_map(|line| line.strip_prefix("mastermind_last_backup_timestamp_seconds "));
        line.unwrap().parse::<u64>().unwrap()
    };
    let written = folder(&discord).join(&names(&discord)[0]).metadata().unwrap().modified().unwrap();
    let first = written.duration_since(std::time::UNIX_EPOCH).unwrap().as_secs();
    let in_the_way = folder(&discord).join("mastermind-daily-2026-01-08.db");
    fs::write(&in_the_way, "the host's own").unwrap();
    pass(24, &discord, &bot).await;
    pass(0, &discord, &bot).await;
    assert_eq!(bot.log().matches("backup has failed").count(), 1);
    has(&doctor(&discord, 1).await, &["daily-2026-01-07.db", "FAIL  backups: The backup of 2026-01-08"]);
    assert_eq!(fs::read_to_string(&in_the_way).unwrap(), "the host's own");

    assert_eq!(last_backup().await, first);
    fs::remove_file(&in_the_way).unwrap();
    pass(1, &discord, &bot).await;
    assert_eq!(names(&discord), ["mastermind-daily-2026-01-08.db"]);
    doctor(&discord, 0).await;
    assert!(last_backup().await >= first);
}

/// A limit on file size fails writes as a full disk does.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_leaves_no_part_of_a_backup() {
    let discord = Discord::new().await;
    discord.start(&[]).await.stop("TERM").await;
    execute(&discord.sqlite_url(), "INSERT INTO members VALUES (1, 1, HEX(ZEROBLOB(1000000)), 0)").await;
    discord.world().skipped += 24 * HOUR;
    let bot = discord.spawn(&["/bin/sh", "-c", "trap '' XFSZ; ulimit -f 1000; exec \"$0\"", BINARY], &[]);
    bot.logs("backup has failed").await;
    assert_eq!(names(&discord), ["mastermind-daily-2026-01-07.db"]);
    has(&doctor(&discord, 1).await, &["FAIL  backups", "room on the disk"]);
}

#[tokio::test]
async fn a_migration_is_logged_and_keeps_a_copy_that_expires() {
    let discord = Discord::new().await;
    store_the_first_release(&discord).await;
    discord.world().skipped = Duration::from_secs(3_155_806_800) - START;
    let bot = discord.start(&[TICKS, TWO_DAYS]).await;
    pass(0, &discord, &bot).await;
    let copy = names(&discord).pop().unwrap();
    has(&bot.log(), &["from schema 1 to schema", &format!("backups/{copy}")]);
    let url = format!("sqlite:{}", folder(&discord).join(&copy).display());
    assert_eq!(
        numbers(&url, "SELECT COUNT(*) FROM _sqlx_migrations UNION ALL SELECT COUNT(*) FROM games").await,
        [1, 6]
    );

    pass(24, &discord, &bot).await;
    assert!(names(&discord).contains(&copy));
    pass(24, &discord, &bot).await;
    pass(24, &discord, &bot).await;
    assert!(names(&discord).len() == 2 && !names(&discord).contains(&copy));
}

#[tokio::test]
async fn no_migration_runs_without_its_copy_unless_backups_are_off() {
    let discord = Discord::new().await;
    store_the_first_release(&discord).await;
    fs::write(folder(&discord), "no folder").unwrap();
    has(&discord.spawn(&[BINARY], &[]).exits(1).await, &["was not upgraded", "BACKUP_DAYS=0"]);
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM _sqlx_migrations").await, [1]);

    fs::remove_file(folder(&discord)).unwrap();
    let bot = discord.start(&[TICKS, NO_BACKUPS]).await;
    pass(24, &discord, &bot).await;
    has(&bot.log(), &["keeps no copy"]);
    assert!(!folder(&discord).exists());
}

#[tokio::test]
async fn a_lost_database_is_not_replaced_by_an_empty_one() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await;
    pass(24, &discord, &bot).await;
    bot.stop("TERM").await;
    let database = discord.folder().join("data/mastermind.db");
    let newest = "data/backups/mastermind-daily-2026-01-08.db";
    let is_refused = async || {
        for task in ["serve", "doctor"] {
            has(
                &discord.spawn(&[BINARY, task], &[]).exits(1).await,
                &["mastermind restore", newest, "move the backups"],
            );
        }
    };
    fs::remove_file(&database).unwrap();
    is_refused().await;
    assert!(!database.exists());
    execute(&format!("{}?mode=rwc", discord.sqlite_url()), "PRAGMA user_version = 1").await;
    is_refused().await;

    discord.spawn(&[BINARY, "restore", newest], &[]).exits(0).await;
    let bot = discord.start(&[]).await;
    ann.say("!board").await.says("10 rounds left");
    bot.stop("TERM").await;
    fs::remove_file(&database).unwrap();
    fs::rename(folder(&discord), discord.folder().join("away")).unwrap();
    has(&discord.start(&[]).await.log(), &["is new and empty"]);
}

#[tokio::test]
async fn every_copy_expires_by_the_calendar_once_a_newer_one_exists() {
    let discord = Discord::new().await;
    use_the_hosts_clock(&discord);
    let run_after = async |days: u32| {
        discord.world().skipped += days * 24 * HOUR;
        let bot = discord.start(&[TICKS]).await;
        pass(0, &discord, &bot).await;
        bot.stop("TERM").await;
    };
    run_after(0).await;
    let first = folder(&discord).join(&names(&discord)[0]);
    discord.spawn(&[BINARY, "restore", first.to_str().unwrap()], &[]).exits(0).await;
    let [replaced, draft, hosts_own] = ["replaced-1", "0a0a0a0a.partial", "replaced-by-hand"]
        .map(|ending| discord.folder().join(format!("data/mastermind.db.{ending}")));
    fs::write(&draft, "").unwrap();
    fs::write(folder(&discord).join(".mastermind-backup.0a0a0a0a.partial-journal"), "").unwrap();
    fs::write(&hosts_own, "").unwrap();
    run_after(5).await;
    assert!(first.exists() && replaced.exists() && !draft.exists());
    run_after(3).await;
    assert!(!first.exists() && !replaced.exists() && hosts_own.exists());
    assert_eq!(names(&discord).len(), 2);
}

#[tokio::test]
async fn a_restore_brings_back_nobody_who_was_forgotten_and_keeps_the_days_code() {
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
    ben.slash("daily", json!({})).await;
    let url = discord.sqlite_url();
    let code = async || numbers(&url, "SELECT CAST(secret AS BIGINT) FROM daily_codes").await;
    let before = code().await;
    bot.stop("TERM").await;
    let ledger = || fs::read_to_string(discord.folder().join("data/backups/mastermind-ledger.jsonl"));
    assert!(!ledger().unwrap().contains(&ann.user.to_string()));

    // The machine is lost, and a copy of `backups/` is all that is left.
    fs::rename(folder(&discord), discord.folder().join("rescued")).unwrap();
    fs::remove_dir_all(discord.folder().join("data")).unwrap();
    discord.spawn(&[BINARY, "restore", "rescued/mastermind-daily-2026-01-08.db"], &[]).exits(0).await;
    let file = fs::read(discord.folder().join("data/mastermind.db")).unwrap();
    let holds = |id: u64| file.windows(8).any(|bytes| bytes == id.to_be_bytes());
    assert_eq!([ann.user, ben.user, cy.user].map(holds), [false, true, true]);
    assert_eq!(code().await, before);
    fs::rename(discord.folder().join("rescued"), folder(&discord)).unwrap();

    let bot = discord.start(&[TICKS]).await;
    ann.say("!board").await.says("7 rounds left").says("someone");
    cy.say("!board").await.says("5 rounds left");
    pass(6 * 24, &discord, &bot).await;
    assert_eq!(ledger().unwrap().matches("forgotten").count(), 1);
    pass(24, &discord, &bot).await;
    assert!(ledger().is_err());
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
    let log = bot.stop("TERM").await;
    let copy =
        log.split("A copy from before is ").nth(1).unwrap().lines().next().unwrap().trim_end_matches('.');
    discord.spawn(&["/bin/sh", "-c", &format!("$0 restore - < {copy}"), BINARY], &[]).exits(0).await;
    let players = "SELECT player FROM results UNION SELECT player FROM members UNION SELECT owner FROM games WHERE owner > 0";
    assert_eq!(numbers(&discord.sqlite_url(), players).await, [102]);
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM _sqlx_migrations").await, [1]);
}

#[tokio::test]
async fn a_damaged_database_fails_its_backup_and_no_good_one_expires() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, TWO_DAYS]).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm --solo").await;
    pass(24, &discord, &bot).await;
    bot.stop("TERM").await;
    let good = names(&discord);

    // Flip one bit in an index, which nothing but an integrity check notices.
    let url = discord.sqlite_url();
    let page = numbers(&url, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_owner'").await[0];
    let path = discord.folder().join("data/mastermind.db");
    let mut bytes = fs::read(&path).unwrap();
    let page = &mut bytes[(page as usize - 1) * 4096..][..4096];
    page[page.windows(4).position(|text| text == b"solo").unwrap()] ^= 1;
    fs::write(&path, bytes).unwrap();

    let bot = discord.start(&[TICKS, TWO_DAYS]).await;
    for _ in 0..3 {
        pass(24, &discord, &bot).await;
    }
    has(&bot.stop("TERM").await, &["WARN", "is damaged"]);
    assert_eq!(names(&discord), good);
    has(&doctor(&discord, 1).await, &["FAIL  backups"]);
    let newest = format!("data/backups/{}", good[1]);
    discord.spawn(&[BINARY, "restore", &newest], &[]).exits(0).await;
    let _bot = discord.start(&[]).await;
    ann.say("!board").await.says("10 rounds left");
}
