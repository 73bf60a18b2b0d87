//! The daily posts of many servers, all set for the same minute, and their edits through the day.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::measure::{UNLIMITED, discord, percentiles, play_during};
use crate::support::{Discord, HOME, Post, Process, Seat, execute, numbers};

const SERVERS: u64 = 10_000;
const PLAYERS_IN_EACH: u64 = 5;
/// The days that have results: the evening of the start, and the soak's ten.
const DAYS: u64 = 11;
/// Few enough that the other commands are measured beside the posts' edits, and not beside a flood of
/// guesses.
const PLAYING_AT_ONCE: usize = 4;

pub struct Servers {
    /// One in the channel of each post.
    readers: Vec<Seat>,
    clock: Seat,
}

impl Servers {
    /// Starts the bot in the evening, in servers whose players have cracked today's daily and those of the
    /// next days. Each server also has a reader, who has yet to play. Today's posts are marked as skipped, or
    /// the bot would make them up.
    pub async fn start(discord: &Discord) -> (Self, Process) {
        discord.world().skip_to(20 * 60);
        discord.start(&[UNLIMITED]).await.stop("TERM").await;
        let mut readers = Vec::new();
        let mut settings = Vec::new();
        for guild in (1..=SERVERS).map(|number| HOME + (number << 22)) {
            discord.world().guilds.push(guild);
            let channel = discord.world().channel(Some(guild), true);
            settings.push(format!("({guild}, 'daily', '<#{}> 09:00')", channel.id));
            let mut reader = discord.seat("reader", channel);
            reader.user = discord.world().id();
            readers.push(reader);
        }
        let today = discord.world().today();
        let last = SERVERS * PLAYERS_IN_EACH - 1;
        let count = |name, last| {
            format!("{name}(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM {name} WHERE i < {last})")
        };
        let all = format!("WITH RECURSIVE {}, {}", count("p", last), count("d", DAYS - 1));
        let fill = format!(
            "INSERT INTO settings VALUES {}; \
             INSERT INTO posts (guild, day, channel, claimed, state) SELECT guild, {today}, 0, 0, 'skipped' FROM settings; \
             {all} INSERT INTO members (community, player, name, listed_until) SELECT {HOME} + ((1 + i % {SERVERS}) << 22), 1 + i, 'player ' || i, {today} + 30 FROM p; \
             {all} INSERT INTO results (game, player, category, day, won, guesses, points) SELECT p.i * {DAYS} + d.i, 1 + p.i, 'daily', {today} + d.i, 1, 3 + p.i % 7, 8 - p.i % 7 FROM p, d",
            settings.join(", ")
        );
        execute(&discord.sqlite_url(), &fill).await;
        let bot = discord.start(&[UNLIMITED]).await;
        let clock = discord.seat("player", discord.channel());
        // Its answer comes after every server has been announced.
        clock.say("!help").await;
        (Self { readers, clock }, bot)
    }

    /// Moves on to nine the next morning, and reads every post.
    pub async fn next_morning(&self, discord: &Discord) {
        discord.world().skipped += Duration::from_secs(60);
        discord.world().skip_to(9 * 60);
        self.clock.send("good morning");
        self.read_every_post("Yesterday · ").await;
    }

    async fn read_every_post(&self, expected: &str) {
        // They come in no order, so one of them can take longer than a reader would wait.
        let began = Instant::now();
        while !self.readers.iter().all(Seat::has_unread) {
            assert!(began.elapsed() < Duration::from_secs(300), "a post is missing");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        for reader in &self.readers {
            reader.next().await.says(expected);
        }
    }

    /// The readers of the first `servers` servers each crack the daily in three guesses. Returns when each of
    /// their posts shows that.
    pub async fn play_the_daily(&self, discord: &Discord, servers: usize) {
        self.crack_the_daily(discord, servers).await;
        let shows_the_reader =
            |edits: &&Vec<Post>| edits.last().is_some_and(|it| it.text().contains("6 finished"));
        let began = Instant::now();
        while discord.world().post_edits.values().filter(shows_the_reader).count() < servers {
            assert!(began.elapsed() < Duration::from_secs(300), "an edit is missing");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        discord.world().post_edits.clear();
    }

    async fn crack_the_daily(&self, discord: &Discord, servers: usize) {
        let readers = &self.readers[..servers];
        readers[0].slash("daily", json!({})).await;
        let newest = "SELECT CAST(secret AS BIGINT) FROM daily_codes ORDER BY day DESC";
        let code = numbers(&discord.sqlite_url(), newest).await[0];
        let guesses = if [1234, 5567].contains(&code) { [1243, 5576, code] } else { [1234, 5567, code] };
        let play = async |lane: &[Seat]| {
            for reader in lane {
                reader.slash("daily", json!({})).await.says("10 rounds left");
                for guess in guesses {
                    reader.guess_by_slash(guess).await;
                }
            }
        };
        join_all(readers.chunks(servers / PLAYING_AT_ONCE).map(play)).await;
        discord.world().interactions.clear();
    }
}

pub async fn run() {
    let discord = discord().await;
    let (servers, bot) = Servers::start(&discord).await;
    let player = discord.seat("player", discord.channel());
    let report = |name: &str, (took, mut times): (Duration, Vec<Duration>)| {
        println!(
            "{name}: {took:.1?}, {:.1} MB after, other commands {}",
            bot.memory(),
            percentiles(&mut times)
        );
    };
    report("nothing else going on", play_during(&player, tokio::time::sleep(Duration::from_secs(5))).await);
    report(&format!("{SERVERS} daily posts"), play_during(&player, servers.next_morning(&discord)).await);
    let day = servers.play_the_daily(&discord, SERVERS as usize);
    report("a daily in each server, until its post shows it", play_during(&player, day).await);

    // The next day no server has a schedule, and every automatic post becomes due at the same moment.
    bot.stop("TERM").await;
    execute(&discord.sqlite_url(), "DELETE FROM settings; UPDATE posts SET message = NULL").await;
    discord.world().skipped += Duration::from_secs(86_400);
    let bot = discord.start(&[UNLIMITED]).await;
    servers.clock.say("!help").await;
    let make_them_due = "INSERT INTO posts (guild, day, channel, claimed, state) \
                         SELECT guild, day + 1, channel, 0, 'due' FROM posts";
    execute(&discord.sqlite_url(), make_them_due).await;
    discord.world().shows_automatic_posts = true;
    let automatic = async {
        discord.world().skipped += Duration::from_secs(10);
        discord.tell_the_time();
        servers.read_every_post("Yesterday · ").await
    };
    let (took, mut times) = play_during(&player, automatic).await;
    println!(
        "{SERVERS} automatic posts: {took:.1?}, {:.1} MB after, other commands {}",
        bot.memory(),
        percentiles(&mut times)
    );
}
