//! The backups that the bot makes by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::support::{
    BINARY, Discord, HTTP, NO_BACKUPS, Process, START, TICKS, execute, fresh_postgres, has, numbers,
};

const HOUR: Duration = Duration::from_secs(3600);
const TWO_DAYS: (&str, &str) = ("BACKUP_DAYS", "2");

pub fn folder(discord: &Discord) -> PathBuf {
    discord.folder().join("data/backups")
}

/// The names of all files in `backups/`, in order.
fn names(discord: &Discord) -> Vec<String> {
    names_in(&folder(discord))
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Moves the clock on by some days, and waits for the bot's timed work.
pub async fn pass(hours: u32, discord: &Discord, bot: &Process) {
    discord.world().skipped += hours * HOUR;
    discord.tick(bot).await;
}

async fn doctor(discord: &Discord, status: i32) -> String {
    discord.spawn(&[BINARY, "doctor"], &[]).exits(status).await
}

/// A copy that is made without Discord is dated by the host's clock.
pub fn use_the_hosts_clock(discord: &Discord) {
    discord.world().skipped = std::time::UNIX_EPOCH.elapsed().unwrap().saturating_sub(START);
}

/// Gives the bot a database of the first release, which it must migrate.
pub async fn store_the_first_release(discord: &Discord) {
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
    assert_eq!(bot.stop("TERM").await.matches("Wrote the daily backup").count(), 3);
    let bot = discord.start(&env).await;
    pass(1, &discord, &bot).await;
    assert!(!bot.stop("TERM").await.contains("daily backup"));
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
    let away = discord.folder().join("away");
    fs::rename(folder(&discord), &away).unwrap();
    fs::write(folder(&discord), "no folder").unwrap();
    pass(24, &discord, &bot).await;
    pass(0, &discord, &bot).await;
    assert_eq!(bot.log().matches("Failed to make the daily backup").count(), 1);
    fs::remove_file(folder(&discord)).unwrap();
    fs::rename(&away, folder(&discord)).unwrap();
    has(&doctor(&discord, 1).await, &["daily-2026-01-07.db", "FAIL  backups: The backup of 2026-01-08"]);
    assert_eq!(last_backup().await, first);

    let in_the_way = folder(&discord).join("mastermind-daily-2026-01-08.db");
    fs::write(&in_the_way, "the host's own").unwrap();
    pass(1, &discord, &bot).await;
    assert_eq!(names(&discord), ["mastermind-daily-2026-01-08.db", "mastermind-daily-2026-01-08_2.db"]);
    assert_eq!(fs::read_to_string(&in_the_way).unwrap(), "the host's own");
    doctor(&discord, 0).await;
    assert!(last_backup().await >= first);
}

/// A limit on file size fails writes as a full disk does.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_leaves_no_part_of_a_backup() {
    let discord = Discord::new().await;
    discord.start(&[]).await.stop("TERM").await;
    execute(&discord.sqlite_url(), "INSERT INTO members (community, player, name, listed_until) VALUES (1, 1, HEX(ZEROBLOB(1000000)), 0)").await;
    discord.world().skipped += 24 * HOUR;
    let bot = discord.spawn(&["/bin/sh", "-c", "trap '' XFSZ; ulimit -f 1000; exec \"$0\"", BINARY], &[]);
    bot.logs("Failed to make the daily backup").await;
    assert_eq!(names(&discord), ["mastermind-daily-2026-01-07.db"]);
    has(&doctor(&discord, 1).await, &["FAIL  backups", "free some space"]);
}

#[tokio::test]
async fn a_migration_is_logged_and_keeps_a_copy_that_expires() {
    let discord = Discord::new().await;
    store_the_first_release(&discord).await;
    discord.world().skipped = Duration::from_secs(3_155_806_800) - START;
    let bot = discord.start(&[TICKS, TWO_DAYS]).await;
    pass(0, &discord, &bot).await;
    let copy = names(&discord).into_iter().find(|name| name.contains("schema1")).unwrap();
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
                &["mastermind restore /", "data/backups`", "move the backups"],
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
    has(&discord.spawn(&[BINARY], &[]).exits(1).await, &["mastermind.db.replaced-1`"]);
    fs::remove_file(discord.folder().join("data/mastermind.db.replaced-1")).unwrap();
    has(&discord.start(&[]).await.log(), &["is new and empty"]);
}

#[tokio::test]
async fn the_bot_stops_if_its_database_is_deleted() {
    let (discord, bot) = Discord::with_bot().await;
    fs::remove_file(discord.folder().join("data/mastermind.db")).unwrap();
    has(&bot.exits(1).await, &["was deleted or moved while the bot was running", "mastermind restore"]);
}

#[tokio::test]
async fn a_new_database_replaces_no_backup_of_a_lost_one() {
    let discord = Discord::new().await;
    let drive = discord.folder().join("drive");
    fs::create_dir(&drive).unwrap();
    let on_drive = [TICKS, TWO_DAYS, ("BACKUP_DIR", "drive")];
    let run = async |command: &[&str], status| discord.spawn(command, &on_drive).exits(status).await;
    let bot = discord.start(&on_drive).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -r 7").await;
    pass(24, &discord, &bot).await;
    bot.stop("TERM").await;
    let good_backups = names_in(&drive);

    // The first start on the new machine lacks BACKUP_DIR, and somebody plays.
    fs::remove_dir_all(discord.folder().join("data")).unwrap();
    let bot = discord.start(&[TICKS]).await;
    ann.say("!mm").await;
    pass(5 * 24, &discord, &bot).await;
    bot.stop("TERM").await;
    let advice = ["the backups of another database", "mastermind restore /"];
    has(&run(&[BINARY, "doctor"], 1).await, &advice);
    has(&run(&[BINARY, "backup", "drive"], 1).await, &advice);
    let bot = discord.start(&on_drive).await;
    pass(0, &discord, &bot).await;
    has(&bot.stop("TERM").await, &advice);
    assert_eq!(names_in(&drive), good_backups);

    run(&[BINARY, "restore", "drive"], 0).await;
    let bot = discord.start(&on_drive).await;
    ann.say("!board").await.says("7 rounds left");
    pass(24, &discord, &bot).await;
    run(&[BINARY, "doctor"], 0).await;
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

#[tokio::test]
async fn a_backup_that_has_been_damaged_fails_doctor_and_is_made_again() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    pass(0, &discord, &bot).await;
    bot.stop("TERM").await;
    let path = folder(&discord).join("mastermind-daily-2026-01-07.db");
    fs::File::options().write(true).open(path).unwrap().set_len(8192).unwrap();
    has(&doctor(&discord, 1).await, &["FAIL  backups: The newest backup", "is damaged"]);
    let bot = discord.start(&[TICKS]).await;
    pass(0, &discord, &bot).await;
    has(&doctor(&discord, 0).await, &["mastermind-daily-2026-01-07_2.db"]);
}

#[tokio::test]
async fn an_absent_drive_is_not_created_and_stops_no_game() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, TWO_DAYS]).await;
    pass(0, &discord, &bot).await;
    bot.stop("TERM").await;
    let env = [TICKS, TWO_DAYS, ("BACKUP_DIR", "drive/bot")];
    let bot = discord.start(&env).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await.says("10 rounds left");
    ann.say("!forget confirm").await;
    pass(48, &discord, &bot).await;
    has(&bot.log(), &["drive/bot does not exist"]);
    has(&discord.spawn(&[BINARY, "doctor"], &env).exits(1).await, &["FAIL  backups", "BACKUP_DIR"]);
    assert!(!discord.folder().join("drive").exists());
    assert_eq!(names(&discord), ["mastermind-daily-2026-01-07.db", "mastermind-ledger.jsonl"]);

    // Once the drive is back, the backups from before BACKUP_DIR was set expire too.
    let drive = discord.folder().join("drive/bot");
    fs::create_dir_all(&drive).unwrap();
    pass(1, &discord, &bot).await;
    assert_eq!(names_in(&drive), ["mastermind-daily-2026-01-09.db"]);
    assert_eq!(names(&discord), [""; 0]);
    discord.spawn(&[BINARY, "doctor"], &env).exits(0).await;
}

#[tokio::test]
async fn doctor_names_the_backup_in_a_folder_that_was_chosen_the_same_day() {
    let discord = Discord::new().await;
    fs::create_dir(discord.folder().join("drive")).unwrap();
    let on_drive = [TICKS, ("BACKUP_DIR", "drive")];
    for env in [&[TICKS][..], &on_drive] {
        let bot = discord.start(env).await;
        pass(0, &discord, &bot).await;
        bot.stop("TERM").await;
    }
    let report = discord.spawn(&[BINARY, "doctor"], &on_drive).exits(0).await;
    has(&report, &["drive/mastermind-daily-2026-01-07_2.db"]);
}

#[tokio::test]
async fn a_manual_backup_into_the_bots_own_folder_expires() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, TWO_DAYS]).await;
    pass(0, &discord, &bot).await;
    has(&discord.spawn(&[BINARY, "backup", "data/backups"], &[]).exits(0).await, &["2026-01-07_2.db"]);
    pass(48, &discord, &bot).await;
    assert_eq!(names(&discord), ["mastermind-daily-2026-01-09.db"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn on_postgres_the_process_with_shard_0_backs_up_and_then_migrates() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    execute(&url, include_str!("../fixtures/1.0.0/postgres.sql")).await;
    discord.world().skipped = Duration::from_secs(3_155_806_800) - START;
    let env = |shard| [("DATABASE_URL", &*url), ("SHARD_COUNT", "2"), ("SHARD_IDS", shard), TICKS];
    let second = discord.spawn(&[BINARY], &env("1"));
    second.logs("Waiting for the process with shard 0").await;
    assert_eq!(numbers(&url, "SELECT COUNT(*) FROM _sqlx_migrations").await, [1]);

    let first = discord.spawn(&[BINARY], &env("0"));
    first.logs("Wrote the daily backup").await;
    second.logs("is connected").await;
    assert!(!second.stop("TERM").await.contains("daily backup"));
    let names = names(&discord);
    assert!(
        matches!(&names[..], [daily, copy] if daily.contains("daily") && copy.contains("schema1")),
        "{names:?}"
    );
    let copy = format!("sqlite:{}", folder(&discord).join(&names[1]).display());
    assert_eq!(numbers(&copy, "SELECT COUNT(*) FROM games").await, [6]);
}
