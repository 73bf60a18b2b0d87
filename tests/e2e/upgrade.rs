//! A database that version 1.0.0 wrote opens whole.

use std::time::Duration;

use serde_json::json;

use crate::support::{BINARY, Channel, Discord, HOME, START, Seat, execute, fresh_postgres, numbers};

/// An hour after the fixtures were written.
const THEN: Duration = Duration::from_secs(3_155_806_800);
const AWAY: u64 = 4 << 22;

#[tokio::test]
async fn from_sqlite() {
    let discord = Discord::new().await;
    let url = format!("sqlite:{}?mode=rwc", discord.folder().join("old.db").display());
    opens_whole(&discord, &url, include_str!("../fixtures/1.0.0/sqlite.sql"), "copy.db").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn from_postgres() {
    // The copy goes to a database that this version has set up, and left empty.
    let discord = Discord::new().await;
    let copy = fresh_postgres().await;
    discord.world().guilds.clear();
    discord.start(&[("DATABASE_URL", &copy)]).await.stop("TERM").await;
    opens_whole(&discord, &fresh_postgres().await, include_str!("../fixtures/1.0.0/postgres.sql"), &copy)
        .await;
}

/// Tries the database itself, a backup from before the upgrade, and one from after it.
async fn opens_whole(discord: &Discord, url: &str, dump: &str, early_copy: &str) {
    execute(url, dump).await;
    discord.world().skipped = THEN - START;
    discord.world().guilds = vec![HOME, AWAY];
    let run = async |arguments: &[&str]| {
        discord.spawn(&[&[BINARY], arguments].concat(), &[("DATABASE_URL", url)]).exits(0).await
    };
    run(&["doctor"]).await;
    run(&["backup", early_copy]).await;
    assert_eq!(numbers(url, "SELECT COUNT(*) FROM _sqlx_migrations").await, [1]);
    for database in [url, early_copy, "late.db"] {
        let _bot = discord.start(&[("DATABASE_URL", database)]).await;
        holds_all_that_was_played(discord).await;
        if database == url {
            run(&["backup", "late.db"]).await;
        }
    }
}

async fn holds_all_that_was_played(discord: &Discord) {
    let seat = |user, id, guild| -> Seat {
        let channel = Channel {
            id,
            guild: Some(guild),
            parent: None,
            has_bot: true,
            is_hidden: false,
            forces_private: false,
        };
        discord.world().channels.insert(id, channel);
        let mut seat = discord.seat("player", channel);
        seat.user = user;
        seat
    };
    let ann = 101;
    let ben = 102;
    seat(ben, 11, HOME)
        .say("!board")
        .await
        .says("set by <@101>")
        .says("3 1 2 2 ●○○· <@102>")
        .says("9 rounds left");
    seat(ann, 12, HOME).say("!board").await.says("1 2 3 4 ●○··").says("on your code");
    seat(ben, 13, HOME).say("!review").await.says("The code was 7 7 7");
    seat(ben, 13, HOME).say("!guess 1").await.refuses("private board");
    seat(ben, 11, HOME)
        .say("!stats")
        .await
        .says("1 ranked game, 100% won")
        .says("Daily streak: 1")
        .says("Unranked: 1");
    seat(ann, 11, HOME).say("!top").await.says("player · 1 guess (+10)");
    seat(ben, 11, HOME).slash("daily", json!({})).await.says("cracked it");
    seat(ann, 11, HOME)
        .say("!settings")
        .await
        .says("Prefix: !")
        .says("10 rounds, shared")
        .says("Channels: all");
    let settings = seat(ann, 21, AWAY).say("?settings").await.says("Channels: <#21> <#22>");
    settings.says("6 digits, 1–8, no repeats, hard, 12 rounds, solo");
}
