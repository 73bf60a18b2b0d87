//! The morning post of many servers, all set for the same minute.

use std::time::{Duration, Instant};

use crate::measure::{UNLIMITED, discord, play_during, spread};
use crate::support::{Discord, HOME, Process, Seat, execute};

const SERVERS: u64 = 10_000;
const PLAYERS_IN_EACH: u64 = 5;
const DAYS: u64 = 10;

pub struct Servers {
    /// One in the channel of each post.
    readers: Vec<Seat>,
    clock: Seat,
}

impl Servers {
    /// Starts the bot in the evening, in servers whose players have cracked today's daily and those of the next days.
    /// Today's posts are marked as skipped, or the bot would make them up.
    pub async fn start(discord: &Discord) -> (Self, Process) {
        discord.world().skip_to(20 * 60);
        discord.start(&[UNLIMITED]).await.stop("TERM").await;
        let mut readers = Vec::new();
        let mut settings = Vec::new();
        for guild in (1..=SERVERS).map(|number| HOME + (number << 22)) {
            discord.world().guilds.push(guild);
            let channel = discord.world().channel(Some(guild), true);
            settings.push(format!("({guild}, 'daily', '<#{}> 09:00')", channel.id));
            readers.push(discord.seat("reader", channel));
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
             {all} INSERT INTO members (community, player, name) SELECT {HOME} + ((1 + i % {SERVERS}) << 22), 1 + i, 'player ' || i FROM p; \
             {all} INSERT INTO results (game, player, category, day, won, guesses) SELECT p.i * {DAYS} + d.i, 1 + p.i, 'daily', {today} + d.i, 1, 3 + p.i % 7 FROM p, d",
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
        // They come in no order, so one of them can take longer than a reader would wait.
        let began = Instant::now();
        while !self.readers.iter().all(Seat::has_unread) {
            assert!(began.elapsed() < Duration::from_secs(300), "a post is missing");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        for reader in &self.readers {
            reader.next().await.says("Yesterday · 5 players");
        }
    }
}

pub async fn run() {
    let discord = discord().await;
    let (servers, bot) = Servers::start(&discord).await;
    let player = discord.seat("player", discord.channel());
    let before = bot.memory();
    let (took, mut times) = play_during(&player, servers.next_morning(&discord)).await;
    println!(
        "{SERVERS} morning posts: {took:.1?}, {before:.1} MB before, {:.1} MB after, other commands {}",
        bot.memory(),
        spread(&mut times)
    );
}
