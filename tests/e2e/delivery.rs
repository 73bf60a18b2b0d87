//! Sending messages under rate limits, failures and refusals.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::Failure::{Hang, Limit, LoseResponse, Refuse, Stall};
use crate::support::{BINARY, Discord, Kind, long_guess};

#[tokio::test]
async fn a_crowd_is_answered_in_few_messages_at_the_pace_of_the_headers() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.world().channel_limit = Some((2, Duration::from_millis(700)));
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12 -r 100").await;
    let crowd = ["ben", "cy", "dee"].map(|name| discord.seat(name, ann.channel));
    (0..30)
        .zip(crowd.iter().cycle())
        .for_each(|(turn, player)| player.send(&format!("!g {}", long_guess(turn))));
    let mut messages: Vec<String> = Vec::new();
    while !messages.last().is_some_and(|last| last.contains("70 rounds left")) {
        messages.push(ann.next().await.text());
    }
    let all = messages.concat();
    assert!((0..30).all(|turn| all.matches(&format!("{} →", long_guess(turn))).count() == 1), "{all}");
    assert!(messages.len() < 15 && messages.iter().all(|text| text.matches("Shared game").count() <= 1));
    assert_eq!(discord.world().rate_limited, 0);
}

#[tokio::test]
async fn a_flooded_channel_is_told_once_and_interactions_do_not_wait() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.world().holds_messages = true;
    let ann = discord.seat("ann", discord.channel());
    for name in ["ben", "cy", "dee", "eve", "flo", "gus", "hal", "ida", "jo", "kim"] {
        let player = discord.seat(name, ann.channel);
        (0..30).for_each(|_| player.send("!board"));
    }
    // On a busy machine, reading the flood can take long enough for a deferral.
    ann.skip_deferral(ann.slash("help", json!({})).await).await.says("Crack a hidden code");
    discord.world().holds_messages = false;
    let mut all = String::new();
    while all.matches("no open game").count() < 200 {
        all += &ann.next().await.text();
    }
    ann.say("!help").await.says("Crack a hidden code");
    assert_eq!((all.matches("no open game").count(), all.matches("busy").count()), (200, 1));
}

#[tokio::test]
async fn one_users_flood_takes_only_their_share_of_a_channels_queue() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let troll = discord.seat("troll", ann.channel);
    ann.say("!mm -n 12 --solo").await;
    discord.world().holds_messages = true;
    (0..300).for_each(|_| troll.send("!board"));
    ann.send(&format!("!g {}", long_guess(1)));
    troll.slash("help", json!({})).await;
    discord.world().holds_messages = false;
    let mut all = String::new();
    while !all.contains("9 rounds left") {
        all += &ann.next().await.text();
    }
    assert_eq!((all.matches("no open game").count(), all.matches("faster than").count()), (20, 1));
}

#[tokio::test]
async fn the_global_limit_holds_messages_back_in_turn_and_exempts_interactions() {
    let discord = Discord::new().await;
    let _bot = discord.start(&[("DISCORD_RATE_LIMIT", "1")]).await;
    // The last of these has five seconds to wait.
    let seats = [(); 6].map(|()| discord.seat("ann", discord.channel()));
    // A player's first command of the day waits for the database, so their next ones could overtake it.
    seats[0].slash("help", json!({})).await;
    seats.iter().for_each(|seat| seat.send("!undo now"));
    seats[5].slash("help", json!({})).await.says("Crack a hidden code");
    seats[0].next().await;
    assert!(discord.world().inboxes[&seats[5].channel.id].posts.is_empty());
    for seat in &seats[1..] {
        seat.next().await.refuses("now");
    }
}

#[tokio::test]
async fn a_failed_send_is_tried_again_and_shown_once() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    for failures in [&[Refuse(500, 0), Refuse(503, 0)][..], &[LoseResponse], &[Hang], &[Limit(0.2)]] {
        discord.world().failures.extend(failures);
        ann.say("!help").await.says("Crack a hidden code");
        ann.say("!board").await.refuses("no open game");
    }
    for failure in [Refuse(502, 0), LoseResponse, Stall] {
        discord.world().failures.push_back(failure);
        ann.slash("help", json!({})).await.says("Crack a hidden code");
    }
}

#[tokio::test]
async fn a_refused_reply_falls_back_to_a_plainer_message() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    assert_eq!(ann.say("!mm -n 12").await.body["message_reference"]["fail_if_not_exists"], false);

    discord.world().failures.push_back(Refuse(400, 200_000));
    ann.say("!guess badword").await.refuses("“…” is not a whole number");

    discord.world().failures.push_back(Refuse(403, 160_002));
    for _ in 0..2 {
        assert!(ann.say("!guess").await.says(&ann.mention()).body["message_reference"].is_null());
    }

    discord.world().failures.push_back(Refuse(400, 50_035));
    ann.send(&format!("!g {}", long_guess(1)));
    discord.until("the lost answer", |world| world.failures.is_empty()).await;
    ann.say("!board").await.says("9 rounds left");
}

#[tokio::test]
async fn a_forbidden_channel_is_muted_and_the_permission_named() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    discord.world().failures.push_back(Refuse(403, 50_013));
    ann.send("!mm -n 12");
    bot.logs("It does not say why. The bot may be timed out").await;
    (0..20).for_each(|turn| ann.send(&format!("!g {}", long_guess(turn))));
    discord.world().skipped = Duration::from_secs(61);
    ann.say("!board").await.says("10 rounds left");
}

#[tokio::test]
async fn a_429_at_login_is_waited_out_and_logged_once() {
    let discord = Discord::new().await;
    discord.world().limited_until = Some(Instant::now() + Duration::from_secs(5));
    let log = discord.start(&[]).await.log();
    assert_eq!(log.matches("asks for a wait").count(), 1, "{log}");

    discord.world().limited_until = Some(Instant::now() + Duration::from_secs(17_999));
    discord.spawn(&[BINARY], &[("DATABASE_URL", "b.db")]).logs("a wait of 179").await;
}

#[tokio::test]
async fn a_ban_pauses_every_request_and_a_single_one_tests_for_its_end() {
    let (discord, bot) = Discord::with_bot().await;
    let seats = [(); 5].map(|()| discord.seat("ann", discord.channel()));
    let before = discord.world().requests;
    discord.world().is_banned = true;
    seats[0].send("!help");
    bot.logs("wait for 4s").await;
    seats[1..].iter().for_each(|seat| seat.send("!help"));
    bot.logs("wait for 8s").await;
    assert_eq!(discord.world().requests, before + 2);

    let verdict = discord.spawn(&[BINARY, "doctor"], &[]).exits(1).await;
    assert!(verdict.contains("banned this machine's address") && !verdict.contains("network"), "{verdict}");
    discord.world().is_banned = false;
    for seat in &seats {
        seat.next().await.says("Crack a hidden code");
    }
}

#[tokio::test]
async fn a_429_with_an_error_code_is_no_ban() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    discord.world().failures.push_back(Refuse(429, 20_028));
    ann.say("!help").await.says("Crack a hidden code");
    discord.world().failures.push_back(Refuse(429, 30_046));
    ann.send("!help");
    bot.logs("Failed to send a message").await;
    ann.slash("help", json!({})).await.says("Crack a hidden code");
    assert!(!bot.log().contains("banned"), "{}", bot.log());
}

#[tokio::test]
async fn a_share_that_discord_did_not_post_can_be_sent_again() {
    let discord = Discord::new().await;
    let bot = discord.start(&[]).await;
    let ann = discord.seat("ann", discord.channel());
    let daily = ann.crack_the_daily(&discord.sqlite_url(), 2).await;
    discord.world().failures.push_back(Refuse(404, 10_062));
    tokio::select! {
        answer = ann.click(&daily, "Share") => panic!("{answer:?}"),
        _ = bot.logs("Failed to answer an interaction") => {}
    }
    ann.click(&daily, "Share").await.publicly(Kind::Message).says("2/10");
    ann.click(&daily, "Share").await.refuses("already");
}
