//! Slash commands, buttons, forms and group chats.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Deferral, Deletion, Edit, Message};
use crate::support::{Discord, Failure, connect, long_guess};

#[tokio::test]
async fn slash_and_text_share_games_and_wording() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let options =
        json!({ "digits": 8, "rounds": 5, "colors": 8, "no-repeats": true, "hard": false, "scope": "solo" });
    ann.slash("mastermind", options)
        .await
        .publicly(Message)
        .says("8 digits, 1–8, no repeats")
        .says("5 rounds left");
    let typed = ann.say("!guess 1 2 9").await.refuses("1 to 8");
    ann.slash("guess", json!({ "code": "1 2 9" })).await.privately(Message).refuses(&typed.text());
    ann.slash("board", json!({})).await.publicly(Message).says("Solo game");
    ann.slash("help", json!({ "topic": "daily" })).await.privately(Message).says("/daily");
    ann.say("!giveup").await.says("The code was");

    ann.slash("crack", json!({})).await.says("Try 1 2 3 4");
    let board = ann
        .slash("score", json!({ "out-of-place": 2, "in-place": 1 }))
        .await
        .says("1 in place, 2 out of place");
    ann.click(&board, "Undo").await.publicly(Edit).says("Try 1 2 3 4");
    ann.click(&board, "Undo").await.privately(Message).refuses("another round");
}

#[tokio::test]
async fn a_whole_game_needs_no_command() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let ann = discord.seat("ann", channel);
    let ben = discord.seat("ben", channel);
    let board = ann.say("!mm -n 12 -r 4 --solo").await;

    let form = ann.click(&board, "Guess").await;
    ann.submit(&form, &long_guess(1)).await.publicly(Edit).says("3 rounds left");
    ann.submit(&form, &long_guess(1)).await.privately(Message).refuses("cost no round");
    ann.click_and_wait(&board, "Hint").await.publicly(Edit).says("codes still possible").says("assisted");
    for label in ["Guess", "1", "Hint", "Give up"] {
        ben.click(&board, label).await.privately(Message).refuses("someone else's game");
    }
    ben.submit(&form, &long_guess(2)).await.privately(Message).refuses("someone else's game");

    let question = ann.click(&board, "Give up").await.publicly(Edit).says("3 rounds left");
    let over = ann.click(&question, "Yes, give up").await.publicly(Edit).says("The code was");
    ann.click_and_wait(&over, "Review").await.says("Skill");
    ann.click(&over, "Play again").await.publicly(Message).says("12 digits").says("4 rounds left");
    ann.click(&over, "Play again").await.privately(Message).refuses("already have an open game");
    ann.click(&board, "Give up").await.privately(Message).refuses("That game is over");
    ann.submit(&form, &long_guess(3)).await.privately(Message).refuses("That game is over");
    for id in ["join:0", "join:x", "nonsense", "start:-n 99"] {
        ann.press(&board, id.into()).await.privately(Message).refuses("out of date");
    }
    ann.press(&board, "board:12345:1".into()).await.refuses("no longer here");
    ann.say("!board").await.says("4 rounds left");
}

#[tokio::test]
async fn a_shared_games_buttons_work_days_after_a_restart_and_everyone_sees_the_guess() {
    let (discord, bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let board = discord.seat("ann", channel).say("!mm -n 12").await;
    drop(bot);
    discord.world().skipped = Duration::from_secs(5 * 86_400);
    let _bot = discord.start(&[]).await;
    let ben = discord.seat("ben", channel);
    ben.guess_by_form(&board, &long_guess(1))
        .await
        .publicly(Message)
        .says(&ben.mention())
        .says("9 rounds left");
    discord
        .seat("ben", discord.channel())
        .guess_by_form(&board, &long_guess(2))
        .await
        .refuses("no longer here");
}

#[tokio::test]
async fn one_install_serves_a_whole_group_chat() {
    let (discord, _bot) = Discord::with_bot().await;
    let foreign_server = discord.world().channel(Some(77 << 22), false);
    for chat in [discord.group_chat(), foreign_server] {
        let ann = discord.seat("ann", chat);
        let ben = discord.seat("ben", chat);
        let first = ann
            .slash("mastermind", json!({ "digits": 12, "rounds": 5 }))
            .await
            .publicly(Message)
            .says("Solo game");
        let first = ann.guess_by_form(&first, &long_guess(1)).await.publicly(Edit);
        let own = ben
            .click(&first, "My own game")
            .await
            .publicly(Message)
            .says(&ben.mention())
            .says("5 rounds left");
        discord.world().skipped += Duration::from_secs(3 * 3600);
        ben.guess_by_form(&own, &long_guess(1)).await.publicly(Edit).says("4 rounds left");
        ann.slash("mastermind", json!({ "scope": "shared" })).await.says("Shared game");
        ann.slash("settings", json!({})).await.refuses("server that has added the bot");
    }
}

#[tokio::test]
async fn a_slow_store_defers_with_the_right_visibility() {
    let (discord, _bot) = Discord::with_bot().await;
    let [ann, ben, cy, dee] = ["ann", "ben", "cy", "dee"].map(|name| discord.seat(name, discord.channel()));
    let board = ann.say("!mm -n 12 --solo").await;
    let mut lock = connect(&discord.sqlite_url()).await;
    let mut run = async |sql| sqlx::raw_sql(sql).execute(&mut lock).await.unwrap();

    // The lock outlasts the store's patience, so the public placeholder gives way to a private apology.
    run("BEGIN IMMEDIATE").await;
    let form = ann.click(&board, "Guess").await;
    dee.slash("mastermind", json!({})).await.publicly(Deferral);
    dee.next().await.publicly(Deletion);
    dee.next().await.privately(Message).refuses("did not count");

    let guess = long_guess(1);
    let (guessed, started, daily) = tokio::join!(
        ann.submit(&form, &guess),
        ben.slash("mastermind", json!({})),
        cy.slash("daily", json!({}))
    );
    run("ROLLBACK").await;
    assert_eq!(guessed.publicly(Deferral).id, board.id);
    ann.next().await.publicly(Edit).says("9 rounds left");
    started.publicly(Deferral);
    ben.next().await.publicly(Edit).says("10 rounds left");
    daily.privately(Deferral);
    cy.next().await.privately(Edit).says("Daily");
}

#[tokio::test]
async fn registration_is_retried_and_fits_the_apps_installs() {
    for (config, installs, contexts) in [
        (json!({ "0": {}, "1": {} }), json!([0, 1]), json!([0, 1, 2])),
        (json!({ "0": {} }), json!([0]), json!([0, 1])),
    ] {
        let discord = Discord::new().await;
        discord.world().application["integration_types_config"] = config;
        discord.world().failures.extend([Failure::Refuse(500, 0), Failure::Refuse(400, 30_034)]);
        let log = discord.start(&[]).await.log();
        let commands = discord.world().commands.as_array().unwrap().clone();
        assert!(commands.iter().all(|it| it["integration_types"] == installs && it["contexts"] == contexts));
        assert!(log.contains("Failed to register") && log.contains("integration_type=0"), "{log}");
        assert_eq!(log.contains("integration_type=1"), installs == json!([0, 1]));
        assert_eq!(log.contains("Installation > User Install"), installs == json!([0]));
    }
}

#[tokio::test]
async fn a_late_interaction_counts_only_if_discord_still_takes_its_answer() {
    let (discord, bot) = Discord::with_bot().await;
    let mut ann = discord.seat("ann", discord.channel());
    ann.slash("mastermind", json!({ "digits": 12, "scope": "solo" })).await;
    ann.delay = Duration::from_secs(2);
    let guess = |number| json!({ "code": long_guess(number) });
    assert_eq!(ann.slash("guess", guess(1)).await.kind, Deferral);
    ann.next().await.says("9 rounds left");

    discord.world().failures.push_back(Failure::Refuse(404, 10_062));
    tokio::select! {
        answer = ann.slash("guess", guess(2)) => panic!("{answer:?}"),
        _ = bot.logs("arrived too late") => {}
    }
    ann.say("!board").await.says("9 rounds left");
}
