//! Who reads which language. Russian and Japanese are told by their letters, so that no test depends on a
//! wording.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Edit, Message};
use crate::support::{Discord, Failure, HOME, Post, guild_json, long_guess};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    Latin,
    Cyrillic,
    Japanese,
}
use Script::{Cyrillic, Japanese, Latin};

/// The script of a message's words and labels, ignoring commands and other literal text.
#[track_caller]
fn script(post: &Post) -> Script {
    let labels = post.buttons().map(|button| &button["label"]);
    let field = &post.body["components"][0]["components"][0]["placeholder"];
    let texts = [&post.body["content"], &post.body["title"], field].into_iter().chain(labels);
    let prose: String =
        texts.filter_map(|text| text.as_str()).flat_map(|text| text.split('`').step_by(2)).collect();
    let without_tags: String = prose.split(['<', '>']).step_by(2).collect();
    let mut scripts =
        without_tags.chars().filter(|c| c.is_alphabetic() && !c.is_uppercase()).map(|letter| match letter {
            'А'..='ё' => Cyrillic,
            '\u{3000}'.. => Japanese,
            _ => Latin,
        });
    let first = scripts.next().unwrap();
    assert!(scripts.all(|script| script == first), "mixed: {without_tags}");
    first
}

fn give_up_button(post: &Post) -> serde_json::Value {
    post.buttons()
        .map(|button| button["custom_id"].clone())
        .find(|id| id.as_str().unwrap().ends_with(":ask"))
        .unwrap()
}

#[tokio::test]
async fn what_is_public_is_in_the_servers_language_and_what_is_private_in_the_readers() {
    let (discord, _bot) = Discord::with_bot().await;
    let mut ada = discord.seat("ada", discord.channel()).manager();
    ada.locale = "ja";
    ada.say("!settings language klingon").await.refuses("de Deutsch");
    ada.say("!settings language English US").await.refuses("US");
    ada.say("!settings language Русский").await.says("Язык: Русский");

    let board = ada.slash("mastermind", json!({ "digits": 12 })).await.publicly(Message);
    assert_eq!(script(&board), Cyrillic);
    let form = ada.press(&board, board.buttons().next().unwrap()["custom_id"].clone()).await;
    assert_eq!(script(&form), Japanese);
    assert_eq!(script(&ada.submit(&form, "12").await.privately(Message)), Japanese);
    assert_eq!(script(&ada.say("!guess 12").await), Cyrillic);
    let board = ada.submit(&form, &long_guess(1)).await.publicly(Message);
    assert_eq!(script(&board), Cyrillic);
    assert_eq!(script(&ada.press(&board, give_up_button(&board)).await.privately(Message)), Japanese);

    let daily = ada.slash("daily", json!({})).await.privately(Message);
    assert_eq!([script(&daily), script(&ada.click(&daily, "1").await.privately(Edit))], [Japanese; 2]);
    for (locale, expected) in [("vi", Cyrillic), ("en-GB", Latin)] {
        ada.locale = locale;
        assert_eq!(script(&ada.slash("undo", json!({})).await.privately(Message)), expected);
    }

    discord.world().failures.push_back(Failure::Refuse(400, 200_000));
    let without_names = ada.say("!board").await;
    assert!(script(&without_names) == Cyrillic && !without_names.text().contains("<@"));
}

#[tokio::test]
async fn a_communitys_locale_comes_after_the_setting_and_before_the_host() {
    let discord = Discord::new().await;
    let bot = discord.start(&[("DEFAULT_LANGUAGE", "ja")]).await;
    let ada = discord.seat("ada", discord.channel()).manager();
    let spoken = async || script(&ada.say("!guess 1").await);
    assert_eq!(spoken().await, Japanese);
    for (locale, expected) in [("en-US", Latin), ("vi", Japanese), ("ru", Cyrillic)] {
        let mut guild = guild_json(HOME);
        (guild["features"], guild["preferred_locale"]) = (json!(["COMMUNITY"]), locale.into());
        discord.dispatch("GUILD_UPDATE", &guild);
        assert_eq!(spoken().await, expected);
    }
    ada.say("!settings language **en_GB**.").await.says("Language: English");
    assert_eq!(spoken().await, Latin);
    ada.say("!settings language auto").await;
    assert_eq!(spoken().await, Cyrillic);
    assert!(bot.stop("TERM").await.is_ascii());
}

#[tokio::test]
async fn outside_a_server_an_interaction_is_in_its_senders_language_and_text_in_the_hosts() {
    let discord = Discord::new().await;
    let _bot = discord.start(&[("DEFAULT_LANGUAGE", "ja")]).await;
    for channel in [discord.dm(), discord.group_chat()] {
        let mut ann = discord.seat("ann", channel);
        ann.locale = "ru";
        assert_eq!(script(&ann.slash("mastermind", json!({})).await.publicly(Message)), Cyrillic);
        ann.locale = "vi";
        assert_eq!(script(&ann.slash("board", json!({})).await), Japanese);
    }
    assert_eq!(script(&discord.seat("ben", discord.dm()).say("guess 1").await), Japanese);
}

#[tokio::test]
async fn the_language_outlasts_a_restart_and_is_that_of_the_daily_post() {
    let discord = Discord::new().await;
    discord.world().skip_to(10 * 60);
    let bot = discord.start(&[]).await;
    let ada = discord.seat("ada", discord.channel()).manager();
    ada.say(&format!("!settings language ru daily <#{}> 9", ada.channel.id)).await;
    bot.stop("TERM").await;
    discord.world().skipped += Duration::from_secs(60);
    discord.world().skip_to(9 * 60);
    let _bot = discord.start(&[]).await;
    assert_eq!(script(&ada.next().await.says("☀")), Cyrillic);
}

#[tokio::test]
async fn slash_commands_keep_their_names_and_have_translated_descriptions() {
    let (discord, _bot) = Discord::with_bot().await;
    let commands = discord.world().commands.as_array().unwrap().clone();
    let options = commands.iter().flat_map(|command| command["options"].as_array().unwrap());
    for described in commands.iter().chain(options) {
        let locales = described["description_localizations"].as_object().unwrap().keys();
        assert!(locales.eq(["de", "es-ES", "fr", "ja", "pt-BR", "ru", "tr"]), "{described}");
        assert!(described["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
    }
}
