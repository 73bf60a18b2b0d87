//! A soak test, which shows whether memory stays flat over ten simulated days.

use serde_json::json;

use crate::measure::{at_each, discord, seats};
use crate::posts::Servers;
use crate::support::{Seat, long_guess};

const EVENTS_IN_A_DAY: usize = 100_000;
const EVENTS_IN_A_LAP: usize = 25;
const SEATS: usize = 1000;

/// Each day has its daily posts and its backup, dailies for which the posts are edited, and puzzles. Each lap
/// plays a whole game at every seat, by text, slash command, keypad and form, amid ordinary chat.
pub async fn run() {
    let discord = discord().await;
    let (servers, bot) = Servers::start(&discord).await;
    let seats = seats(&discord, SEATS);
    let lap = async |seat: &Seat, _| {
        let board = seat.slash("mastermind", json!({ "digits": 12, "scope": "solo" })).await;
        let mut tapped = board.clone();
        for key in ["1", "2", "⌫", "3"] {
            tapped = seat.click(&tapped, key).await;
        }
        for turn in 0..2 {
            seat.guess_by_form(&board, &long_guess(turn)).await.says("in place,");
            seat.say(&format!("!g {}", long_guess(9 + turn))).await.says("in place,");
            (turn..6).for_each(|_| seat.send("one more after this?"));
        }
        seat.say("!guess oops").await;
        seat.click(&seat.click(&board, "Give up").await, "Yes, give up").await.says("The code was");
    };
    for day in 1..=10 {
        servers.next_morning(&discord).await;
        servers.play_the_daily(&discord, SEATS).await;
        for seat in &seats {
            for command in ["!puzzle hard", "!hint", "!giveup", "!review"] {
                assert!(!seat.say(command).await.text().starts_with('⚠'));
            }
        }
        for _ in 0..EVENTS_IN_A_DAY / (SEATS * EVENTS_IN_A_LAP) {
            at_each(&seats, 1, lap).await;
            discord.world().interactions.clear();
        }
        println!("soak: {:.1} MB after day {day} of {EVENTS_IN_A_DAY} events", bot.memory());
    }
}
