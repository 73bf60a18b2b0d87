//! Failures of the gateway, the disk and the process, none of which may lose a move.

use std::collections::HashMap;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{BINARY, Discord, HTTP, Seat, connect, long_guess, numbers, until};

/// Sends a game's start and its guesses at once, and checks that they are played in order.
async fn plays_a_burst_in_order(ann: &Seat) {
    ann.send("!mm -n 12 -r 15");
    (0..15).for_each(|turn| ann.send(&format!("!g {}", long_guess(turn))));
    let mut all = String::new();
    while !all.contains("The code was") {
        all += &ann.next().await.text();
    }
    let places: Vec<_> = (0..15).map(|turn| all.find(&format!("{} →", long_guess(turn))).unwrap()).collect();
    assert!(places.is_sorted() && !all.contains('⚠'), "{all}");
}

#[tokio::test]
async fn order_holds_through_a_resume_and_a_new_session() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    discord.world().drop_connections(4000);
    plays_a_burst_in_order(&ann).await;
    assert_eq!(discord.world().identifies, 1);

    discord.world().invalidate_sessions();
    discord.until("a new session", |world| world.identifies == 2).await;
    plays_a_burst_in_order(&ann).await;
}

#[tokio::test]
async fn it_waits_for_discord_and_for_the_identify_budget() {
    let discord = Discord::new().await;
    discord.world().is_reachable = false;
    discord.world().identifies_left = 3;
    let bot = discord.spawn(&[BINARY], &[]);
    bot.logs("will retry").await;
    discord.world().is_reachable = true;
    bot.logs("would reset the token").await;
    assert_eq!(discord.world().identifies, 0);
    discord.world().identifies_left = 1000;
    bot.logs("is connected").await;
}

#[tokio::test]
async fn a_revoked_token_ends_the_process_with_advice() {
    for noticed_by_the_gateway in [true, false] {
        let (discord, bot) = Discord::with_bot().await;
        discord.world().token = "reset".into();
        if noticed_by_the_gateway {
            discord.world().drop_connections(4004);
        } else {
            discord.seat("ann", discord.channel()).send("!help");
        }
        assert!(bot.exits(1).await.contains("Reset Token"));
    }
}

#[tokio::test]
async fn a_locked_database_costs_no_move() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    let mut lock = connect(&discord.sqlite_url()).await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    ann.say("!giveup").await.refuses("did not count");
    sqlx::raw_sql("ROLLBACK").execute(&mut lock).await.unwrap();
    ann.say(&format!("!g {}", long_guess(1))).await.says("9 rounds left");
}

/// A limit on file size fails writes as a full disk does, and can be lifted again.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_costs_no_move() {
    let discord = Discord::new().await;
    let bot = discord.spawn(&["/bin/sh", "-c", "trap '' XFSZ; exec \"$0\"", BINARY], &[HTTP]);
    bot.logs("is connected").await;
    let limit = |size: &str| {
        let arguments = [format!("--pid={}", bot.id()), format!("--fsize={size}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    // There is room for a part of the next transaction.
    limit(&(discord.folder().join("data/mastermind.db-wal").metadata().unwrap().len() + 5000).to_string());
    ann.say("!giveup").await.refuses("did not count");
    assert_eq!(bot.get("readyz").await.status(), 503);
    let doctor = ["/bin/sh", "-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" doctor", BINARY];
    assert!(discord.spawn(&doctor, &[]).exits(1).await.contains("free some space"));
    limit("unlimited");
    assert_eq!(bot.get("readyz").await.status(), 200);
    ann.say(&format!("!g {}", long_guess(1))).await.says("9 rounds left");
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM moves").await, [1]);
}

/// Set `KILLS=200` for a long run.
#[tokio::test]
async fn every_answered_move_survives_kills_exactly_once() {
    let kills = std::env::var("KILLS").map_or(6, |kills| kills.parse().unwrap());
    let discord = Discord::new().await;
    let mut rng = StdRng::seed_from_u64(1);
    let mut answered = String::new();
    let mut last_life = Vec::new();
    let mut guesses = 0;
    for _ in 0..kills {
        let bot = discord.start(&[("DISCORD_RATE_LIMIT", "100000")]).await;
        let seats = [(); 10].map(|()| discord.seat("ann", discord.channel()));
        for seat in &seats {
            seat.say("!mm -n 12 -r 100 --solo").await;
        }
        // Discord may deliver anything again, answered or not.
        last_life.drain(..).for_each(|message| discord.dispatch("MESSAGE_CREATE", &message));
        let requests = discord.world().requests + rng.random_range(1..10);
        for seat in seats.iter().cycle().take(300) {
            guesses += 1;
            last_life.push(seat.draft(&format!("!g {}", long_guess(guesses))));
            seat.deliver(last_life.last().unwrap());
        }
        until("some answers", || discord.world().requests >= requests).await;
        // This waits for nothing. It varies the moment of the kill.
        tokio::time::sleep(Duration::from_millis(rng.random_range(0..15))).await;
        drop(bot);
        answered += &discord.world().take_unread().join("\n");
    }
    discord.until("the last requests of the killed bot", |world| world.open_connections == 0).await;
    answered += &discord.world().take_unread().join("\n");

    let mut stored = HashMap::<i64, u32>::new();
    for guess in numbers(&discord.sqlite_url(), "SELECT CAST(SUBSTR(action, 7) AS BIGINT) FROM moves").await {
        *stored.entry(guess).or_default() += 1;
    }
    let told = answered
        .split(" →")
        .filter_map(|before| before.get(before.len().checked_sub(23)?..)?.replace(' ', "").parse().ok());
    let told: Vec<i64> = told.collect();
    assert!(told.len() >= kills && told.iter().all(|guess| stored.contains_key(guess)));
    assert!(stored.values().all(|&times| times == 1));
    discord.spawn(&[BINARY, "doctor"], &[]).exits(0).await;
}
