//! One game at a prompt, through the same parser, service and wording as on Discord.

mod paint;

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::mpsc;

use crate::command::{Command, Entry, Listener, Mistake};
use crate::game::{ChannelId, EventId, Rules, Secret, UserId};
use crate::reply::Reply;
use crate::request::{Place, Request, Venue, Via};
use crate::service::{Service, random_secret};
use crate::store::{Location, Store};
use crate::view::words::plain;
use crate::view::{self, Voice};

/// The rest of a longer line is dropped. No command comes near it.
const MAX_LINE_BYTES: u64 = 4096;

/// A script that holds its pipe open after the game gets this long to ask for a review.
const SCRIPT_PATIENCE: Duration = Duration::from_millis(500);

/// Plays the game that `start` begins, until it is over or the output is closed.
pub async fn play(start: Command, secret: Option<Secret>) -> Result<()> {
    let dealer = move |rules: &Rules| secret.unwrap_or_else(|| random_secret(rules));
    let service = Service::start(Store::open(&Location::Memory).await?, Box::new(dealer), false).await?;
    let colored =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut session = Session { service, lines: read_lines(), colored, events: 0, is_over: false };
    match session.run(start).await {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

struct Session {
    service: Arc<Service>,
    lines: mpsc::Receiver<String>,
    colored: bool,
    events: u64,
    is_over: bool,
}

impl Session {
    async fn run(&mut self, start: Command) -> io::Result<()> {
        let mut has_review = matches!(start, Command::Start(_));
        self.send(Ok(start)).await?;
        loop {
            while !self.is_over {
                match self.prompt("> ").await? {
                    Some(line) if line.trim().is_empty() => {}
                    Some(line) => self.send(parse(&line)).await?,
                    None => self.send(Ok(Command::GiveUp)).await?,
                }
            }
            let line = match (has_review, io::stdin().is_terminal()) {
                (false, _) => None,
                (true, true) => self.prompt(&(plain!("terminal-offer-review") + "\n> ")).await?,
                (true, false) => {
                    tokio::time::timeout(SCRIPT_PATIENCE, self.lines.recv()).await.ok().flatten()
                }
            };
            match line.as_deref().map(parse) {
                Some(Ok(command @ (Command::Review(_) | Command::Crack(_)))) => {
                    has_review = matches!(command, Command::Review(_));
                    self.send(Ok(command)).await?;
                }
                _ => return Ok(()),
            }
        }
    }

    async fn prompt(&mut self, text: &str) -> io::Result<Option<String>> {
        let mut out = io::stdout();
        out.write_all(text.as_bytes()).and_then(|()| out.flush())?;
        let line = self.lines.recv().await;
        // Only a person's Enter moves to a new line by itself.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        Ok(line)
    }

    async fn send(&mut self, command: Result<Command, Mistake>) -> io::Result<()> {
        self.events += 1;
        let place = Place { channel: ChannelId(1), venue: Venue::Terminal };
        let (id, who) = (EventId(self.events), UserId(1));
        let request = Request { id, who, is_manager: false, place, via: Via::Text, command, target: None };
        let reply = self.service.ask(request).await.unwrap_or(Reply::Fault { counted: false });
        match &reply {
            Reply::Board { game, .. } => self.is_over = game.outcome.is_some(),
            // Nothing outside the process can have failed, so trying again would not help.
            Reply::Fault { .. } => {
                return Err(io::Error::other("the game failed, which is a bug in mastermind"));
            }
            _ => {}
        }
        let mut out = io::stdout().lock();
        for line in view::answer(&reply, Voice::TERMINAL).lines() {
            if self.colored { writeln!(out, "{}", paint::painted(line))? } else { writeln!(out, "{line}")? }
        }
        writeln!(out)
    }
}

fn parse(line: &str) -> Result<Command, Mistake> {
    if ["quit", "exit", "q"].iter().any(|word| line.trim().eq_ignore_ascii_case(word)) {
        return Ok(Command::GiveUp);
    }
    Listener::new(Voice::TERMINAL.command_start())
        .one_to_one()
        .parse(line)
        .unwrap_or_else(|| Ok(Command::Guess(Entry::new(line))))
}

/// On a thread of its own, since a read of standard input cannot be cancelled.
fn read_lines() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            // The mark makes a cut line a mistake, even if what is left of it looks like a guess.
            if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") && input.skip_until(b'\n')? > 1 {
                line.extend("‹cut›".bytes());
            }
            if sender.blocking_send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return Ok(());
            }
        }
    });
    lines
}
