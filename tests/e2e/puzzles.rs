//! Puzzles, as Discord shows them.

use crate::support::{BOT, Discord, numbers};

#[tokio::test]
async fn the_greeting_leads_to_a_puzzle_that_survives_a_restart() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let greeting = ann.say(&format!("<@{BOT}>")).await;
    let puzzle = ann.click_and_wait(&greeting, "Puzzle").await.says("Easy puzzle").says("3 rounds left");
    drop(bot);

    let _bot = discord.start(&[]).await;
    let rows = |text: String| {
        Vec::from_iter(text.lines().filter(|line| line.contains(char::is_numeric)).map(String::from))
    };
    assert_eq!(rows(ann.say("!board").await.text()), rows(puzzle.text()));
    let code = numbers(&discord.sqlite_url(), "SELECT CAST(secret AS BIGINT) FROM games").await[0];
    let solved = ann.say(&code.to_string()).await.says("cracked it in 1 guess!");
    ann.click_and_wait(&solved, "Review").await.says("\n1) ").says("The code was");
    ann.click_and_wait(&solved, "Another puzzle").await.says("3 rounds left");
    ann.say("!stats").await.says("No ranked games").says("Unranked: 1 game, 1 won");
}
