//! A small fake Discord on loopback, for the real binary to play against.
//!
//! The bot finds it through `HTTPS_PROXY` and `SSL_CERT_FILE`, so it runs exactly as it does in production.

#![allow(dead_code, reason = "the tests and each benchmark use different parts")]

mod database;
mod gateway;
mod process;
mod rest;
mod seat;
mod world;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpListener;

#[allow(unused_imports, reason = "as above")]
pub use self::{
    database::{Relay, connect, execute, fresh_postgres, numbers},
    process::{BINARY, HTTP, NO_BACKUPS, Process, TICKS},
    rest::SILENT,
    seat::Seat,
    world::{
        BOT, BOT_ROLE, Channel, FIRST_EMOJI, Failure, HOME, Kind, MANAGER_ROLE, Post, START, TOKEN, World,
        guild_json,
    },
};

/// The timeout of every wait. Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);

type Shared = Arc<Mutex<World>>;

/// The fake Discord, and a temporary folder for the bot to run in.
pub struct Discord {
    world: Shared,
    proxy: String,
    folder: TempDir,
}

impl Discord {
    pub async fn new() -> Self {
        let listen = async || TcpListener::bind("127.0.0.1:0").await.unwrap();
        let rest = listen().await;
        let gateway = listen().await;
        let folder = TempDir::new().unwrap();
        let proxy = format!("http://{}", rest.local_addr().unwrap());
        let world = Arc::new(Mutex::new(World::new(format!("ws://{}", gateway.local_addr().unwrap()))));
        tokio::spawn(rest::serve(rest, rest::certify(&folder.path().join("ca.pem")), world.clone()));
        tokio::spawn(gateway::serve(gateway, world.clone()));
        Self { world, proxy, folder }
    }

    /// A fake Discord with the bot connected to it.
    pub async fn with_bot() -> (Self, Process) {
        let discord = Self::new().await;
        let bot = discord.start(&[]).await;
        (discord, bot)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    /// The bot's working folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn sqlite_url(&self) -> String {
        format!("sqlite:{}", self.folder().join("data/mastermind.db").display())
    }

    /// Runs `program`, pointed at this fake.
    pub fn spawn(&self, program: &[&str], env: &[(&str, &str)]) -> Process {
        let roots = self.folder().join("ca.pem");
        let base = [
            ("DISCORD_TOKEN", TOKEN),
            ("HTTPS_PROXY", &self.proxy),
            ("SSL_CERT_FILE", roots.to_str().unwrap()),
        ];
        Process::spawn(program, self.folder(), &[&base, env].concat())
    }

    /// Runs the bot, and waits until it has connected, registered its commands and seen to its emoji.
    pub async fn start(&self, env: &[(&str, &str)]) -> Process {
        self.start_as(&[BINARY], env).await
    }

    /// Like `start`, with a command line that runs the bot.
    pub async fn start_as(&self, program: &[&str], env: &[(&str, &str)]) -> Process {
        let bot = self.spawn(program, env);
        bot.logs("is connected").await;
        bot.logs("commands are registered").await;
        until("the emoji", || {
            ["pegs are ready", "refuses the app's emoji"].iter().any(|end| bot.log().contains(end))
        })
        .await;
        bot
    }

    pub fn seat(&self, name: &'static str, channel: Channel) -> Seat {
        Seat::new(self.world.clone(), self.world().user(name), channel)
    }

    pub fn channel(&self) -> Channel {
        self.world().channel(Some(HOME), true)
    }

    pub fn dm(&self) -> Channel {
        self.world().channel(None, true)
    }

    pub fn group_chat(&self) -> Channel {
        self.world().channel(None, false)
    }

    pub fn dispatch(&self, event: &str, data: &Value) {
        self.world().dispatch(Some(HOME), event, data);
    }

    /// Moves the clock on to the bot's next tick, and waits until all the work of that tick is done. The bot
    /// must have been started with [`TICKS`].
    pub async fn tick(&self, bot: &Process) {
        self.world().skipped += Duration::from_secs(10);
        let now = self.world().now();
        self.tell_the_time();
        bot.wait_for_tick_after(now).await;
    }

    /// Sends a chat message, from which the bot learns the fake's time.
    pub fn tell_the_time(&self) {
        self.seat("clock", self.channel()).send("tick");
    }

    pub async fn until(&self, what: &str, mut done: impl FnMut(&mut World) -> bool) {
        until(what, || done(&mut self.world())).await;
    }
}

/// An answer that no test read, or a request that Discord would refuse, fails the test.
impl Drop for Discord {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let mut world = self.world();
            assert_eq!(world.violations, Vec::<String>::new());
            assert_eq!(world.take_unread(), Vec::<String>::new(), "these answers were not read");
        }
    }
}

/// Asserts that `log` contains every phrase.
#[track_caller]
pub fn has(log: &str, phrases: &[&str]) {
    assert!(phrases.iter().all(|phrase| log.contains(phrase)), "{phrases:?} are not all in:\n{log}");
}

/// Polls until `done` is true. Panics after the timeout, naming `what` it waited for.
pub async fn until(what: &str, done: impl FnMut() -> bool) {
    until_within(TIMEOUT, what, done).await;
}

/// Like `until`, with a timeout of its own.
async fn until_within(timeout: Duration, what: &str, mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < timeout, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

/// The `number`th of many different guesses of 12 digits, each with one chance in 282 billion of being the
/// code.
pub fn long_guess(number: u64) -> String {
    (0..12).map(|place| (1 + number / 9u64.pow(place) % 9).to_string()).collect::<Vec<_>>().join(" ")
}
