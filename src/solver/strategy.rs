//! Plays every secret of a board by one rule.

use super::kernel::{Block, MAX_CODES};
use super::planner::{MAX_LENGTH, Planner, SearchProgress};
use super::search::{Measure, Search, partition};
use super::{advise, book, symmetry};
use crate::game::{Board, Clue, Code, Dimension, Rules};

/// The fewest codes for which removing equivalent guesses saves more time than it takes.
const WORTH_REDUCING: usize = 100;

/// How a guess is chosen. Under the first three rules, a tie goes to a code that is still possible, and then
/// to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The guess whose largest part is smallest (Knuth). A part is the set of codes that give the same score.
    Minimax,
    /// The most parts (Kooi).
    Parts,
    /// The most information.
    Entropy,
    /// What [`advise`] plays.
    Best,
    /// The fewest guesses over all secrets, by an exact search. It takes codes of up to 4 digits.
    Optimal,
}

/// The results of playing every secret by one rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strategy {
    /// How many secrets are found with one guess, with two, and so on.
    pub wins_by_round: Vec<u64>,
}

impl Strategy {
    /// The guesses summed over all secrets.
    pub fn total(&self) -> u64 {
        self.wins_by_round.iter().zip(1..).map(|(wins, round)| wins * round).sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst_case(&self) -> usize {
        self.wins_by_round.len()
    }
}

/// The board has too many codes to play them all, or to search them by this rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board, of {digits} digits and {codes} codes, is too large: {}", size_limit(*.rule))]
pub struct TooLarge {
    digits: u8,
    codes: u64,
    rule: Rule,
}

fn size_limit(rule: Rule) -> String {
    match rule {
        Rule::Optimal => format!("the exact search takes every board of up to {MAX_LENGTH} digits"),
        _ => format!("the most is {MAX_CODES} codes, as on 5 digits of 9 colors"),
    }
}

/// Plays every secret, with no limit on rounds. `opening` overrides the first guess, and `on_win` is called
/// for each secret found.
pub fn strategy(
    rules: &Rules,
    rule: Rule,
    opening: Option<Code>,
    on_win: impl FnMut(),
) -> Result<Strategy, TooLarge> {
    watched_strategy(rules, rule, opening, on_win, |_| ())
}

/// Like [`strategy`], and also reports the progress of the [`Rule::Optimal`] search to `on_search`.
pub fn watched_strategy(
    rules: &Rules,
    rule: Rule,
    opening: Option<Code>,
    on_win: impl FnMut(),
    on_search: impl FnMut(SearchProgress),
) -> Result<Strategy, TooLarge> {
    check_size(rules, rule)?;
    let looking_ahead = |measure| -> Box<Choose> {
        let all_guesses: Vec<_> = Block::all(&rules.codes().collect::<Vec<_>>()).collect();
        Box::new(move |board, codes| best_split(board, codes, measure, &all_guesses))
    };
    let mut choose: Box<Choose> = match rule {
        Rule::Minimax => looking_ahead(Measure::LargestPart),
        Rule::Parts => looking_ahead(Measure::FewParts),
        Rule::Entropy => looking_ahead(Measure::Entropy),
        Rule::Best => Box::new(|board, _| advise(board).map(|advice| advice.guess)),
        Rule::Optimal => {
            let mut planner = Planner::new(*rules, on_search);
            Box::new(move |_, codes| planner.best_guess(codes))
        }
    };
    Ok(play_all(rules, opening, &mut choose, on_win))
}

/// The opening book that plays by [`Rule::Optimal`].
pub fn write_book(rules: &Rules, on_search: impl FnMut(SearchProgress)) -> Result<String, TooLarge> {
    check_size(rules, Rule::Optimal)?;
    let mut planner = Planner::new(*rules, on_search);
    let mut text = String::new();
    let mut choose = |board: &Board, codes: &[Code]| {
        planner.best_guess(codes).inspect(|guess| text += &book::line(board, guess))
    };
    play_all(rules, None, &mut choose, || ());
    Ok(text)
}

fn check_size(rules: &Rules, rule: Rule) -> Result<(), TooLarge> {
    let digits = rules.length();
    let codes = rules.code_count();
    let fits = codes <= MAX_CODES as u64 && (rule != Rule::Optimal || usize::from(digits) <= MAX_LENGTH);
    if fits { Ok(()) } else { Err(TooLarge { digits, codes, rule }) }
}

/// Chooses a guess, given a board and the three or more codes that fit it.
type Choose<'a> = dyn FnMut(&Board, &[Code]) -> Option<Code> + 'a;

fn play_all(rules: &Rules, opening: Option<Code>, choose: &mut Choose, on_win: impl FnMut()) -> Strategy {
    let board = Board::new(rules.with_rounds(*Dimension::Rounds.range().end()));
    let mut walk = Walk { board, choose, outcome: Strategy::default(), on_win };
    walk.play(&rules.codes().collect::<Vec<_>>(), opening);
    walk.outcome
}

/// A depth-first walk of the game tree, which counts the wins in each round.
struct Walk<'a, 'b, F> {
    board: Board,
    choose: &'a mut Choose<'b>,
    outcome: Strategy,
    on_win: F,
}

impl<F: FnMut()> Walk<'_, '_, F> {
    fn play(&mut self, codes: &[Code], opening: Option<Code>) {
        let guess = match opening {
            Some(guess) => guess,
            // With at most two codes left, guessing the first is optimal.
            None if codes.len() <= 2 => codes[0],
            None => (self.choose)(&self.board, codes).unwrap_or(codes[0]),
        };
        for (score, part) in partition(codes, &guess) {
            if score.wins(self.board.rules()) {
                let round = self.board.clues().len();
                let wins = &mut self.outcome.wins_by_round;
                wins.resize(wins.len().max(round + 1), 0);
                wins[round] += 1;
                (self.on_win)();
            } else {
                self.board.push(Clue { guess, score });
                self.play(&part, None);
                self.board.pop();
            }
        }
    }
}

/// The guess that splits `codes` best by `measure`. A guess that cannot win is chosen only if it is strictly
/// better, and never in hard mode.
fn best_split(board: &Board, codes: &[Code], measure: Measure, all_guesses: &[Block]) -> Option<Code> {
    let mut search = Search::new(board.rules(), codes, measure);
    let hard = board.rules().hard();
    let (possible, other) = if codes.len() < WORTH_REDUCING {
        let possible = search.best(Block::all(codes), u64::MAX)?;
        let redundant = symmetry::redundant_digits(board.rules(), codes);
        let others = all_guesses.iter().filter(|block| !hard && block.shared_digits & redundant == 0);
        (possible, search.best(others, possible.cost))
    } else {
        let (possible, others): (Vec<_>, Vec<_>) = symmetry::distinct_guesses(board, codes)
            .into_iter()
            .partition(|guess| codes.binary_search(guess).is_ok());
        let possible = search.best(Block::all(&possible), u64::MAX)?;
        (possible, search.best(Block::all(&others).filter(|_| !hard), possible.cost))
    };
    Some(other.unwrap_or(possible).guess)
}
