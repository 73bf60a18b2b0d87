//! One game at a prompt, through the same parser, service and wording as on Discord.

mod input;
mod paint;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::command::{Command, Entry, Listener, Mistake};
use crate::game::{ChannelId, EventId, Rules, Secret, UserId};
use crate::host::config;
use crate::language::normalize_word;
use crate::reply::Reply;
use crate::request::{Place, Preceding, Request, Venue, Via};
use crate::service::{Service, random_secret};
use crate::store::{Location, Store};
use crate::view::words::plain;
use crate::view::{self, RenderContext};
use input::Input;

/// Plays the game that `start` begins, until it is over, Ctrl-C is pressed or the output is closed.
pub async fn play(start: Command, secret: Option<Secret>) -> Result<()> {
    let context = RenderContext { language: config::default_language()?, ..RenderContext::TERMINAL };
    let secret_source = move |rules: &Rules| secret.unwrap_or_else(|| random_secret(rules));
    let service =
        Service::start(Store::open(&Location::Memory).await?, Box::new(secret_source), false).await?;
    let colored =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut session =
        Session { context, service, input: Input::open(colored)?, colored, events: 0, is_over: false };
    match session.run(start).await {
        Err(error) if matches!(error.kind(), io::ErrorKind::BrokenPipe | io::ErrorKind::Interrupted) => {
            Ok(())
        }
        outcome => outcome.context("The game cannot go on"),
    }
}

/// The state of one game in the terminal.
struct Session {
    context: RenderContext<'static>,
    service: Arc<Service>,
    input: Input,
    colored: bool,
    /// How many requests have been sent, which also gives each its id.
    events: u64,
    is_over: bool,
}

impl Session {
    async fn run(&mut self, start: Command) -> io::Result<()> {
        let mut has_review = !matches!(start, Command::Crack(_));
        self.send(Ok(start)).await?;
        loop {
            while !self.is_over {
                match self.input.prompt().await? {
                    Some(line) if line.trim().is_empty() => {}
                    Some(line) => self.send(parse(&line)).await?,
                    None => self.send(Ok(Command::GiveUp)).await?,
                }
            }
            let line = if has_review {
                self.input.offer(&plain!(self.context.language, "terminal-offer-review")).await?
            } else {
                None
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

    async fn send(&mut self, command: Result<Command, Mistake>) -> io::Result<()> {
        self.events += 1;
        let place = Place::new(ChannelId(1), Venue::Terminal);
        let id = EventId(self.events);
        let who = UserId(1);
        let request = Request {
            id,
            who,
            name: None,
            is_manager: false,
            place,
            via: Via::Text,
            command,
            target: None,
            preceding: Preceding::Talk,
        };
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
        for line in view::answer(&reply, self.context).lines() {
            if self.colored { writeln!(out, "{}", paint::painted(line))? } else { writeln!(out, "{line}")? }
        }
        writeln!(out)
    }
}

fn parse(line: &str) -> Result<Command, Mistake> {
    if ["quit", "exit", "q"].contains(&normalize_word(line).as_str()) {
        return Ok(Command::GiveUp);
    }
    Listener::new(RenderContext::TERMINAL.command_start())
        .one_to_one()
        .parse(line)
        .unwrap_or_else(|| Ok(Command::Guess(Entry::new(line))))
}
