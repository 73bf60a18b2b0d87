//! The automatic daily post of a server that has set no schedule. An unexpected post is left unread, which
//! fails the test.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::Message;
use crate::support::{Channel, Discord, Failure, Process, SILENT, TICKS, fresh_postgres};

async fn at_noon(env: &[(&str, &str)]) -> (Discord, Process) {
    let discord = Discord::new().await;
    discord.world().skip_to(12 * 60);
    discord.world().shows_automatic_posts = true;
    let bot = discord.start(&[env, &[TICKS]].concat()).await;
    (discord, bot)
}

async fn each_day_of_play_has_one_post(database: Option<String>) {
    let env = Vec::from_iter(database.as_deref().map(|url| ("DATABASE_URL", url)));
    let (discord, bot) = at_noon(&env).await;
    let database = database.clone().unwrap_or_else(|| discord.sqlite_url());
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, discord.channel()));
    ben.slash("daily", json!({})).await;
    ben.slash("settings", json!({})).await.says("Daily post: automatic, in the next channel");
    ann.say("!mm").await;
    ben.say("!mm").await;
    ben.slash("settings", json!({})).await.says(&format!("Daily post: automatic, in <#{}>", ann.channel.id));
    discord.tick(&bot).await;

    ben.crack_the_daily(&database, 3).await;
    // The post is due in the database, so a restart does not lose it.
    bot.stop("TERM").await;
    let bot = discord.start(&[&env[..], &[TICKS]].concat()).await;
    discord.tick(&bot).await;
    let post = ann.next().await.publicly(Message).says("3/10").says("/settings daily:off");
    assert_eq!(post.body["flags"], SILENT);
    ann.click(&post, "Play").await.says("10 rounds left");
    ann.crack_the_daily(&database, 4).await;
    discord.tick(&bot).await;

    discord.world().skipped += Duration::from_secs(86_400);
    discord.tick(&bot).await;
    assert!(!ann.has_unread() && !ben.has_unread());
    ben.crack_the_daily(&database, 2).await;
    discord.tick(&bot).await;
    assert!(!ann.next().await.publicly(Message).says("2/10").text().contains("settings"));
}

#[tokio::test]
async fn the_days_first_finished_daily_brings_one_post_to_the_home() {
    each_day_of_play_has_one_post(None).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_automatic_post_works_on_postgres() {
    each_day_of_play_has_one_post(Some(fresh_postgres().await)).await;
}

#[tokio::test]
async fn none_comes_where_it_is_off_or_for_a_removed_player() {
    let (discord, bot) = at_noon(&[]).await;
    let database = discord.sqlite_url();
    let ada = discord.seat("ada", discord.channel()).manager();
    let [ann, cy, eve] = ["ann", "cy", "eve"].map(|name| discord.seat(name, ada.channel));
    let guest = discord.seat("guest", discord.group_chat());
    guest.slash("mastermind", json!({})).await;
    guest.crack_the_daily(&database, 2).await;

    ada.say("!mm").await;
    ada.say("!settings daily off").await.says("Daily post: off");
    ann.crack_the_daily(&database, 2).await;
    ada.say("!settings reset").await.says("Daily post: automatic, in <#");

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
async fn only_public_play_in_a_channel_where_the_bot_may_post_sets_the_home() {
    let (discord, bot) = at_noon(&[]).await;
    let ann = discord.seat("ann", discord.channel());
    let thread = Channel { parent: Some(ann.channel.id), ..discord.channel() };
    discord.dispatch("THREAD_CREATE", &thread.json());
    discord.seat("ben", thread).say("!mm").await;
    discord.seat("ben", thread).slash("race", json!({})).await;
    discord.world().forbids_sending = true;
    ann.slash("mastermind", json!({})).await;
    discord.world().forbids_sending = false;
    let finished = ann.crack_the_daily(&discord.sqlite_url(), 2).await;
    discord.tick(&bot).await;
    ann.slash("settings", json!({})).await.says("in the next channel");

    ann.click(&finished, "Share").await;
    discord.tick(&bot).await;
    ann.next().await.publicly(Message).says("2/10");

    let ada = discord.seat("ada", discord.channel()).manager();
    ada.say(&format!("!settings channels <#{}>", ada.channel.id)).await.says("in the next channel");
}

#[tokio::test]
async fn the_home_stays_while_its_category_allows_games() {
    let (discord, _bot) = at_noon(&[]).await;
    let [category, other_category, home] = [(); 3].map(|()| discord.channel());
    let mut inside = home.json();
    inside["parent_id"] = category.id.to_string().into();
    for channel in [category.json(), other_category.json(), inside] {
        discord.dispatch("CHANNEL_CREATE", &channel);
    }
    let ada = discord.seat("ada", home).manager();
    ada.say("!mm").await;

    let (allowed, named_home) = (format!("<#{}>", category.id), format!("<#{}>", home.id));
    ada.say(&format!("!settings channels {allowed}")).await.says(&named_home);
    ada.say("!settings channels all").await;
    ada.slash("settings", json!({ "channels": allowed })).await.says(&named_home);
    ada.say(&format!("!settings channels <#{}>", other_category.id)).await.says("in the next channel");
}

#[tokio::test]
async fn after_a_refusal_or_a_deletion_the_next_public_game_sets_a_new_home() {
    let (discord, bot) = at_noon(&[]).await;
    let database = discord.sqlite_url();
    let [ann, ben, cy] = ["ann", "ben", "cy"].map(|name| discord.seat(name, discord.channel()).manager());
    for seat in [&ann, &ben, &cy] {
        discord.dispatch("CHANNEL_CREATE", &seat.channel.json());
    }
    ann.say("!mm").await;
    discord.world().post_failures.push_back(Failure::Refuse(403, 50_013));
    ann.crack_the_daily(&database, 2).await;
    discord.tick(&bot).await;
    ann.slash("settings", json!({})).await.says("The last post failed").says("in the next channel");

    ann.say("!settings daily off").await;
    ann.say("!settings daily auto").await;
    ben.say("!mm").await;
    discord.dispatch("CHANNEL_DELETE", &ben.channel.json());
    ann.say("!settings").await.says("in the next channel");
    cy.say("!mm").await;
    cy.crack_the_daily(&database, 3).await;
    discord.tick(&bot).await;
    cy.next().await.publicly(Message).says("3/10").says("/settings daily:off");
}
