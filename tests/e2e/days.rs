//! Day boundaries, which follow the host's time zone.

use std::time::Duration;

use serde_json::json;

use crate::support::{BINARY, Discord, TICKS, has, long_guess, numbers};

#[tokio::test]
async fn a_change_of_zone_costs_no_streak_and_gives_no_second_attempt() {
    let discord = Discord::new().await;
    let ann = discord.seat("ann", discord.channel());
    let database = discord.sqlite_url();
    discord.world().skip_to(10 * 60 + 30);
    let bot = discord.start(&[("TIME_ZONE", "pacific/pago_pago"), ("TZ", "Asia/Tokyo")]).await;
    ann.say("!help daily").await.says("midnight (Pacific/Pago Pago)");
    ann.crack_the_daily(&database, 1).await;
    drop(bot);

    // The date there is two days ahead.
    let bot = discord.start(&[("TIME_ZONE", "Pacific/Kiritimati")]).await;
    ann.crack_the_daily(&database, 2).await;
    ann.say("!stats").await.says("Daily streak: 2");
    drop(bot);

    let _bot = discord.start(&[]).await;
    ann.slash("daily", json!({})).await.says("cracked it in 2");
    discord.world().skip_to(1);
    ann.slash("daily", json!({})).await.says("cracked it in 2");
    discord.world().skip_to(0);
    ann.crack_the_daily(&database, 1).await;
    ann.say("!stats").await.says("Daily streak: 3");
}

#[tokio::test]
async fn a_wrong_zone_is_refused_with_an_example() {
    let discord = Discord::new().await;
    for zone in ["Berlin", "UTC+2", "Etc/Unknown", "../../etc/passwd"] {
        has(
            &discord.spawn(&[BINARY], &[("TIME_ZONE", zone)]).exits(1).await,
            &["TIME_ZONE", "Europe/Berlin"],
        );
    }
}

#[tokio::test]
async fn a_daily_command_from_before_midnight_never_gives_a_forgotten_player_the_same_code() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, discord.dm()));
    for forgets_before_midnight in [Some(true), Some(false), None] {
        discord.world().skip_to(23 * 60 + 59);
        ann.say("daily").await;
        ann.say("giveup").await.says("The code was");
        if forgets_before_midnight == Some(true) {
            ann.say("forget confirm").await;
        }
        // With nobody forgotten, a latecomer still gets the day that they asked for.
        let asker = if forgets_before_midnight.is_some() { &ann } else { &ben };
        let late = asker.draft("daily");
        discord.world().skip_to(0);
        discord.tick(&bot).await;
        if forgets_before_midnight == Some(false) {
            ann.say("forget confirm").await;
        }
        asker.deliver(&late);
        asker.next().await.says("10 rounds left");
        let day =
            numbers(&discord.sqlite_url(), "SELECT day FROM games WHERE settled IS NULL ORDER BY id DESC")
                .await[0];
        assert_eq!(day as u64, discord.world().today() - u64::from(forgets_before_midnight.is_none()));
        discord.world().skipped += Duration::from_secs(86_400);
    }
}

#[tokio::test]
async fn every_game_is_in_the_log_line_of_the_hosts_day() {
    let discord = Discord::new().await;
    let bot = discord.start(&[("TIME_ZONE", "Asia/Tokyo"), TICKS]).await;
    let ann = discord.seat("ann", discord.dm());
    // It is 01:00 in Tokyo.
    discord.world().skip_to(16 * 60);
    discord.tick(&bot).await;
    ann.say("mm -n 12 -r 1").await;
    ann.say(&long_guess(1)).await.says("The code was");
    ann.say("daily").await;
    discord.world().skip_to(15 * 60);
    discord.tick(&bot).await;
    has(&bot.log(), &["Finished on 2026-01-08: 2 games"]);
}

#[tokio::test]
async fn a_day_on_which_the_bot_never_ran_breaks_no_streak() {
    let discord = Discord::new().await;
    let ann = discord.seat("ann", discord.dm());
    let day = Duration::from_secs(86_400);
    for streak in 1..=2 {
        let bot = discord.start(&[TICKS]).await;
        discord.tick(&bot).await;
        ann.crack_the_daily(&discord.sqlite_url(), 2).await.says(&format!("Daily streak: {streak}"));
        bot.stop("TERM").await;
        discord.world().skipped += 3 * day;
    }
    let bot = discord.start(&[TICKS]).await;
    discord.tick(&bot).await;
    ann.say("stats").await.says("Daily streak: 2, best 2");
    discord.world().skipped += day;
    ann.say("stats").await.says("Daily streak: 0, best 2");
}
