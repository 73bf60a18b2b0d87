//! When digits that do not address the bot are a guess, and when they are chat.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Discord, Kind, long_guess};

#[tokio::test]
async fn a_reply_to_a_person_is_chat_unless_it_is_a_command() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    ann.say("!mm -n 12 --solo").await;
    let reply = |text: &str, to: Value| {
        let mut message = ann.draft(text);
        message["type"] = 19.into();
        message["referenced_message"] = to;
        ann.deliver(&message);
    };
    reply(&long_guess(1), ben.draft("what is your account number?"));
    reply(&long_guess(2), Value::Null);
    reply(&format!("!guess {}", long_guess(3)), ben.draft("your turn"));
    ann.next().await.says(&long_guess(3)).says("9 rounds left");
}

#[tokio::test]
async fn a_bystanders_code_counts_only_straight_after_the_board() {
    let (discord, bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben, cy, dee] = ["ann", "ben", "cy", "dee"].map(|name| discord.seat(name, channel));
    ann.slash("mastermind", json!({ "digits": 12 })).await;
    ann.send("what is the order number?");
    ann.slash("stats", json!({})).await;
    ben.say(&long_guess(1)).await.says("your guess?");
    ann.say(&long_guess(2)).await.says("9 rounds left");
    ben.send("12");
    ben.say(&long_guess(3)).await.says("your guess?");

    // The second comes before the first one's board.
    ann.say("!board").await;
    discord.world().holds_messages = true;
    ben.send(&long_guess(4));
    cy.send(&long_guess(5));
    discord.world().holds_messages = false;
    while !ann.next().await.text().contains("7 rounds left") {}

    ann.send("nice one");
    ben.say(&long_guess(6)).await.says("6 rounds left");
    drop(bot);
    let _bot = discord.start(&[]).await;
    dee.say(&long_guess(7)).await.says("your guess?");
    cy.say(&long_guess(8)).await.says("5 rounds left");
}

#[tokio::test]
async fn digits_are_not_played_while_their_sender_is_busy_with_a_daily_or_a_race() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let ben = discord.seat("ben", discord.group_chat());
    let ben_here = discord.seat("ben", ann.channel);
    ann.say("!mm -n 12").await;
    let daily = ben.slash("daily", json!({})).await;
    ben_here.say(&long_guess(1)).await.says("your guess?");
    ben_here.say(&format!("!g {}", long_guess(2))).await;
    ben_here.say(&long_guess(3)).await.says("8 rounds left");

    // A tap counts as a use.
    discord.world().skipped += Duration::from_secs(60);
    ben.click(&daily, "1").await;
    ben_here.say(&long_guess(4)).await.says("your guess?");
    discord.world().skipped += Duration::from_secs(6 * 60);
    ann.say(&long_guess(5)).await;
    discord.world().skipped += Duration::from_secs(6 * 60);
    ben_here.say(&long_guess(6)).await.says("6 rounds left");

    let board = ben.click(&ben.slash("race", json!({})).await, "Play").await;
    ben_here.say(&long_guess(7)).await.says("your guess?");
    ben.click(&ben.click(&board, "Give up").await, "Yes, give up").await;
    ben_here.say(&long_guess(8)).await.says("5 rounds left");
}

#[tokio::test]
async fn a_code_that_is_passed_over_is_asked_about_and_only_its_sender_confirms_it() {
    let (discord, bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben, cy] = ["ann", "ben", "cy"].map(|name| discord.seat(name, channel));
    let wait = |minutes: u64| discord.world().skipped += Duration::from_secs(minutes * 60);
    ann.say("!mm -n 12").await;
    ben.send("ooh, what is this?");
    let question = ben.say(&long_guess(1)).await.says(&long_guess(1));
    drop(bot);
    let _bot = discord.start(&[]).await;
    cy.click(&question, "Guess").await.refuses("Only the player who typed");
    ben.click(&question, "Guess").await.says("9 rounds left");
    ben.click(&question, "Guess").await.refuses("already on the board");

    // A question is no move: it neither wakes the game, nor keeps it from its hour of quiet.
    wait(12);
    ben.say(&long_guess(3)).await.says("your guess?");
    ann.say(&long_guess(4)).await.says("your guess?");
    wait(49);
    cy.is_ignored(&long_guess(5)).await;
}

#[tokio::test]
async fn a_server_can_switch_them_off_and_is_then_not_invited_to_type() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel()).manager();
    ann.say("!settings bare-guesses maybe").await.refuses("settings bare-guesses off");
    ann.say("!settings Bare-Guesses OFF").await.says("Bare guesses: off");
    let board = ann.say("!mm -n 12").await.says("The code is set. Press Guess.");
    ann.is_ignored(&long_guess(1)).await;
    ann.reply(&board, &long_guess(2));
    ann.next().await.says("9 rounds left");
    ann.slash("settings", json!({ "bare-guesses": "on" })).await.says("Bare guesses: on");
    ann.say(&long_guess(3)).await.says("8 rounds left");
}

#[tokio::test]
async fn each_question_replaces_that_players_previous_one_unless_it_was_confirmed() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben, cy] = ["ann", "ben", "cy"].map(|name| discord.seat(name, channel));
    ann.say("!mm -n 12").await;
    ann.send("what are your order numbers?");
    let first = ben.say(&long_guess(1)).await.says("your guess?");
    cy.say(&long_guess(2)).await.says("your guess?");
    let second = ben.say(&long_guess(3)).await.says(&long_guess(3));
    ben.click(&second, "Guess").await.says("9 rounds left");

    discord.world().skipped += Duration::from_secs(11 * 60);
    let third = ben.say(&long_guess(4)).await.says("your guess?");
    ben.say(&long_guess(5)).await.says("your guess?");
    discord.until("two deletions", |world| world.deleted.len() == 2).await;
    assert_eq!(discord.world().deleted, [first.id, third.id]);

    ann.say("!giveup").await;
    cy.say("!review").await.refuses("no finished game");
}

#[tokio::test]
async fn a_code_for_a_private_board_gets_a_pointer_and_is_not_played() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.slash("daily", json!({})).await.says("opens a form");
    // A mistyped code gets the pointer only directly after the board.
    ann.say("0123").await.says("private board");
    ann.say("123").await.says("private board");
    ann.is_ignored("12").await;
    ann.is_ignored("12345").await;
    let pointer = ann.say("1234").await.says("private board");
    ann.click(&pointer, "Play").await.privately(Kind::Message).says("10 rounds left");

    // The card is edited at the same time as the board is sent.
    let join = async |message| [ann.click(&message, "Play").await, ann.next().await];
    join(ann.say("!race -n 5").await).await;
    let answers = join(ann.say("12345").await.says("private board")).await;
    answers.into_iter().find(|post| post.private).unwrap().says("Race").says("10 rounds left");
}

#[tokio::test]
async fn a_players_illegal_code_is_explained_only_directly_after_the_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    for start in ["!mm", "!mm --solo"] {
        ann.say(start).await;
        ben.send("123");
        ann.say("0123").await.refuses("too low");
        ann.say("123").await.refuses("Too few digits");
        ann.say("12 34").await.refuses("too high");
        ben.send("how old is that?");
        ann.is_ignored("123").await;
    }
    ann.say("!giveup").await;
    ann.say("!crack").await;
    ann.say("1 2").await.refuses("!score 1 2");
}
