//! Reconnecting, resuming and sharding when the gateway misbehaves.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::support::{BINARY, Discord, HTTP, NO_BACKUPS, TIMEOUT};

/// Checks that the bot answers a game.
async fn plays(discord: &Discord) {
    discord.seat("ann", discord.channel()).say("!mm").await.says("10 rounds left");
}

#[tokio::test]
async fn a_resume_goes_where_ready_said_and_the_status_says_how_to_play() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.world().drop_connections(4000);
    plays(&discord).await;
    let world = discord.world();
    // A probe comes before each resume.
    let paths: Vec<_> = world.connections.iter().map(|(_, path)| path).collect();
    assert_eq!(paths, ["/", "/resume", "/resume"]);
    assert_eq!(world.sessions[&0].presence["activities"][0]["state"], "Play with /mastermind or !mastermind");
}

#[tokio::test]
async fn refused_resumes_slow_down_and_are_not_each_logged() {
    let discord = Discord::new().await;
    let bot = discord.start(&[NO_BACKUPS]).await;
    let log = bot.log();
    let began = Instant::now();
    discord.world().resume_refusals = vec![4008; 2];
    discord.world().drop_connections(4000);
    discord.until("two resumes", |world| world.resume_refusals.is_empty()).await;
    plays(&discord).await;
    assert!(began.elapsed() > Duration::from_secs(4));
    let counts = discord.world().connections.len();
    assert_eq!((counts, discord.world().identifies, bot.log()), (7, 1, log));
}

#[tokio::test]
async fn connections_that_fail_to_open_cost_neither_the_session_nor_a_command() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.world().handshake_refusals = vec!["HTTP/1.1 502 Bad Gateway\r\n\r\n", ""];
    discord.world().drop_connections(4000);
    plays(&discord).await;
    let world = discord.world();
    assert_eq!((world.handshake_refusals.len(), world.identifies), (0, 1));
}

#[tokio::test]
async fn no_close_code_leaves_the_bot_spinning_or_storming() {
    let survives = async |code| {
        let (discord, _bot) = Discord::with_bot().await;
        discord.world().drop_connections(code);
        discord.until("a second connection", |world| world.connections.len() > 1).await;
        discord.until("a session", |world| world.sessions[&0].is_connected()).await;
        plays(&discord).await;
        let world = discord.world();
        let probes = usize::from(world.identifies == 1);
        assert_eq!(world.connections.len(), 2 + probes, "{code}");
    };
    futures_util::future::join_all([1000, 4003, 4007, 4009, 4010, 4011, 4012, 4013].map(survives)).await;
}

#[tokio::test]
async fn more_shards_are_taken_when_discord_demands_them() {
    let (discord, bot) = Discord::with_bot().await;
    discord.world().recommended_shards = 2;
    discord.world().required_shards = 2;
    discord.world().max_concurrency = 2;
    discord.world().drop_connections(4011);
    bot.logs("Shard 0 of 2 is connected").await;
    bot.logs("Shard 1 of 2 is connected").await;
    plays(&discord).await;
}

#[tokio::test]
async fn a_fixed_shard_count_stops_the_bot_at_a_demand_and_not_at_a_recommendation() {
    let discord = Discord::new().await;
    discord.world().recommended_shards = 3;
    let log = discord.start(&[("SHARD_COUNT", "1")]).await.stop("TERM").await;
    assert!(log.contains("recommends 3"), "{log}");
    discord.world().required_shards = 2;
    let log = discord.spawn(&[BINARY], &[("SHARD_COUNT", "1")]).exits(1).await;
    assert!(log.contains("SHARD_COUNT=1. Set it to 3"), "{log}");
}

#[tokio::test]
async fn shards_identify_as_fast_as_max_concurrency_allows() {
    let discord = Discord::new().await;
    discord.world().recommended_shards = 32;
    discord.world().max_concurrency = 16;
    let bot = discord.start(&[HTTP]).await;
    bot.wait_for_readiness(200, TIMEOUT).await;
    let at = discord.world().last_identifies.clone();
    assert!((0..16).all(|lane| at[&(lane + 16)] - at[&lane] > Duration::from_secs(3)));
}

#[tokio::test]
async fn one_process_takes_the_recommended_shards() {
    let discord = Discord::new().await;
    discord.world().recommended_shards = 2;
    discord.world().guilds.push(3 << 22);
    let bot = discord.start(&[]).await;
    bot.logs("Shard 1 of 2 is connected").await;
    let on_shard_one = discord.world().channel(Some(3 << 22), true);
    for channel in [discord.channel(), on_shard_one] {
        discord.seat("ann", channel).say("!mm").await.says("10 rounds left");
    }
}

/// The three cases run concurrently, since each waits for real timers.
#[tokio::test]
#[ignore = "takes two minutes"]
async fn in_real_time_a_dead_connection_is_replaced_and_a_resumed_one_kept() {
    let is_replaced = async |hangs: bool| {
        let discord = Discord::new().await;
        let bot = discord.start(&[HTTP]).await;
        bot.wait_for_readiness(200, TIMEOUT).await;
        let began = Instant::now();
        if hangs {
            discord.world().gateway_hangs = true;
            discord.world().drop_connections(4000);
            discord.until("a resume", |world| world.connections.len() == 2).await;
            discord.world().gateway_hangs = false;
        } else {
            discord.world().sessions.get_mut(&0).unwrap().is_silent = true;
        }
        bot.wait_for_readiness(503, Duration::from_secs(60)).await;
        bot.wait_for_readiness(200, Duration::from_secs(110) - began.elapsed()).await;
        plays(&discord).await;
    };
    let is_kept = async {
        let discord = Discord::new().await;
        let bot = discord.start(&[HTTP]).await;
        for _ in 0..4 {
            sleep(Duration::from_secs(29)).await;
            assert_eq!(bot.get("readyz").await.status(), 200);
            discord.world().drop_connections(4000);
        }
        plays(&discord).await;
        assert_eq!(discord.world().identifies, 1);
    };
    tokio::join!(is_replaced(true), is_replaced(false), is_kept);
}
