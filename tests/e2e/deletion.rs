//! Deleting the data of a server or a player who has left.

use std::time::Duration;

use serde_json::json;

use crate::support::{Discord, HOME, NO_BACKUPS, TICKS, connect, execute, guild_json, numbers};

const DAY: Duration = Duration::from_secs(86_400);
const AWAY: u64 = 4 << 22;
const SERVERS_WITH_DATA: &str = "SELECT guild FROM settings UNION SELECT community FROM members UNION SELECT guild FROM games WHERE guild > 0";

#[tokio::test]
async fn a_server_that_removes_the_bot_gets_nothing_and_keeps_its_data_for_30_days() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let ada = discord.seat("ada", discord.channel()).manager();
    ada.say("!settings prefix ?").await;
    ada.say("?settings daily 9am").await;
    ada.say("?mastermind").await;
    let kick_and_wait = async |days| {
        discord.dispatch("GUILD_DELETE", &json!({ "id": HOME.to_string() }));
        discord.tick(&bot).await;
        discord.world().skipped += days * DAY;
        discord.tick(&bot).await;
        assert!(!ada.has_unread());
    };
    kick_and_wait(29).await;
    discord.dispatch("GUILD_CREATE", &guild_json(HOME));
    ada.next().await.says("The daily");
    ada.say("?guess 1111").await.says("1 1 1 1");

    kick_and_wait(29).await;
    assert_eq!(numbers(&discord.sqlite_url(), SERVERS_WITH_DATA).await, [HOME as i64]);
    kick_and_wait(2).await;
    ada.say("!board").await.refuses("no open game");
    assert_eq!(numbers(&discord.sqlite_url(), SERVERS_WITH_DATA).await, [0; 0]);
}

#[tokio::test]
async fn a_server_in_an_outage_keeps_its_data_however_long_that_lasts() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let ada = discord.seat("ada", discord.channel()).manager();
    ada.say("!settings prefix ?").await;
    discord.dispatch("GUILD_DELETE", &json!({ "id": HOME.to_string(), "unavailable": true }));
    discord.tick(&bot).await;
    discord.world().skipped += 31 * DAY;
    discord.tick(&bot).await;
    ada.say("?mastermind").await.says("10 rounds left");
}

#[tokio::test]
async fn a_missing_server_keeps_its_data_for_30_days() {
    let discord = Discord::new().await;
    discord.world().guilds.push(AWAY);
    let bot = discord.start(&[]).await;
    let away = discord.world().channel(Some(AWAY), true);
    let group = discord.group_chat();
    discord.seat("ann", discord.channel()).say("!mm").await;
    // These two have members, and nothing else.
    for place in [away, group] {
        let ann = discord.seat(if place.has_bot { "ann" } else { "ben" }, place);
        ann.slash("daily", json!({})).await;
    }
    bot.stop("TERM").await;
    let run = async |days, guilds: &[u64]| {
        discord.world().skipped += days * DAY;
        discord.world().guilds = guilds.to_vec();
        let log = discord.start(&[]).await.stop("TERM").await;
        (log.matches("is missing").count(), numbers(&discord.sqlite_url(), SERVERS_WITH_DATA).await.len())
    };
    assert_eq!(run(0, &[]).await, (2, 3));
    assert_eq!(run(29, &[]).await, (0, 3));
    assert_eq!(run(2, &[HOME]).await, (0, 2), "only the one that is still missing goes");
    assert_eq!(run(1, &[]).await, (1, 2), "its return has reset the count");

    let bot = discord.start(&[TICKS]).await;
    discord.dispatch("GUILD_CREATE", &guild_json(HOME));
    let dm = discord.seat("ann", discord.dm());
    dm.say("stats").await;
    discord.world().skipped += 31 * DAY;
    discord.tick(&bot).await;
    assert_eq!(numbers(&discord.sqlite_url(), SERVERS_WITH_DATA).await, [HOME as i64, group.id as i64]);
}

#[tokio::test]
async fn forgetting_clears_the_files_and_leaves_other_channels_in_memory() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, NO_BACKUPS]).await;
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, discord.channel()));
    let is_on_disk = |id: u64| {
        let mut files = discord.folder().join("data").read_dir().unwrap();
        files.any(|file| {
            std::fs::read(file.unwrap().path()).unwrap().windows(8).any(|it| it == id.to_be_bytes())
        })
    };
    ben.say("!mm").await;
    ann.say("!mm").await;
    ann.slash("daily", json!({})).await;
    discord.seat("ann", discord.dm()).say("forget confirm").await.says("deleted");
    ann.say("!giveup").await.refuses("Only its starter");

    // A room that was read again would show this.
    numbers(&discord.sqlite_url(), "UPDATE games SET rounds = 3").await;
    ben.say("!board").await.says("10 rounds left");
    assert!(is_on_disk(ann.user), "the mark of today's daily stays");
    discord.world().skipped = DAY;
    discord.tick(&bot).await;
    assert!(!is_on_disk(ann.user) && is_on_disk(ben.user));
}

#[tokio::test]
async fn a_large_file_is_vacuumed_once_a_day_at_four_in_the_morning() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, NO_BACKUPS]).await;
    let database = discord.sqlite_url();
    execute(&database, "INSERT INTO members (community, player, name, listed_until) VALUES (1, 1, HEX(ZEROBLOB(3000000)), 0)").await;
    let ben = discord.seat("ben", discord.channel());
    for (hour, pending) in [(13, 1), (3, 1), (4, 0), (5, 1), (4, 0)] {
        ben.say("!mm --solo").await;
        ben.say("!forget confirm").await.says("deleted");
        discord.world().skip_to(60 * hour);
        discord.tick(&bot).await;
        assert_eq!(numbers(&database, "SELECT COUNT(*) FROM scrubs").await, [pending], "at {hour}:00");
    }
    assert_eq!(numbers(&database, "SELECT LENGTH(name) FROM members WHERE player = 1").await, [6_000_000]);
}

#[tokio::test]
async fn a_checkpoint_that_a_reader_blocks_is_retried_without_another_vacuum() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, NO_BACKUPS]).await;
    let database = discord.sqlite_url();
    let ben = discord.seat("ben", discord.channel());
    ben.say("!mm --solo").await;
    let mut reader = connect(&database).await;
    sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM games").execute(&mut reader).await.unwrap();
    ben.say("!forget confirm").await.says("deleted");
    bot.logs("from the write-ahead log").await;
    // Each VACUUM adds one to SQLite's schema version.
    let vacuums = async || numbers(&database, "PRAGMA schema_version").await;
    let before = vacuums().await;
    discord.tick(&bot).await;
    assert_eq!(numbers(&database, "SELECT owed FROM scrubs").await, [0]);

    sqlx::raw_sql("ROLLBACK").execute(&mut reader).await.unwrap();
    discord.tick(&bot).await;
    assert_eq!(numbers(&database, "SELECT COUNT(*) FROM scrubs").await, [0]);
    assert_eq!(vacuums().await, before);
    assert_eq!(bot.log().matches("from the write-ahead log").count(), 1);
}
