//! Leaderboards, and the names in them.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::Message;
use crate::support::{Discord, HOME, NO_BACKUPS, TICKS, numbers};

#[tokio::test]
async fn a_name_is_the_one_last_seen_and_goes_with_its_player_or_server() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS, NO_BACKUPS]).await;
    let channel = discord.channel();
    let database = discord.sqlite_url();
    let [mut ann, mut ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    (ann.nick, ben.nick) = (Some("Annabel"), Some("Benedict"));
    ann.crack_the_daily(&database, 1).await;
    ben.crack_the_daily(&database, 3).await;
    ann.nick = Some("a.co/x");
    ann.say("!stats").await;
    let top = ben.say("!top").await.says("1 a\\.co\\/x · 1/10 (+10) · ").says("%\n2 Benedict · 3/10 (+8) · ");
    ann.click(&top, "Month").await.privately(Message).says("This month · 2 players");
    ann.slash("stats", json!({ "player": ben.user.to_string() })).await.says("Statistics of Benedict");

    ben.say("!forget confirm").await;
    discord.tick(&bot).await;
    let files = discord.folder().join("data").read_dir().unwrap();
    let bytes: Vec<_> = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    assert!(!String::from_utf8_lossy(&bytes).contains("Benedict"));
    discord.dispatch("GUILD_DELETE", &json!({ "id": HOME.to_string() }));
    bot.logs("has removed the bot").await;
    discord.world().skipped += Duration::from_secs(31 * 86_400);
    discord.tick(&bot).await;
    assert_eq!(numbers(&database, "SELECT COUNT(*) FROM members").await, [0]);
}

#[tokio::test]
async fn a_daily_travels_with_its_player() {
    let (discord, _bot) = Discord::with_bot().await;
    let [ann, alone] = [discord.channel(), discord.dm()].map(|channel| discord.seat("ann", channel));
    alone.crack_the_daily(&discord.sqlite_url(), 2).await;
    ann.say("!top").await.says("Nobody");
    ann.slash("daily", json!({})).await.says("cracked it");
    ann.say("!top").await.says("2/10 (+9)");

    let [ben, elsewhere] = [ann.channel, discord.channel()].map(|channel| discord.seat("ben", channel));
    elsewhere.slash("daily", json!({})).await;
    ben.say("!mm -n 12").await;
    elsewhere.slash("daily", json!({})).await;
    ben.slash("guess", json!({ "code": "1234" })).await.privately(Message).says("Daily");
}

#[tokio::test]
async fn a_manager_takes_a_player_off_the_leaderboards_by_slash_command() {
    let (discord, _bot) = Discord::with_bot().await;
    let ada = discord.seat("ada", discord.channel()).manager();
    let ben = discord.seat("ben", ada.channel);
    ben.crack_the_daily(&discord.sqlite_url(), 1).await.says("10 points").says("#1 of 1 here");
    let remove = json!({ "remove": ben.user.to_string() });
    ben.slash("top", remove.clone()).await.refuses("Manage Server");
    ada.slash("top", json!({ "period": "all", "remove": ben.user.to_string() }))
        .await
        .refuses("nothing else");
    ada.slash("top", json!({ "period": "all" })).await.says("All time · 1 player");
    ada.slash("top", remove).await.publicly(Message).says("off the leaderboards");
    ada.slash("top", json!({ "period": "all" })).await.says("Nobody");
    ada.slash("top", json!({ "restore": ben.user.to_string() })).await.publicly(Message).says("counts again");
    ada.slash("top", json!({ "period": "all" })).await.says("All time · 1 player");
}
