//! The app's emoji, and the boards that are drawn with them.

use std::time::Duration;

use serde_json::json;

use crate::support::{Discord, FIRST_EMOJI, Failure, Post};

pub const FAST: (&str, &str) = ("DISCORD_RATE_LIMIT", "10000");

pub async fn with_room_for(emojis: usize) -> Discord {
    let discord = Discord::new().await;
    discord.world().max_emojis = emojis;
    discord
}

/// The names of the emoji in it.
fn emojis(post: &Post) -> String {
    post.text().split("<:").skip(1).map(|rest| rest.split(':').next().unwrap()).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn two_processes_upload_each_emoji_once_and_a_restart_none() {
    let discord = with_room_for(2000).await;
    let (first, second) =
        tokio::join!(discord.start(&[FAST]), discord.start(&[FAST, ("DATABASE_URL", "b.db")]));
    assert!([first, second].iter().all(|bot| bot.log().contains("pegs are ready")));
    let uploaded = discord.world().emojis.len();
    assert_eq!(uploaded, 10 + 3 + 5 + 9 + 14 + 20 + 27);

    discord.world().max_emojis = uploaded;
    assert!(discord.start(&[FAST]).await.log().contains("pegs are ready"));
}

#[tokio::test]
async fn a_board_has_pegs_unless_it_is_too_large_or_the_server_wants_it_plain() {
    let discord = with_room_for(2000).await;
    let _bot = discord.start(&[FAST]).await;
    let ann = discord.seat("ann", discord.channel()).manager();
    let ben = discord.seat("ben", ann.channel);
    ben.submit(&ben.slash("setcode", json!({})).await, "1225").await;
    let first = ann.say("!g 3122").await.says("3 1 2 2 → 1 in place, 2 out of place");
    assert_eq!(emojis(&first), "peg3 peg1 peg2 peg2 k412 k110 k101");
    assert_eq!(emojis(&ann.say("!g 9999").await), "peg3 peg1 peg2 peg2 k412 peg9 peg9 peg9 peg9 k400");

    ann.say("!settings board loud").await.refuses("settings board plain");
    ann.say("!settings board Plain").await.says("Board: plain");
    assert_eq!(emojis(&ann.say("!board").await.says("3 1 2 2 ●○○·")), "");
    ann.say("!settings board pegs").await;
    ann.say("!mm --solo -n 6 -r 20").await;
    assert_eq!(emojis(&ann.say("!g 123456").await), "");
}

#[tokio::test]
async fn boards_are_text_where_discord_refuses_the_emoji() {
    // Room for the pegs, the legend and the tiles of four digits.
    let discord = with_room_for(30).await;
    let bot = discord.start(&[FAST]).await;
    assert_eq!(bot.log().matches("refuses the app's emoji").count(), 1);
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, discord.channel()));
    ann.say("!mm").await;
    ben.say("!mm -n 5 -r 8").await;
    ann.say("!g 1234").await.says("<:peg1:");
    ben.say("!g 12345").await.says("1 1 2 3 4 5 ");

    // As when the host has deleted one that a button uses.
    discord.world().failures.push_back(Failure::Refuse(400, 50_035));
    assert_eq!(emojis(&ann.say("!help").await), "");
    assert_eq!(emojis(&ben.say("!help").await), "k110 k101", "one refusal takes nobody else's pegs");
}

#[tokio::test]
async fn a_deleted_emoji_comes_back_without_a_restart_or_a_complaint() {
    let discord = with_room_for(2000).await;
    let _bot = discord.start(&[FAST]).await;
    let ann = discord.seat("ann", discord.channel());
    let deleted = discord.world().emojis.iter().position(|name| name == "peg7").unwrap();
    discord.world().emojis[deleted] = "gone".into();
    discord.world().skipped += Duration::from_secs(61);
    ann.send("good morning");
    discord.until("the upload", |world| world.emojis.last().unwrap() == "peg7").await;
    let uploaded = format!("<:peg7:{}>", FIRST_EMOJI + discord.world().emojis.len() - 1);
    ann.say("!mm -n 6 -r 5").await;
    ann.say("!g 777777").await.says(&uploaded);
}
