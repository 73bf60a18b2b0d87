//! The daily, races and friends' codes, as Discord shows them.

use serde_json::json;

use crate::support::Kind::{Edit, Message};
use crate::support::{Discord, Failure, Post, long_guess, numbers};

#[tokio::test]
async fn an_open_races_card_points_to_end_once_all_have_finished() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    let card = ann.say("!race -n 12 -r 1").await;
    // The answer to a racer and the card's edit come in either order.
    let with_card = async |first: Post| {
        let second = ann.next().await;
        let (board, card) = if first.private { (first, second) } else { (second, first) };
        (board, card.text().contains("press End for the results"))
    };
    let (board, while_playing) = with_card(ann.click(&card, "Play").await).await;
    let (_, when_finished) = with_card(ann.guess_by_form(&board, &long_guess(1)).await).await;
    let (_, with_a_latecomer) = with_card(ben.click(&card, "Play").await).await;
    assert_eq!([while_playing, when_finished, with_a_latecomer], [false, true, false]);
}

#[tokio::test]
async fn a_card_that_is_posted_again_is_kept_up_to_date() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let card = ann.say("!race -n 12 -r 1").await;
    let answers = [ann.click(&card, "Play").await, ann.next().await];
    let board = answers.into_iter().find(|post| post.private).unwrap();
    let copy = ann.say("!board").await.says("0 guesses so far");
    // Once this is answered, the bot has also received its own message through the gateway.
    ann.say("!help").await;
    let answers = [ann.guess_by_form(&board, &long_guess(1)).await, ann.next().await, ann.next().await];
    for id in [card.id, copy.id] {
        assert!(answers.iter().any(|post| post.id == id && post.text().contains("All have finished")));
    }
}

#[tokio::test]
async fn the_daily_stays_private_follows_its_player_and_survives_a_restart() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let dm = discord.seat("ann", discord.dm());
    let invitation = ann.say("!daily").await;
    let board = ann.click(&invitation, "Play").await.privately(Message).says("10 rounds left");
    let secret =
        numbers(&discord.sqlite_url(), "SELECT CAST(secret AS BIGINT) FROM daily_codes").await[0].to_string();
    let wrong = if secret == "1111" { "2222" } else { "1111" };
    ann.guess_by_form(&board, wrong).await.privately(Edit).says("9 rounds left");
    ann.say(&format!("!guess {secret}")).await.refuses("private board");

    drop(bot);
    let _bot = discord.start(&[]).await;
    dm.say(if secret == "3333" { "4444" } else { "3333" }).await.says("Daily").says("8 rounds left");
    let group = discord.seat("ann", discord.group_chat());
    let board = group.slash("daily", json!({})).await.privately(Message).says("8 rounds left");
    let done = group.guess_by_form(&board, &secret).await.privately(Edit).says("Next code <t:");
    assert_eq!(
        done.buttons().map(|button| &button["label"]).collect::<Vec<_>>(),
        ["Compare", "Share", "Review", "Puzzle", "New race", "Set code"]
    );
    group.click_and_wait(&done, "Review").await.privately(Message);
    group.click(&done, "Share").await.publicly(Message).says("3/10\nDaily streak: 1 · Skill");
    group.slash("top", json!({})).await.says("player · 3/10 (+8)");
    group.slash("stats", json!({ "player": ann.user.to_string() })).await.says("1 ranked game, 100% won");

    let question = ann.slash("forget", json!({})).await.privately(Message);
    ann.click(&question, "Delete my data").await.privately(Message).says("deleted");
    dm.say("daily").await.refuses("had your attempt");
}

#[tokio::test]
async fn a_race_pings_only_those_named_and_keeps_its_card_up_to_date() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let ann = discord.seat("ann", channel);
    let ben = discord.seat("ben", channel);
    let card = ann.say(&format!("!race {} -n 12", ben.mention())).await;
    assert_eq!(card.body["allowed_mentions"]["users"], json!([ben.user.to_string()]));

    // The answer and the card's edit travel apart, in either order.
    let with_edit = async |first: Post| {
        let second = ann.next().await;
        let (edit, answer) = if first.id == card.id { (first, second) } else { (second, first) };
        assert_eq!((edit.id, &edit.body["allowed_mentions"]["users"]), (card.id, &json!([])));
        (edit, answer)
    };
    let (_, board) = with_edit(ben.click(&card, "Play").await).await;
    let (edit, board) = with_edit(ben.guess_by_form(&board.privately(Message), &long_guess(1)).await).await;
    assert!(!edit.says("1 guess so far").text().contains(&long_guess(1)));
    ann.click(&card, "End").await.privately(Message).refuses("has not finished");
    let question = ben.click(&board, "Give up").await;
    with_edit(ben.click(&question, "Yes, give up").await).await.1.privately(Edit).says("when the race ends");

    let (edit, result) = with_edit(ann.click(&card, "End").await).await;
    assert_eq!(edit.says("race is over").buttons().count(), 0);
    result.publicly(Message).says("The code was");
}

#[tokio::test]
async fn a_race_in_a_group_chat_shows_progress_on_the_boards_and_ends_in_public() {
    let (discord, _bot) = Discord::with_bot().await;
    let chat = discord.group_chat();
    let ann = discord.seat("ann", chat);
    let ben = discord.seat("ben", chat);
    let card = ann
        .slash("race", json!({ "players": ben.mention(), "digits": 12, "rounds": 1 }))
        .await
        .publicly(Message);
    ann.guess_by_form(&ann.click(&card, "Play").await, &long_guess(1)).await.privately(Edit);
    let board = ben.click(&card, "Play").await.says(&format!("{} · out", ann.mention()));
    ben.guess_by_form(&board, &long_guess(1)).await.privately(Edit);
    ben.next().await.publicly(Message).says("The code was");
}

#[tokio::test]
async fn a_result_that_its_interaction_cannot_carry_is_posted_in_the_channel() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let card = ann.say("!race").await;
    discord.world().failures.push_back(Failure::Refuse(404, 10_062));
    ann.click(&card, "End").await.publicly(Message).says("The code was");
}

#[tokio::test]
async fn no_bot_races_and_a_refusal_is_not_taken_for_the_card() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let mut message = ann.draft("!race <@77>");
    message["mentions"] = json!([{ "id": "77", "username": "music", "bot": true }]);
    ann.deliver(&message);
    ann.next().await.refuses("A bot cannot race");

    let card = ann.say("!race").await;
    let refusal = ann.say("!race").await.refuses("already host");
    ann.click(&refusal, "End").await.publicly(Message).says("The code was");
    assert_eq!(ann.next().await.publicly(Edit).id, refusal.id);
    ann.click(&card, "Play").await.refuses("is over");
    ann.next().await.publicly(Edit).says("The race is over");
}

#[tokio::test]
async fn no_token_and_no_secret_reaches_the_log() {
    let discord = Discord::new().await;
    let bot = discord.start(&[("RUST_LOG", "trace,serenity=trace,sqlx=trace,tungstenite=trace")]).await;
    let channel = discord.channel();
    let ann = discord.seat("ann", channel);
    let ben = discord.seat("ben", channel);
    ann.say("!setcode 1225").await.refuses("Everyone here can read");
    let form = ann.click(&ann.say("!setcode").await, "Set code").await;
    discord.world().failures.push_back(Failure::Refuse(502, 0));
    ann.submit(&form, "975319753197").await.publicly(Message).says("12 digits");
    discord.world().sessions[&0].send_raw(r#"{"op":0,"d":"975319753197"}"#.into());
    ben.say(&format!("!g {}", long_guess(1))).await;
    let log = bot.stop("TERM").await;
    assert!(log.contains("DEBUG"), "{log}");
    for private in ["975319753197", "9 7 5 3", "kept-out-of-logs", "interaction-token"] {
        assert!(!log.contains(private), "{private} is in:\n{log}");
    }
}
