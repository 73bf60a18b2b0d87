//! The form for a guess.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Deferral, Form};
use crate::support::{Discord, Failure, connect, long_guess};

#[tokio::test]
async fn it_shows_the_rows_as_they_are_now_and_no_stale_draft() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let tapped = ann.click(&ann.say("!mm -n 12 --solo").await, "5").await;
    let first = ann.click(&tapped, "Guess").await;
    assert_eq!((first.form_text(), &first.buttons().next().unwrap()["value"]), (None, &json!("5")));
    ann.submit(&first, &long_guess(1)).await.says("9 rounds left");

    let second = ann.click(&tapped, "Guess").await;
    let shown = second.form_text().unwrap();
    assert!(
        shown.starts_with(&format!("1 {} ", long_guess(1))) && shown.ends_with("9 rounds left"),
        "{shown}"
    );
    assert!(second.buttons().next().unwrap()["value"].is_null());
    assert_ne!(first.body["custom_id"], second.body["custom_id"]);
    ann.submit(&second, &long_guess(2)).await.says("8 rounds left");

    let [one, other] = [ann.slash("setcode", json!({})).await, ann.slash("setcode", json!({})).await];
    assert_ne!(one.body["custom_id"], other.body["custom_id"], "a phone would show the abandoned secret");
}

#[tokio::test]
async fn a_refused_one_comes_plain_and_is_not_tried_again_for_a_while() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let board = ann.guess_by_form(&ann.say("!mm -n 12 --solo").await, &long_guess(1)).await;
    discord.world().failures.push_back(Failure::Refuse(400, 50_035));
    assert_eq!(ann.click(&board, "Guess").await.privately(Form).form_text(), None);
    bot.logs("Forms leave out the board").await;
    assert_eq!(ann.click(&board, "Guess").await.form_text(), None);
    discord.world().skipped += Duration::from_secs(5 * 60);
    assert!(ann.click(&board, "Guess").await.form_text().is_some());
}

#[tokio::test]
async fn a_refusal_is_remembered_and_its_field_logged_even_if_the_retry_fails() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let board = ann.guess_by_form(&ann.say("!mm -n 12 --solo").await, &long_guess(1)).await;
    discord.world().failures.extend([Failure::Refuse(400, 50_035), Failure::Refuse(404, 10_062)]);
    tokio::select! {
        _ = ann.click(&board, "Guess") => panic!("both forms were refused"),
        () = bot.logs("Failed to answer an interaction") => {}
    }
    assert!(bot.log().contains("body.components.0.content: TOO_LONG") && !bot.log().contains("quotes"));
    assert_eq!(ann.click(&board, "Guess").await.privately(Form).form_text(), None);
}

#[tokio::test]
async fn it_does_not_wait_for_a_slow_store() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let board = ann.guess_by_form(&ann.say("!mm -n 12 --solo").await, &long_guess(1)).await;
    let mut lock = connect(&discord.sqlite_url()).await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    ann.slash("guess", json!({ "code": long_guess(2) })).await.publicly(Deferral);
    assert_eq!(ann.click(&board, "Guess").await.privately(Form).form_text(), None);
    sqlx::raw_sql("ROLLBACK").execute(&mut lock).await.unwrap();
    ann.next().await.says("8 rounds left");
}
