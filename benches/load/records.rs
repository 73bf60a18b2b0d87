//! Statistics and tables from a large database.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::measure::{UNLIMITED, discord, play_until, seats, spread, timed};
use crate::support::{BINARY, Discord, HOME, Seat, execute};

/// Stores a million finished games by players 1 to 10,000, over 300 days. All of them are members of [`HOME`].
pub async fn fill(discord: &Discord) {
    let now = discord.world().id();
    let today = discord.world().today();
    let all = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)";
    let fill = format!(
        "{all} INSERT INTO results (game, player, category, day, won, guesses) SELECT i, 1 + i % 10000, CASE i / 10000 % 3 WHEN 0 THEN 'ranked' ELSE 'daily' END, \
         {today} - (i / 10000 * 3 + i % 3), i % 7 > 0, 3 + i * 7 % 11 % 8 FROM n; \
         {all} INSERT INTO games (id, mode, channel, owner, digits, colors, rounds, repeats, hard, secret, settled) \
         SELECT {now} - i, 'solo', i % 5000, 1 + i % 10000, 4, 9, 10, 1, 0, '1225', {now} FROM n; \
         INSERT INTO members (community, player, name) SELECT DISTINCT {HOME}, player, 'player ' || player FROM results"
    );
    execute(&discord.sqlite_url(), &fill).await;
}

pub async fn run() {
    let discord = discord().await;
    let start = async || {
        let began = Instant::now();
        let bot = discord.spawn(&[BINARY], &[UNLIMITED]);
        bot.logs("is connected").await;
        (bot, began.elapsed())
    };
    start().await.0.stop("TERM").await;
    let (bot, when_empty) = start().await;
    bot.stop("TERM").await;

    fill(&discord).await;
    let (_bot, when_full) = start().await;
    println!("start: {when_empty:.0?} with an empty database, {when_full:.0?} with a million games");

    let seat = discord.seat("player", discord.channel());
    for (name, phrase) in [("stats", "100 ranked games"), ("top", "points")] {
        let mut times = Vec::new();
        for player in 1..=200 {
            let text = if name == "stats" { format!("!stats <@{}>", player * 37) } else { "!top".into() };
            times.push(timed(async { seat.say(&text).await.says(phrase) }).await);
        }
        println!("!{name} in a million games: {}", spread(&mut times));
    }
    for askers in [0, 50] {
        flood_of_top(&discord, askers).await;
    }
}

/// So many people ask for tables without pause, while another plays.
async fn flood_of_top(discord: &Discord, askers: usize) {
    const SPAN: Duration = Duration::from_secs(25);
    let askers = seats(discord, askers);
    let player = discord.seat("player", discord.channel());
    let began = Instant::now();
    let ask = async |seat: &Seat| {
        let mut count = 0;
        while began.elapsed() < SPAN {
            seat.say(["!top", "!top week", "!top month"][count % 3]).await.says("points");
            count += 1;
        }
        count
    };
    let play = play_until(&player, || began.elapsed() >= SPAN);
    let (asked, mut times) = tokio::join!(join_all(askers.iter().map(ask)), play);
    println!("beside {} !top: other commands {}", asked.iter().sum::<usize>(), spread(&mut times));
}
