//! The longest that a move waits while the bot does other work on a database of a million results.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::measure::{UNLIMITED, discord, percentiles, play_during};
use crate::records;
use crate::support::{Discord, HOME, Seat, TICKS, execute, numbers};

/// The servers beside [`HOME`], which have ten of its players each.
const SMALL_SERVERS: u64 = 1000;
const EXPIRING_GAMES: u64 = 50_000;
const MINUTE: Duration = Duration::from_secs(60);

pub async fn run() {
    let discord = discord().await;
    let database = discord.sqlite_url();
    let readers = prepare(&discord).await;
    let bot = discord.start(&[UNLIMITED, TICKS]).await;
    let player = discord.seat("player", discord.channel());
    let bystander = discord.seat("bystander", discord.channel());
    bystander.say("!help").await;
    discord.tick(&bot).await;
    let tick_after = async |minutes| {
        discord.world().skipped += MINUTE * minutes;
        discord.tick(&bot).await;
    };

    report(&format!("a sweep of {EXPIRING_GAMES} games"), &player, tick_after(30)).await;
    assert_eq!(numbers(&database, "SELECT COUNT(*) FROM games WHERE channel = 9999").await, [0]);

    report(&format!("{} daily posts", readers.len()), &player, tick_after(30)).await;
    for reader in &readers {
        reader.next().await.says("Yesterday").says("299 day streak");
    }

    let mut leaver = discord.seat("leaver", discord.channel());
    let mut forget = async |users: RangeInclusive<u64>| {
        for user in users {
            leaver.user = user;
            leaver.say("!forget confirm").await.says("deleted");
            discord.tick(&bot).await;
        }
    };
    report("100 of !forget", &player, forget(1..=100)).await;

    // Most of that is the edits of the large server's post, which lists them. Now no post is edited.
    execute(&database, "UPDATE posts SET message = NULL").await;
    report("100 of !forget that change no post", &player, forget(101..=200)).await;

    report("the next day's backup", &player, tick_after(16 * 60)).await;
    assert_eq!(bot.log().matches("Wrote the daily backup").count(), 1);

    report("the VACUUM after those deletions", &player, tick_after(3 * 60)).await;
    assert_eq!(numbers(&database, "SELECT COUNT(*) FROM scrubs").await, [0]);
}

/// Fills the database at eight in the morning. Some games expire at a quarter past, and every server's post
/// is at nine. Every result is a daily, so each server has a streak of 299 days. Returns a seat in the
/// channel of each post.
async fn prepare(discord: &Discord) -> Vec<Seat> {
    discord.world().skip_to(8 * 60);
    discord.start(&[UNLIMITED]).await.stop("TERM").await;
    records::fill(discord).await;
    let guilds: Vec<_> = (0..=SMALL_SERVERS).map(|number| HOME + (number << 22)).collect();
    let mut readers = Vec::new();
    let mut settings = Vec::new();
    for &guild in &guilds {
        let channel = discord.world().channel(Some(guild), true);
        settings.push(format!("({guild}, 'daily', '<#{}> 09:00')", channel.id));
        readers.push(discord.seat("reader", channel));
    }
    discord.world().guilds = guilds;
    let age = MINUTE * (30 * 24 * 60 - 15);
    let long_ago = discord.world().id() - ((age.as_millis() as u64) << 22);
    let fill = format!(
        "INSERT INTO settings VALUES {}; \
         UPDATE results SET category = 'daily'; \
         INSERT INTO members (community, player, name, listed_until) SELECT {HOME} + ((1 + player % {SMALL_SERVERS}) << 22), player, name, listed_until FROM members; \
         INSERT INTO won_days SELECT guild, day FROM settings, (SELECT DISTINCT day FROM results); \
         INSERT INTO games (id, mode, channel, owner, digits, colors, rounds, repeats, hard, secret, settled) \
         SELECT {long_ago} - game, 'solo', 9999, player, 4, 9, 10, 1, 0, '1225', {long_ago} FROM results LIMIT {EXPIRING_GAMES}",
        settings.join(", ")
    );
    execute(&discord.sqlite_url(), &fill).await;
    readers
}

async fn report(name: &str, player: &Seat, work: impl Future) {
    let (took, mut times) = play_during(player, work).await;
    println!("{name}: {took:.1?}, other commands {}", percentiles(&mut times));
}
