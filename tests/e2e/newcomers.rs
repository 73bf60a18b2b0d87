//! What people try before they know a command.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::Message;
use crate::support::{BOT, BOT_ROLE, Discord, long_guess};

#[tokio::test]
async fn whoever_addresses_the_bot_is_shown_how_to_play_where_it_is_played() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel()).manager();
    ann.say(&format!("!settings prefix ? channels <#{}>", ann.channel.id)).await;
    let greeting = ann.say(&format!("what is <@&{BOT_ROLE}> for?")).await.says("?mastermind");
    ann.click(&greeting, "New game").await.publicly(Message).says("Shared game");
    ann.click(&greeting, "Daily").await.privately(Message).says("Daily");
    let mut withheld = ann.draft("");
    withheld["mention_roles"] = json!([BOT_ROLE.to_string()]);
    ann.deliver(&withheld);
    ann.next().await.says("👋");
    ann.reply(&greeting, "nice!");
    ann.is_ignored("?stop").await;
    discord.seat("ann", discord.channel()).is_ignored(&format!("<@{BOT}>")).await;
}

#[tokio::test]
async fn bare_digits_go_to_a_live_game_that_the_sender_may_guess_in() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    ben.slash("daily", json!({})).await;
    ben.say("1234").await.says("private board");
    let start = ann.submit(&ann.slash("setcode", json!({})).await, "1225").await;
    ann.is_ignored("1234").await;
    for chat in ["123", "1230", "1234 is my pin"] {
        ben.is_ignored(chat).await;
    }
    ben.say("!board").await.says("10 rounds left");
    ben.say("🔴🔵🟢🟡").await.says("1 5 4 3 → 1 in place, 1 out of place");
    ben.say("!mm --solo -n 12").await;
    ben.say(&long_guess(1)).await.says("Solo game").says("9 rounds left");
    ben.say("1111").await.says("Shared game").says("8 rounds left");

    discord.world().skipped += Duration::from_secs(11 * 60);
    ben.say("2222").await.says("your guess?");
    ben.collapsed(&start).await;
    ben.reply(&ben.say("!help").await, "2222");
    ben.next().await.says("your guess?");
    ben.reply(&start, "2222");
    ben.next().await.says("7 rounds left");
}

#[tokio::test]
async fn a_reply_goes_to_the_game_of_its_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    let shared = ann.say("!mm -n 12").await;
    let solo = ann.say("!mm -n 12 --solo").await;
    ann.reply(&shared, "123");
    ann.next().await.refuses("Too few digits");
    ann.reply(&shared, &long_guess(1));
    ann.next().await.says("Shared game").says("9 rounds left");
    ann.collapsed(&shared).await;
    ann.reply(&shared, &long_guess(2));
    ann.next().await.says("Shared game").says("8 rounds left");
    ben.reply(&solo, &long_guess(1));
    ben.next().await.refuses("someone else's game");

    ben.reply(&ben.say("!crack").await, "1 out of place, 0 in place");
    ben.next().await.says("0 in place, 1 out of place");
    ben.reply(&ben.slash("daily", json!({})).await, "1234");
    ben.next().await.refuses("private board");
}

#[tokio::test]
async fn stop_asks_first_in_a_daily_or_a_race_and_giveup_does_not() {
    let (discord, _bot) = Discord::with_bot().await;
    let dm = discord.seat("ann", discord.dm());
    dm.say("daily").await;
    let question = dm.say("stop").await.says("no second attempt").says("10 rounds left");
    dm.click(&question, "Keep playing").await.says("10 rounds left");
    dm.say("giveup").await.says("The code was");
    dm.say("play").await;
    dm.say("stop").await.says("The code was");

    let ben = discord.seat("ben", discord.channel());
    ben.click(&ben.slash("daily", json!({})).await, "1").await;
    let question = ben.say("!mm stop").await.says("no second attempt");
    assert!(!question.text().contains("rounds left"), "the board is private");
    discord.seat("cy", ben.channel).click(&question, "Yes, give up").await.refuses("someone else's");
    ben.click(&question, "Yes, give up").await.privately(Message).says("The code was");
    assert_eq!(ben.collapsed(&question).await, "Given up.");

    let card = ben.say("!race").await;
    let answers = [ben.click(&card, "Play").await, ben.next().await];
    let board = answers.into_iter().find(|post| post.private).unwrap();
    ben.say("!mm stop").await.says("out of the race");

    // Another open game is not what they mean, until they turn back to it.
    let elsewhere = discord.seat("ben", discord.channel());
    elsewhere.say("!mm --solo").await;
    ben.say("!mm").await;
    ben.click(&board, "1").await;
    ben.say("!mm stop").await.says("out of the race");
    elsewhere.say("!mm stop").await.refuses(&format!("racing in <#{}>", ben.channel.id));
    elsewhere.say("!board").await;
    elsewhere.say("!mm stop").await.says("The code was");
}
