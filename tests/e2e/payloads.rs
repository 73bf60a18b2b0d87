//! Events that Discord may send, and that serenity fails to parse.

use serde_json::{Value, json};

use crate::support::Kind::{Edit, Message};
use crate::support::{BOT, Channel, Discord, HOME, MANAGER_ROLE, long_guess};

/// Spoils a field that the bot never reads, in every kind of event that it uses.
fn spoil(event: &str, data: &mut Value) {
    let decoration = json!({ "asset": "0".repeat(32), "sku_id": null });
    match event {
        "READY" => data["user"]["avatar_decoration_data"] = decoration,
        "MESSAGE_CREATE" => data["author"]["avatar_decoration_data"] = decoration,
        "INTERACTION_CREATE" => data["entitlements"] = Value::Null,
        "GUILD_ROLE_UPDATE" => data["role"]["position"] = Value::Null,
        _ => data["name"] = Value::Null,
    }
}

#[tokio::test]
async fn a_field_that_the_bot_never_reads_costs_no_login_command_or_role() {
    let discord = Discord::new().await;
    discord.world().max_emojis = 2000;
    discord.world().tamper = Some(spoil);
    discord.world().application["team"] = json!({ "id": "1", "members": [{ "team_id": "1" }] });
    discord.world().application["redirect_uris"] = json!([null]);
    let bot = discord.start(&[]).await;
    let games = discord.channel();
    let ada = discord.seat("ada", games).manager();
    ada.say(&format!("<@{BOT}> settings channels <#{}>", games.id)).await.says("saved");

    let thread = Channel { parent: Some(games.id), ..discord.channel() };
    discord.dispatch("THREAD_CREATE", &thread.json());
    discord.seat("ann", thread).say("!mm").await.says("Shared game");
    for place in [thread, discord.dm(), discord.group_chat()] {
        let ben = discord.seat("ben", place);
        let board = ben.slash("mastermind", json!({ "digits": 12, "hard": true, "scope": "solo" })).await;
        ben.guess_by_form(&board, &long_guess(1)).await.publicly(Edit).says("hard").says("9 rounds left");
        ben.slash("stats", json!({ "player": ada.user.to_string() })).await.says(&ada.mention());
        ben.slash("help", json!({})).await.privately(Message);
    }

    discord.dispatch("GUILD_CREATE", &json!({ "id": HOME.to_string(), "unavailable": true }));
    ada.say("!settings reset").await.says("saved");
    let role = json!({ "id": MANAGER_ROLE.to_string(), "permissions": (1u128 << 70).to_string() });
    discord.dispatch("GUILD_ROLE_UPDATE", &json!({ "guild_id": HOME.to_string(), "role": role }));
    ada.say("!settings reset").await.refuses("Manage Server");
    assert!(!bot.log().contains("WARN"), "{}", bot.log());
}

#[tokio::test]
async fn what_cannot_be_read_is_logged_once_by_its_kind_and_field() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    for _ in 0..3 {
        let mut wrong = ann.draft("a private word");
        let mut lacking = ann.draft("a private word");
        wrong["author"]["bot"] = "a private word".into();
        lacking.as_object_mut().unwrap().remove("channel_id");
        ann.deliver(&wrong);
        ann.deliver(&lacking);
    }
    ann.say("!help").await;
    let log = bot.stop("TERM").await;
    let counts =
        ["MESSAGE_CREATE", "`author.bot`", "`channel_id`", "private"].map(|it| log.matches(it).count());
    assert_eq!(counts, [2, 1, 1, 0], "{log}");
}

#[tokio::test]
async fn an_entry_point_command_is_kept_beside_the_bots_own() {
    let discord = Discord::new().await;
    discord.world().commands = json!([{ "id": "5", "type": 4, "name": "launch", "handler": 2 }, { "id": "6", "type": 1, "name": "stale" }]);
    let _bot = discord.start(&[]).await;
    let commands = discord.world().commands.to_string();
    assert!(commands.contains("launch") && commands.contains("mastermind") && !commands.contains("stale"));
}
