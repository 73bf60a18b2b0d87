//! The program under test, as a child process that ends with its handle.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::until;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mastermind");
pub const HTTP: (&str, &str) = ("HTTP_ADDR", "127.0.0.1:0");

pub const NO_BACKUPS: (&str, &str) = ("BACKUP_DAYS", "0");

/// Makes the bot log the end of each tick.
pub const TICKS: (&str, &str) = ("RUST_LOG", "debug");

pub struct Process {
    child: Child,
    output: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Process {
    /// Starts `program` with only the variables in `env`. Of two entries with one name, the later wins.
    pub fn spawn(program: &[&str], folder: &Path, env: &[(&str, &str)]) -> Self {
        let (mut pipe, writer) = std::io::pipe().unwrap();
        let mut command = Command::new(program[0]);
        command.args(&program[1..]).current_dir(folder).env_clear().envs(env.iter().copied());
        let child =
            command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let output = Arc::<Mutex<Vec<u8>>>::default();
        let collected = output.clone();
        let mut buffer = [0; 4096];
        let reader = std::thread::spawn(move || {
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                collected.lock().unwrap().extend(&buffer[..length]);
            }
        });
        Self { child, output, reader }
    }

    /// Writes `input` to the process's standard input, and closes that. A process that does not read it may
    /// have ended already.
    pub fn with_input(mut self, input: &str) -> Self {
        let _ = self.child.stdin.take().unwrap().write_all(input.as_bytes());
        self
    }

    /// Writes `input` to the process's standard input, and leaves that open.
    pub fn types(&mut self, input: &str) {
        self.child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    /// Waits until the process has logged `phrase`.
    pub async fn logs(&self, phrase: &str) {
        until(phrase, || self.reader.is_finished() || self.log().contains(phrase)).await;
        assert!(self.log().contains(phrase), "it ended without {phrase:?}:\n{}", self.log());
    }

    /// Waits until a bot that was started with [`TICKS`] has done all the timed work that is due by `time`.
    pub async fn wait_for_tick_after(&self, time: Duration) {
        let next_tick = || self.log().rsplit("The next tick is at ").next()?.split(',').next()?.parse().ok();
        // In the load benchmark, one tick backs up and verifies a million games.
        super::until_within(Duration::from_secs(120), "the end of a tick", || {
            next_tick() > Some(time.as_millis())
        })
        .await;
    }

    /// Waits for it to end with this status, and returns all that it wrote.
    pub async fn exits(mut self, status: i32) -> String {
        until("the process to end", || self.reader.is_finished()).await;
        assert_eq!(self.child.wait().unwrap().code(), Some(status), "{}", self.log());
        assert!(!self.log().contains("panicked"), "{}", self.log());
        self.log()
    }

    /// Sends a signal, and expects a clean exit.
    pub async fn stop(self, signal: &str) -> String {
        self.signal(signal);
        self.exits(0).await
    }

    /// Sends a signal such as `TERM`.
    pub fn signal(&self, signal: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", self.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Sends a GET request to a bot that was started with [`HTTP`].
    pub async fn get(&self, route: &str) -> reqwest::Response {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(format!("http://{}/{route}", self.http_address())).send().await.unwrap()
    }

    pub fn http_address(&self) -> String {
        self.log().split("on http://").nth(1).unwrap().lines().next().unwrap().to_owned()
    }

    /// Waits until `/readyz` answers with `status`.
    pub async fn wait_for_readiness(&self, status: u16, within: Duration) {
        let began = Instant::now();
        while self.get("readyz").await.status() != status {
            assert!(began.elapsed() < within, "/readyz never gave {status}:\n{}", self.log());
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }

    /// Resident memory in MB, on Linux.
    pub fn memory(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap_or_default();
        let kibibytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
        kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
    }
}

/// Kills the process with SIGKILL.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
