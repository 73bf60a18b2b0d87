//! Compare, in a server where 10,000 players have finished today's daily.

use std::time::Duration;

use crate::measure::{UNLIMITED, discord, percentiles, play_during, timed};
use crate::support::{HOME, NO_BACKUPS, execute};

const FINISHERS: u64 = 10_000;

pub async fn run() {
    let discord = discord().await;
    let database = discord.sqlite_url();
    let bot = discord.start(&[UNLIMITED, NO_BACKUPS]).await;
    let asker = discord.seat("asker", discord.channel());
    let finished = asker.crack_the_daily(&database, 6).await;
    bot.stop("TERM").await;

    // Each finisher gets a copy of the asker's game, and a skill of their own.
    let each =
        format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {FINISHERS})");
    let copy = format!(
        "{each} INSERT INTO games (id, mode, owner, digits, colors, rounds, repeats, hard, secret, settled, day) \
         SELECT id + i, mode, 100000 + i, digits, colors, rounds, repeats, hard, secret, settled, day FROM n, games; \
         {each} INSERT INTO moves SELECT game + i, number, event, 100000 + i, action FROM n, moves; \
         {each} INSERT INTO results SELECT game + i, 100000 + i, category, day, won, guesses, i % 100, points FROM n, results; \
         {each} INSERT INTO members SELECT {HOME}, 100000 + i, 'player ' || i, listed_until, first_day FROM n, members"
    );
    execute(&database, &copy).await;

    let bystander = discord.seat("bystander", asker.channel);
    let elsewhere = discord.seat("bystander", discord.channel());
    let compare =
        async || timed(async { asker.click(&finished, "Compare").await.says("Page 1 of 1,667") }).await;
    let mut uncached = Vec::new();
    for _ in 0..10 {
        // A new start has no leaderboard cached.
        let bot = discord.start(&[UNLIMITED, NO_BACKUPS]).await;
        bystander.say("!help").await;
        uncached.push(compare().await);
        bot.stop("TERM").await;
    }
    println!("Compare among {FINISHERS} finishers, uncached: {}", percentiles(&mut uncached));

    let _bot = discord.start(&[UNLIMITED, NO_BACKUPS]).await;
    let (_, mut quiet) = play_during(&elsewhere, tokio::time::sleep(Duration::from_secs(3))).await;
    let mut cached = Vec::new();
    let (_, mut busy) = play_during(&elsewhere, async {
        for _ in 0..200 {
            cached.push(compare().await);
        }
    })
    .await;
    println!("Compare, 200 times in a row: {}", percentiles(&mut cached));
    println!("other commands meanwhile: {}", percentiles(&mut busy));
    println!("other commands with nothing else going on: {}", percentiles(&mut quiet));
}
