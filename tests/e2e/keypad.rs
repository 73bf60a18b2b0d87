//! Entering a guess on the keypad.

use serde_json::json;

use crate::pegs::{FAST, with_room_for};
use crate::support::Kind::{Edit, Message};
use crate::support::{Discord, Post, numbers};

fn disabled(board: &Post) -> String {
    board.buttons().filter(|key| key["disabled"] == true).map(|key| key["label"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn taps_write_nothing_and_survive_a_restart_and_a_double_tap_is_one_guess() {
    let discord = with_room_for(2000).await;
    let bot = discord.start(&[FAST]).await;
    let ann = discord.seat("ann", discord.channel());
    let mut board = ann.slash("mastermind", json!({ "scope": "solo", "digits": 12 })).await;
    assert_eq!(board.buttons().filter(|key| key["emoji"].is_object()).count(), 9);
    for key in ["1", "2", "9", "⌫"] {
        board = ann.click(&board, key).await.publicly(Edit);
    }
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM moves").await, [0]);
    drop(bot);
    let _bot = discord.start(&[FAST]).await;
    for _ in 0..10 {
        board = ann.click(&board, "3").await;
    }
    ann.click(&board, "Guess").await.publicly(Edit).says("1 2 3 3 3 3 3 3 3 3 3 3 →").says("9 rounds left");
    ann.click(&board, "Guess").await.privately(Message).refuses("cost no round");
    // The old board's draft has been played, so it does not come back.
    ann.click(&board, "⌫").await.publicly(Edit).says("2 · · ·").says("9 rounds left");
}

#[tokio::test]
async fn used_digits_are_disabled_and_the_form_takes_over_a_part_of_a_guess() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let board = ann.say("!mm --solo -n 3 -c 6 --no-repeats").await;
    assert_eq!(disabled(&board), "⌫");
    let board = ann.click(&ann.click(&board, "5").await, "2").await.says("5 2 ·");
    assert_eq!(disabled(&board), "25");
    let form = ann.click(&board, "Guess").await;
    let field = &form.body["components"][0]["components"][0];
    assert_eq!([&field["label"], &field["value"]], ["3 different digits from 1 to 6", "52"]);
    assert_eq!(disabled(&ann.click(&board, "1").await), "123456");
}
