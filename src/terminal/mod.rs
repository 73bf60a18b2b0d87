//! The terminal front end. It uses the same parser, service and messages as Discord.

mod input;
mod paint;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use textwrap::WordSplitter;

use crate::command::{ChatParser, Command, Entry, Mistake, PuzzleOptions};
use crate::config;
use crate::game::{ChannelId, EventId, Options, Rules, Secret, UserId};
use crate::language::normalize_word;
use crate::service::reply::{Reply, WasSaved};
use crate::service::request::{Place, Preceding, Request, Venue, Via};
use crate::service::{Service, random_secret};
use crate::store::{Location, Store};
use crate::view::words::say;
use crate::view::{self, Line, RenderContext};
use input::Input;

/// Plays the game that `start` begins, and any that follow it, until the player leaves, Ctrl-C is pressed or
/// the output is closed. `secret` is the first game's code.
pub async fn play(start: Command, secret: Option<Secret>) -> Result<()> {
    let context = RenderContext { language: config::default_language()?, ..RenderContext::TERMINAL };
    let secret = Mutex::new(secret);
    let secret_source = move |rules: &Rules| secret.lock().take().unwrap_or_else(|| random_secret(rules));
    let service =
        Service::start(Store::open(&Location::Memory).await?, Box::new(secret_source), false).await?;
    let colored = io::stdout().is_terminal() && wants_color();
    let mut session =
        Session { context, service, input: Input::open(colored)?, colored, events: 0, is_over: false };
    match session.run(start).await {
        Err(error) if matches!(error.kind(), io::ErrorKind::BrokenPipe | io::ErrorKind::Interrupted) => {
            Ok(())
        }
        outcome => outcome.context("The game cannot go on"),
    }
}

fn wants_color() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}

/// The state of one session in the terminal.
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
    /// Plays one game after another, beginning with `start`, until the player leaves.
    async fn run(&mut self, mut start: Command) -> io::Result<()> {
        self.send(Ok(start.clone())).await?;
        loop {
            while !self.is_over {
                match self.input.prompt().await? {
                    Some(line) if line.trim().is_empty() => {}
                    Some(line) => self.send(parse(&line)).await?,
                    None => self.send(Ok(Command::GiveUp)).await?,
                }
            }
            let next = if self.input.is_typed_by_a_person() {
                self.offer_another_game(&start).await?
            } else {
                self.next_scripted_command(&start).await.map(Ok)
            };
            let Some(next) = next else { return Ok(()) };
            self.send(next.clone()).await?;
            if let (Ok(next), false) = (next, self.is_over) {
                start = next;
            }
        }
    }

    /// Offers another game like the one that `start` began. `None` if the player leaves.
    async fn offer_another_game(&mut self, start: &Command) -> io::Result<Option<Result<Command, Mistake>>> {
        let (name, without_options) = match start {
            Command::Crack(_) => ("crack", Command::Crack(Options::default())),
            Command::Start(_) => ("mastermind", Command::Start(Options::default())),
            _ => ("puzzle", Command::Puzzle(PuzzleOptions::default())),
        };
        let mut offer = vec![say!(self.context, "terminal-offer-another", command = name)];
        if !matches!(start, Command::Crack(_)) {
            offer.push(say!(self.context, "terminal-offer-review"));
        }
        offer.push(say!(self.context, "terminal-offer-leave"));
        self.print(&offer)?;
        let line = self.input.prompt().await?.unwrap_or_default();
        Ok(match parse(&line) {
            _ if line.trim().is_empty() => None,
            Ok(Command::GiveUp | Command::GiveUpOrAsk { .. }) => None,
            Ok(command) if command == without_options => Some(Ok(start.clone())),
            other => Some(other),
        })
    }

    /// Reads the command that a script sends after its game. Only `review` and `crack` are accepted, and
    /// nothing is accepted after a game in which the bot guessed. `None` ends the session.
    async fn next_scripted_command(&mut self, start: &Command) -> Option<Command> {
        if matches!(start, Command::Crack(_)) {
            return None;
        }
        let command = parse(&self.input.line_after_game().await?).ok()?;
        matches!(command, Command::Review(_) | Command::Crack(_)).then_some(command)
    }

    /// Sends a command to the service, and prints the reply.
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
            preceding: Preceding::default(),
            can_become_post_home: false,
            post_home_category: None,
        };
        let reply = self.service.ask(request).await.unwrap_or(Reply::Fault(WasSaved::No));
        match &reply {
            Reply::Board { game, .. } => self.is_over = game.outcome.is_some(),
            // Nothing outside the process can have failed, so trying again would not help.
            Reply::Fault(_) => {
                return Err(io::Error::other("the game failed, which is a bug in mastermind"));
            }
            _ => {}
        }
        self.print(view::answer(&reply, self.context).lines().chain([&Line::default()]))
    }

    /// Prints `lines`, word-wrapped if the output is a terminal.
    fn print<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> io::Result<()> {
        let columns = console::Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
        let mut out = io::stdout().lock();
        for line in lines {
            let text = if self.colored { paint::painted(line).to_string() } else { line.to_string() };
            match columns {
                // An option such as `--no-repeats` must stay whole.
                Some(columns) => {
                    let options = textwrap::Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
                    writeln!(out, "{}", textwrap::fill(&text, options))?
                }
                None => writeln!(out, "{text}")?,
            }
        }
        Ok(())
    }
}

/// Parses a line that was typed at the prompt.
fn parse(line: &str) -> Result<Command, Mistake> {
    if ["quit", "exit", "q"].contains(&normalize_word(line).as_str()) {
        return Ok(Command::GiveUp);
    }
    match ChatParser::new(RenderContext::TERMINAL.command_start()).one_to_one().parse(line) {
        // Nobody chats at a prompt, so a line that is not a command is an attempt at a guess.
        None | Some(Ok(Command::Greet)) => Ok(Command::Guess(Entry::new(line))),
        Some(parsed) => parsed,
    }
}
