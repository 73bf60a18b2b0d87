//! How long players wait when many of them use one channel.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::time::sleep;

use crate::measure::{discord, percentiles, timed};
use crate::support::{BINARY, Discord, Kind, Seat, long_guess};

const STRACE: &str = "/usr/bin/strace";

fn crowd(discord: &Discord, count: usize) -> Vec<Seat> {
    let seat = discord.seat("player", discord.channel());
    let mut seats = vec![seat; count];
    seats.iter_mut().for_each(|seat| seat.user = discord.world().id());
    seats
}

/// Ten people guess in one shared game, under Discord's limit of five messages in five seconds and with 200
/// ms for each request.
pub async fn lively_channel() {
    for (name, guesses, per_second) in [("quiet", 10, None), ("lively", 90, Some(1.4))] {
        let discord = discord().await;
        let _bot = discord.start(&[]).await;
        let players = crowd(&discord, 10);
        players[0].say("!mm -n 12 -r 100").await;
        discord.world().channel_limit = Some((5, Duration::from_secs(5)));
        discord.world().buckets.clear();
        discord.world().latency = Duration::from_millis(200);

        let mut rng = StdRng::seed_from_u64(1);
        let send = async {
            let mut sent = Vec::new();
            for number in 0..guesses {
                // Guesses come at random times, or else two seconds apart.
                let pause = per_second.map_or(2.0, |rate: f64| -(1.0 - rng.random::<f64>()).ln() / rate);
                sleep(Duration::from_secs_f64(pause)).await;
                players[rng.random_range(0..10)].send(&format!("!guess {}", long_guess(number)));
                sent.push(Instant::now());
            }
            sent
        };
        let receive = async {
            let mut answered = Vec::new();
            while answered.len() < guesses as usize {
                let scores = players[0].next().await.text().matches('→').count();
                answered.extend(vec![Instant::now(); scores]);
            }
            answered
        };
        let (sent, answered) = tokio::join!(send, receive);
        let mut waits =
            Vec::from_iter(sent.into_iter().zip(answered).map(|(sent, answered)| answered - sent));
        println!("a {name} channel: {}", percentiles(&mut waits));
    }
}

/// Fifty people press Play at once, and a bystander then taps a key. strace makes each sync of the disk take
/// 50 ms.
pub async fn rush_on_a_slow_disk() {
    if !std::path::Path::new(STRACE).exists() {
        return println!("a rush on a slow disk: skipped, since there is no {STRACE}");
    }
    let discord = discord().await;
    let syncs = "--trace=fsync,fdatasync";
    let delay = "--inject=fsync,fdatasync:delay_exit=50ms";
    let _bot =
        discord.start_as(&[STRACE, "-Df", "--seccomp-bpf", "-o/dev/null", syncs, delay, BINARY], &[]).await;
    let players = crowd(&discord, 51);
    let (bystander, players) = players.split_first().unwrap();
    let board = bystander.slash("mastermind", json!({ "scope": "solo" })).await;
    let invitation = bystander.say("!daily").await;

    // The answers share an inbox, so they are told apart by their kind: the tap's is an edit.
    let began = Instant::now();
    let press = async |seat: &Seat, message, label| (seat.click(message, label).await.kind, began.elapsed());
    let presses = players.iter().map(|player| press(player, &invitation, "Play"));
    let answers = join_all(presses.chain([press(bystander, &board, "1")])).await;
    assert!(answers.iter().all(|&(kind, _)| kind != Kind::Deferral), "an answer took over 1.5 s");
    let waits = |wanted| Vec::from_iter(answers.iter().filter(|it| it.0 == wanted).map(|it| it.1));
    println!("50 presses of Play: {}", percentiles(&mut waits(Kind::Message)));
    println!("a tap behind them: {:.1?}", waits(Kind::Edit)[0]);
    println!("one more command afterwards: {:.1?}", timed(bystander.say("!giveup")).await);
}
