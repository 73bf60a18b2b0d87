//! The subcommands that play every secret of a board. Each returns the text to print, and fails only on bad
//! arguments.

use anyhow::Result;
use clap::ValueEnum;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use super::options::{code_option, rules};
use crate::command::Mistake;
use crate::game::Rules;
use crate::solver::{self, Rule, SearchProgress};

#[derive(clap::Args)]
pub struct BoardOptions {
    /// Length of the code
    #[arg(short = 'n', long, default_value = "4", allow_negative_numbers = true)]
    digits: String,
    /// The highest digit
    #[arg(short, long, default_value = "9", allow_negative_numbers = true)]
    colors: String,
    /// No digit appears twice, in a code or a guess
    #[arg(long)]
    no_repeats: bool,
}

impl BoardOptions {
    fn rules(&self) -> Result<Rules, Mistake> {
        let repeats = if self.no_repeats { "--no-repeats" } else { "--repeats" };
        rules(&format!("-n {} -c {} {repeats}", self.digits, self.colors))
    }
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,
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
    /// The fewest guesses in all, proved by an exact search. For up to 4 digits
    Optimal,
}

/// The `strategy` subcommand: plays every secret by one rule, and returns a report of the guesses that it
/// took.
pub fn play(options: &Options) -> Result<String> {
    let rules = options.board.rules()?;
    let opening =
        options.opening.as_ref().map(|typed| code_option("--opening", typed, &rules)).transpose()?;
    let rule = match options.rule {
        RuleName::Minimax => Rule::Minimax,
        RuleName::Parts => Rule::Parts,
        RuleName::Entropy => Rule::Entropy,
        RuleName::Best => Rule::Best,
        RuleName::Optimal => Rule::Optimal,
    };
    let bar = progress_bar(&rules)?;
    let played =
        solver::watched_strategy(&rules, rule, opening, || bar.inc(1), |search| show_progress(search, &bar))?;
    drop(bar);

    let mut lines = vec![
        format!("total guesses: {}", played.total()),
        format!("worst case: {}", played.worst_case()),
        format!("average: {:.4}", played.total() as f64 / rules.code_count() as f64),
    ];
    let tallest = played.wins_by_round.iter().copied().max().unwrap_or(1);
    for (wins, round) in played.wins_by_round.iter().zip(1..) {
        lines.push(format!("{round:2}: {wins:5} {}", "#".repeat((wins * 40).div_ceil(tallest) as usize)));
    }
    Ok(lines.join("\n"))
}

/// The `book` subcommand: computes the optimal strategy, and returns it as an opening book.
pub fn book(board: &BoardOptions) -> Result<String> {
    let rules = board.rules()?;
    let bar = progress_bar(&rules)?;
    Ok(solver::write_book(&rules, |search| show_progress(search, &bar))?)
}

fn progress_bar(rules: &Rules) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{elapsed:>3} {wide_bar} {percent:>3}% {msg}")?;
    Ok(ProgressBar::new(rules.code_count()).with_style(style).with_finish(ProgressFinish::AndClear))
}

/// Shows the exact search's progress. No secret is played until the search ends, so until then the bar counts
/// the opening guesses tried.
fn show_progress(
    SearchProgress { codes, tried, guesses, best, positions }: SearchProgress,
    bar: &ProgressBar,
) {
    if bar.length() == Some(codes as u64) {
        bar.set_position((codes * tried / guesses.max(1)) as u64);
    }
    let best = best.map(|total| format!(", best {total}")).unwrap_or_default();
    bar.set_message(format!("guess {} of {guesses}, {} positions{best}", tried + 1, HumanCount(positions)));
}
