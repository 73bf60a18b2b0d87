//! The command line, and the process's exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use indicatif::ProgressBar;

use crate::command::{Command, Entry, Mistake, Quote, parse_options};
use crate::console::{complain, say};
use crate::game::{Code, Rules, Secret};
use crate::solver::{self, Rule};
use crate::{host, terminal};

const GAME_OPTIONS: &str = "Game options:
  -n, --digits N      Length of the code, 1 to 12 [default: 4]
  -r, --rounds N      Number of guesses, 1 to 100 [default: 10]
  -c, --colors N      The highest digit, 2 to 9 [default: 9]
      --no-repeats    No digit appears twice
      --hard          A guess must fit all earlier clues
      --classic       As in the board game: -n 4 -c 6
      --secret 1225   With play: the code, for someone else to guess";

/// Mastermind for Discord and the terminal.
///
/// With no arguments it runs the bot. With only game options, as in `mastermind -n 5 -r 8`, it plays here.
#[derive(Parser)]
#[command(name = "mastermind", version, after_help = GAME_OPTIONS)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Args)]
#[command(after_help = GAME_OPTIONS)]
struct GameOptions {
    /// As in the chat: see below
    #[arg(allow_hyphen_values = true, value_name = "GAME OPTIONS")]
    words: Vec<OsString>,
}

#[derive(Subcommand)]
enum Task {
    /// Run the Discord bot (the default)
    Serve,
    /// Save the token, switch on what the bot needs, and print the invite links
    Setup,
    /// Play one game in the terminal
    Play(GameOptions),
    /// Think of a code, and let the solver guess it
    Crack(GameOptions),
    /// Check the settings, the database and the Discord app
    Doctor,
    /// Copy the database to a new SQLite file or an empty PostgreSQL database
    Backup {
        /// A path, or a sqlite: or postgres:// URL
        dest: String,
    },
    /// Ask a running bot's HTTP_ADDR whether it is alive
    Health,
    /// Play every secret of a board by one rule, and count the guesses
    Strategy(StrategyOptions),
    /// Search the standard board, and print the solver's opening book
    #[command(hide = true)]
    Book,
}

#[derive(clap::Args)]
struct StrategyOptions {
    /// Length of the code
    #[arg(short = 'n', long, default_value = "4", allow_negative_numbers = true)]
    digits: String,
    /// The highest digit
    #[arg(short, long, default_value = "9", allow_negative_numbers = true)]
    colors: String,
    /// How each guess is chosen
    #[arg(long, default_value = "best")]
    rule: RuleName,
    /// The first guess, such as 1234
    #[arg(long)]
    opening: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleName {
    /// The smallest largest part
    Minimax,
    /// The most parts
    Parts,
    /// The most information
    Entropy,
    /// What hints play
    Best,
}

/// Runs the `mastermind` program with the process's own arguments and environment.
///
/// The status is 0 for success, 2 for bad arguments, and 1 for any other failure.
pub fn run() -> ExitCode {
    let Err(error) = execute() else { return ExitCode::SUCCESS };
    match error.downcast::<clap::Error>() {
        Ok(usage) => {
            let _ = usage.print();
            ExitCode::from(usage.exit_code() as u8)
        }
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn execute() -> Result<()> {
    match Cli::try_parse_from(arguments())?.task.unwrap_or(Task::Serve) {
        Task::Serve => block_on(host::serve()),
        Task::Setup => block_on(host::setup()),
        Task::Doctor => block_on(host::doctor()),
        Task::Backup { dest } => block_on(host::backup(&dest)),
        Task::Health => block_on(host::health()),
        Task::Play(options) => {
            let (start, secret) = play(options.text()?).map_err(|mistake| misuse("play", &mistake))?;
            block_on(terminal::play(start, secret))
        }
        Task::Crack(options) => {
            let rules = rules(&options.text()?.join(" ")).map_err(|mistake| misuse("crack", &mistake))?;
            block_on(terminal::play(Command::Crack(rules.into()), None))
        }
        Task::Strategy(options) => strategy(&options),
        Task::Book => {
            say(solver::write_book().trim_end());
            Ok(())
        }
    }
}

/// `mastermind -n 5` is short for `mastermind play -n 5`.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let is_game_option = |word: &str| {
        word.starts_with(['-', '–', '—', '−']) && !["-h", "--help", "-V", "--version"].contains(&word)
    };
    if arguments.get(1).is_some_and(|first| is_game_option(&first.to_string_lossy())) {
        arguments.insert(1, "play".into());
    }
    arguments
}

/// One thread is plenty for play: the gateway, the database and the solver have their own.
fn block_on(task: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(task);
    // A hint in progress, or a gateway that will not close, must not keep the process alive.
    runtime.shutdown_background();
    outcome
}

impl GameOptions {
    fn text(&self) -> Result<Vec<String>, clap::Error> {
        let words: Vec<_> = self.words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        // After the first game option, clap takes every word for one.
        if words.iter().any(|word| word == "-h" || word == "--help") {
            Cli::try_parse_from(["mastermind", "--help"])?;
        }
        Ok(words)
    }
}

fn rules(options: &str) -> Result<Rules, Mistake> {
    Ok(parse_options(options)?.rules()?)
}

/// `--secret` is taken out first, since the shared parser must never accept it.
fn play(words: Vec<String>) -> Result<(Command, Option<Secret>), Mistake> {
    let (mut options, mut secret) = (Vec::new(), None);
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        match word.strip_prefix("--secret").filter(|rest| rest.is_empty() || rest.starts_with('=')) {
            Some(_) if secret.is_some() => return Err(Mistake::RepeatedOption(Quote::new("--secret"))),
            Some(attached) => {
                let digits = std::iter::from_fn(|| words.next_if(|next| !next.starts_with(['-', '–', '—'])));
                secret = Some(digits.fold(attached.to_owned(), |typed, more| typed + " " + &more));
            }
            None => options.push(word),
        }
    }
    let rules = rules(&options.join(" "))?;
    let code = secret.map(|typed| code_option("--secret", &typed, &rules)).transpose()?;
    Ok((Command::Start(rules.into()), code.map(Secret::new)))
}

fn code_option(name: &'static str, typed: &str, rules: &Rules) -> Result<Code, Mistake> {
    Entry::new(typed).code(rules).map_err(|cause| Mistake::InOption(name, cause.into()))
}

fn strategy(options: &StrategyOptions) -> Result<()> {
    let board = || {
        let rules = rules(&format!("-n {} -c {}", options.digits, options.colors))?;
        Ok((
            rules,
            options.opening.as_ref().map(|typed| code_option("--opening", typed, &rules)).transpose()?,
        ))
    };
    let (rules, opening) = board().map_err(|mistake| misuse("strategy", &mistake))?;
    let rule = match options.rule {
        RuleName::Minimax => Rule::Minimax,
        RuleName::Parts => Rule::Parts,
        RuleName::Entropy => Rule::Entropy,
        RuleName::Best => Rule::Best,
    };
    let progress = ProgressBar::new(rules.code_count());
    let played = solver::strategy(&rules, rule, opening, || progress.inc(1));
    progress.finish_and_clear();
    let played = played.map_err(|too_large| usage_error("strategy", too_large.to_string()))?;

    say(format_args!("total guesses: {}\nworst case: {}", played.total(), played.worst_case()));
    say(format_args!("average: {:.4}", played.total() as f64 / rules.code_count() as f64));
    let tallest = played.wins_by_round.iter().copied().max().unwrap_or(1);
    for (wins, round) in played.wins_by_round.iter().zip(1..) {
        say(format_args!("{round:2}: {wins:5} {}", "#".repeat((wins * 40).div_ceil(tallest) as usize)));
    }
    Ok(())
}

fn misuse(task: &str, mistake: &Mistake) -> clap::Error {
    usage_error(task, mistake.to_string())
}

fn usage_error(task: &str, message: String) -> clap::Error {
    let mut cli = Cli::command();
    cli.build();
    cli.find_subcommand(task).cloned().unwrap_or(cli).error(ErrorKind::ValueValidation, message)
}
