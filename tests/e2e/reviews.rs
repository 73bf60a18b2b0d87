//! The pictures of a review and a comparison, and the places that take none.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Deferral, Edit, Message};
use crate::support::{Discord, Failure, Post, Seat, connect, long_guess};

/// So small that its review is never slow enough to be deferred.
async fn finish_a_small_game(seat: &Seat) {
    seat.say("!mm -n 2 --solo").await;
    seat.say("!g 12").await;
    seat.say("!giveup").await;
}

#[track_caller]
fn assert_drawn(review: &Post, wants_picture: bool) {
    assert_eq!(
        (review.picture().is_some(), review.text().contains("codes left")),
        (wants_picture, wants_picture)
    );
    assert_eq!(review.text().contains(['●', '○']) || review.text().contains("··"), !wants_picture);
    assert!(review.text().contains("The code was"));
}

#[tokio::test]
async fn each_page_has_its_picture() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 8 -r 20 --solo").await;
    for turn in 0..11 {
        ann.say(&format!("!g {}", &long_guess(turn)[..15])).await;
    }
    ann.say("!giveup").await;
    let first = ann.say("!review").await.says("Page 1 of 2");
    let second = ann.click_and_wait(&first, "More").await.privately(Message);
    for (page, rows) in [(&first, "01. "), (&second, "11. ")] {
        assert_drawn(page, true);
        assert!(page.body["attachments"][0]["description"].as_str().unwrap().starts_with(rows));
    }
}

#[tokio::test]
async fn a_private_game_has_a_private_picture() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let done = ann.crack_the_daily(&discord.sqlite_url(), 2).await;
    assert_drawn(&ann.click_and_wait(&done, "Review").await.privately(Message), true);
    ann.say("!review").await.says("opens in private");
}

#[tokio::test]
async fn without_attach_files_the_lines_go_alone_and_the_upload_is_tried_once_an_hour() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    finish_a_small_game(&ann).await;
    discord.world().forbids_files = true;
    for requests in [2, 1, 1] {
        let before = discord.world().requests;
        assert_drawn(&ann.say("!review").await, false);
        assert_eq!(discord.world().requests - before, requests);
    }
    bot.logs("Allow Attach Files").await;

    discord.world().forbids_files = false;
    discord.world().skipped += Duration::from_secs(3601);
    assert_drawn(&ann.say("!review").await, true);
}

#[tokio::test]
async fn a_file_that_is_refused_for_another_cause_is_not_blamed_on_a_permission() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    finish_a_small_game(&ann).await;
    discord.world().failures.push_back(Failure::Refuse(403, 400_001));
    assert_drawn(&ann.say("!review").await, false);
    bot.logs("code 400001").await;
    assert!(!bot.log().contains("Attach Files"));
}

#[tokio::test]
async fn an_interaction_attaches_where_it_may() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    finish_a_small_game(&ann).await;
    discord.world().failures.push_back(Failure::Refuse(403, 400_001));
    assert_drawn(&ann.slash("review", json!({})).await, false);
    discord.world().failures.extend([Failure::Refuse(400, 50_035), Failure::Refuse(400, 200_000)]);
    assert_drawn(&ann.slash("review", json!({})).await.says("Solo game of a player"), false);

    for (forbids_files, waiter) in [(false, "ben"), (true, "cy")] {
        discord.world().forbids_files = forbids_files;
        assert_drawn(&ann.slash("review", json!({})).await, true);

        // The review waits behind a move that cannot be stored, and so is deferred.
        let mut lock = connect(&discord.sqlite_url()).await;
        sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
        discord.seat(waiter, ann.channel).send("!mm --solo");
        ann.slash("review", json!({})).await.publicly(Deferral);
        let before = discord.world().requests;
        drop(lock);
        let late = [ann.next().await, ann.next().await].into_iter().find(|post| post.kind == Edit);
        assert_drawn(&late.unwrap(), !forbids_files);
        assert_eq!(discord.world().requests - before, 2);
    }
}

#[tokio::test]
async fn a_comparison_is_a_private_picture_or_else_text() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel()).manager();
    discord.seat("ben", ann.channel).crack_the_daily(&discord.sqlite_url(), 3).await;
    let finished = ann.crack_the_daily(&discord.sqlite_url(), 2).await;
    let drawn =
        ann.click_and_wait(&finished, "Compare").await.privately(Message).says("👤 You · 2/10").says("3/10");
    let alt_text = drawn.body["attachments"][0]["description"].as_str().unwrap();
    assert!(drawn.picture().is_some() && alt_text.contains("\nA · 3/10"), "{alt_text}");

    ann.say("!settings board plain").await;
    let as_text = ann.click_and_wait(&finished, "Compare").await.privately(Message).says("●●●●");
    assert!(as_text.picture().is_none());
}
