//! The real binary under load from the fake Discord, on loopback: `cargo bench --bench load`.
//!
//! PostgreSQL is measured too if `TEST_POSTGRES_URL` is set, as it is under `.ci/with-postgres`.

#![allow(
    clippy::print_stdout,
    clippy::unwrap_used,
    reason = "a benchmark reports, and may stop on any error"
)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use support::{BINARY, Discord, HOME, Process, Seat, fresh_postgres, long_guess, numbers};

const UNLIMITED: (&str, &str) = ("DISCORD_RATE_LIMIT", "1000000");
const GAMES: usize = 2000;
const GUESSES_IN_A_GAME: u64 = 25;
const IN_FLIGHT: usize = 200;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if wants("guesses") {
        guesses("SQLite", "data/mastermind.db").await;
        match std::env::var_os("TEST_POSTGRES_URL") {
            Some(_) => guesses("PostgreSQL", &fresh_postgres().await).await,
            None => println!("PostgreSQL: skipped, since TEST_POSTGRES_URL is not set"),
        }
    }
    if wants("records") {
        records().await;
    }
    if wants("reviews") {
        reviews().await;
    }
    if wants("soak") {
        soak().await;
    }
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}

async fn timed(work: impl Future) -> Duration {
    let began = Instant::now();
    work.await;
    began.elapsed()
}

/// Plays `laps` turns at every seat, a fixed number of seats at a time, and returns how long each took.
async fn at_each(seats: &[Seat], laps: u64, turn: impl AsyncFn(&Seat, u64)) -> Vec<Duration> {
    let lane = async |seats: &[Seat]| {
        let mut times = Vec::new();
        for lap in 0..laps {
            for seat in seats {
                times.push(timed(turn(seat, lap)).await);
            }
        }
        times
    };
    join_all(seats.chunks(seats.len() / IN_FLIGHT).map(lane)).await.concat()
}

fn seats(discord: &Discord, count: usize) -> Vec<Seat> {
    let seat = |_| {
        let mut seat = discord.seat("player", discord.channel());
        seat.user = discord.world().id();
        seat
    };
    (0..count).map(seat).collect()
}

/// A guess is timed from its event to its answer, which is sent only after the commit.
async fn guesses(name: &str, database: &str) {
    let discord = Discord::new().await;
    let bot = discord.start(&[UNLIMITED, ("DATABASE_URL", database)]).await;
    let (seats, idle) = (seats(&discord, GAMES), bot.memory());
    at_each(&seats, 1, async |seat, _| drop(seat.say("!mm -n 12 -r 100").await)).await;
    let guesses: Vec<_> = (0..GUESSES_IN_A_GAME).map(|lap| format!("!guess {}", long_guess(lap))).collect();
    let guess = async |seat: &Seat, lap| drop(seat.say(&guesses[lap as usize]).await.says("in place,"));
    let began = Instant::now();
    let mut times = at_each(&seats, GUESSES_IN_A_GAME, guess).await;
    println!(
        "{name}: {:.0} durable guesses/s, p50 {:.1?}, p99 {:.1?}, {idle:.1} MB idle, {:.1} MB after",
        times.len() as f64 / began.elapsed().as_secs_f64(),
        percentile(&mut times, 50),
        percentile(&mut times, 99),
        bot.memory()
    );
}

/// A review is timed from its event to its upload, so its search, its picture and its encoding all count.
async fn reviews() {
    let discord = Discord::new().await;
    let _bot = discord.start(&[UNLIMITED]).await;
    let seat = discord.seat("player", discord.channel());
    for guesses in [5, 10] {
        let (mut times, mut largest) = (Vec::new(), 0);
        for _ in 0..50 {
            seat.say("!mm -r 11").await;
            for guess in
                &["1234", "5678", "1599", "2468", "3377", "9182", "4756", "8821", "6349", "7915"][..guesses]
            {
                seat.say(&format!("!g {guess}")).await;
            }
            seat.say("!giveup").await;
            times.push(
                timed(async { largest = largest.max(seat.say("!review").await.picture().unwrap()) }).await,
            );
        }
        println!(
            "review of {guesses} guesses: p50 {:.1?}, slowest {:.1?}, largest picture {} KB",
            percentile(&mut times, 50),
            percentile(&mut times, 100),
            largest / 1000
        );
    }
}

/// A million finished games by 10,000 players over 300 days. All of them are in the server asked.
async fn records() {
    let discord = Discord::new().await;
    let start = async || {
        let began = Instant::now();
        let bot = discord.spawn(&[BINARY], &[UNLIMITED]);
        bot.logs("is connected").await;
        (bot, began.elapsed())
    };
    start().await.0.stop("TERM").await;
    let (bot, when_empty) = start().await;
    bot.stop("TERM").await;

    let now = discord.world().id();
    let today = discord.world().today();
    let all = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)";
    let fill = format!(
        "{all} INSERT INTO results SELECT i, 1 + i % 10000, CASE i / 10000 % 3 WHEN 0 THEN 'ranked' ELSE 'daily' END, \
         {today} - (i / 10000 * 3 + i % 3), i % 7 > 0, 3 + i * 7 % 11 % 8 FROM n; \
         {all} INSERT INTO games (id, mode, channel, owner, digits, colors, rounds, repeats, hard, secret, settled) \
         SELECT {now} - i, 'solo', i % 5000, 1 + i % 10000, 4, 9, 10, 1, 0, '1225', {now} FROM n; \
         INSERT INTO members SELECT DISTINCT {HOME}, player, 'player ' || player FROM results"
    );
    numbers(&discord.sqlite_url(), &fill).await;
    let (_bot, when_full) = start().await;
    println!("start: {when_empty:.0?} with an empty database, {when_full:.0?} with a million games");

    let seat = discord.seat("player", discord.channel());
    for (name, phrase) in [("stats", "100 ranked games"), ("top", "points")] {
        let mut times = Vec::new();
        for player in 1..=200 {
            let text = if name == "stats" { format!("!stats <@{}>", player * 37) } else { "!top".into() };
            times.push(timed(async { seat.say(&text).await.says(phrase) }).await);
        }
        println!(
            "!{name} in a million games: p50 {:.1?}, slowest {:.1?}",
            percentile(&mut times, 50),
            percentile(&mut times, 100)
        );
    }
    for askers in [0, 50] {
        flood_of_top(&discord, askers).await;
    }
}

/// So many people ask for tables without pause, while another plays.
async fn flood_of_top(discord: &Discord, askers: usize) {
    const SPAN: Duration = Duration::from_secs(25);
    let (askers, player, began) =
        (seats(discord, askers), discord.seat("player", discord.channel()), Instant::now());
    let ask = async |seat: &Seat| {
        let mut count = 0;
        while began.elapsed() < SPAN {
            seat.say(["!top", "!top week", "!top month"][count % 3]).await.says("points");
            count += 1;
        }
        count
    };
    let play = async {
        let mut times = Vec::new();
        while began.elapsed() < SPAN {
            for text in ["!mm -n 12", &format!("!g {}", long_guess(1)), "!stats", "!giveup"] {
                times.push(timed(player.say(text)).await);
            }
        }
        times
    };
    let (asked, mut times) = tokio::join!(join_all(askers.iter().map(ask)), play);
    println!(
        "beside {} !top: other commands p50 {:.1?}, p99 {:.1?}, slowest {:.1?}",
        asked.iter().sum::<usize>(),
        percentile(&mut times, 50),
        percentile(&mut times, 99),
        percentile(&mut times, 100)
    );
}

/// Each lap plays a whole game at every seat, by text, slash command, button and form, amid ordinary chat.
async fn soak() {
    const EVENTS_IN_A_LAP: usize = 25;
    const SEATS: usize = 1000;
    let discord = Discord::new().await;
    let bot: Process = discord.start(&[UNLIMITED]).await;
    let seats = seats(&discord, SEATS);
    let lap = async |seat: &Seat, _| {
        let board = seat.slash("mastermind", json!({ "digits": 12, "scope": "solo" })).await;
        for turn in 0..2 {
            seat.guess_by_form(&board, &long_guess(turn)).await.says("in place,");
            seat.say(&format!("!g {}", long_guess(9 + turn))).await.says("in place,");
            (turn..8).for_each(|_| seat.send("one more after this?"));
        }
        seat.say("!guess oops").await;
        seat.click(&seat.click(&board, "Give up").await, "Yes, give up").await.says("The code was");
    };
    let mut memory = Vec::new();
    for _ in 0..10 {
        for _ in 0..100_000 / (SEATS * EVENTS_IN_A_LAP) {
            at_each(&seats, 1, lap).await;
            discord.world().interactions.clear();
        }
        memory.push(format!("{:.1}", bot.memory()));
    }
    println!("soak, MB after each 100,000 events: {}", memory.join(" "));
}
