//! Parses the command line, runs the chosen subcommand, and sets the exit status.

mod options;
mod picture;
mod strategy;

use std::ffi::OsString;
use std::fmt::Display;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use self::options::{code_option, puzzle, rules};
use crate::command::{Command, Mistake, Quote};
use crate::console::{check_printed, print, print_error};
use crate::game::Secret;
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
    task: Option<Subcommands>,
}

#[derive(clap::Args)]
#[command(after_help = GAME_OPTIONS)]
struct GameOptions {
    /// As in the chat: see below
    #[arg(allow_hyphen_values = true, value_name = "GAME OPTIONS")]
    words: Vec<OsString>,
}

#[derive(clap::Args)]
struct PuzzleArguments {
    /// easy (the default) or hard, and any of -n, -c and --no-repeats
    #[arg(allow_hyphen_values = true, value_name = "OPTIONS")]
    words: Vec<OsString>,
}

#[derive(Subcommand)]
enum Subcommands {
    /// Run the Discord bot (the default)
    Serve,
    /// Save the token, switch on what the bot needs, and print the invite links
    Setup,
    /// Play in the terminal
    Play(GameOptions),
    /// Think of a code, and let the solver guess it
    Crack(GameOptions),
    /// Work out a code from scored rows, in the terminal
    Puzzle(PuzzleArguments),
    /// Check the settings, the database and the Discord app
    Doctor,
    /// Copy the database to a new SQLite file or an empty PostgreSQL database
    Backup {
        /// A folder, a new file, a postgres:// URL, or - for standard output
        dest: String,
    },
    /// Put a backup in place of the database
    Restore {
        /// A folder of backups, of which the newest good one is taken, a file, or - for standard input
        source: String,
    },
    /// Ask a running bot's HTTP_ADDR whether it is alive
    Health,
    /// Play every secret of a board by one rule, and count the guesses
    Strategy(strategy::Options),
    /// Find the best plan for a board, and print it as an opening book
    #[command(hide = true)]
    Book(strategy::BoardOptions),
    /// Draw a comparison of standard games
    #[command(hide = true)]
    Picture(picture::Options),
}

/// Runs the `mastermind` program with the process's own arguments and environment.
///
/// The status is 0 for success, 2 for bad arguments, and 1 for any other failure.
pub fn run() -> ExitCode {
    let Err(error) = execute() else { return ExitCode::SUCCESS };
    let outcome = match error.downcast::<clap::Error>() {
        Ok(usage) if usage.use_stderr() => {
            let _ = usage.print();
            return ExitCode::from(usage.exit_code() as u8);
        }
        // clap returns the help and the version as errors.
        Ok(help) => check_printed(help.print()),
        Err(error) => Err(error),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    print_error(format_args!("{error:#}"));
    ExitCode::FAILURE
}

/// Parses the arguments and runs the subcommand.
fn execute() -> Result<()> {
    let arguments = arguments();
    // Skip clap when there are no arguments, as in the bot's usual start: code that never runs takes no
    // memory.
    let task = if arguments.len() > 1 { Cli::try_parse_from(arguments)?.task } else { None };
    match task.unwrap_or(Subcommands::Serve) {
        Subcommands::Serve => block_on(host::serve()),
        Subcommands::Setup => block_on(host::setup()),
        Subcommands::Doctor => block_on(host::doctor()),
        Subcommands::Backup { dest } => block_on(host::backup(&dest)),
        Subcommands::Restore { source } => block_on(host::restore(&source)),
        Subcommands::Health => block_on(host::health()),
        Subcommands::Play(options) => {
            let (start, secret) = parse_play_arguments(option_words(&options.words)?)
                .map_err(|mistake| usage_error("play", &mistake))?;
            block_on(terminal::play(start, secret))
        }
        Subcommands::Crack(options) => {
            let rules = rules(&option_words(&options.words)?.join(" "))
                .map_err(|mistake| usage_error("crack", &mistake))?;
            block_on(terminal::play(Command::Crack(rules.into()), None))
        }
        Subcommands::Puzzle(options) => {
            let wanted = puzzle(&option_words(&options.words)?.join(" "))
                .map_err(|mistake| usage_error("puzzle", &mistake))?;
            block_on(terminal::play(Command::Puzzle(wanted), None))
        }
        Subcommands::Strategy(options) => {
            print(strategy::play(&options).map_err(|cause| usage_error("strategy", &cause))?)
        }
        Subcommands::Picture(options) => {
            options.save(&options.boards().map_err(|cause| usage_error("picture", &cause))?)
        }
        Subcommands::Book(board) => {
            print(strategy::book(&board).map_err(|cause| usage_error("book", &cause))?.trim_end())
        }
    }
}

/// The process's arguments, with `play` inserted where implied: `mastermind -n 5` means
/// `mastermind play -n 5`.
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

/// Runs `task` on a single-threaded runtime. That is enough, since the gateway, the database and the solver
/// have their own threads.
fn block_on(task: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(task);
    // A hint in progress, or a gateway that will not close, must not keep the process alive.
    runtime.shutdown_background();
    outcome
}

/// The options of a game or a puzzle as strings, or the help as an error if one of them asks for it.
fn option_words(words: &[OsString]) -> Result<Vec<String>, clap::Error> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    // After the first game option, clap treats every word as a game option, so look for `--help` here.
    if words.iter().any(|word| word == "-h" || word == "--help") {
        Cli::try_parse_from(["mastermind", "--help"])?;
    }
    Ok(words)
}

/// Parses the arguments of `play`. `--secret` is removed first, since the parser shared with chat must never
/// accept it.
fn parse_play_arguments(words: Vec<String>) -> Result<(Command, Option<Secret>), Mistake> {
    let mut options = Vec::new();
    let mut secret = None;
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        match word.strip_prefix("--secret").filter(|rest| rest.is_empty() || rest.starts_with('=')) {
            Some(_) if secret.is_some() => return Err(Mistake::RepeatedOption(Quote::new("--secret"))),
            Some(attached) => {
                // The code may be several words, as in `--secret 1 2 2 5`.
                let mut typed = attached.to_owned();
                while let Some(more) = words.next_if(|next| !next.starts_with(['-', '–', '—'])) {
                    typed.push(' ');
                    typed.push_str(&more);
                }
                secret = Some(typed);
            }
            None => options.push(word),
        }
    }
    let rules = rules(&options.join(" "))?;
    let code = secret.map(|typed| code_option("--secret", &typed, &rules)).transpose()?;
    Ok((Command::Start(rules.into()), code.map(Secret::new)))
}

/// A usage error for the subcommand `task`.
fn usage_error(task: &str, cause: &impl Display) -> clap::Error {
    let mut cli = Cli::command();
    cli.build();
    cli.find_subcommand(task).cloned().unwrap_or(cli).error(ErrorKind::ValueValidation, cause)
}
