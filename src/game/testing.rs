//! Helpers for unit tests.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Board, BotTurn, Clue, Code, Day, GameId, Guesser, Kind, MessageId, Mode, Rules, Secret};

/// A proptest configuration with a fixed seed, so that every run tries the same cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1225), failure_persistence: None, ..Config::default() }
}

/// Parses a code such as `1225`.
pub fn code(digits: &str) -> Code {
    Code::from_compact(digits, &Rules::new(digits.len() as u8, 9, 1).unwrap()).unwrap()
}

/// The `Kind` of a new game whose code is 1 2 2 5. `race` is used only for a racer's board.
pub fn kind(mode: Mode, race: GameId) -> Kind {
    let secret = Secret::new(code("1225"));
    match mode {
        Mode::Solo => Kind::Guessing(secret, Guesser::Owner),
        Mode::Shared => Kind::Guessing(secret, Guesser::Channel),
        Mode::Friend => Kind::Guessing(secret, Guesser::Others),
        Mode::Daily => Kind::Guessing(secret, Guesser::Daily(Day(20_000))),
        Mode::Racer => Kind::Guessing(secret, Guesser::Racer { race, card: Some(MessageId(9)) }),
        Mode::Crack => Kind::Cracking(BotTurn::Thinking),
        Mode::Race => Kind::Lobby(secret),
    }
}

/// The board that `guesses` make against `secret`.
pub fn board(rules: Rules, secret: Code, guesses: &[Code]) -> Board {
    let mut board = Board::new(rules);
    guesses.iter().for_each(|&guess| board.push(Clue { guess, score: secret.score(&guess) }));
    board
}

/// A proptest strategy for random rules up to a size, with some codes that are legal under them.
pub fn rules_with_codes(
    digits: u8,
    colors: u8,
    codes: Range<usize>,
) -> impl Strategy<Value = (Rules, Vec<Code>)> {
    let indices = prop::collection::vec(any::<u64>(), codes);
    (1..=digits, 2..=colors, any::<bool>(), indices).prop_map(|(digits, colors, repeats, indices)| {
        let rules =
            Rules::new(digits, colors, 100).unwrap().with_repeats(repeats || digits > colors).unwrap();
        (rules, indices.iter().map(|index| rules.nth_code(index % rules.code_count())).collect())
    })
}
