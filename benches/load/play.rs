//! Benchmarks of the commonest commands: guesses, taps, reviews, hints and puzzles.

use std::collections::HashMap;
use std::time::Instant;

use crate::measure::{UNLIMITED, at_each, discord, percentiles, seats, timed};
use crate::support::{Seat, long_guess};

const GAMES: usize = 2000;
const TURNS: u64 = 25;

/// A guess is timed from its event to its answer, which is sent only after the commit.
pub async fn guesses(name: &str, database: &str) {
    let discord = discord().await;
    let bot = discord.start(&[UNLIMITED, ("DATABASE_URL", database)]).await;
    let seats = seats(&discord, GAMES);
    let idle = bot.memory();
    at_each(&seats, 1, async |seat, _| drop(seat.say("!mm -n 12 -r 100").await)).await;
    let guesses: Vec<_> = (0..TURNS).map(|lap| format!("!guess {}", long_guess(lap))).collect();
    let guess = async |seat: &Seat, lap| drop(seat.say(&guesses[lap as usize]).await.says("in place,"));
    let began = Instant::now();
    let mut times = at_each(&seats, TURNS, guess).await;
    let rate = times.len() as f64 / began.elapsed().as_secs_f64();
    println!(
        "{name}: {rate:.0} durable guesses/s, {}, {idle:.1} MB idle, {:.1} MB after",
        percentiles(&mut times),
        bot.memory()
    );
}

/// Each tap redraws a standard board with its pegs and its keypad.
pub async fn taps() {
    let discord = discord().await;
    let bot = discord.start(&[UNLIMITED]).await;
    let seats = seats(&discord, GAMES);
    let mut boards = HashMap::new();
    for seat in &seats {
        boards.insert(seat.user, seat.say("!mm --solo").await);
    }
    let tap = async |seat: &Seat, lap: u64| {
        let key = (1 + lap % 9).to_string();
        seat.click(&boards[&seat.user], &key).await.says(&format!("<:peg{key}:"));
    };
    let began = Instant::now();
    let mut times = at_each(&seats, TURNS, tap).await;
    let rate = times.len() as f64 / began.elapsed().as_secs_f64();
    println!("keypad: {rate:.0} taps/s, {}, {:.1} MB after", percentiles(&mut times), bot.memory());
}

/// A review is timed from its event to its upload, so its search, its picture and its encoding all count.
pub async fn reviews() {
    let discord = discord().await;
    let _bot = discord.start(&[UNLIMITED]).await;
    let seat = discord.seat("player", discord.channel());
    for guesses in [5, 10] {
        let mut times = Vec::new();
        let mut largest = 0;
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
            "review of {guesses} guesses: {}, largest picture {} KB",
            percentiles(&mut times),
            largest / 1000
        );
    }
}

/// Times hints with their reasons, and the making of puzzles, on the standard board.
pub async fn coaching() {
    let discord = discord().await;
    let _bot = discord.start(&[UNLIMITED]).await;
    let seat = discord.seat("player", discord.channel());
    let mut hints = Vec::new();
    for _ in 0..100 {
        seat.say("!mm -r 11").await;
        for guess in ["1123", "5678", "1599", "2468", "3377"] {
            seat.say(&format!("!g {guess}")).await;
            hints.push(timed(seat.say("!hint")).await);
        }
        seat.say("!giveup").await;
    }
    println!("hints: {}", percentiles(&mut hints));
    for level in ["easy", "hard"] {
        let mut times = Vec::new();
        for _ in 0..1000 {
            times.push(
                timed(async { seat.say(&format!("!puzzle {level}")).await.says("3 rounds left") }).await,
            );
            seat.say("!giveup").await;
        }
        println!("{level} puzzles: {}", percentiles(&mut times));
    }
}
