//! Two processes that use one token, each with its own database.

use serde_json::json;

use crate::support::{Discord, Failure, Kind, Process, TICKS, until};

const WARNING: &str = "Another process is using this bot's token";

async fn start_both(discord: &Discord) -> [Process; 2] {
    let first = discord.start(&[TICKS]).await;
    {
        let mut world = discord.world();
        world.rival_sessions = std::mem::take(&mut world.sessions);
    }
    [first, discord.start(&[TICKS, ("DATABASE_URL", "other/mastermind.db")]).await]
}

#[tokio::test]
async fn both_answer_a_text_command_and_both_warn_once() {
    let discord = Discord::new().await;
    let bots = start_both(&discord).await;
    let ann = discord.seat("ann", discord.channel()).manager();
    for command in ["!mm -n 12", "!board", "!settings daily here 13:00"] {
        ann.say(command).await;
        ann.next().await.publicly(Kind::Message);
    }
    discord.world().skip_to(13 * 60);
    discord.tell_the_time();
    for bot in &bots {
        ann.next().await.says("The daily");
        bot.logs(WARNING).await;
        assert_eq!(bot.log().matches(WARNING).count(), 1);
    }
}

#[tokio::test]
async fn both_answer_a_slash_command_and_the_slower_one_warns() {
    let discord = Discord::new().await;
    let bots = start_both(&discord).await;
    let ann = discord.seat("ann", discord.group_chat());
    ann.slash("daily", json!({})).await.privately(Kind::Message);
    ann.next().await.privately(Kind::Message).says("10 rounds left");
    until("a warning", || bots.iter().any(|bot| bot.log().contains(WARNING))).await;
}

#[tokio::test]
async fn a_single_bot_does_not_warn_about_itself() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await;
    discord.world().failures.push_back(Failure::LoseResponse);
    ann.slash("board", json!({})).await;
    ann.say("!board").await;
    assert!(!bot.stop("TERM").await.contains(WARNING));
}
