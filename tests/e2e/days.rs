//! The day is the host's.

use serde_json::json;

use crate::support::{BINARY, Discord, has};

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
