//! Statistics and leaderboards from a large database.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::measure::{UNLIMITED, discord, percentiles, play_during, play_until, seats, timed};
use crate::support::{BINARY, Discord, HOME, NO_BACKUPS, Seat, execute};

/// Stores a million finished games by players 1 to 10,000, over 300 days. All of them are members of
/// [`HOME`].
pub async fn fill(discord: &Discord) {
    let now = discord.world().id();
    let today = discord.world().today();
    let all = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)";
    let fill = format!(
        "{all} INSERT INTO results (game, player, category, day, won, guesses) SELECT i, 1 + i % 10000, CASE i / 10000 % 3 WHEN 0 THEN 'ranked' ELSE 'daily' END, \
         {today} - (i / 10000 * 3 + i % 3), i % 7 > 0, 3 + i * 7 % 11 % 8 FROM n; \
         UPDATE results SET points = won * (11 - guesses); \
         {all} INSERT INTO games (id, mode, channel, owner, digits, colors, rounds, repeats, hard, secret, settled) \
         SELECT {now} - i, 'solo', i % 5000, 1 + i % 10000, 4, 9, 10, 1, 0, '1225', {now} FROM n; \
         INSERT INTO members (community, player, name, listed_until) SELECT DISTINCT {HOME}, player, 'player ' || player, {today} + 30 FROM results"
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
        println!("!{name} in a million games: {}", percentiles(&mut times));
    }
    for askers in [0, 50] {
        flood_of_top(&discord, askers).await;
    }
    leaderboards_of_a_large_server().await;
}

/// Times the month's leaderboard and that of all time for 100,000 players, each with ten dailies of the last
/// 100 days, in which they also ran 10,000 races.
async fn leaderboards_of_a_large_server() {
    let discord = discord().await;
    discord.world().skipped += Duration::from_secs(20 * 86_400);
    discord.start(&[UNLIMITED]).await.stop("TERM").await;
    // A quarter of an hour, as a difference of ids.
    const RACES_APART: u64 = 900_000 << 22;
    let now = discord.world().id();
    let today = discord.world().today();
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999) \
         INSERT INTO results SELECT i, 1 + i / 10, 'daily', {today} - i % 10 * 10, 1, 3 + i % 7, 90, 8 - i % 7 FROM n; \
         INSERT INTO lifetime_points SELECT player, SUM(points) FROM results GROUP BY player; \
         INSERT INTO members (community, player, name, listed_until) SELECT {HOME}, player, 'player ' || player, {today} FROM lifetime_points; \
         INSERT INTO race_wins SELECT {now} - player * {RACES_APART}, {HOME}, player FROM members WHERE player <= 10000"
    );
    execute(&discord.sqlite_url(), &fill).await;
    let [asker, player] = ["asker", "player"].map(|name| discord.seat(name, discord.channel()));
    for period in ["month", "all", "month", "all"] {
        // A new start has nothing cached.
        let bot = discord.start(&[UNLIMITED, NO_BACKUPS]).await;
        let ask = async { asker.say(&format!("!top {period}")).await.says("points") };
        let (took, mut times) = play_during(&player, ask).await;
        println!("!top {period} of 100,000 players: {took:.0?}, other commands {}", percentiles(&mut times));
        bot.stop("TERM").await;
    }
}

/// Times one player's commands while `askers` other people send `!top` without pause.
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
    println!("beside {} !top: other commands {}", asked.iter().sum::<usize>(), percentiles(&mut times));
}
