//! Numbers every code of a small board, and precomputes the answer (the score) for every guess and code.

use crate::game::{Code, MAX_COLORS, Rules};
use crate::solver::kernel::{Block, LANES};

/// The longest code that the planner takes. The planner tries every order of the positions, and its arrays
/// grow as fast as the number of orders.
pub const MAX_LENGTH: usize = 4;

/// An answer (a score) is encoded as a number below this.
const ANSWERS: usize = (MAX_LENGTH + 1) * (MAX_LENGTH + 1);

/// A code's index in the [`Catalog`].
pub type Number = u16;

pub struct Catalog {
    pub rules: Rules,
    /// Sorted by highest digit, so that the codes with only low digits come first.
    codes: Vec<Code>,
    blocks: Vec<Block>,
    /// Each code's number, indexed by [`base_nine`].
    numbers: Vec<Number>,
    /// The matrix of answers, with a row for each guess and a column for each code.
    answers: Vec<u8>,
}

impl Catalog {
    pub fn new(rules: Rules) -> Self {
        let mut codes: Vec<_> = rules.codes().collect();
        codes.sort_by_key(highest_digit);
        let mut numbers = vec![0; MAX_COLORS.pow(MAX_LENGTH as u32)];
        codes.iter().zip(0..).for_each(|(code, number)| numbers[base_nine(code.digits())] = number);
        let scores = codes.iter().flat_map(|guess| codes.iter().map(|code| code.score(guess)));
        let answers =
            scores.map(|score| score.in_place * (MAX_LENGTH as u8 + 1) + score.out_of_place).collect();
        Self { rules, blocks: Block::all(&codes).collect(), codes, numbers, answers }
    }

    pub fn code(&self, number: Number) -> Code {
        self.codes[usize::from(number)]
    }

    pub fn codes(&self, numbers: &[Number]) -> Vec<Code> {
        numbers.iter().map(|&number| self.code(number)).collect()
    }

    pub fn number(&self, digits: &[u8]) -> Number {
        self.numbers[base_nine(digits)]
    }

    /// Enough guesses to split `codes` in every possible way. Digits that none of the codes has are
    /// interchangeable, so most guesses with them are left out.
    pub fn guesses_for(&self, codes: &[Code]) -> &[Block] {
        let spare = if self.rules.repeats() { 1 } else { self.rules.length() - 1 };
        let highest = codes.iter().map(highest_digit).max().unwrap_or(0) + spare;
        &self.blocks[..self.codes.partition_point(|code| highest_digit(code) <= highest).div_ceil(LANES)]
    }

    fn answers_to(&self, guess: Number) -> &[u8] {
        &self.answers[usize::from(guess) * self.codes.len()..][..self.codes.len()]
    }

    /// How many different answers `set` gives to `guess`.
    pub fn count_answers(&self, set: &[Number], guess: Number) -> u16 {
        let answers = self.answers_to(guess);
        set.iter().fold(0u32, |seen, &code| seen | 1 << answers[usize::from(code)]).count_ones() as u16
    }

    /// The parts into which `guess` splits the other codes of `set`, smallest first. The parts borrow from
    /// the buffer `space`.
    pub fn split<'a>(&self, set: &[Number], guess: Number, space: &'a mut [Number]) -> Vec<&'a [Number]> {
        let answers = self.answers_to(guess);
        let answer = |code: Number| usize::from(answers[usize::from(code)]);
        let mut starts = [0; ANSWERS + 1];
        set.iter().for_each(|&code| starts[answer(code)] += 1);
        (1..=ANSWERS).for_each(|at| starts[at] += starts[at - 1]);
        for &code in set {
            starts[answer(code)] -= 1;
            space[starts[answer(code)]] = code;
        }
        let parts = starts.windows(2).map(|ends| &space[ends[0]..ends[1]]);
        let mut parts: Vec<_> =
            parts.filter(|part| part.first().is_some_and(|&code| code != guess)).collect();
        parts.sort_by_key(|part| part.len());
        parts
    }
}

fn highest_digit(code: &Code) -> u8 {
    code.digits().iter().fold(0, |highest, &digit| highest.max(digit))
}

/// The digits, each minus 1, read as a number in base 9.
fn base_nine(digits: &[u8]) -> usize {
    digits.iter().fold(0, |number, &digit| number * MAX_COLORS + usize::from(digit - 1))
}
