//! Collapsing old boards, so that each game has one live board.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Deferral, Edit, Message};
use crate::support::{Discord, Failure, long_guess};

#[tokio::test]
async fn each_new_board_collapses_the_last_to_its_own_line() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let guesses = [1, 2, 3].map(long_guess);
    let start = ann.say("!mm -n 12").await;
    let typed = ann.say(&format!("!g {}", guesses[0])).await;
    let slashed = ann.slash("guess", json!({ "code": guesses[1] })).await;
    ann.send("hm");
    let entered = ann.guess_by_form(&slashed, &guesses[2]).await;
    ann.click(&entered, "Give up").await.privately(Message);
    let end = ann.say("!giveup").await;

    assert_eq!(ann.collapsed(&start).await, "Shared game · 12 digits, 1–9");
    for board in [typed, slashed, entered] {
        assert_eq!(ann.collapsed(&board).await, board.text().lines().next().unwrap());
    }
    ann.say("!mm").await;
    assert!(!discord.world().collapses.contains_key(&end.id), "a game's last board stays");
}

#[tokio::test]
async fn a_press_updates_a_shared_board_in_place_while_it_is_the_newest_message() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    let start = ann.slash("mastermind", json!({ "digits": 12, "rounds": 5 })).await;
    let board = ben.guess_by_form(&start, &long_guess(1)).await.publicly(Edit).says("4 rounds left");
    let form = ben.click(&board, "Guess").await;
    ann.send("good going");
    let moved = ben.submit(&form, &long_guess(2)).await.publicly(Message);
    ann.collapsed(&start).await;

    ann.slash("stats", json!({})).await;
    let moved = ben.guess_by_form(&moved, &long_guess(3)).await.publicly(Message);

    // The first update is lost on its way and sent again. The second must not overtake it.
    let forms = [ann.click(&moved, "Guess").await, ben.click(&moved, "Guess").await];
    discord.world().failures.push_back(Failure::Refuse(502, 0));
    let guesses = [4, 5].map(long_guess);
    let (one, other) =
        tokio::join!(biased; ann.submit(&forms[0], &guesses[0]), ben.submit(&forms[1], &guesses[1]));
    one.publicly(Edit).says("1 round left");
    other.publicly(Edit).says("The code was");
}

#[tokio::test]
async fn a_board_from_before_a_restart_is_collapsed_when_it_is_pressed() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    let first = ann.say(&format!("!g {}", long_guess(1))).await;
    drop(bot);
    let bot = discord.start(&[]).await;
    let second = ann.guess_by_form(&first, &long_guess(2)).await.says("8 rounds left");
    assert_eq!(ann.collapsed(&first).await, first.text().lines().next().unwrap());

    drop(bot);
    let _bot = discord.start(&[]).await;
    ann.say("!giveup").await;
    ann.click(&second, "Hint").await.refuses("is over");
    assert_eq!(ann.collapsed(&second).await, second.text().lines().next().unwrap());
}

#[tokio::test]
async fn a_tap_on_an_old_board_brings_a_new_one_and_a_double_tap_spares_the_last() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let old = ann.say("!mm --solo -n 1 -r 1").await;
    let new = ann.say("!board").await;
    ann.collapsed(&old).await;
    let full = ann.click(&old, "1").await.publicly(Message);
    ann.collapsed(&new).await;
    ann.click(&full, "Guess").await.publicly(Edit).says("The code was");
    ann.click(&full, "Guess").await.refuses("is over");

    // Edits keep their order, so any of the last board would come before this one.
    let next = ann.say("!mm").await;
    ann.say("!board").await;
    ann.collapsed(&next).await;
    assert!(!discord.world().collapses.contains_key(&full.id));
}

#[tokio::test]
async fn a_daily_that_a_button_opens_in_a_dm_is_collapsed_too() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.dm());
    let start = ann.click(&ann.say("hi").await, "Daily").await;
    ann.say("giveup").await;
    assert!(ann.collapsed(&start).await.starts_with("Daily"));
}

#[tokio::test]
async fn in_a_group_chat_the_press_collapses_its_own_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let group = discord.group_chat();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, group));
    let start = ann.slash("mastermind", json!({ "scope": "shared", "digits": 12 })).await;
    ben.guess_by_form(&start, &long_guess(1)).await.publicly(Deferral);
    let board = ben.next().await.publicly(Message).says("9 rounds left");
    assert_eq!(ben.collapsed(&start).await, "Shared game · 12 digits, 1–9");

    let question = ann.click(&board, "Give up").await.publicly(Edit);
    ann.click(&question, "Yes, give up").await.publicly(Deferral);
    ann.next().await.publicly(Message).says("The code was");
    assert_eq!(ann.collapsed(&board).await, board.text().lines().next().unwrap());
}

#[tokio::test]
async fn a_press_shows_how_a_race_ended_on_its_card_and_on_a_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let group = discord.group_chat();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, group));
    let card = ann.slash("race", json!({})).await;
    let board = ben.click(&card, "Play").await;
    discord.world().skipped += Duration::from_secs(11 * 60);
    ann.click(&card, "End").await.publicly(Deferral);
    ann.next().await.says("The code was");
    assert!(ann.collapsed(&card).await.contains("This race is over"));
    ben.click(&board, "1").await.privately(Deferral);
    ben.next().await.refuses("is over");
    assert!(ben.collapsed(&board).await.contains("The code was"));
}

#[tokio::test]
async fn collapses_are_dropped_when_they_pile_up_and_hold_up_no_answer() {
    let discord = Discord::new().await;
    let bot = discord.start(&[("DISCORD_RATE_LIMIT", "10000")]).await;
    let ann = discord.seat("ann", discord.channel());
    discord.world().holds_messages = true;
    ann.slash("mastermind", json!({ "digits": 12, "rounds": 100 })).await;
    for turn in 0..20 {
        ann.slash("guess", json!({ "code": long_guess(turn) })).await.publicly(Message);
    }
    ann.slash("help", json!({})).await;
    discord.world().holds_messages = false;
    bot.stop("TERM").await;
    assert!((10..20).contains(&discord.world().collapses.len()));
}

#[tokio::test]
async fn starting_anew_ends_the_old_board_and_showing_the_game_spares_the_refusal() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await;
    let refusal = ann.say("!mm -r 12").await.refuses("start anew");
    let old = ann.click(&refusal, "Show game").await.publicly(Message).says("10 rounds left");
    ann.click(&refusal, "Start anew").await.publicly(Message).says("12 rounds left");
    assert!(ann.collapsed(&old).await.starts_with("Shared game · 4 digits, 1–9\nGiven up.\nThe code was"));
    assert!(ann.collapsed(&refusal).await.starts_with("Given up.\nThe code was"));
}

#[tokio::test]
async fn a_tap_on_a_merged_message_erases_no_other_answer_even_after_a_restart() {
    let (discord, mut bot) = Discord::with_bot().await;
    discord.world().channel_limit = Some((1, Duration::from_millis(400)));
    for restarts in [false, true] {
        let channel = discord.channel();
        let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
        discord.world().holds_messages = true;
        let requests = discord.world().held;
        ben.send("!undo");
        discord.until("the first answer to leave", |world| world.held > requests).await;
        ben.send("!board");
        ann.send("!mm --solo");
        ann.click(&ann.slash("help", json!({})).await, "Daily").await;
        discord.world().holds_messages = false;
        ben.next().await.refuses("not guessing");
        let merged = ann.next().await.says("no open game").says("10 rounds left");
        if restarts {
            drop(bot);
            bot = discord.start(&[]).await;
        }
        let board = ann.click(&merged, "1").await.publicly(Message);
        assert!(ann.collapsed(&merged).await.contains("no open game"));
        ann.click(&board, "2").await.publicly(Edit).says("1 2 · ·");
    }
}

#[tokio::test]
async fn a_board_is_live_before_discord_has_confirmed_it() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let start = ann.say("!mm -n 12").await;
    discord.world().failures.push_back(Failure::Hang);
    let shown = ann.say("!board").await;
    ann.guess_by_form(&shown, &long_guess(1)).await.publicly(Edit).says("9 rounds left");
    ann.collapsed(&start).await;
}
