//! The solver's strength and speed, on one core: `cargo bench --bench solver`.

#![allow(
    clippy::print_stdout,
    clippy::unwrap_used,
    reason = "a benchmark reports, and may stop on any error"
)]

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use mastermind::bench::{Board, Clue, Code, Rule, Rules, advise, gen_code, review, strategy};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

fn main() {
    let mut rng = StdRng::seed_from_u64(1);
    for rule in [Rule::Minimax, Rule::Entropy, Rule::Best] {
        let play = || strategy(&Rules::STANDARD, rule, None, || ()).unwrap();
        let played = play();
        let took = fastest(play);
        println!(
            "4x9 {rule:?}: {} guesses in all, at most {}, in {took:.1?}",
            played.total(),
            played.worst_case()
        );
    }

    for rules in [Rules::STANDARD, Rules::new(12, 9, 100).unwrap()] {
        let histories = hard_histories(&rules, &mut rng);
        let slowest = |job: &dyn Fn(&Board)| {
            let timed =
                histories.iter().map(|(kind, board)| (fastest(|| job(board)), kind, board.clues().len()));
            let (took, kind, clues) = timed.max().unwrap();
            format!("{took:.1?} ({clues} clues, {kind})")
        };
        let size = format!("{}x9, slowest of {} histories", rules.length(), histories.len());
        println!("hint on {size}: {}", slowest(&|board| _ = black_box(advise(board))));
        let long = histories.iter().filter(|(_, board)| board.rounds_left() == 0);
        let (took, kind) = long.map(|(kind, board)| (timed(|| review(board)), kind)).max().unwrap();
        println!("review on {}x9, slowest: {took:.1?} ({} guesses, {kind})", rules.length(), rules.rounds());
    }

    for digits in [6, 8] {
        let rules = Rules::new(digits, 9, 100).unwrap();
        let games = 1000;
        let mut advised = HashMap::new();
        let lengths: Vec<_> = (0..games).map(|_| follow_hints(&rules, &mut advised, &mut rng)).collect();
        let total = lengths.iter().sum::<usize>();
        let most = lengths.iter().max().unwrap();
        println!(
            "{digits}x9 hints, {games} secrets: {:.3} guesses on average, at most {most}",
            total as f64 / games as f64
        );
    }
}

fn timed<T>(job: impl Fn() -> T) -> Duration {
    let began = Instant::now();
    black_box(job());
    began.elapsed()
}

/// The better of two runs, which leaves out most of what other processes add.
fn fastest<T>(job: impl Fn() -> T) -> Duration {
    timed(&job).min(timed(&job))
}

/// Hints repeat, so those that games have in common are worked out once.
fn follow_hints(rules: &Rules, advised: &mut HashMap<String, Code>, rng: &mut StdRng) -> usize {
    let secret = gen_code(rules, rng);
    let mut board = Board::new(*rules);
    while !board.clues().last().is_some_and(|clue| clue.score.wins(rules)) {
        let guess =
            *advised.entry(format!("{:?}", board.clues())).or_insert_with(|| advise(&board).unwrap().guess);
        board.push(Clue { guess, score: secret.score(&guess) });
    }
    board.clues().len()
}

/// Histories that tell little, and so leave the most to count.
fn hard_histories(rules: &Rules, rng: &mut StdRng) -> Vec<(&'static str, Board)> {
    type Vary = fn(&mut Vec<u8>, &mut StdRng);
    let kinds: [(&str, Vary); 5] = [
        ("random guesses", |digits, rng| digits.fill_with(|| rng.random_range(1..=9))),
        ("one guess reshuffled", |digits, rng| digits.shuffle(rng)),
        ("two digits swapped each time", |digits, rng| {
            let [a, b] = [(); 2].map(|()| rng.random_range(0..digits.len()));
            digits.swap(a, b);
        }),
        ("only 8s and 9s", |digits, rng| digits.fill_with(|| rng.random_range(8..=9))),
        ("one digit changed each time, to 8 or 9", |digits, rng| {
            let at = rng.random_range(0..digits.len());
            digits[at] = rng.random_range(8..=9);
        }),
    ];
    let mut histories = vec![("no clue", Board::new(*rules))];
    for (kind, vary) in kinds {
        for colors in [7, 9, 9] {
            let secret = gen_code(&Rules::new(rules.length(), colors, 1).unwrap(), rng);
            let mut digits: Vec<_> = (0..rules.length()).map(|at| at % 9 + 1).collect();
            let mut board = Board::new(*rules);
            while board.rounds_left() > 0 {
                vary(&mut digits, rng);
                let guess = Code::new(&digits, rules).unwrap();
                board.push(Clue { guess, score: secret.score(&guess) });
                if matches!(board.clues().len(), 1..=8 | 10 | 16 | 40 | 100) {
                    histories.push((kind, board.clone()));
                }
            }
        }
    }
    histories
}
