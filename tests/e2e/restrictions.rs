//! Places where Discord gives the bot less than it asks for. The fake fails a test over any forbidden
//! request.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Deferral, Edit, Message};
use crate::support::{BOT, Discord, HOME, long_guess};

const OTHER_SERVER: u64 = 77 << 22;

#[tokio::test]
async fn a_channel_that_the_bot_cannot_view_is_played_by_presses_with_one_live_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let link = format!("client_id={BOT}&scope=bot");
    for (server, advice) in [(HOME, "View Channel"), (OTHER_SERVER, &link)] {
        let channel = discord.world().special_channel(server, |channel| channel.is_hidden = true);
        let ada = discord.seat("ada", channel).manager();
        let ben = discord.seat("ben", channel);
        ada.slash("settings", json!({ "daily": format!("<#{}>", channel.id), "prefix": "?" }))
            .await
            .refuses(advice);
        ada.slash("settings", json!({ "defaults": "-n 12" }))
            .await
            .says("Prefix: !")
            .says("Daily post: automatic");

        let start =
            ada.slash("mastermind", json!({})).await.says("Shared game · 12 digits").says("Press Guess");
        ben.guess_by_form(&start, &long_guess(1)).await.publicly(Deferral);
        let entered = ben.next().await.publicly(Message);
        let slashed = ben.slash("guess", json!({ "code": long_guess(2) })).await;
        let shown = ben.slash("board", json!({})).await;
        for board in [&start, &entered, &slashed] {
            ben.collapsed(board).await;
        }

        // Its token has run out, so only a press collapses it.
        discord.world().skipped += Duration::from_secs(16 * 60);
        let last = ben.slash("board", json!({})).await;
        ada.click(&last, "Give up").await.publicly(Edit).says("for everyone");
        assert!(!discord.world().collapses.contains_key(&shown.id));

        let card = ada.slash("race", json!({})).await;
        ben.click(&card, "Play").await.privately(Message).says("0 guesses so far");
        ada.click(&card, "End").await.publicly(Deferral);
        ada.next().await.says("The code was");
        assert!(ada.collapsed(&card).await.contains("race is over"));
    }
}

#[tokio::test]
async fn where_answers_are_forced_private_a_press_updates_its_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.world().special_channel(OTHER_SERVER, |channel| {
        channel.has_bot = false;
        channel.forces_private = true;
    });
    let ann = discord.seat("ann", channel);
    let solo = ann.slash("mastermind", json!({ "digits": 12 })).await.privately(Message);
    ann.click(&solo, "1").await.privately(Edit);
    let shared = ann.slash("mastermind", json!({ "digits": 12, "scope": "shared", "rounds": 1 })).await;
    ann.guess_by_form(&shared, &long_guess(1)).await.privately(Edit).says("The code was");

    let unseen = "Nobody else can see this";
    ann.slash("race", json!({})).await.says(unseen);
    ann.submit(&ann.slash("setcode", json!({})).await, "1225").await.says(unseen);
    ann.click(&ann.crack_the_daily(&discord.sqlite_url(), 1).await, "Share").await.says(unseen);
}

#[tokio::test]
async fn no_button_posts_in_public_for_a_member_who_may_not_send_messages() {
    let (discord, _bot) = Discord::with_bot().await;
    let [ann, mut ben] = [discord.channel(); 2].map(|channel| discord.seat("ann", channel));
    ben.user += 1;
    let daily = ben.crack_the_daily(&discord.sqlite_url(), 2).await;
    let [help, top, board] = [ann.say("!help").await, ann.say("!top").await, ann.say("!mm -n 12").await];
    ben.may_send = false;
    for (message, label) in [(&daily, "Share"), (&help, "Puzzle"), (&board, "Hint"), (&board, "My own game")]
    {
        ben.click(message, label).await.privately(Message).refuses("may not send messages here");
    }
    ben.guess_by_form(&board, &long_guess(1)).await.privately(Message).refuses("may not send");
    ben.click(&top, "Yesterday").await.privately(Message).says("Yesterday");
    let daily = ben.click_and_wait(&help, "Daily").await.privately(Message).says("cracked it");
    assert!(daily.buttons().all(|button| button["label"] != "Share"));

    let card = ann.say("!race <@77>").await;
    assert_eq!(ben.click(&card, "Play").await.privately(Message).refuses("").buttons().count(), 0);

    let finished = ann.say("!giveup").await;
    ben.click_and_wait(&finished, "Review").await.privately(Message);
    ann.click_and_wait(&finished, "Review").await.publicly(Message);
}
