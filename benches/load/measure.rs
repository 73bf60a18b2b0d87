//! Helpers that the load benchmarks share.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::support::{Discord, Seat, long_guess};

pub const UNLIMITED: (&str, &str) = ("DISCORD_RATE_LIMIT", "1000000");
const IN_FLIGHT: usize = 200;

/// A fake Discord with room for the pegs, as the real one has.
pub async fn discord() -> Discord {
    let discord = Discord::new().await;
    discord.world().max_emojis = 2000;
    discord
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}

pub async fn timed(work: impl Future) -> Duration {
    let began = Instant::now();
    work.await;
    began.elapsed()
}

/// Plays `laps` turns at every seat, a fixed number of seats at a time, and returns how long each took.
pub async fn at_each(seats: &[Seat], laps: u64, turn: impl AsyncFn(&Seat, u64)) -> Vec<Duration> {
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

/// `count` different users, each in a channel of their own.
pub fn seats(discord: &Discord, count: usize) -> Vec<Seat> {
    let seat = |_| {
        let mut seat = discord.seat("player", discord.channel());
        seat.user = discord.world().id();
        seat
    };
    (0..count).map(seat).collect()
}

/// Formats the median, the 99th percentile and the maximum of `times`.
pub fn percentiles(times: &mut [Duration]) -> String {
    let [p50, p99, slowest] = [50, 99, 100].map(|percent| percentile(times, percent));
    format!("p50 {p50:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}")
}

/// Lets one player play while `work` runs. Returns how long the work took, and how long each command did.
pub async fn play_during(player: &Seat, work: impl Future) -> (Duration, Vec<Duration>) {
    let is_over = Cell::new(false);
    let work = async {
        let took = timed(work).await;
        is_over.set(true);
        took
    };
    tokio::join!(work, play_until(player, || is_over.get()))
}

/// How long each of one player's commands takes, until `is_over`.
pub async fn play_until(player: &Seat, is_over: impl Fn() -> bool) -> Vec<Duration> {
    let mut times = Vec::new();
    while !is_over() {
        for text in ["!mm -n 12", &format!("!g {}", long_guess(1)), "!stats", "!giveup"] {
            times.push(timed(player.say(text)).await);
        }
    }
    times
}
