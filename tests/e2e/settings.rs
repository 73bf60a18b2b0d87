//! A server's settings.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::Kind::Message;
use crate::support::{BOT, Channel, Discord, HOME, MANAGER_ROLE, NO_BACKUPS, guild_json, numbers};

#[tokio::test]
async fn a_manager_changes_settings_that_last_and_belong_to_one_server() {
    let discord = Discord::new().await;
    discord.world().guilds.push(4 << 22);
    let bot = discord.start(&[]).await;
    let channel = discord.channel();
    let elsewhere = discord.world().channel(Some(4 << 22), true);
    let ada = discord.seat("ada", channel).manager();
    let ann = discord.seat("ann", channel);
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
    let ada = discord.seat("ada", discord.channel()).manager();
    let mut owner = discord.seat("owner", discord.channel());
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
    let games = discord.channel();
    let lobby = discord.seat("ada", discord.channel()).manager();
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
    let discord = Discord::new().await;
    let bot = discord.start(&[NO_BACKUPS]).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!help").await;
    // From here on, any read of a game or a setting would fail and be logged.
    for table in ["games", "settings"] {
        numbers(&discord.sqlite_url(), &format!("ALTER TABLE {table} RENAME TO gone_{table}")).await;
    }
    let requests = discord.world().requests;
    let log = bot.log();
    (0..200).for_each(|_| discord.seat("ben", discord.channel()).send("shall we play 1 more?"));
    ann.say("!help").await;
    assert_eq!((discord.world().requests, bot.log()), (requests + 1, log));
}

#[tokio::test]
async fn a_category_allows_all_that_is_in_it_and_deleted_channels_allow_everything() {
    let discord = Discord::new().await;
    let [category, inside, lobby] = [(); 3].map(|()| discord.channel());
    let described = |channel: Channel, category: Option<Channel>| {
        let mut json = channel.json();
        json["parent_id"] = category.map(|it| it.id.to_string()).into();
        json
    };
    let _bot = discord.start(&[]).await;
    let mut guild = guild_json(HOME);
    guild["channels"] = json!([category.json(), described(inside, Some(category)), lobby.json()]);
    discord.dispatch("GUILD_CREATE", &guild);
    let thread = Channel { parent: Some(inside.id), ..discord.channel() };
    discord.dispatch("THREAD_CREATE", &thread.json());

    let ada = discord.seat("ada", lobby).manager();
    let deleted = discord.channel();
    discord.dispatch("CHANNEL_CREATE", &deleted.json());
    ada.say(&format!("!settings channels <#{}> <#{}>", category.id, deleted.id)).await.says("saved");
    discord.dispatch("CHANNEL_DELETE", &deleted.json());
    for channel in [inside, thread] {
        discord.seat("ann", channel).say("!mm").await;
        discord.seat("ann", channel).slash("board", json!({})).await.says("10 rounds left");
    }
    ada.slash("board", json!({})).await.refuses(&format!("played in <#{}>.", category.id));
    discord.dispatch("CHANNEL_UPDATE", &described(lobby, Some(category)));
    ada.say("!board").await.refuses("no open game");
    discord.dispatch("CHANNEL_UPDATE", &lobby.json());
    ada.is_ignored("!board").await;

    discord.dispatch("CHANNEL_DELETE", &category.json());
    ada.say("!board").await.refuses("no open game");
    ada.say("!settings").await.says("Channels: all, since none of the chosen ones exists");
}

#[tokio::test]
async fn a_setting_that_names_an_unknown_channel_is_refused_and_changes_nothing() {
    let (discord, _bot) = Discord::with_bot().await;
    let [games, lobby] = [(); 2].map(|()| discord.channel());
    let mut guild = guild_json(HOME);
    guild["channels"] = json!([games.json(), lobby.json()]);
    discord.dispatch("GUILD_CREATE", &guild);
    let ada = discord.seat("ada", lobby).manager();
    ada.say(&format!("!settings channels <#{0}> daily <#{0}> 9am", games.id)).await.says("saved");
    let before = ada.say("!settings").await.text().to_owned();

    let cause = "no channel with the id 77";
    for change in ["channels <#77>", &format!("channels <#{}> <#77>", lobby.id), "prefix ? daily <#77> 8am"] {
        ada.say(&format!("!settings {change}")).await.refuses(cause);
    }
    ada.slash("settings", json!({ "channels": "<#77>" })).await.refuses(cause);
    assert_eq!(ada.say("!settings").await.text(), before);
    ada.is_ignored("!mastermind").await;
}

#[tokio::test]
async fn a_setting_with_fixed_values_offers_them_and_takes_each() {
    let (discord, _bot) = Discord::with_bot().await;
    let ada = discord.seat("ada", discord.channel()).manager();
    let named = |list: &Value, name: &str| {
        list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    let options = named(&discord.world().commands, "settings")["options"].clone();
    for (key, count) in [("board", 2), ("bare-guesses", 2), ("language", 9)] {
        let choices = named(&options, key)["choices"].as_array().unwrap().clone();
        let mut answers = HashSet::new();
        for choice in choices {
            let answer = ada.slash("settings", json!({ key: choice["value"] })).await;
            assert!(!answer.private, "{}", answer.text());
            answers.insert(answer.text());
        }
        assert_eq!(answers.len(), count, "{key}");
    }
}

#[tokio::test]
async fn a_dm_has_its_own_board_and_language_until_its_player_is_forgotten() {
    let (discord, bot) = Discord::with_bot().await;
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, discord.dm()));
    ann.say("settings language de prefix ?").await.refuses("belongs to a server");
    let shown = ann.say("settings board plain").await.says("Board: plain").says("Language: English");
    assert!(!shown.text().contains("Prefix"));
    ann.slash("settings", json!({ "language": "de" })).await.says("Deutsch");
    drop(bot);

    let _bot = discord.start(&[]).await;
    ann.slash("daily", json!({})).await.says("Tagescode");
    ann.say("1").await.refuses("Ziffern");
    ben.say("settings").await.says("Board: pegs").says("English");
    let in_the_server = discord.seat("ann", discord.channel());
    in_the_server.say("!settings").await.says("Board: pegs").says("English");
    in_the_server.say("!forget confirm").await;
    ann.say("settings").await.says("Board: pegs").says("English");
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM settings").await, [0]);
}
