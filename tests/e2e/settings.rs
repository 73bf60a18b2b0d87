//! A server's settings.

use serde_json::json;

use crate::support::Kind::Message;
use crate::support::{BOT, Channel, Discord, HOME, MANAGER_ROLE, numbers};

#[tokio::test]
async fn a_manager_changes_settings_that_last_and_belong_to_one_server() {
    let discord = Discord::new().await;
    discord.world().guilds.push(4 << 22);
    let bot = discord.start(&[]).await;
    let (channel, elsewhere) = (discord.channel(), discord.world().channel(Some(4 << 22), true));
    let (ada, ann) = (discord.seat("ada", channel).manager(), discord.seat("ann", channel));
    ann.say("!settings").await.says("Prefix: !");
    ann.say("!settings prefix ?").await.refuses("Manage Server");
    ann.slash("settings", json!({ "reset": true })).await.privately(Message).refuses("Manage Server");
    ada.say("!settings prefix ?").await.says("Prefix: ?");
    ada.slash("settings", json!({ "defaults": "-n 5 -r 12 --solo --hard" }))
        .await
        .says("5 digits, 1–9, hard, 12 rounds, solo");

    drop(bot);
    let _bot = discord.start(&[]).await;
    ann.is_ignored("!mastermind").await;
    ann.say("?mastermind -r 3").await.says("Solo game").says("5 digits, 1–9, hard").says("3 rounds left");
    ann.slash("mastermind", json!({ "scope": "shared", "hard": false })).await.says("5 digits, 1–9\n");
    ada.say("?giveup").await.says("Shared game").says("The code was");
    discord.seat("ann", elsewhere).say("!mastermind").await.says("4 digits");
    ada.say(&format!("<@{BOT}> settings reset")).await.says("Prefix: !").says("4 digits");
}

#[tokio::test]
async fn the_owner_and_each_change_of_roles_count() {
    let (discord, _bot) = Discord::with_bot().await;
    let (ada, mut owner) =
        (discord.seat("ada", discord.channel()).manager(), discord.seat("owner", discord.channel()));
    owner.user = 1;
    owner.say("!settings reset").await.says("saved");
    discord.dispatch(
        "GUILD_ROLE_DELETE",
        &json!({ "guild_id": HOME.to_string(), "role_id": MANAGER_ROLE.to_string() }),
    );
    ada.say("!settings reset").await.refuses("Manage Server");
    let everyone = json!({
        "id": HOME.to_string(), "name": "@everyone", "permissions": "8", "position": 0, "color": 0,
        "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false,
    });
    discord.dispatch("GUILD_ROLE_UPDATE", &json!({ "guild_id": HOME.to_string(), "role": everyone }));
    ada.say("!settings reset").await.says("saved");
}

#[tokio::test]
async fn play_keeps_to_the_allowed_channels_and_their_threads() {
    let (discord, _bot) = Discord::with_bot().await;
    let (games, lobby) = (discord.channel(), discord.seat("ada", discord.channel()).manager());
    lobby.say(&format!("!settings channels <#{}>", games.id)).await.says("saved");
    lobby.is_ignored("!mastermind").await;
    lobby.slash("mastermind", json!({})).await.privately(Message).refuses(&format!("<#{}>", games.id));

    let thread = Channel { parent: Some(games.id), ..discord.channel() };
    discord.dispatch("THREAD_CREATE", &thread.json());
    discord.seat("ann", thread).say("!mastermind").await.says("10 rounds left");
    discord.seat("ann", thread).slash("board", json!({})).await.says("10 rounds left");
    lobby.say("!settings channels all").await.says("Channels: all");
    lobby.say("!mastermind").await.says("10 rounds left");
}

#[tokio::test]
async fn ordinary_chat_costs_no_request_and_no_database_read() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!help").await;
    // From here on, any read of a game or a setting would fail and be logged.
    for table in ["games", "settings"] {
        numbers(&discord.sqlite_url(), &format!("ALTER TABLE {table} RENAME TO gone_{table}")).await;
    }
    let (requests, log) = (discord.world().requests, bot.log());
    (0..200).for_each(|_| discord.seat("ben", discord.channel()).send("shall we play 1 more?"));
    ann.say("!help").await;
    assert_eq!((discord.world().requests, bot.log()), (requests + 1, log));
}
