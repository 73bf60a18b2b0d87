//! A database that any release wrote opens whole.

use std::time::Duration;

use serde_json::json;

use crate::support::{BINARY, Channel, Discord, HOME, START, Seat, TICKS, execute, fresh_postgres, numbers};

/// An hour after the fixtures were written.
const THEN: Duration = Duration::from_secs(3_155_806_800);
const AWAY: u64 = 4 << 22;
const THIRD: u64 = 6 << 22;
const FOURTH: u64 = 8 << 22;
const FIFTH: u64 = 10 << 22;

/// The dumps of what one release stored.
struct Release {
    schema: i64,
    zone: &'static str,
    sqlite: &'static str,
    postgres: &'static str,
}

const RELEASES: [Release; 4] = [
    Release {
        schema: 1,
        zone: "UTC",
        sqlite: include_str!("../fixtures/1.0.0/sqlite.sql"),
        postgres: include_str!("../fixtures/1.0.0/postgres.sql"),
    },
    Release {
        schema: 4,
        zone: "Europe/Berlin",
        sqlite: include_str!("../fixtures/1.1.0/sqlite.sql"),
        postgres: include_str!("../fixtures/1.1.0/postgres.sql"),
    },
    Release {
        schema: 5,
        zone: "Europe/Berlin",
        sqlite: include_str!("../fixtures/1.2.0/sqlite.sql"),
        postgres: include_str!("../fixtures/1.2.0/postgres.sql"),
    },
    Release {
        schema: 6,
        zone: "Europe/Berlin",
        sqlite: include_str!("../fixtures/2.0.0/sqlite.sql"),
        postgres: include_str!("../fixtures/2.0.0/postgres.sql"),
    },
];

#[tokio::test]
async fn from_sqlite() {
    for release in &RELEASES {
        let discord = Discord::new().await;
        let url = format!("sqlite:{}?mode=rwc", discord.folder().join("old.db").display());
        execute(&url, release.sqlite).await;
        opens_whole(&discord, &url, release, "copy.db").await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn from_postgres() {
    for release in &RELEASES {
        // The copy goes to a database that this version has set up, and left empty.
        let discord = Discord::new().await;
        let copy = fresh_postgres().await;
        discord.world().guilds.clear();
        discord.start(&[("DATABASE_URL", &copy)]).await.stop("TERM").await;
        let url = fresh_postgres().await;
        execute(&url, release.postgres).await;
        opens_whole(&discord, &url, release, &copy).await;
    }
}

/// Tries the database itself, a backup from before the upgrade, and one from after it.
async fn opens_whole(discord: &Discord, url: &str, release: &Release, early_copy: &str) {
    discord.world().skipped = THEN - START;
    discord.world().guilds = vec![HOME, AWAY, THIRD, FOURTH, FIFTH];
    let run = async |arguments: &[&str]| {
        discord.spawn(&[&[BINARY], arguments].concat(), &[("DATABASE_URL", url)]).exits(0).await
    };
    run(&["doctor"]).await;
    run(&["backup", early_copy]).await;
    assert_eq!(numbers(url, "SELECT COUNT(*) FROM _sqlx_migrations").await, [release.schema]);
    for database in [url, early_copy, "late.db"] {
        let bot = discord.start(&[("DATABASE_URL", database), ("TIME_ZONE", release.zone), TICKS]).await;
        holds_what_1_0_0_played(discord).await;
        if release.schema >= 4 {
            holds_what_1_1_0_played(discord).await;
        }
        if release.schema >= 5 {
            holds_what_1_2_0_played(discord).await;
        }
        if release.schema >= 6 {
            holds_what_2_0_0_played(discord).await;
        }
        // The day's daily post has gone already, and a second would be left unread.
        discord.tick(&bot).await;
        assert!(!bot.log().contains("The day now turns"), "{}", bot.log());
        if database == url {
            let listed_until = numbers(url, "SELECT DISTINCT listed_until FROM members").await;
            assert_eq!(listed_until, [discord.world().today() as i64 + 30]);
            run(&["backup", "late.db"]).await;
        }
    }
}

fn seat(discord: &Discord, user: u64, id: u64, guild: u64) -> Seat {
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
}

async fn holds_what_2_0_0_played(discord: &Discord) {
    let mut gus = seat(discord, 108, 51, FIFTH);
    gus.nick = Some("Gus");
    // The channel of the last automatic post has become the post's home.
    gus.say("!settings").await.says("Daily post: automatic, in <#51>");
    // The game has one guess, and a stored question that costs no round.
    gus.say("!board").await.says("12 digits").says("9 rounds left");
    let leaderboard = gus.say("!top today").await.says("Gus · 2/10 (+9) · ");
    assert!(!leaderboard.text().contains("Hal"), "a manager removed Hal");
    let second_try = seat(discord, 110, 51, FIFTH).slash("daily", json!({})).await;
    assert!(second_try.text().starts_with('⚠'), "this player cracked the daily, and then used forget");
}

async fn holds_what_1_2_0_played(discord: &Discord) {
    let stranger = seat(discord, 105, 41, FOURTH);
    let mut flo = seat(discord, 107, 41, FOURTH);
    flo.nick = Some("Flo");
    stranger.say("!settings").await.says("Daily post: off").says("Bare guesses: off");
    let leaderboard = stranger.say("!top today").await.says("Eve · 3/10 (+8) · ").says("Flo · not cracked");
    assert_eq!(leaderboard.text().matches('%').count(), 1, "Flo gave up, with a stored skill of 100%");
    stranger.say("!top all").await.says("Eve · 8 points");
    flo.say("!board").await.says("Hard puzzle").says("3 rounds left · assisted");
}

async fn holds_what_1_1_0_played(discord: &Discord) {
    let seat = |user, id| seat(discord, user, id, THIRD);
    let mut cy = seat(103, 33);
    cy.nick = Some("Cy");
    let mut dee = seat(104, 31);
    dee.nick = Some("Dée");
    let stranger = 105;
    let settings = seat(stranger, 32).say("!settings").await;
    settings.says("Board: plain").says("<#32> at 13:30");
    seat(stranger, 31).say("!top").await.says("Cy · 3/10 (+8)");
    seat(stranger, 31).say("!top week").await.says("Races won\n1 Dée · 1 win");
    cy.say("!board").await.says("turns").says("9 rounds left");
    dee.slash("daily", json!({})).await.says("1 2 3 4").says("9 rounds left");
}

async fn holds_what_1_0_0_played(discord: &Discord) {
    let seat = |user, id, guild| seat(discord, user, id, guild);
    let ann = 101;
    let ben = 102;
    seat(ben, 11, HOME)
        .say("!board")
        .await
        .says("set by <@101>")
        .says("3 1 2 2 ●○○· <@102>")
        .says("9 rounds left");
    seat(ann, 12, HOME).say("!board").await.says("1 2 3 4 ●○··").says("on your code");
    seat(ann, 13, HOME).say("!review").await.says("The code was 7 7 7");
    seat(ben, 13, HOME).say("!guess 1").await.refuses("private board");
    seat(ben, 11, HOME)
        .say("!stats")
        .await
        .says("1 ranked game, 100% won")
        .says("Daily streak: 1")
        .says("Unranked: 1");
    seat(ann, 11, HOME).say("!top").await.says("player · 1/10 (+10)");
    seat(ann, 11, HOME).say("!top all").await.says("player · 10 points");
    let daily = seat(ben, 11, HOME).slash("daily", json!({})).await.says("cracked it").says("10 points");
    assert!(!daily.text().contains("Skill"), "a result from an earlier release has none");
    seat(ann, 11, HOME)
        .say("!settings")
        .await
        .says("Prefix: !")
        .says("10 rounds, shared")
        .says("Channels: all");
    let settings = seat(ann, 21, AWAY).say("?settings").await.says("Channels: <#21> <#22>");
    settings.says("6 digits, 1–8, no repeats, hard, 12 rounds, solo");
}
