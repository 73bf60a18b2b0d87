//! Games played by text.

use serde_json::json;

use crate::support::{BOT, Discord, long_guess, numbers};

#[tokio::test]
async fn a_shared_game_is_played_to_a_win() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben, cy] = ["ann", "ben", "cy"].map(|name| discord.seat(name, channel));
    cy.submit(&cy.slash("setcode", json!({})).await, "1225").await.says("10 rounds left");

    ann.say("!guess 3 1 2 2").await.says("3 1 2 2 → 1 in place, 2 out of place").says("9 rounds left");
    ben.say("! G 3122").await.refuses("already on the board");
    ben.say("!guess 1 2 x 5").await.refuses("“x” is not a whole number");
    ben.say("!mastermind").await.refuses("A shared game is open");
    ben.say("!giveup").await.refuses("Only its starter");
    ben.say(&format!("<@{BOT}> board"))
        .await
        .says(&format!("3 1 2 2 ●○○· {}", ann.mention()))
        .says("9 rounds left");
    ben.say("!g 1-2-2-5")
        .await
        .says(&format!("{} cracked it in 2 guesses", ben.mention()))
        .says("The code was 1 2 2 5");
    ann.say("!guess 1225").await.refuses("no open game");
}

#[tokio::test]
async fn solo_games_stand_beside_the_shared_one_and_a_dm_needs_no_prefix() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let ann = discord.seat("ann", channel);
    let ben = discord.seat("ben", channel);
    let dm = discord.seat("ann", discord.dm());
    ann.say("!mm -n 12").await.says("Shared game");
    ben.say("!mm -n 12 -r 3 --solo").await.says("Solo game");
    dm.say("mastermind -n 12 -r 1 --shared").await.says("Solo game");

    let guess = long_guess(0);
    ben.say(&format!("!g {guess}")).await.says("Solo game").says("2 rounds left");
    ben.say(&format!("!g {guess}")).await.says("1 round left");
    ann.say(&format!("!g {guess}")).await.says("Shared game").says("9 rounds left");
    dm.say("good luck to me").await.says("!mastermind");
    dm.say(&guess).await.says("Out of rounds").says("The code was");
}

#[tokio::test]
async fn only_peoples_new_messages_count() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let mut drafts = [(); 3].map(|()| ann.draft("!mastermind"));
    drafts[0]["author"]["bot"] = true.into();
    drafts[1]["webhook_id"] = "1".into();
    drafts[2]["type"] = 18.into();
    drafts.iter().for_each(|message| ann.deliver(message));
    discord.dispatch("MESSAGE_UPDATE", &ann.draft("!mastermind"));
    ann.is_ignored("!play some song").await;
    ann.say("!board").await.refuses("no open game");
}

#[tokio::test]
async fn a_move_counts_once_even_across_a_restart() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let moves = ["!mm -n 12 --solo", &format!("!g {}", long_guess(1)), "!giveup", "!mm -n 12 --solo"]
        .map(|text| ann.draft(text));
    for message in &moves {
        ann.deliver(message);
        ann.deliver(message);
        ann.next().await.says("Solo game");
    }
    drop(bot);
    discord.world().nonces.clear();
    let _bot = discord.start(&[]).await;
    moves.iter().for_each(|message| ann.deliver(message));
    ann.say("!board").await.says("10 rounds left");
}

#[tokio::test]
async fn a_signal_finishes_what_is_queued() {
    let discord = Discord::new().await;
    for (signal, stored) in [("TERM", 18), ("INT", 36)] {
        let bot = discord.start(&[]).await;
        let ann = discord.seat("ann", discord.channel());
        ann.say("!mm -n 12 -r 100").await;
        (0..18).for_each(|turn| ann.send(&format!("!g {}", long_guess(turn))));
        discord.seat("ann", discord.channel()).say("!help").await;
        bot.stop(signal).await;
        assert_eq!(discord.world().take_unread().concat().matches('→').count(), 18);
        assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM moves").await, [stored]);
    }
}

#[tokio::test]
async fn every_row_of_the_largest_game_can_be_reached() {
    let discord = Discord::new().await;
    let _bot = discord.start(&[("DISCORD_RATE_LIMIT", "10000")]).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12 -r 100").await;
    for turn in 0..99 {
        ann.say(&format!("!g {}", long_guess(turn))).await;
    }
    ann.say("!board").await.says("79 older rows (!board 2)").says("1 round left");
    let mut pages = String::new();
    for page in 1..=5 {
        pages += &ann.say(&format!("!board {page}")).await.text();
    }
    assert!((0..99).all(|turn| pages.contains(&format!("{:02} {}", turn + 1, long_guess(turn)))));
}

#[tokio::test]
async fn any_command_in_a_reply_goes_to_that_board() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.dm());
    let practice = ann.say("mm -n 12").await;
    let mut finished = practice.clone();
    for (text, expected) in [
        (format!("!guess {}", long_guess(1)), "9 rounds left"),
        (format!("<@{BOT}> {}", long_guess(2)), "8 rounds left"),
        ("!board".into(), "8 rounds left"),
        ("stop".into(), "Given up"),
    ] {
        ann.say("daily").await.says("10 rounds left");
        ann.reply(&practice, &text);
        finished = ann.next().await.says(expected).says("12 digits");
    }
    ann.collapsed(&practice).await;
    // After a restart, only its buttons say whose board it was.
    drop(bot);
    let _bot = discord.start(&[]).await;
    ann.reply(&finished, "!giveup");
    ann.next().await.refuses("That game is over");
    // A collapsed board has no buttons, so the bot asks before it gives up the daily.
    ann.reply(&practice, "!giveup");
    assert!(ann.next().await.buttons().any(|button| button["label"] == "Yes, give up"));
    ann.say("daily").await.says("10 rounds left");
}

#[tokio::test]
async fn giving_up_as_a_question_or_an_example_must_be_confirmed() {
    let (discord, _bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    for start in ["!mm", "!mm --solo"] {
        for text in ["!giveup?".into(), "`!giveup`.".into(), format!("<@{BOT}> stop?")] {
            ann.say(start).await.says("10 rounds left");
            let question = ann.say(&text).await;
            ann.click(&question, "Yes, give up").await.says("The code was");
        }
    }
    ann.slash("daily", json!({})).await;
    let question = ann.say(&format!("<@{BOT}> stop?")).await;
    assert!(question.buttons().any(|button| button["label"] == "Yes, give up"));
}
