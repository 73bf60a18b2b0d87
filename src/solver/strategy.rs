//! Plays every secret of a board by one rule.

use super::kernel::{Block, MAX_CODES};
use super::search::{Measure, Search, partition};
use super::{advise, symmetry};
use crate::game::{Board, Clue, Code, Rules};

/// Listing the distinct guesses pays for itself only against at least this many codes.
const WORTH_REDUCING: usize = 100;

/// How a guess is chosen. Ties go to a code that is still possible, and then to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The smallest largest part (Knuth).
    Minimax,
    /// The most parts (Kooi).
    Parts,
    /// The most information.
    Entropy,
    /// What [`advise`] plays.
    Best,
}

/// How a rule fares over every secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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

/// The board has too many codes to play them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board has {0} codes, which is too large: the most is {MAX_CODES}, as on 5 digits of 9 colors")]
pub struct TooLarge(u64);

/// Plays every secret, with no limit on rounds. `on_win` is called as each is found. An `opening` of the wrong length
/// is ignored.
pub fn strategy(
    rules: &Rules,
    rule: Rule,
    opening: Option<Code>,
    on_win: impl FnMut(),
) -> Result<Strategy, TooLarge> {
    if rules.code_count() > MAX_CODES as u64 {
        return Err(TooLarge(rules.code_count()));
    }
    let codes: Vec<_> = rules.codes().collect();
    let mut walk = Walk {
        board: Board::new(rules.with_most_rounds()),
        rule,
        all_guesses: Block::all(&codes).collect(),
        outcome: Strategy::default(),
        on_win,
    };
    walk.play(&codes, opening.filter(|guess| guess.digits().len() == usize::from(rules.digits())));
    Ok(walk.outcome)
}

struct Walk<F> {
    board: Board,
    rule: Rule,
    all_guesses: Vec<Block>,
    outcome: Strategy,
    on_win: F,
}

impl<F: FnMut()> Walk<F> {
    fn play(&mut self, codes: &[Code], opening: Option<Code>) {
        let guess = opening.or_else(|| self.choose(codes)).unwrap_or(codes[0]);
        for (score, part) in partition(codes, &guess) {
            if score.wins(self.board.rules()) {
                let (round, wins) = (self.board.clues().len(), &mut self.outcome.wins_by_round);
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

    /// `None` where the first code is as good as any.
    fn choose(&self, codes: &[Code]) -> Option<Code> {
        let measure = match self.rule {
            _ if codes.len() <= 2 => return None,
            Rule::Minimax => Measure::LargestPart,
            Rule::Parts => Measure::FewParts,
            Rule::Entropy => Measure::Entropy,
            Rule::Best => return advise(&self.board).map(|advice| advice.guess),
        };
        let mut search = Search::new(self.board.rules(), codes, measure);
        let hard = self.board.rules().hard();
        let (possible, other) = if codes.len() < WORTH_REDUCING {
            let possible = search.best(Block::all(codes), u64::MAX)?;
            let redundant = symmetry::redundant_digits(self.board.rules(), codes);
            let others =
                self.all_guesses.iter().filter(|block| !hard && block.shared_digits & redundant == 0);
            (possible, search.best(others, possible.cost))
        } else {
            let (possible, others): (Vec<_>, Vec<_>) = symmetry::distinct_guesses(&self.board, codes)
                .into_iter()
                .partition(|guess| codes.binary_search(guess).is_ok());
            let possible = search.best(Block::all(&possible), u64::MAX)?;
            (possible, search.best(Block::all(&others).filter(|_| !hard), possible.cost))
        };
        Some(other.unwrap_or(possible).guess)
    }
}
