//! The post of a server that has set no time for it. One that comes unexpected is left unread, which fails the test.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::Message;
use crate::support::{Discord, Failure, Process, TICKS, fresh_postgres};

async fn at_noon(env: &[(&str, &str)]) -> (Discord, Process) {
    let discord = Discord::new().await;
    discord.world().skip_to(12 * 60);
    discord.world().grants_sending = true;
    let bot = discord.start(&[env, &[TICKS]].concat()).await;
    (discord, bot)
}

async fn each_day_of_play_has_one_post(database: Option<String>) {
    let env = Vec::from_iter(database.as_deref().map(|url| ("DATABASE_URL", url)));
    let (discord, bot) = at_noon(&env).await;
    let database = database.clone().unwrap_or_else(|| discord.sqlite_url());
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, discord.channel()));
    ann.slash("settings", json!({})).await.says("Daily post: automatic");
    ben.slash("daily", json!({})).await;
    discord.tick(&bot).await;

    ann.crack_the_daily(&database, 3).await;
    // The post is due in the database, so a restart does not lose it.
    bot.stop("TERM").await;
    let bot = discord.start(&[&env[..], &[TICKS]].concat()).await;
    discord.tick(&bot).await;
    let post = ann.next().await.publicly(Message).says("3/10");
    ann.click(&post, "Play").await.says("cracked it");
    ben.crack_the_daily(&database, 4).await;
    discord.tick(&bot).await;

    discord.world().skipped += Duration::from_secs(86_400);
    discord.tick(&bot).await;
    assert!(!ann.has_unread() && !ben.has_unread());
    ben.crack_the_daily(&database, 2).await;
    discord.tick(&bot).await;
    ben.next().await.publicly(Message).says("2/10");
}

#[tokio::test]
async fn the_days_first_finished_daily_brings_the_one_post() {
    each_day_of_play_has_one_post(None).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn so_it_does_on_postgres() {
    each_day_of_play_has_one_post(Some(fresh_postgres().await)).await;
}

#[tokio::test]
async fn none_comes_where_it_is_off_or_may_not_be_sent_or_for_a_removed_player() {
    let (discord, bot) = at_noon(&[]).await;
    let database = discord.sqlite_url();
    let ada = discord.seat("ada", discord.channel()).manager();
    let [ann, ben, cy, eve] = ["ann", "ben", "cy", "eve"].map(|name| discord.seat(name, ada.channel));
    let guest = discord.seat("guest", discord.group_chat());
    guest.crack_the_daily(&database, 2).await;

    ada.say("!settings daily off").await.says("Daily post: off");
    ann.crack_the_daily(&database, 2).await;
    ada.say("!settings daily auto").await.says("Daily post: automatic");

    discord.world().grants_sending = false;
    ben.crack_the_daily(&database, 2).await;
    discord.world().grants_sending = true;

    eve.slash("daily", json!({})).await;
    ada.say(&format!("!top remove <@{}>", eve.user)).await;
    eve.crack_the_daily(&database, 2).await;
    discord.tick(&bot).await;
    assert!(!ada.has_unread() && !guest.has_unread());

    cy.crack_the_daily(&database, 5).await;
    discord.tick(&bot).await;
    cy.next().await.publicly(Message).says("5/10");
}

#[tokio::test]
async fn a_refused_post_shows_in_the_settings() {
    let (discord, bot) = at_noon(&[]).await;
    let ann = discord.seat("ann", discord.channel());
    discord.world().post_failures.push_back(Failure::Refuse(403, 50_013));
    ann.crack_the_daily(&discord.sqlite_url(), 2).await;
    discord.tick(&bot).await;
    ann.slash("settings", json!({})).await.says("The last post failed");
}
