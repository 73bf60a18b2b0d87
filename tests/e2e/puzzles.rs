//! Puzzles, as Discord shows them.

use crate::support::{BOT, Discord, execute};

/// The binary cannot be given a seed, so this replaces its random puzzle with a fixed one: three given rows,
/// and three more rounds.
const FIX_THE_PUZZLE: &str = "UPDATE games SET secret = '2953', rounds = 6; DELETE FROM moves WHERE number > 0; \
    INSERT INTO moves (game, number, event, action) SELECT game, column1, event, column2 FROM moves, \
    (VALUES (1, 'given 5923'), (2, 'given 4214'), (3, 'given 1522'))";

#[tokio::test]
async fn the_greeting_leads_to_a_puzzle_and_a_stored_puzzle_is_played_to_its_review() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    let greeting = ann.say(&format!("<@{BOT}>")).await;
    ann.click_and_wait(&greeting, "Puzzle").await.says("Easy puzzle").says("3 rounds left");
    drop(bot);

    execute(&discord.sqlite_url(), FIX_THE_PUZZLE).await;
    let _bot = discord.start(&[]).await;
    ann.say("!board").await.says("1 5 9 2 3 ●●○○\n2 4 2 1 4 ○···\n3 1 5 2 2 ○○··").says("3 rounds left");
    let solved = ann.say("2953").await.says("cracked it in 1 guess!");
    ann.click_and_wait(&solved, "Review").await.says("\n6) ").says("The code was 2 9 5 3");
    ann.click_and_wait(&solved, "Another puzzle").await.says("3 rounds left");
    ann.say("!stats").await.says("No ranked games").says("Unranked: 1 game, 1 won");
}
